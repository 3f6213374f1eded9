// RUN: --split-input-file --verify-diagnostics

// expected-error@+1 {{at least of size 1}}
async.func private @f()

// -----

// expected-error@+1 {{must be async value}}
async.func private @f() -> i8

// -----

// expected-error@+1 {{only as its first}}
async.func private @f() -> (!async.value<f32>, !async.token)

// -----

async.func @f() -> !async.value<f32> {
  // expected-error@+1 {{do not match the payloads}}
  return
}

// -----

func.func @f(%a0: i8) {
  // expected-error@+1 {{should match input type}}
  async.execute -> !async.value<f32> {
    async.yield %a0 : i8
  }
  return
}

// -----

func.func @f(%a0: !async.value<f32>) {
  // expected-error@+1 {{must give the payload}}
  "async.await"(%a0) : (!async.value<f32>) -> i8
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{valid function}}
  async.call @f() : () -> !async.token
  return
}
