// RUN: --split-input-file --verify-diagnostics

pdl_interp.func @f(%t: !pdl.type, %v: !pdl.value) {
  // expected-error@+1 {{got 1 but expected 2}}
  pdl_interp.switch_type %t to [i32, i64](^end) -> ^end
  ^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type, %v: !pdl.value) {
  // expected-error@+1 {{to have element type}}
  %r = pdl_interp.create_range %t, %v : !pdl.type, !pdl.value
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type, %v: !pdl.value) {
  // expected-error@+1 {{does not support result type inference}}
  %op = pdl_interp.create_operation "memref.alloc" -> <inferred>
  pdl_interp.finalize
}
