// RUN:
// ROUNDTRIP

func.func @choices(%p: i1, %a: i32, %b: i32, %n: index) {
  scf.if %p {
  } {note}
  %0 = scf.if %p -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %b : i32
  }
  scf.index_switch %n {note}
  case -1 {
    scf.yield
  }
  default {
  }
  %1 = scf.index_switch %n -> i32
  default {
    scf.yield %a : i32
  }
  %2 = scf.execute_region -> i32 no_inline {
    cf.br ^next
^next:
    scf.yield %a : i32
  } {note}
  return
}

func.func @loops(%p: i1, %a: i32, %b: i32, %n: index, %m: index) {
  scf.for unsigned %i = %a to %b step %a : i32 {
  } {note}
  %0 = scf.for %i = %n to %m step %n iter_args(%x = %a) -> i32 {
    scf.yield %x : i32
  }
  %1 = scf.while (%x = %a) : (i32) -> index {
    scf.condition(%p) %n : index
  } do {
^bb0(%y: index):
    scf.yield %b : i32
  } attributes {note}
  return
}

func.func @parallel_loops(%a: i32, %b: i32, %n: index, %m: index, %t: tensor<4xf32>, %piece: tensor<1xf32>) {
  scf.parallel (%i, %j) = (%n, %n) to (%m, %m) step (%n, %n) {
  } {note}
  %0 = scf.parallel (%i) = (%n) to (%m) step (%n) init (%a) -> i32 {
    scf.reduce(%b : i32) {
    ^bb0(%x: i32, %y: i32):
      %z = arith.subi %x, %y : i32
      scf.reduce.return %z : i32
    }
  }
  scf.forall (%i, %j) = (1, %n) to (%m, 8) step (2, %n) {
  } {mapping = []}
  %1 = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return
}
