// RUN: --split-input-file --verify-diagnostics

// expected-error @+1 {{only for 'llvm.func'}}
func.func private @f() attributes {rocdl.kernel}

// -----

llvm.func @f(%word: i32) {
  // expected-error @+1 {{must be fixed-length vector of 32-bit float values of length 8}}
  %0 = rocdl.cvt.scale.pk8.f32.fp4 %word, %word[0] : vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{must be LLVM pointer in address space 3}}
  rocdl.s.barrier.join %p : !llvm.ptr
  llvm.return
}
