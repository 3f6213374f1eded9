// RUN: --split-input-file --verify-diagnostics

func.func @two_indices(%a: index) {
  // expected-error@+1 {{cast incompatible}}
  %0 = index.casts %a : index to index
  return
}

// -----

func.func @no_index(%a: i8) {
  // expected-error@+1 {{cast incompatible}}
  %0 = index.castu %a : i8 to i16
  return
}

// -----

func.func @float(%a: f32) {
  // expected-error@+1 {{must be integer or index}}
  %0 = index.casts %a : f32 to index
  return
}
