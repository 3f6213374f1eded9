// RUN: --canonicalize

func.func @of_creations(%n: index, %k: index, %x: f32, %t: tensor<3x?xf32>) -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %empty = tensor.empty(%n, %k) : tensor<?x2x?xf32>
  %generated = tensor.generate %k {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<2x?xf32>
  %splat = tensor.splat %x[%n] : tensor<?xf32>
  %0 = tensor.dim %empty, %c2 : tensor<?x2x?xf32>
  %1 = tensor.dim %generated, %c1 : tensor<2x?xf32>
  %2 = tensor.dim %splat, %c0 : tensor<?xf32>
  %3 = tensor.dim %t, %c0 : tensor<3x?xf32>
  %out_of_range = tensor.dim %t, %c2 : tensor<3x?xf32>
  %4 = tensor.rank %t : tensor<3x?xf32>
  return %0, %1, %2, %3, %out_of_range, %4 : index, index, index, index, index, index
}

func.func @of_slices(%t: tensor<?x?xf32>, %part: tensor<2x2xf32>, %n: index, %x: f32) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %full = tensor.extract_slice %t[1, 1] [2, %n] [1, 1] : tensor<?x?xf32> to tensor<2x?xf32>
  %reduced = tensor.extract_slice %t[1, 1] [1, %n] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %patched = tensor.insert_slice %part into %t[%n, 0] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<?x?xf32>
  %poked = tensor.insert %x into %t[%n, %n] : tensor<?x?xf32>
  %0 = tensor.dim %full, %c1 : tensor<2x?xf32>
  %1 = tensor.dim %reduced, %c0 : tensor<?xf32>
  %2 = tensor.dim %patched, %c1 : tensor<?x?xf32>
  %3 = tensor.dim %poked, %n : tensor<?x?xf32>
  return %0, %1, %2, %3 : index, index, index, index
}

func.func @of_casts(%t: tensor<5x?xf32>, %any: tensor<*xf32>, %scalar: tensor<f32>, %n: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %dynamic = tensor.cast %t : tensor<5x?xf32> to tensor<?x?xf32>
  %unranked = tensor.cast %t : tensor<5x?xf32> to tensor<*xf32>
  %ranked = tensor.cast %any : tensor<*xf32> to tensor<?xf32>
  %0 = tensor.dim %dynamic, %c0 : tensor<?x?xf32>
  %1 = tensor.dim %unranked, %n : tensor<*xf32>
  %2 = tensor.dim %ranked, %c0 : tensor<?xf32>
  %3 = tensor.rank %unranked : tensor<*xf32>
  return %0, %1, %2, %3 : index, index, index, index
}

func.func @of_reshapes(%t: tensor<?x4x?xf32>, %shape: tensor<?xi32>, %n: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %reshaped = tensor.reshape %t(%shape) : (tensor<?x4x?xf32>, tensor<?xi32>) -> tensor<*xf32>
  %collapsed = tensor.collapse_shape %t [[0, 1], [2]] : tensor<?x4x?xf32> into tensor<?x?xf32>
  %expanded = tensor.expand_shape %t [[0, 1], [2], [3]] output_shape [%n, 2, 4, %n] : tensor<?x4x?xf32> into tensor<?x2x4x?xf32>
  %0 = tensor.dim %reshaped, %n : tensor<*xf32>
  %1 = tensor.dim %collapsed, %c0 : tensor<?x?xf32>
  %2 = tensor.dim %expanded, %c0 : tensor<?x2x4x?xf32>
  return %0, %1, %2 : index, index, index
}
