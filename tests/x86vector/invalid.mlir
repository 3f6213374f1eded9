// RUN: --split-input-file --verify-diagnostics

func.func @f(%k: vector<8xi1>, %w: vector<8xi32>) {
  // expected-error@+1 {{cannot use both}}
  x86vector.avx512.mask.compress %k, %w, %w {constant_src = dense<7> : vector<8xi32>} : vector<8xi32>, vector<8xi32>
  return
}

// -----

func.func @f(%k: vector<8xi1>, %d: vector<8xf64>, %w: vector<8xi32>) {
  // expected-error@+1 {{src and dst have same type}}
  x86vector.avx512.mask.compress %k, %d, %w : vector<8xf64>, vector<8xi32>
  return
}

// -----

func.func @f(%f: vector<8xf32>) {
  // expected-error@+1 {{same element count}}
  x86vector.avx512.cvt.packed.f32_to_bf16 %f : vector<8xf32> -> vector<16xbf16>
  return
}

// -----

func.func @f(%w: vector<8xi32>) {
  // expected-error@+1 {{'k2' has the type 'vector<8xi1>'}}
  "x86vector.avx512.vp2intersect"(%w, %w) : (vector<8xi32>, vector<8xi32>) -> (vector<8xi1>, vector<16xi1>)
  return
}

// -----

func.func @f(%d: vector<8xf64>) {
  // expected-error@+1 {{must be vector of f32 values of length 8}}
  x86vector.avx.rsqrt %d : vector<8xf64>
  return
}
