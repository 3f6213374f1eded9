// RUN: --split-input-file --verify-diagnostics

func.func @integer_root(%a: i32) {
  // expected-error@+1 {{must be floating-point-like}}
  %0 = math.sqrt %a : i32
  return
}

// -----

func.func @scalar_exponent(%v: vector<2xf32>, %n: i32) {
  // expected-error@+1 {{requires the same shape}}
  %0 = math.fpowi %v, %n : vector<2xf32>, i32
  return
}
