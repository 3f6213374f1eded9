// RUN: --canonicalize

func.func @chains(%t: tensor<?x?xf32>, %fixed: tensor<2x3xf32>, %bits: tensor<4xi32>)
    -> (tensor<?x?xf32>, tensor<2x3xf32>, tensor<?x3xf32>, tensor<2x3xf32>, tensor<4xui32>, tensor<4xi32>) {
  %same = tensor.cast %t : tensor<?x?xf32> to tensor<?x?xf32>
  %rows = tensor.cast %t : tensor<?x?xf32> to tensor<2x?xf32>
  %both = tensor.cast %rows : tensor<2x?xf32> to tensor<2x3xf32>
  %checked = tensor.cast %rows : tensor<2x?xf32> to tensor<?x3xf32>
  %unranked = tensor.cast %fixed : tensor<2x3xf32> to tensor<*xf32>
  %back = tensor.cast %unranked : tensor<*xf32> to tensor<2x3xf32>
  %float = tensor.bitcast %bits : tensor<4xi32> to tensor<4xf32>
  %unsigned = tensor.bitcast %float : tensor<4xf32> to tensor<4xui32>
  %again = tensor.bitcast %float : tensor<4xf32> to tensor<4xi32>
  return %same, %both, %checked, %back, %unsigned, %again
    : tensor<?x?xf32>, tensor<2x3xf32>, tensor<?x3xf32>, tensor<2x3xf32>, tensor<4xui32>, tensor<4xi32>
}

func.func @into_producers(%t: tensor<?x?xf32>, %n: index, %k: index) -> (tensor<3x?xf32>, tensor<4xf32>) {
  %empty = tensor.empty(%n, %k) : tensor<?x?xf32>
  %0 = tensor.cast %empty : tensor<?x?xf32> to tensor<3x?xf32>
  %row = tensor.extract_slice %t[%k, 0] [1, %n] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %1 = tensor.cast %row : tensor<?xf32> to tensor<4xf32>
  return %0, %1 : tensor<3x?xf32>, tensor<4xf32>
}

func.func @into_destinations(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<?xf32> {
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.insert %x into %cast[%i] {note} : tensor<?xf32>
  return %0 : tensor<?xf32>
}

func.func @constant_sizes(%n: index, %x: f32) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<?xf32, "tag">) {
  %c3 = arith.constant 3 : index
  %negative = arith.constant -3 : index
  %0 = tensor.empty(%n, %c3) {note} : tensor<?x?xf32>
  %1 = tensor.empty(%negative) : tensor<?xf32>
  %2 = tensor.generate %c3, %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } {note} : tensor<?x?xf32>
  %3 = tensor.empty(%c3) : tensor<?xf32, "tag">
  return %0, %1, %2, %3 : tensor<?x?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<?xf32, "tag">
}

func.func @concatenations(%a: tensor<2x?xf32>, %b: tensor<3x5xf32>, %none: tensor<0x5xf32>)
    -> (tensor<2x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<3x5xf32>) {
  %0 = tensor.concat dim(0) %a : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %1 = tensor.concat dim(1) %b : (tensor<3x5xf32>) -> tensor<?x?xf32>
  %2 = tensor.concat dim(0) %a, %b {note} : (tensor<2x?xf32>, tensor<3x5xf32>) -> tensor<?x?xf32>
  %3 = tensor.concat dim(0) %none, %b : (tensor<0x5xf32>, tensor<3x5xf32>) -> tensor<3x5xf32>
  return %0, %1, %2, %3 : tensor<2x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<3x5xf32>
}
