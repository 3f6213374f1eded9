// RUN: --split-input-file --verify-diagnostics

func.func @f(%a: i32, %x: f32) {
  // expected-error @+1 {{has 1 operands, but enclosing function (@f) returns 0}}
  return %a : i32
}

// -----

func.func @f(%a: i32, %x: f32) {
  // expected-error @+1 {{does not reference a valid function}}
  call @missing() : () -> ()
  return
}

// -----

func.func private @callee(i32) -> i32

func.func @f(%a: i32, %x: f32) {
  // expected-error @+1 {{incorrect number of operands for callee}}
  %0 = call @callee() : () -> i32
  return
}

// -----

func.func private @callee(i32) -> i32

func.func @f(%a: i32, %x: f32) {
  // expected-error @+1 {{operand type mismatch}}
  %0 = call @callee(%x) : (f32) -> i32
  return
}

// -----

func.func private @callee(i32) -> i32

func.func @f(%a: i32, %x: f32) {
  // expected-error @+1 {{incorrect number of results for callee}}
  call @callee(%a) : (i32) -> ()
  return
}

// -----

func.func private @callee(i32) -> i32

func.func @f(%a: i32, %x: f32) {
  // expected-error @+1 {{result type mismatch}}
  %0 = call @callee(%a) : (i32) -> f32
  return
}

// -----

func.func private @callee(i32) -> i32

func.func @f(%a: i32, %x: f32) {
  // expected-error @+1 {{reference to function with mismatched type}}
  %0 = constant @callee : () -> ()
  return
}

// -----

func.func @f(%a: i32, %x: f32) {
  // expected-error @+1 {{expected function type}}
  call_indirect %a() : i32
  return
}

// -----

// expected-error @+1 {{cannot have public visibility}}
func.func @declared()
