// RUN:
// ROUNDTRIP

func.func private @types(!quant.any<u4>, !quant.any<i8<-100:100>:f16>, !quant.calibrated<f32<-1.5:2.5>>, !quant.uniform<u8<0:255>:f32, 0.125:7>)

func.func @casts(%a0: f32, %a1: tensor<?x2x!quant.uniform<i8:f32:1, {0.5,0.25:3}>>, %a2: tensor<2x4xi8>) {
  quant.qcast %a0 : f32 to !quant.uniform<i8:f32, 0.5>
  quant.dcast %a1 : tensor<?x2x!quant.uniform<i8:f32:1, {0.5,0.25:3}>> to tensor<?x2xf32>
  quant.scast %a2 : tensor<2x4xi8> to tensor<2x4x!quant.uniform<u8:f32:{0:1, 1:2}, {{0.5, 0.1:3}, {1.0, 2.0}}>>
  return
}
