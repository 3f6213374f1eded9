// RUN: --canonicalize=test-convergence --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope
// RUN: '--canonicalize=test-convergence top-down=0' --allow-unregistered-dialect

demo.func @folds {
^entry(%x: i32):
  %one = constant 1 : i32
  %minus_one = constant -1 : i32
  %zero = add %one, %minus_one
  %same = add %zero, %x
  %twice = add %same, %x
  %swapped = add %one, %x
  %unused = load %x
  return %twice, %swapped
}

demo.func @hoists {
^entry(%x: i32):
  %a = constant 1 : i32
  store %a, %x
  %b = constant 2 : i32
  %s = scope {
    %again = constant 1 : i32
    %c = constant 3 : i32
    store %again, %c
    yield %b
  }
  "unknown.may_be_isolated"() ({
    "unknown.first"() : () -> ()
    %own = demo.constant 1 : i32
    "unknown.use"(%own) : (i32) -> ()
  }) : () -> ()
  return
}
