// RUN:
// ROUNDTRIP

func.func @conv2d(%a0: tensor<1x7x5x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<4xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x5x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x4xf32>
  return
}

func.func @max_pool2d(%a0: tensor<1x4x4x3xf32>) {
  tosa.max_pool2d %a0 {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x3xf32>) -> tensor<1x2x2x3xf32>
  return
}

func.func @rescale(%a0: tensor<4xi16>, %a1: tensor<1xi32>, %a2: tensor<1xi8>, %a3: tensor<1xi8>) {
  %c3 = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  tosa.rescale %a0, %a1, %a2, %c3, %a3 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<4xi8>
  return
}

func.func @transpose_conv2d(%a0: tensor<1x2x2x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<1xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 0, 0, -1>, stride = array<i64: 2, 2>} : (tensor<1x2x2x3xf32>, tensor<4x3x3x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x4x4xf32>
  return
}

func.func @resize(%a0: tensor<1x3x3x1xf32>) {
  %s1 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.resize %a0, %s1, %s2, %s3 {mode = BILINEAR} : (tensor<1x3x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x5x1xf32>
  return
}

func.func @argmax(%a0: tensor<2x3xf32>) {
  tosa.argmax %a0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
  return
}

func.func @clamp(%a0: tensor<2xui8>) {
  tosa.clamp %a0 {max_val = 200 : ui8, min_val = 1 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  return
}

func.func @maximum(%a0: tensor<2x1xf32>, %a1: tensor<1x3xf32>) {
  tosa.maximum %a0, %a1 {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @minimum(%a0: tensor<2xf32>, %a1: tensor<?xf32>) {
  tosa.minimum %a0, %a1 : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  return
}

func.func @reduce_max(%a0: tensor<2x3xf32>) {
  tosa.reduce_max %a0 {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<?x3xf32>
  return
}

func.func @reduce_min(%a0: tensor<*xf32>) {
  tosa.reduce_min %a0 {axis = 0 : i32} : (tensor<*xf32>) -> tensor<1xf32>
  return
}

func.func @reshape(%a0: tensor<2x6xf32>) {
  %s1 = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %a0, %s1 : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}

func.func @pad(%a0: tensor<2xf32>, %a1: tensor<1xf32>) {
  %s1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.pad %a0, %s1, %a1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5xf32>
  return
}

func.func @concat(%a0: tensor<2x?xi8>, %a1: tensor<?x3xi8>) {
  tosa.concat %a0, %a1 {axis = 0 : i32} : (tensor<2x?xi8>, tensor<?x3xi8>) -> tensor<?x3xi8>
  return
}

func.func @cast_to_block_scaled(%a0: tensor<64xf32>) {
  tosa.cast_to_block_scaled %a0 {block_size = BLOCK_SIZE_32} : (tensor<64xf32>) -> (tensor<64xf4E2M1FN>, tensor<2xf8E8M0FNU>)
  return
}

func.func @cast_from_block_scaled(%a0: tensor<64xf4E2M1FN>, %a1: tensor<2xf8E8M0FNU>) {
  tosa.cast_from_block_scaled %a0, %a1 {block_size = BLOCK_SIZE_32} : (tensor<64xf4E2M1FN>, tensor<2xf8E8M0FNU>) -> tensor<64xf32>
  return
}

func.func @matmul_t_block_scaled(%a0: tensor<2x3x32xf8E5M2>, %a1: tensor<2x3x1xf8E8M0FNU>, %a2: tensor<1x5x32xf8E5M2>, %a3: tensor<1x5x1xf8E8M0FNU>) {
  tosa.matmul_t_block_scaled %a0, %a1, %a2, %a3 {block_size = BLOCK_SIZE_32} : (tensor<2x3x32xf8E5M2>, tensor<2x3x1xf8E8M0FNU>, tensor<1x5x32xf8E5M2>, tensor<1x5x1xf8E8M0FNU>) -> tensor<2x3x5xf32>
  return
}

func.func @apply_scale(%a0: tensor<2xi32>, %a1: tensor<2xi32>, %a2: tensor<2xi8>) {
  tosa.apply_scale %a0, %a1, %a2 {rounding_mode = SINGLE_ROUND} : (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>) -> tensor<2xi32>
  return
}

func.func @rfft2d(%a0: tensor<1x4x8xf32>) {
  tosa.rfft2d %a0 : (tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}

func.func @add_shape() {
  %s0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s1 = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.add_shape %s0, %s1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}

tosa.variable @count = dense<0> : tensor<2xi32>
tosa.variable @scratch : tensor<?x2xf32>

func.func @control(%c: tensor<i1>) {
  %x = tosa.variable_read @count : tensor<2xi32>
  %y = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<2xi32>) -> tensor<2xi32> {
  ^bb0(%a: tensor<2xi32>):
    tosa.yield %a : tensor<2xi32>
  } else {
  ^bb0(%a: tensor<2xi32>):
    tosa.yield %x : tensor<2xi32>
  }
  %z = tosa.while_loop (%a = %y) : (tensor<2xi32>) -> tensor<2xi32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<2xi32>):
    tosa.yield %a : tensor<2xi32>
  }
  tosa.variable_write @count, %z : tensor<2xi32>
  return
}
