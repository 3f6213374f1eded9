// The generic form shows the body and the maps that each name stands for.
// RUN: --mlir-print-op-generic

func.func @pointwise(%s: f32, %d: f64, %z: i32, %i: index, %a: tensor<4x4xf32>, %m: memref<4x4xf32>, %n: tensor<4x4xi8>, %k: tensor<4x4xi32>, %t: tensor<4x4xi1>, %x: tensor<4x4xcomplex<f32>>, %y: tensor<4x4xcomplex<f64>>) {
  linalg.exp ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.log ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.abs ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.ceil ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.floor ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.negf ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.reciprocal ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.round ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.sqrt ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.rsqrt ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.square ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.tanh ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.erf ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.add ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.add ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.add ins(%t, %t : tensor<4x4xi1>, tensor<4x4xi1>) outs(%t : tensor<4x4xi1>) -> tensor<4x4xi1>
  linalg.add ins(%x, %x : tensor<4x4xcomplex<f32>>, tensor<4x4xcomplex<f32>>) outs(%x : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  linalg.sub ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.sub ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.sub ins(%x, %x : tensor<4x4xcomplex<f32>>, tensor<4x4xcomplex<f32>>) outs(%x : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  linalg.mul ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.mul ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.mul ins(%t, %t : tensor<4x4xi1>, tensor<4x4xi1>) outs(%t : tensor<4x4xi1>) -> tensor<4x4xi1>
  linalg.mul ins(%x, %x : tensor<4x4xcomplex<f32>>, tensor<4x4xcomplex<f32>>) outs(%x : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  linalg.div ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.div ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.div ins(%x, %x : tensor<4x4xcomplex<f32>>, tensor<4x4xcomplex<f32>>) outs(%x : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  linalg.div_unsigned ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.max ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.max ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.min ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.min ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.powf ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.select ins(%t, %a, %a : tensor<4x4xi1>, tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.fill ins(%s : f32) outs(%m : memref<4x4xf32>)
  linalg.fill_rng_2d ins(%d, %d, %z : f64, f64, i32) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.copy ins(%n : tensor<4x4xi8>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.copy ins(%k : tensor<4x4xi32>) outs(%x : tensor<4x4xcomplex<f32>>) -> tensor<4x4xcomplex<f32>>
  linalg.copy ins(%x : tensor<4x4xcomplex<f32>>) outs(%y : tensor<4x4xcomplex<f64>>) -> tensor<4x4xcomplex<f64>>
  linalg.copy ins(%i : index) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%n : tensor<4x4xi8>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.elementwise kind=#linalg.elementwise_kind<min_unsigned> ins(%k, %k : tensor<4x4xi32>, tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%t, %a, %a : tensor<4x4xi1>, tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

func.func @matrices(%a: tensor<4x4xf32>, %b: tensor<2x4x4xf32>, %n: tensor<4x4xi8>, %k: tensor<4x4xi32>) {
  linalg.matmul ins(%n, %n : tensor<4x4xi8>, tensor<4x4xi8>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.batch_matmul ins(%b, %b : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%b : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  linalg.batch_reduce_matmul ins(%b, %b : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

func.func @tabled(%r0: memref<i32>, %r1: memref<?xi32>, %r2: memref<?x?xi32>, %r3: memref<?x?x?xi32>, %r4: memref<?x?x?x?xi32>, %r5: memref<?x?x?x?x?xi32>, %r6: memref<?x?x?x?x?x?xi32>, %zero: i8) {
  linalg.quantized_matmul ins(%r2, %r2, %zero, %zero : memref<?x?xi32>, memref<?x?xi32>, i8, i8) outs(%r2 : memref<?x?xi32>)
  linalg.mmt4d ins(%r4, %r4 : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.batch_mmt4d ins(%r5, %r5 : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.quantized_batch_matmul ins(%r3, %r3, %zero, %zero : memref<?x?x?xi32>, memref<?x?x?xi32>, i8, i8) outs(%r3 : memref<?x?x?xi32>)
  linalg.matvec ins(%r2, %r1 : memref<?x?xi32>, memref<?xi32>) outs(%r1 : memref<?xi32>)
  linalg.vecmat ins(%r1, %r2 : memref<?xi32>, memref<?x?xi32>) outs(%r1 : memref<?xi32>)
  linalg.batch_matvec ins(%r3, %r2 : memref<?x?x?xi32>, memref<?x?xi32>) outs(%r2 : memref<?x?xi32>)
  linalg.batch_vecmat ins(%r2, %r3 : memref<?x?xi32>, memref<?x?x?xi32>) outs(%r2 : memref<?x?xi32>)
  linalg.dot ins(%r1, %r1 : memref<?xi32>, memref<?xi32>) outs(%r0 : memref<i32>)
  linalg.conv_1d ins(%r1, %r1 : memref<?xi32>, memref<?xi32>) outs(%r1 : memref<?xi32>)
  linalg.conv_2d ins(%r2, %r2 : memref<?x?xi32>, memref<?x?xi32>) outs(%r2 : memref<?x?xi32>)
  linalg.conv_3d ins(%r3, %r3 : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r3 : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.conv_1d_ncw_fcw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r3 : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r2 : memref<?x?x?xi32>, memref<?x?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.depthwise_conv_1d_ncw_cw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r2 : memref<?x?x?xi32>, memref<?x?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r3 : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r1 : memref<?x?x?xi32>, memref<?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r1 : memref<?x?x?xi32>, memref<?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.pooling_nwc_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r1 : memref<?x?x?xi32>, memref<?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r1 : memref<?x?x?xi32>, memref<?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r1 : memref<?x?x?xi32>, memref<?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r1 : memref<?x?x?xi32>, memref<?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.pooling_nwc_min_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%r3, %r1 : memref<?x?x?xi32>, memref<?xi32>) outs(%r3 : memref<?x?x?xi32>)
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r4 : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r4 : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r4, %zero, %zero : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i8, i8) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r4, %zero, %zero : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i8, i8) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r4, %zero, %zero : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i8, i8) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r4 : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r5, %r5 : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r5, %r5 : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r5, %r5 : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r5, %r5, %zero, %zero : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i8, i8) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r5, %r5, %zero, %zero : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i8, i8) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r3 : memref<?x?x?x?xi32>, memref<?x?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r3 : memref<?x?x?x?xi32>, memref<?x?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r3, %zero, %zero : memref<?x?x?x?xi32>, memref<?x?x?xi32>, i8, i8) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r4 : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r4, %zero, %zero : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i8, i8) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r2 : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r2 : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r2 : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r2 : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r2 : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r2 : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%r4, %r2 : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%r4 : memref<?x?x?x?xi32>)
  linalg.conv_3d_ndhwc_dhwcf {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r5 : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r5, %zero, %zero : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i8, i8) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.conv_3d_ncdhw_fcdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r5 : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r4 : memref<?x?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r4 : memref<?x?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r5 : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%r6 : memref<?x?x?x?x?x?xi32>)
  linalg.pooling_ndhwc_sum {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r3 : memref<?x?x?x?x?xi32>, memref<?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.pooling_ndhwc_max {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r3 : memref<?x?x?x?x?xi32>, memref<?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  linalg.pooling_ndhwc_min {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%r5, %r3 : memref<?x?x?x?x?xi32>, memref<?x?x?xi32>) outs(%r5 : memref<?x?x?x?x?xi32>)
  return
}
