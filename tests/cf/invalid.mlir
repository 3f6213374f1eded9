// RUN: --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%p: i1) {
  // expected-error @+1 {{number of branch weights}}
  cf.cond_br %p weights([1]), ^a, ^a
^a:
  return
}

// -----

func.func @f(%p: i1) {
  // expected-error @+1 {{cannot all be zero}}
  cf.cond_br %p weights([0, 0]), ^a, ^a
^a:
  return
}

// -----

func.func @f(%p: i1, %a: i32) {
  // expected-error @+1 {{type mismatch for bb argument #0 of successor #1}}
  cf.switch %a : i32, [default: ^a(%a : i32), 1: ^a(%p : i1)]
^a(%x: i32):
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{expected 'default'}}
  cf.switch %a : i32, [1: ^a]
^a:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{expected integer value}}
  cf.switch %a : i32, [default: ^a, one: ^a]
^a:
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expected integer type}}
  cf.switch %n : index, [default: ^a]
^a:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{should match case value type}}
  "cf.switch"(%a)[^a, ^a] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{number of case values (0)}}
  "cf.switch"(%a)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{has 0 lists of case operands}}
  "cf.switch"(%a)[^a, ^a] <{case_values = dense<1> : vector<1xi32>, case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}
