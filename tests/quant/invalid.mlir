// RUN: --split-input-file --verify-diagnostics

// expected-error@+1 {{illegal storage type size: 33}}
func.func private @f(!quant.any<i33>)

// -----

// expected-error@+1 {{illegal storage type prefix}}
func.func private @f(!quant.any<x8>)

// -----

// expected-error@+1 {{illegal storage type maximum: 16}}
func.func private @f(!quant.any<u4<0:16>>)

// -----

// expected-error@+1 {{illegal storage min and storage max}}
func.func private @f(!quant.any<i4<3:3>>)

// -----

// expected-error@+1 {{out of expressed type range}}
func.func private @f(!quant.uniform<i8:f16, 1.0e9>)

// -----

// expected-error@+1 {{expecting float}}
func.func private @f(!quant.uniform<i8:i8, 1.0>)

// -----

// expected-error@+1 {{illegal block size: 0}}
func.func private @f(!quant.uniform<i8:f32:{0:0}, {1.0}>)

// -----

// expected-error@+1 {{ranks are not consistent}}
func.func private @f(!quant.uniform<i8:f32:{0:1}, {{1.0}, 1.0}>)

// -----

// expected-error@+1 {{illegal min and max}}
func.func private @f(!quant.calibrated<f32<2.0:1.0>>)

// -----

func.func @f(%a0: f16) {
  // expected-error@+1 {{expressed type}}
  quant.qcast %a0 : f16 to !quant.uniform<i8:f32, 0.5>
  return
}

// -----

func.func @f(%a0: i16) {
  // expected-error@+1 {{storage type}}
  quant.scast %a0 : i16 to !quant.uniform<i8:f32, 0.5>
  return
}

// -----

func.func @f(%a0: i8) {
  // expected-error@+1 {{or vice versa}}
  quant.scast %a0 : i8 to i8
  return
}

// -----

func.func @f(%a0: tensor<2xf32>) {
  // expected-error@+1 {{matching shape}}
  quant.qcast %a0 : tensor<2xf32> to tensor<3x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @f(%a0: f32) {
  // expected-error@+1 {{per-axis}}
  quant.qcast %a0 : f32 to !quant.uniform<i8:f32:1, {0.5,0.25:3}>
  return
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  // expected-error@+1 {{number of scales}}
  quant.qcast %a0 : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:f32:1, {0.5,0.25:3}>>
  return
}

// -----

func.func @f(%a0: tensor<2x5xf32>) {
  // expected-error@+1 {{divisible by 2}}
  quant.qcast %a0 : tensor<2x5xf32> to tensor<2x5x!quant.uniform<u8:f32:{0:1, 1:2}, {{0.5, 0.1:3}, {1.0, 2.0}}>>
  return
}

// -----

func.func @f(%a0: tensor<2x6xf32>) {
  // expected-error@+1 {{blocks, but}}
  quant.qcast %a0 : tensor<2x6xf32> to tensor<2x6x!quant.uniform<u8:f32:{0:1, 1:2}, {{0.5, 0.1:3}, {1.0, 2.0}}>>
  return
}
