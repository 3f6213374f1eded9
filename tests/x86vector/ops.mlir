// ROUNDTRIP

func.func @avx512(%k: vector<8xi1>, %d: vector<8xf64>, %f: vector<8xf32>, %w: vector<8xi32>, %h: vector<16xbf16>, %i: i32, %byte: i8) {
  x86vector.avx512.mask.compress %k, %d : vector<8xf64>
  x86vector.avx512.mask.compress %k, %d, %d : vector<8xf64>, vector<8xf64>
  x86vector.avx512.mask.compress %k, %w {constant_src = dense<7> : vector<8xi32>} : vector<8xi32>
  x86vector.avx512.mask.rndscale %d, %i, %d, %byte, %i : vector<8xf64>
  x86vector.avx512.mask.scalef %d, %d, %d, %byte, %i : vector<8xf64>
  x86vector.avx512.vp2intersect %w, %w : vector<8xi32>
  x86vector.avx512.dot %f, %h, %h : vector<16xbf16> -> vector<8xf32>
  x86vector.avx512.cvt.packed.f32_to_bf16 %f : vector<8xf32> -> vector<8xbf16>
  return
}

func.func @avx(%f: vector<8xf32>, %w: vector<8xi32>, %b: vector<32xi8>, %m: memref<16xf16>) {
  x86vector.avx.rsqrt %f : vector<8xf32>
  x86vector.avx.intr.dot %f, %f : vector<8xf32>
  x86vector.avx.dot.i8 %w, %b, %b : vector<32xi8> -> vector<8xi32>
  x86vector.avx.bcst_to_f32.packed %m : memref<16xf16> -> vector<8xf32>
  x86vector.avx.cvt.packed.even.indexed_to_f32 %m : memref<16xf16> -> vector<8xf32>
  x86vector.avx.cvt.packed.odd.indexed_to_f32 %m : memref<16xf16> -> vector<8xf32>
  return
}
