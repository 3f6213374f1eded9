// RUN: --canonicalize

func.func @by_shape_tensors(%t: tensor<?x?xf32>, %fixed: tensor<2x?xf32>, %flat: tensor<?xf32>, %one: tensor<1xindex>, %two: tensor<2xindex>)
    -> (tensor<?x?xf32>, tensor<?x?xf32>, tensor<2x?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<2x2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %splat = arith.constant dense<1.0> : tensor<4xf32>
  %rows = tensor.dim %t, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %t, %c1 : tensor<?x?xf32>
  %length = tensor.dim %fixed, %c1 : tensor<2x?xf32>
  %same = tensor.from_elements %rows, %columns : tensor<2xindex>
  %swapped = tensor.from_elements %columns, %rows : tensor<2xindex>
  %mixed = tensor.from_elements %c2, %length : tensor<2xindex>
  %0 = tensor.reshape %t(%same) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %1 = tensor.reshape %t(%swapped) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %2 = tensor.reshape %fixed(%mixed) : (tensor<2x?xf32>, tensor<2xindex>) -> tensor<2x?xf32>
  %3 = tensor.reshape %flat(%one) : (tensor<?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %4 = tensor.reshape %1(%two) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %5 = tensor.reshape %splat(%two) : (tensor<4xf32>, tensor<2xindex>) -> tensor<2x2xf32>
  return %0, %1, %2, %3, %4, %5 : tensor<?x?xf32>, tensor<?x?xf32>, tensor<2x?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<2x2xf32>
}

func.func @of_known_elements(%a: i32, %b: i32, %n: index) -> (tensor<2x2xi32>, tensor<6xi32>, tensor<2x1xi32>, tensor<?xi32>) {
  %ramp = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %splat = tensor.splat %a : tensor<2x3xi32>
  %dynamic = tensor.splat %a[%n] : tensor<2x?xi32>
  %pair = tensor.from_elements %a, %b : tensor<2xi32>
  %0 = tensor.expand_shape %ramp [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  %1 = tensor.collapse_shape %splat [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  %2 = tensor.expand_shape %pair [[0, 1]] output_shape [2, 1] : tensor<2xi32> into tensor<2x1xi32>
  %3 = tensor.collapse_shape %dynamic [[0, 1]] : tensor<2x?xi32> into tensor<?xi32>
  return %0, %1, %2, %3 : tensor<2x2xi32>, tensor<6xi32>, tensor<2x1xi32>, tensor<?xi32>
}

func.func @in_one_direction(%t: tensor<?x3x4xf32>, %flat: tensor<?xf32>, %unit: tensor<1x1xf32>, %n: index, %k: index)
    -> (tensor<?xf32>, tensor<?x2x4xf32>, tensor<f32>) {
  %0 = tensor.collapse_shape %t [[0], [1, 2]] : tensor<?x3x4xf32> into tensor<?x12xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<?x12xf32> into tensor<?xf32>
  %2 = tensor.expand_shape %flat [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  %3 = tensor.expand_shape %2 [[0, 1], [2]] output_shape [%k, 2, 4] : tensor<?x4xf32> into tensor<?x2x4xf32>
  %4 = tensor.collapse_shape %unit [[0, 1]] : tensor<1x1xf32> into tensor<1xf32>
  %5 = tensor.collapse_shape %4 [] : tensor<1xf32> into tensor<f32>
  return %1, %3, %5 : tensor<?xf32>, tensor<?x2x4xf32>, tensor<f32>
}

func.func @collapse_of_expand(%t: tensor<?x6xf32>, %flat: tensor<?xf32>, %n: index, %k: index, %l: index)
    -> (tensor<?xf32>, tensor<?x?xf32>, tensor<?x3xf32>, tensor<?x6xf32>) {
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [%n, %k, 2, 3] : tensor<?x6xf32> into tensor<?x?x2x3xf32>
  %1 = tensor.collapse_shape %0 [[0, 1, 2, 3]] : tensor<?x?x2x3xf32> into tensor<?xf32>
  %2 = tensor.expand_shape %flat [[0, 1, 2, 3]] output_shape [%n, 5, %k, %l] : tensor<?xf32> into tensor<?x5x?x?xf32>
  %3 = tensor.collapse_shape %2 [[0, 1, 2], [3]] : tensor<?x5x?x?xf32> into tensor<?x?xf32>
  %across = tensor.collapse_shape %0 [[0, 1, 2], [3]] : tensor<?x?x2x3xf32> into tensor<?x3xf32>
  %4 = tensor.collapse_shape %0 [[0, 1], [2, 3]] : tensor<?x?x2x3xf32> into tensor<?x6xf32>
  return %1, %3, %across, %4 : tensor<?xf32>, tensor<?x?xf32>, tensor<?x3xf32>, tensor<?x6xf32>
}

func.func @expand_of_collapse(%t: tensor<2x3x4x?xf32>, %d: tensor<?x?xf32>, %n: index, %k: index)
    -> (tensor<6x4x?xf32>, tensor<2x3x2x2x?xf32>, tensor<4x6x?xf32>, tensor<?x?xf32>) {
  %0 = tensor.collapse_shape %t [[0, 1, 2], [3]] : tensor<2x3x4x?xf32> into tensor<24x?xf32>
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [6, 4, %n] : tensor<24x?xf32> into tensor<6x4x?xf32>
  %2 = tensor.expand_shape %0 [[0, 1, 2, 3], [4]] output_shape [2, 3, 2, 2, %n] : tensor<24x?xf32> into tensor<2x3x2x2x?xf32>
  %across = tensor.expand_shape %0 [[0, 1], [2]] output_shape [4, 6, %n] : tensor<24x?xf32> into tensor<4x6x?xf32>
  %3 = tensor.collapse_shape %d [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %unknown = tensor.expand_shape %3 [[0, 1]] output_shape [%n, %k] : tensor<?xf32> into tensor<?x?xf32>
  return %1, %2, %across, %unknown : tensor<6x4x?xf32>, tensor<2x3x2x2x?xf32>, tensor<4x6x?xf32>, tensor<?x?xf32>
}

func.func @casts(%t: tensor<4x6xf32>, %half: tensor<?x6xf32>, %d: tensor<?xf32>, %n: index)
    -> (tensor<?xf32>, tensor<?xf32>, tensor<?x2x?xf32>, tensor<?x2x?xf32>, tensor<?x2xf32>) {
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %cast = tensor.cast %t : tensor<4x6xf32> to tensor<?x?xf32>
  %other = tensor.cast %half : tensor<?x6xf32> to tensor<?x?xf32>
  %0 = tensor.collapse_shape %cast [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %1 = tensor.collapse_shape %other [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %2 = tensor.expand_shape %cast [[0, 1], [2]] output_shape [%c2, 2, %c6] : tensor<?x?xf32> into tensor<?x2x?xf32>
  %3 = tensor.expand_shape %cast [[0, 1], [2]] output_shape [%n, 2, %c6] : tensor<?x?xf32> into tensor<?x2x?xf32>
  %4 = tensor.expand_shape %d [[0, 1]] output_shape [%c6, 2] : tensor<?xf32> into tensor<?x2xf32>
  return %0, %1, %2, %3, %4 : tensor<?xf32>, tensor<?xf32>, tensor<?x2x?xf32>, tensor<?x2x?xf32>, tensor<?x2xf32>
}

// With no elements, the count does not settle the dynamic size.
func.func @without_elements(%t: tensor<0x?xf32>, %n: index) -> tensor<0x?xf32> {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<0x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [0, %n] : tensor<?xf32> into tensor<0x?xf32>
  return %1 : tensor<0x?xf32>
}
