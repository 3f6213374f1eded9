// RUN: --allow-unregistered-dialect --canonicalize --mlir-print-local-scope

func.func @bounds(%n: index) {
  %c3 = arith.constant 3 : index
  %next = affine.apply affine_map<(n) -> (n + 1)>(%n)
  affine.for %i = max affine_map<(k) -> (k, 1)>(%c3) to 16 step 4 {
    affine.for %j = max affine_map<(i) -> (i, 0)>(%i) to min affine_map<(i, n) -> (n, n, i + 1, 16)>(%i, %next) {
      "some.op"(%j) : (index) -> ()
    }
  }
  affine.parallel (%i, %j) = (%c3, 0) to (%next, min(%n, %c3)) {
    "some.op"(%i, %j) : (index, index) -> ()
  }
  return
}

func.func @known_results(%n: index, %x: f32, %y: f32) -> (f32, f32, f32, f32, f32) {
  %never = affine.for %i = 4 to 4 iter_args(%p = %x) -> f32 {
    %0 = "some.op"(%p) : (f32) -> f32
    affine.yield %0 : f32
  }
  %unchanged = affine.for %i = 0 to %n iter_args(%p = %x) -> f32 {
    affine.yield %p : f32
  }
  %from_outside = affine.for %i = -9223372036854775807 to 9223372036854775807 iter_args(%p = %x) -> f32 {
    affine.yield %y : f32
  }
  %once:2 = affine.for %i = 0 to 2 step 2 iter_args(%p = %x, %q = %y) -> (f32, f32) {
    affine.yield %q, %p : f32, f32
  }
  return %never, %unchanged, %from_outside, %once#0, %once#1 : f32, f32, f32, f32, f32
}

func.func @unknown_results(%n: index, %x: f32, %y: f32) -> (f32, f32, index) {
  %may_not_run = affine.for %i = 0 to %n iter_args(%p = %x) -> f32 {
    affine.yield %y : f32
  }
  %twice:2 = affine.for %i = 0 to 2 iter_args(%p = %x, %q = %y) -> (f32, f32) {
    affine.yield %q, %p : f32, f32
  }
  %counter = affine.for %i = 0 to 2 iter_args(%p = %n) -> index {
    affine.yield %i : index
  }
  return %may_not_run, %twice#0, %counter : f32, f32, index
}

func.func @conditions(%n: index, %x: f32, %y: f32) -> (f32, f32) {
  %c1 = arith.constant 1 : index
  %next = affine.apply affine_map<(n) -> (n + 1)>(%n)
  affine.if affine_set<(i, k) : (i - k * 2 >= 0)>(%next, %c1) {
    "some.op"() : () -> ()
  } else {
  }
  affine.if affine_set<(i) : (i == 0)>(%c1) {
    "never.run"() : () -> ()
  }
  %then = affine.if affine_set<(i) : (i - 1 == 0)>(%c1) -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %y : f32
  }
  %else = affine.if affine_set<() : (1 == 0)>() -> f32 {
    affine.yield %x : f32
  } else {
    %0 = "some.op"(%y) : (f32) -> f32
    affine.yield %0 : f32
  }
  return %then, %else : f32, f32
}
