// RUN: --split-input-file --verify-diagnostics

func.func @f(%a0: !shape.size, %a1: index) {
  // expected-error@+1 {{must be of type `size`}}
  shape.div %a0, %a1 : !shape.size, index -> index
  return
}

// -----

func.func @f(%a0: !shape.shape) {
  // expected-error@+1 {{must be of type `shape`}}
  shape.broadcast %a0 : !shape.shape -> tensor<?xindex>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{are incompatible}}
  shape.const_shape [1] : tensor<?xindex>
  return
}

// -----

func.func @f(%a0: tensor<f32>) {
  // expected-error@+1 {{are incompatible}}
  shape.shape_of %a0 : tensor<f32> -> tensor<1xindex>
  return
}

// -----

func.func @f(%a0: !shape.shape, %a1: !shape.shape) {
  // expected-error@+1 {{are incompatible}}
  shape.max %a0, %a1 : !shape.shape, !shape.shape -> !shape.size
  return
}

// -----

func.func @f(%a0: !shape.shape, %a1: index) {
  // expected-error@+1 {{requires all sizes or shapes}}
  shape.meet %a0, %a1 : !shape.shape, index -> !shape.shape
  return
}

// -----

func.func @f(%a0: !shape.shape) {
  // expected-error@+1 {{at least 2}}
  shape.cstr_broadcastable %a0 : !shape.shape
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{no operands}}
  "shape.assuming_all"() : () -> !shape.witness
  return
}

// -----

func.func @f(%a0: !shape.shape) {
  // expected-error@+1 {{argument 1 of the body}}
  shape.reduce(%a0) : !shape.shape {
  ^bb0(%i: index, %size: index):
    shape.yield
  }
  return
}

// -----

func.func @f(%a0: !shape.shape) {
  shape.reduce(%a0) : !shape.shape {
  ^bb0(%i: index, %size: !shape.size):
    // expected-error@+1 {{number of operands}}
    shape.yield %i : index
  }
  return
}

// -----

// expected-error@+1 {{not found}}
module attributes {shape.lib = @none} {
}
