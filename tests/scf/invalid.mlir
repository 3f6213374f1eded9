// RUN: --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%p: i1, %a: i32) {
  // expected-error @+1 {{must have an else block}}
  %0 = scf.if %p -> i32 { scf.yield %a : i32 }
  return
}

// -----

func.func @f(%p: i1, %a: i32) {
  // expected-error @+1 {{along control flow edge}}
  %0 = scf.if %p -> i32 { scf.yield %a : i32 } else { scf.yield %p : i1 }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{duplicate case value: 1}}
  scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default { }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{has 0 case regions but 1 case values}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{should have no arguments}}
  scf.execute_region { ^bb0(%x: i32): scf.yield }
  return
}

// -----

func.func @f(%a: i32, %n: index, %m: index) {
  // expected-error @+1 {{mismatch in number of loop-carried values}}
  %0:2 = scf.for %i = %n to %m step %n iter_args(%x = %a) -> (i32, i32) { }
  return
}

// -----

func.func @f(%a: i32, %n: index, %m: index) {
  // expected-error @+1 {{mismatch in number of loop-carried values}}
  "scf.for"(%n, %m, %n, %a) ({ ^bb0(%i: index): scf.yield }) : (index, index, index, i32) -> ()
  return
}

// -----

func.func @f(%n: index, %m: index) {
  // expected-error @+1 {{expected induction variable}}
  "scf.for"(%n, %m, %n) ({ scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%p: i1) {
  // expected-error @+1 {{expected as many input types as operands}}
  scf.while : (i32) -> () { scf.condition(%p) } do { scf.yield }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @f(%p: i1) {
  // expected-error @+1 {{the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () { scf.condition(%p) } do { scf.condition(%p) }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs at least one tuple element}}
  scf.parallel () = () to () step () { }
  return
}

// -----

func.func @f(%n: index, %m: index) {
  %c0 = arith.constant 0 : index
  // expected-error @+1 {{constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%m) step (%c0) { }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{a lower and an upper bound for each step}}
  "scf.parallel"(%n) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({ ^bb0(%i: index): scf.reduce }) : (index) -> ()
  return
}

// -----

func.func @f(%a: i32, %n: index, %m: index) {
  // expected-error @+1 {{same as number of reductions: 0}}
  %0 = scf.parallel (%i) = (%n) to (%m) step (%n) init (%a) -> i32 { }
  return
}

// -----

func.func @f(%a: i32, %n: index, %m: index) {
  %0 = scf.parallel (%i) = (%n) to (%m) step (%n) init (%a) -> i32 {
    // expected-error @+1 {{expected two block arguments with type 'i32'}}
    scf.reduce(%a : i32) { ^bb0(%x: i32): scf.reduce.return %x : i32 }
  }
  return
}

// -----

func.func @f(%p: i1, %a: i32, %n: index, %m: index) {
  %0 = scf.parallel (%i) = (%n) to (%m) step (%n) init (%a) -> i32 {
    scf.reduce(%a : i32) {
    ^bb0(%x: i32, %y: i32):
      // expected-error @+1 {{must have type 'i32'}}
      scf.reduce.return %p : i1
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{region expects 2 arguments}}
  scf.forall (%i) = (0, 0) to (4, 4) step (1, 1) { }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected 1 step values, got 2}}
  scf.forall (%i) = (0) to (4) step (1, 1) { }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{Device Mapping array attribute}}
  scf.forall (%i) in (4) { } {mapping = [1]}
  return
}

// -----

func.func @f() {
  scf.forall (%i) in (4) {
    // expected-error @+1 {{expected only ParallelCombiningOpInterface}}
    scf.forall.in_parallel {
      "t.use"() : () -> ()
    }
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %piece: tensor<1xf32>) {
  %0 = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @+1 {{may only insert into an output block argument}}
      tensor.parallel_insert_slice %piece into %t[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return
}
