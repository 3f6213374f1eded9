// RUN: --canonicalize=test-convergence --allow-unregistered-dialect
// RUN: --canonicalize=region-simplify=disabled --allow-unregistered-dialect

demo.func @unreachable {
  return
^loop:
  %0 = add %0, %0
  store %0, %0
  br ^loop
}

demo.func @dead_cycle {
^entry(%x: i32):
  br ^loop(%x, %x)
^loop(%dead: i32, %live: i32):
  %next = double %dead
  cond_br %live, ^loop(%next, %x), ^exit
^exit:
  return
}

// Nothing says which operand would have to go with the argument.
demo.func @unknown_branch {
^entry(%x: i32):
  "unknown.br"(%x)[^next] : (i32) -> ()
^next(%unused: i32):
  return
}

module @graph {
  %0 = demo.double %1
  %1 = demo.double %0
}
