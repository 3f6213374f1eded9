// RUN: --split-input-file --verify-diagnostics

func.func @one_part() {
  // expected-error@+1 {{array of two values}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @strings() {
  // expected-error@+1 {{to be float or integer attributes}}
  %0 = complex.constant ["a", "b"] : complex<f64>
  return
}

// -----

func.func @other_parts() {
  // expected-error@+1 {{to match the element type}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @from_index(%a: index) {
  // expected-error@+1 {{operand must be int/float/complex}}
  %0 = complex.bitcast %a : index to complex<f32>
  return
}

// -----

func.func @to_vector(%z: complex<f32>) {
  // expected-error@+1 {{result must be int/float/complex}}
  %0 = complex.bitcast %z : complex<f32> to vector<2xf32>
  return
}

// -----

func.func @no_complex(%a: i32) {
  // expected-error@+1 {{either input or output has a complex type}}
  %0 = complex.bitcast %a : i32 to f32
  return
}

// -----

func.func @other_width(%a: i32) {
  // expected-error@+1 {{casting bitwidths do not match}}
  %0 = complex.bitcast %a : i32 to complex<f32>
  return
}

// -----

func.func @integer_number() {
  // expected-error@+1 {{expected a floating-point type}}
  %0 = arith.constant {number = #complex.number<:i8 1.0, 2.0>} true
  return
}
