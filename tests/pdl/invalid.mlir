// RUN: --split-input-file --verify-diagnostics

pdl.pattern : benefit(1) {
  // expected-error@+1 {{expected a bindable user}}
  %t = type
  %op = operation
  rewrite %op with "f"
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op {
    // expected-error@+1 {{expected constant value}}
    %a = attribute
  }
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op {
    // expected-error@+1 {{must have an operation name}}
    %b = operation
  }
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op {
    // expected-error@+1 {{inferable or constrained result types}}
    %b = operation "memref.alloc"
  }
}

// -----

// expected-error@+1 {{connected component}}
pdl.pattern : benefit(1) {
  %op = operation
  // expected-note@+1 {{nothing in the match}}
  %b = operation
  rewrite %op with "f"(%b : !pdl.operation)
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  // expected-error@+1 {{returning an operation}}
  %b = apply_native_constraint "f"(%op : !pdl.operation) : !pdl.operation
  rewrite %op with "f"
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  // expected-error@+1 {{non-empty}}
  rewrite %op
}

// -----

// expected-error@+1 {{at least one `pdl.operation`}}
pdl.pattern : benefit(1) {
  %x = operand
  rewrite with "f"(%x : !pdl.value)
}

// -----

// expected-error@+1 {{cannot be another range}}
func.func private @f(!pdl.range<range<type>>)
