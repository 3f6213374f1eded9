// ROUNDTRIP

#copy = {
  indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
  iterator_types = ["parallel", "parallel"], doc = "A copy", library_call = "copy"
}

func.func @generic(%s: f32, %a: tensor<4x4xf32>, %m: memref<4x4xf32>) {
  linalg.generic #copy ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) attrs = {note} {
  ^bb0(%e: f32, %o: f32):
    %row = linalg.index 0 : index
    linalg.yield %e {note} : f32
  } -> tensor<4x4xf32>
  linalg.generic {indexing_maps = [affine_map<(i, j) -> ()>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]} ins(%s : f32) outs(%m : memref<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 }
  linalg.generic {indexing_maps = [], iterator_types = []} attrs = {} { linalg.yield }
  return
}

func.func @maps_and_reductions(%a: tensor<4x4xf32>, %v: tensor<4xf32>, %n: tensor<4x4xi8>, %k: tensor<4x4xi32>) {
  linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) {note}
  linalg.map { arith.extsi } ins(%n : tensor<4x4xi8>) outs(%k : tensor<4x4xi32>)
  linalg.map ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) (%e: f32, %o: f32) {
    %sum = arith.addf %e, %o : f32
    linalg.yield %sum : f32
  }
  linalg.reduce { arith.maximumf } ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [1]
  linalg.reduce ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [0] {note} (%e: f32, %o: f32) {
    %less = arith.subf %e, %o : f32
    linalg.yield %less : f32
  }
  return
}

func.func @copies(%a: tensor<4x4xf32>, %r: tensor<4x8xf32>, %v: tensor<4xf32>, %m: memref<4x4xf32>) {
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) permutation = [1, 0] {note}
  linalg.transpose ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>) permutation = [1, 0]
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%r : tensor<4x8xf32>) dimensions = [1]
  linalg.broadcast ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>) dimensions = []
  return
}

func.func @own_maps(%a: tensor<4x4xf32>, %v: tensor<4xf32>, %b: tensor<2x4x4xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a, %b : tensor<4x4xf32>, tensor<2x4x4xf32>) outs(%b : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  linalg.contract indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>] ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

func.func @tiles(%s: f32, %a: tensor<4x4xf32>, %p: tensor<2x4x2xf32>) {
  linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %p : tensor<4x4xf32> -> tensor<2x4x2xf32>
  linalg.pack %a padding_value(%s : f32) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4x4xf32> -> tensor<2x4x2xf32>
  linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<2x4x2xf32> -> tensor<4x4xf32>
  return
}

func.func @composite(%a: tensor<4x4xf32>, %img: tensor<1x6x6x2xf32>, %flt: tensor<3x3x3x2xf32>, %wf: tensor<4x4x2x3xf32>, %wi: tensor<4x4x2x2x1x2xf32>, %wo: tensor<1x4x4x2xf32>) {
  linalg.softmax dimension(1) ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.winograd_filter_transform fmr(F_2_3) ins(%flt : tensor<3x3x3x2xf32>) outs(%wf : tensor<4x4x2x3xf32>) -> tensor<4x4x2x3xf32>
  linalg.winograd_input_transform fmr(F_2_3) ins(%img : tensor<1x6x6x2xf32>) outs(%wi : tensor<4x4x2x2x1x2xf32>) -> tensor<4x4x2x2x1x2xf32>
  linalg.winograd_output_transform fmr(F_2_3) ins(%wi : tensor<4x4x2x2x1x2xf32>) outs(%wo : tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return
}
