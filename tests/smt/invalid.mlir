// RUN: --split-input-file --verify-diagnostics

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{out of range}}
  smt.bv.constant #smt.bv<16> : !smt.bv<4>
  return
}

// -----

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{too big}}
  smt.bv.extract %b from 3 : (!smt.bv<4>) -> !smt.bv<2>
  return
}

// -----

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{must be positive}}
  smt.bv.repeat 0 times %b : !smt.bv<4>
  return
}

// -----

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{multiple}}
  "smt.bv.repeat"(%b) : (!smt.bv<4>) -> !smt.bv<6>
  return
}

// -----

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{at least size 2}}
  smt.eq %c : !smt.bool
  return
}

// -----

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{domain must be}}
  smt.declare_fun : !smt.array<[i8 -> !smt.int]>
  return
}

// -----

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{number of bound variable names}}
  smt.exists ["x"] {
    smt.yield %c : !smt.bool
  }
  return
}

// -----

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{'!smt.bool' type}}
  smt.forall {
    smt.yield %b : !smt.bv<4>
  }
  return
}

// -----

func.func @f(%b: !smt.bv<4>, %c: !smt.bool) {
  // expected-error@+1 {{'unsat' region}}
  smt.check sat {} unknown {} unsat {
    smt.yield %c : !smt.bool
  }
  return
}
