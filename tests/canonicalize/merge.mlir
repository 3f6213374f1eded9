// RUN: '--canonicalize=test-convergence region-simplify=aggressive' --allow-unregistered-dialect

demo.func @chains_that_differ_in_operands {
^entry(%x: i32, %y: i32):
  cond_br %x, ^a, ^b
^a:
  store %x, %x
  br ^after_a
^b:
  store %y, %y
  br ^after_b
^after_a:
  return
^after_b:
  return
}

demo.func @uniform_argument {
^entry(%x: i32, %y: i32):
  cond_br %x, ^join(%x, %x), ^join(%x, %y)
^join(%same: i32, %differs: i32):
  return %same, %differs
}

demo.func @other_dataflow {
^entry(%x: i32):
  cond_br %x, ^a, ^b
^a:
  %0 = load %x
  return %0, %x
^b:
  %1 = load %x
  return %x, %1
}

demo.func @edges_that_take_no_operands {
^entry(%x: i32, %y: i32):
  "unknown.br"()[^a, ^b] : () -> ()
^a:
  return %x
^b:
  return %y
}
