// RUN: --split-input-file --verify-diagnostics

func.func @f(%a0: tensor<1x7x5x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<4xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  // expected-error@+1 {{expected shape}}
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x5x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x7x5x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<4xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  // expected-error@+1 {{accumulator type}}
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x5x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x7x5x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<4xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  // expected-error@+1 {{wholly divisible}}
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 3, 2>} : (tensor<1x7x5x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x7x5x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<4xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  // expected-error@+1 {{stride values}}
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 0, 2>} : (tensor<1x7x5x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x7x5x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<4xf32>, %a3: tensor<1xf32>) {
  %c3 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{zero point must be zero}}
  tosa.conv2d %a0, %a1, %a2, %c3, %a3 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x5x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x7x5x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<3xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  // expected-error@+1 {{bias channels}}
  tosa.conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x7x5x3xf32>, tensor<4x3x3x3xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x4x4x3xf32>) {
  // expected-error@+1 {{less than the kernel}}
  tosa.max_pool2d %a0 {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 2, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x3xf32>) -> tensor<1x2x2x3xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x4x4x3xf32>) {
  // expected-error@+1 {{same element type}}
  tosa.max_pool2d %a0 {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x3xf32>) -> tensor<1x2x2x3xf16>
  return
}

// -----

func.func @f(%a0: tensor<1x2x2x3xf32>, %a1: tensor<4x3x3x3xf32>, %a2: tensor<1xf32>, %a3: tensor<1xf32>, %a4: tensor<1xf32>) {
  // expected-error@+1 {{expected shape}}
  tosa.transpose_conv2d %a0, %a1, %a2, %a3, %a4 {acc_type = f32, out_pad = array<i64: 0, 0, 0, -1>, stride = array<i64: 2, 2>} : (tensor<1x2x2x3xf32>, tensor<4x3x3x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x3x3x1xf32>) {
  %s1 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{expected shape}}
  tosa.resize %a0, %s1, %s2, %s3 {mode = BILINEAR} : (tensor<1x3x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x5x1xf32>
  return
}

// -----

func.func @f(%a0: tensor<4xi16>, %a1: tensor<1xi16>, %a2: tensor<1xi8>, %a3: tensor<1xi16>, %a4: tensor<1xi8>) {
  // expected-error@+1 {{i32 element type}}
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @f(%a0: tensor<4xi16>, %a1: tensor<4xi32>, %a2: tensor<1xi8>, %a3: tensor<1xi16>, %a4: tensor<1xi8>) {
  // expected-error@+1 {{expected shape}}
  tosa.rescale %a0, %a1, %a2, %a3, %a4 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi16>, tensor<4xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @f(%a0: tensor<4xi16>, %a1: tensor<1xi32>, %a2: tensor<1xi8>, %a3: tensor<1xi8>) {
  %c3 = "tosa.const"() <{values = dense<5> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error@+1 {{0 or 32768}}
  tosa.rescale %a0, %a1, %a2, %c3, %a3 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<4xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @f(%a0: tensor<0xf32>) {
  // expected-error@+1 {{tosa-conformant}}
  tosa.abs %a0 : (tensor<0xf32>) -> tensor<0xf32>
  return
}

// -----

func.func @f(%a0: tensor<2xf32>) {
  // expected-error@+1 {{axis to be in the range}}
  tosa.argmax %a0 {axis = 1 : i32} : (tensor<2xf32>) -> tensor<i32>
  return
}

// -----

func.func @f(%a0: tensor<2xi8>) {
  // expected-error@+1 {{min_val <= max_val}}
  tosa.clamp %a0 {max_val = -1 : i8, min_val = 1 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a0: tensor<2xf32>, %a1: tensor<2xf32>) {
  // expected-error@+1 {{invalid nan_mode}}
  tosa.maximum %a0, %a1 {nan_mode = SKIP} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2xf32>, %a1: tensor<2xf32>) {
  %c2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{shift to be 0}}
  tosa.mul %a0, %a1, %c2 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2xi32>, %a1: tensor<2xi32>, %a2: tensor<1xi8>) {
  // expected-error@+1 {{no wider}}
  tosa.mul %a0, %a1, %a2 : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a0: tensor<2xi16>, %a1: tensor<1xi16>) {
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error@+1 {{zero point must be zero}}
  tosa.negate %a0, %c1, %a1 : (tensor<2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2xi16>
  return
}

// -----

func.func @f(%a0: tensor<?xi8>, %a1: tensor<256xi8>) {
  // expected-error@+1 {{each static size}}
  tosa.table %a0, %a1 : (tensor<?xi8>, tensor<256xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  // expected-error@+1 {{are incompatible}}
  tosa.reduce_sum %a0 {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x2xi8>, %a1: tensor<2x3xi8>) {
  // expected-error@+1 {{agree off the axis}}
  tosa.concat %a0, %a1 {axis = 0 : i32} : (tensor<2x2xi8>, tensor<2x3xi8>) -> tensor<?x?xi8>
  return
}

// -----

func.func @f(%a0: tensor<6xf32>) {
  %s1 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{cannot reshape 6}}
  tosa.reshape %a0, %s1 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a0: tensor<6xf32>) {
  %s1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{at most one}}
  tosa.reshape %a0, %s1 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a0: tensor<6xf32>, %a1: !tosa.shape<1>) {
  // expected-error@+1 {{not compile time resolvable}}
  tosa.reshape %a0, %a1 : (tensor<6xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a0: tensor<2xf32>, %a1: tensor<1xf32>) {
  %s1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{expected shape}}
  tosa.pad %a0, %s1, %a1 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x2xf32>) {
  %s1 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{length of start}}
  tosa.slice %a0, %s1, %s2 : (tensor<2x2xf32>, !tosa.shape<1>, !tosa.shape<2>) -> tensor<1x1xf32>
  return
}

// -----

func.func @f(%a0: tensor<2xf32>) {
  %s1 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error@+1 {{positive integer}}
  tosa.tile %a0, %s1 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a0: tensor<2xf32>) {
  // expected-error@+1 {{axis to be in the range}}
  tosa.reverse %a0 {axis = -1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  // expected-error@+1 {{valid permutation}}
  tosa.transpose %a0 {perms = array<i32: 1, 1>} : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @f(%a0: tensor<2x3x4xf32>, %a1: tensor<1x5xi32>) {
  // expected-error@+1 {{batch size}}
  tosa.gather %a0, %a1 : (tensor<2x3x4xf32>, tensor<1x5xi32>) -> tensor<2x5x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x2x4xf32>, %a1: tensor<1x3xi32>, %a2: tensor<1x3x4xf32>) {
  // expected-error@+1 {{K >= W}}
  tosa.scatter %a0, %a1, %a2 : (tensor<1x2x4xf32>, tensor<1x3xi32>, tensor<1x3x4xf32>) -> tensor<1x2x4xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x2x2xf32>, %a1: tensor<1x2x2xf32>, %a2: tensor<1xf16>, %a3: tensor<1xf32>) {
  // expected-error@+1 {{its zero point}}
  tosa.matmul %a0, %a1, %a2, %a3 : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf16>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return
}

// -----

func.func @f(%a0: tensor<1x3x8xf32>) {
  // expected-error@+1 {{power of two}}
  tosa.rfft2d %a0 : (tensor<1x3x8xf32>) -> (tensor<1x3x5xf32>, tensor<1x3x5xf32>)
  return
}

// -----

func.func @f(%a0: tensor<40xf4E2M1FN>, %a1: tensor<1xf8E8M0FNU>) {
  // expected-error@+1 {{divisible by block_size}}
  tosa.cast_from_block_scaled %a0, %a1 {block_size = BLOCK_SIZE_32} : (tensor<40xf4E2M1FN>, tensor<1xf8E8M0FNU>) -> tensor<40xf32>
  return
}

// -----

func.func @f() {
  %s0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{matching ranks}}
  tosa.add_shape %s0, %s1 : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}

// -----

func.func @f() {
  %s0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error@+1 {{the sum}}
  tosa.concat_shape %s0, %s1 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<3>
  return
}

// -----

func.func @f() {
  %s0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{start + size}}
  tosa.slice_shape %s0, %c1, %c2 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}

// -----

func.func @f(%a0: tensor<2xf32>) {
  // expected-error@+1 {{one element}}
  tosa.dim %a0 {axis = 0 : i32} : (tensor<2xf32>) -> !tosa.shape<2>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{same attr/result element}}
  "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi16>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{has not been declared}}
  tosa.variable_read @none : tensor<2xf32>
  return
}

// -----

func.func @f(%a0: tensor<2xi1>) {
  // expected-error@+1 {{size 1 tensor}}
  tosa.cond_if %a0 : tensor<2xi1> {
    "tosa.yield"() : () -> ()
  } else {
    "tosa.yield"() : () -> ()
  }
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{only have one result}}
  tosa.while_loop : () -> () {
    "tosa.yield"() : () -> ()
  } do {
    "tosa.yield"() : () -> ()
  }
  return
}
