// RUN:
// ROUNDTRIP

func.func @every_op(%t: tensor<4x?xf32>, %x: f32, %i: index, %at: tensor<3x1xi32>, %shape: tensor<1xindex>) {
  %0 = tensor.empty(%i) : tensor<?xf32>
  %1 = tensor.splat %x[%i] : tensor<?xf32>
  %2 = tensor.from_elements %x, %x : tensor<2x1xf32>
  %3 = tensor.generate %i {
  ^bb0(%k: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  %4 = tensor.pad %t nofold low[1, %i] high[0, 2] {
  ^bb0(%j: index, %k: index):
    tensor.yield %x : f32
  } : tensor<4x?xf32> to tensor<5x?xf32>
  %5 = tensor.concat dim(0) %t, %2 : (tensor<4x?xf32>, tensor<2x1xf32>) -> tensor<6x1xf32>
  %6 = tensor.extract %t[%i, %i] : tensor<4x?xf32>
  %7 = tensor.insert %x into %t[%i, %i] : tensor<4x?xf32>
  %8 = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<3x?xf32>
  %9 = tensor.scatter %8 into %t[%at] scatter_dims([0]) unique
    : (tensor<3x?xf32>, tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<4x?xf32>
  %10 = tensor.extract_slice %t[3, 0] [1, %i] [1, 2] : tensor<4x?xf32> to tensor<?xf32>
  %11 = tensor.insert_slice %10 into %t[0, %i] [1, %i] [1, 1] : tensor<?xf32> into tensor<4x?xf32>
  %12 = tensor.dim %t, %i : tensor<4x?xf32>
  %13 = tensor.rank %t : tensor<4x?xf32>
  %14 = tensor.cast %t : tensor<4x?xf32> to tensor<*xf32>
  %15 = tensor.bitcast %t : tensor<4x?xf32> to tensor<4x?xsi32>
  %16 = tensor.reshape %t(%shape) : (tensor<4x?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %17 = tensor.expand_shape %0 [[0, 1]] output_shape [%i, 2] : tensor<?xf32> into tensor<?x2xf32>
  %18 = tensor.collapse_shape %t [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>
  %19 = scf.forall (%k) in (4) shared_outs(%out = %t) -> tensor<4x?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %0 into %out[%k, 0] [1, %i] [1, 1] : tensor<?xf32> into tensor<4x?xf32>
    }
  }
  return
}
