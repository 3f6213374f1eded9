// RUN:
// ROUNDTRIP

module attributes {shape.lib = [@library]} {
  shape.function_library @library {
    func @same(%v: !shape.value_shape) -> !shape.shape {
      %s = shape_of %v : !shape.value_shape -> !shape.shape
      return %s : !shape.shape
    }
  } mapping {math.sin = @same}
}

func.func @ops(%t: tensor<2x?xf32>, %i: index) {
  %known = shape.const_shape [4, 5] : tensor<2xindex>
  %s = shape.shape_of %t : tensor<2x?xf32> -> !shape.shape
  %one = shape.const_size 1
  %sum = shape.add %i, %i : index, index -> !shape.size
  %met = shape.meet %one, %i, error = "differ" : !shape.size, index -> !shape.size
  %head, %tail = "shape.split_at"(%s, %i) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
  %count = shape.reduce(%s, %one) : !shape.shape -> !shape.size {
  ^bb0(%at: index, %size: !shape.size, %so_far: !shape.size):
    %next = shape.mul %size, %so_far : !shape.size, !shape.size -> !shape.size
    shape.yield %next : !shape.size
  }
  %w = shape.cstr_broadcastable %s, %known : !shape.shape, tensor<2xindex>
  %both = shape.assuming %w -> !shape.shape {
    %b = shape.broadcast %s, %known : !shape.shape, tensor<2xindex> -> !shape.shape
    shape.assuming_yield %b : !shape.shape
  }
  shape.assuming %w {
  }
  "shape.undeclared"() : () -> ()
  return
}
