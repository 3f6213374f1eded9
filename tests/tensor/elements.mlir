// RUN: --canonicalize --allow-unregistered-dialect

func.func @of_constants(%i: index) -> (i32, i32, i32, f32, complex<f32>, tensor<4xi32>, tensor<4xi32>, tensor<2x2xi32>, tensor<2x1xi32>) {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %seven = arith.constant 7 : i32
  %splat = arith.constant dense<7> : tensor<4xi32>
  %grid = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %sparse = arith.constant sparse<[[1]], [2.5]> : tensor<8xf32>
  %pairs = arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>
  %where = "some.indices"() : () -> tensor<2x1xindex>
  %0 = tensor.extract %splat[%i] : tensor<4xi32>
  %1 = tensor.extract %grid[%c1, %c1] : tensor<2x2xi32>
  %outside = tensor.extract %grid[%c1, %c7] : tensor<2x2xi32>
  %2 = tensor.extract %sparse[%c1] : tensor<8xf32>
  %3 = tensor.extract %pairs[%c1] : tensor<2xcomplex<f32>>
  %4 = tensor.insert %seven into %splat[%i] : tensor<4xi32>
  %5 = tensor.insert %1 into %splat[%c1] : tensor<4xi32>
  %6 = tensor.insert %seven into %grid[%c1, %c1] : tensor<2x2xi32>
  %7 = tensor.gather %splat[%where] gather_dims([0]) : (tensor<4xi32>, tensor<2x1xindex>) -> tensor<2x1xi32>
  return %0, %1, %outside, %2, %3, %4, %5, %6, %7
    : i32, i32, i32, f32, complex<f32>, tensor<4xi32>, tensor<4xi32>, tensor<2x2xi32>, tensor<2x1xi32>
}

func.func @to_constants(%n: index) -> (tensor<2xi8>, tensor<3xi8>, tensor<?xi8>, tensor<1xcomplex<f32>>, tensor<2xi8>, tensor<0xi8>, tensor<?xi8>) {
  %a = arith.constant 1 : i8
  %b = arith.constant 2 : i8
  %c3 = arith.constant 3 : index
  %z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %poison = ub.poison : i8
  %0 = tensor.from_elements %a, %b : tensor<2xi8>
  %1 = tensor.splat %a : tensor<3xi8>
  %2 = tensor.splat %a[%n] : tensor<?xi8>
  %3 = tensor.from_elements %z : tensor<1xcomplex<f32>>
  %4 = tensor.from_elements %a, %poison : tensor<2xi8>
  %5 = tensor.from_elements : tensor<0xi8>
  %6 = tensor.splat %a[%c3] : tensor<?xi8>
  return %0, %1, %2, %3, %4, %5, %6 : tensor<2xi8>, tensor<3xi8>, tensor<?xi8>, tensor<1xcomplex<f32>>, tensor<2xi8>, tensor<0xi8>, tensor<?xi8>
}

func.func @of_known_elements(%a: f32, %b: f32, %t: tensor<4xf32>, %i: index, %j: index) -> (f32, f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %grid = tensor.from_elements %a, %a, %b, %a : tensor<2x2xf32>
  %poked = tensor.insert %a into %t[%i] : tensor<4xf32>
  %splat = tensor.splat %a : tensor<4xf32>
  %flat = tensor.collapse_shape %grid [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  %0 = tensor.extract %grid[%c1, %c0] : tensor<2x2xf32>
  %outside = tensor.extract %grid[%c5, %c0] : tensor<2x2xf32>
  %1 = tensor.extract %poked[%i] : tensor<4xf32>
  %2 = tensor.extract %poked[%j] : tensor<4xf32>
  %3 = tensor.extract %splat[%j] : tensor<4xf32>
  %4 = tensor.extract %flat[%c1] : tensor<4xf32>
  return %0, %outside, %1, %2, %3, %4 : f32, f32, f32, f32, f32, f32
}

func.func @through_other_ops(%t: tensor<4xi32>, %any: tensor<*xi32>, %grid: tensor<2x3xi32>, %i: index) -> (i32, i32, index, i32) {
  %dynamic = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %ranked = tensor.cast %any : tensor<*xi32> to tensor<?xi32>
  %indices = arith.index_cast %t : tensor<4xi32> to tensor<4xindex>
  %flat = tensor.collapse_shape %grid [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  %0 = tensor.extract %dynamic[%i] : tensor<?xi32>
  %1 = tensor.extract %ranked[%i] : tensor<?xi32>
  %2 = tensor.extract %indices[%i] : tensor<4xindex>
  %3 = tensor.extract %flat[%i] : tensor<6xi32>
  return %0, %1, %2, %3 : i32, i32, index, i32
}

func.func @of_generated(%n: index, %i: index, %m: memref<?xindex>) -> (index, index, index) {
  %squares = tensor.generate %n {
  ^bb0(%k: index):
    %square = arith.muli %k, %k : index
    tensor.yield %square : index
  } : tensor<?xindex>
  %noisy = tensor.generate %n {
  ^bb0(%k: index):
    %noise = "some.noise"() : () -> index
    tensor.yield %noise : index
  } : tensor<?xindex>
  %snapshot = tensor.generate %n {
  ^bb0(%k: index):
    %element = memref.load %m[%k] : memref<?xindex>
    tensor.yield %element : index
  } : tensor<?xindex>
  memref.store %n, %m[%i] : memref<?xindex>
  %0 = tensor.extract %squares[%i] : tensor<?xindex>
  %1 = tensor.extract %noisy[%i] : tensor<?xindex>
  %2 = tensor.extract %snapshot[%i] : tensor<?xindex>
  return %0, %1, %2 : index, index, index
}
