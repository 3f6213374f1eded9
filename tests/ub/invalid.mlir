// RUN: --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{PoisonAttrInterface instance}}
  %0 = "ub.poison"() <{value = 1 : i32}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be the last operation}}
  ub.unreachable
  return
}
