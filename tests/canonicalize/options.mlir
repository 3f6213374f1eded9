// RUN: --canonicalize=disable-patterns=add_to_itself
// RUN: --canonicalize=enable-patterns=terrace_arith
// RUN: --canonicalize=enable-patterns=terrace_arith,demo::ops
// RUN: --canonicalize=disable-patterns=AddToItself
// RUN: '--canonicalize=max-iterations=1 max-num-rewrites=1'
// RUN: '--canonicalize=max-iterations=1 max-num-rewrites=1 top-down=false'
// RUN: '--canonicalize=max-iterations=1 test-convergence'

demo.func @f {
^entry(%x: i32, %y: i32):
  %0 = add %x, %x
  %1 = add %y, %y
  return %0, %1
}
