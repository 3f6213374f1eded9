// RUN: --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @operand_from_own_region(%n: index) {
  // expected-error @+1 {{operand #3 does not dominate this use}}
  scf.for %i = %n to %n step %n iter_args(%x = %inner) -> f32 {
    // expected-note @+1 {{operand defined here}}
    %inner = "some.value"() : () -> f32
    scf.yield %inner : f32
  }
  return
}

// -----

// expected-error @+1 {{'sym_visibility' is an inferred attribute}}
func.func @visibility_in_dictionary() attributes {sym_visibility = "private"}

// -----

// expected-error @+1 {{use of undeclared SSA value name '%0'}}
"some.use"(%0#2000000000) : (i32) -> ()

// -----

%pair:2 = "some.pair"() : () -> (i32, i32)
// expected-error @+1 {{reference to invalid result number}}
"some.use"(%pair#2) : (i32) -> ()

// -----

// expected-error @+1 {{an op can have at most 16777216 results}}
%many:2000000000 = "some.many"() : () -> i32

// -----

// expected-note @+1 {{previously defined here}}
%x = "some.value"() : () -> i32
// expected-error @+1 {{redefinition of SSA value '%x'}}
func.func @shadows(%x: i32) { return }

// -----

%outer = "some.value"() : () -> i32
// expected-note @+1 {{required by region isolation constraints}}
func.func @captures() -> i32 {
  // expected-error @+1 {{using value defined outside the region}}
  return %outer : i32
}

// -----

func.func @not_on_every_path(%c: i1) -> i32 {
  cf.cond_br %c, ^left, ^join
^left:
  // expected-note @+1 {{operand defined here}}
  %v = "some.value"() : () -> i32
  cf.br ^join
^join:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  return %v : i32
}

// -----

func.func @undefined_block() {
  // expected-error @+1 {{reference to an undefined block}}
  cf.br ^nowhere
}

// -----

func.func @no_terminator() {
  // expected-error @+1 {{block with no terminator}}
  %c = arith.constant 1 : i32
}

// -----

// expected-error @+1 {{custom op 'arith.adi' is unknown; did you mean 'arith.addi'?}}
%0 = arith.adi %0, %0 : i32

// -----

// expected-error @+1 {{custom op 'arth.addi' is unknown; did you mean 'arith.addi'?}}
%0 = arth.addi %0, %0 : i32

// -----

// expected-error @+1 {{it has no property 'valu'}}
%0 = "arith.constant"() <{value = 1 : i32, valu = 2}> : () -> i32

// -----

// expected-error @+1 {{operation location alias was never defined: '#missing'}}
"some.op"() : () -> () loc(#missing)
