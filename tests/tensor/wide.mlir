// RUN: --allow-unregistered-dialect --canonicalize

func.func @in_order(%a: f32, %b: f32) -> f32 {
  %c9 = arith.constant 9 : index
  %all = tensor.from_elements %a, %a, %a, %a, %a, %a, %a, %a, %a, %b : tensor<10xf32>
  %last = tensor.extract %all[%c9] : tensor<10xf32>
  return %last : f32
}

// In a graph region, even an op of many operands may be part of a cycle.
%c9 = arith.constant 9 : index
%x = "other.make"() : () -> f32
%ring = tensor.from_elements %x, %x, %x, %x, %x, %x, %x, %x, %x, %own : tensor<10xf32>
%own = tensor.extract %ring[%c9] : tensor<10xf32>
"other.use"(%own) : (f32) -> ()
