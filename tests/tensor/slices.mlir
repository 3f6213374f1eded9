// RUN: --canonicalize

func.func @folds(%t: tensor<4x6xf32>, %part: tensor<2x3xf32>, %other: tensor<2x3xf32>, %whole: tensor<4x6xf32>, %none: tensor<0x3xf32>, %i: index)
    -> (tensor<4x6xf32>, tensor<2x3xf32>, tensor<4x6xf32>, tensor<4x6xf32>, tensor<4x6xf32>, tensor<4x6xf32>) {
  %0 = tensor.extract_slice %t[0, 0] [4, 6] [1, 1] : tensor<4x6xf32> to tensor<4x6xf32>
  %patched = tensor.insert_slice %part into %t[%i, 1] [2, 3] [1, 2] : tensor<2x3xf32> into tensor<4x6xf32>
  %1 = tensor.extract_slice %patched[%i, 1] [2, 3] [1, 2] : tensor<4x6xf32> to tensor<2x3xf32>
  %2 = tensor.insert_slice %other into %patched[%i, 1] [2, 3] [1, 2] : tensor<2x3xf32> into tensor<4x6xf32>
  %3 = tensor.insert_slice %whole into %t[0, 0] [4, 6] [1, 1] : tensor<4x6xf32> into tensor<4x6xf32>
  %piece = tensor.extract_slice %t[%i, 0] [2, 3] [1, 1] : tensor<4x6xf32> to tensor<2x3xf32>
  %4 = tensor.insert_slice %piece into %t[%i, 0] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<4x6xf32>
  %5 = tensor.insert_slice %none into %t[%i, 0] [0, 3] [1, 1] : tensor<0x3xf32> into tensor<4x6xf32>
  return %0, %1, %2, %3, %4, %5 : tensor<4x6xf32>, tensor<2x3xf32>, tensor<4x6xf32>, tensor<4x6xf32>, tensor<4x6xf32>, tensor<4x6xf32>
}

func.func @of_constants(%i: index, %x: i32) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %splat = arith.constant dense<5> : tensor<8xi32>
  %ramp = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %filled = tensor.splat %x : tensor<8xi32>
  %empty = tensor.empty() : tensor<8xi32>
  %0 = tensor.extract_slice %splat[%i] [2] [1] : tensor<8xi32> to tensor<2xi32>
  %1 = tensor.extract_slice %ramp[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %2 = tensor.extract_slice %filled[1] [2] [1] : tensor<8xi32> to tensor<2xi32>
  %3 = tensor.extract_slice %empty[1] [2] [1] : tensor<8xi32> to tensor<2xi32>
  return %0, %1, %2, %3 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

func.func @constant_operands(%t: tensor<8x8x8xf32>, %part: tensor<?x?xf32>, %n: index)
    -> (tensor<?x?xf32>, tensor<?x?xf32>, tensor<8x8x8xf32>, tensor<8x8x8xf32>, tensor<?x?xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %negative = arith.constant -1 : index
  %0 = tensor.extract_slice %t[%c1, 0, %n] [%c2, 1, %n] [%c2, 1, 1] {note} : tensor<8x8x8xf32> to tensor<?x?xf32>
  %too_large = tensor.extract_slice %t[%c1, 0, 0] [%c9, 1, %n] [1, 1, 1] : tensor<8x8x8xf32> to tensor<?x?xf32>
  %1 = tensor.insert_slice %part into %t[%c1, 0, %n] [%c2, 1, %n] [%c2, 1, 1] {note} : tensor<?x?xf32> into tensor<8x8x8xf32>
  %2 = tensor.insert_slice %part into %t[%c9, 0, 0] [%c2, 1, %n] [1, 1, 1] : tensor<?x?xf32> into tensor<8x8x8xf32>
  %3 = tensor.extract_slice %t[%negative, 0, 0] [%negative, 1, %c2] [1, 1, %negative] : tensor<8x8x8xf32> to tensor<?x?xf32>
  return %0, %too_large, %1, %2, %3 : tensor<?x?xf32>, tensor<?x?xf32>, tensor<8x8x8xf32>, tensor<8x8x8xf32>, tensor<?x?xf32>
}

func.func @casts(%t: tensor<8x8xf32>, %row: tensor<3xf32>, %d: tensor<?x?xf32>, %n: index)
    -> (tensor<?xf32>, tensor<9xf32>, tensor<?x?xf32>, tensor<?x?xf32>) {
  %cast = tensor.cast %t : tensor<8x8xf32> to tensor<?x?xf32>
  %any_row = tensor.cast %row : tensor<3xf32> to tensor<?xf32>
  %0 = tensor.extract_slice %cast[1, 0] [1, %n] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %too_large = tensor.extract_slice %cast[1, 0] [1, 9] [1, 1] : tensor<?x?xf32> to tensor<9xf32>
  %1 = tensor.insert_slice %any_row into %d[1, 0] [1, %n] [1, 1] : tensor<?xf32> into tensor<?x?xf32>
  %2 = tensor.insert_slice %row into %cast[1, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<?x?xf32>
  return %0, %too_large, %1, %2 : tensor<?xf32>, tensor<9xf32>, tensor<?x?xf32>, tensor<?x?xf32>
}

func.func @in_parallel(%t: tensor<?x8xf32>, %part: tensor<?x?xf32>, %row: tensor<4xf32>, %n: index) -> tensor<?x8xf32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %0 = scf.forall (%i) in (%n) shared_outs(%out = %t) -> tensor<?x8xf32> {
    %any_row = tensor.cast %row : tensor<4xf32> to tensor<?xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i, 0] [%c1, %c4] [%c1, 1] : tensor<?x?xf32> into tensor<?x8xf32>
      tensor.parallel_insert_slice %any_row into %out[%i, 4] [1, %n] [1, 1] : tensor<?xf32> into tensor<?x8xf32>
    }
  }
  return %0 : tensor<?x8xf32>
}

// The result is 1 by %n, not %n by 1.
func.func @the_same_dimensions_stay_left_out(%t: tensor<8x8x8x8xf32>, %n: index) -> tensor<?x?xf32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract_slice %t[0, 0, 0, 0] [%c1, %n, 1, 1] [1, 1, 1, 1] : tensor<8x8x8x8xf32> to tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
