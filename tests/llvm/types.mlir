// ROUNDTRIP: --allow-unregistered-dialect

"plain"() {a = !llvm.ptr, b = !llvm.ptr<3>, c = !llvm.void, d = !llvm.token, e = !llvm.label, f = !llvm.metadata} : () -> ()
"arrays"() {a = !llvm.array<0 x i8>, b = !llvm.array<2 x !llvm.array<3x f32>>, c = !llvm.array<2 x ppc_fp128>, d = !llvm.array<1 x x86_amx>} : () -> ()
"functions"() {a = !llvm.func<void ()>, b = !llvm.func<i32 (ptr, ...)>, c = !llvm.func<ptr<1> (...)>} : () -> ()
"targets"() {a = !llvm.target<"bare">, b = !llvm.target<"spirv.Image", ptr, i32, 1, 0>} : () -> ()
"structs"() {a = !llvm.struct<()>, b = !llvm.struct<packed (i8, vector<2x!llvm.ptr>)>, c = !llvm.struct<"handle", opaque>} : () -> ()

// A type that holds one which LLVM lacks keeps its prefix.
"foreign"() {a = !llvm.struct<(array<2 x index>)>, b = !llvm.struct<"view", (memref<4xf32, affine_map<(i) -> (i + 1)>>)>} : () -> ()

// Each struct of a cycle is written out once, wherever the text enters it.
"cycle"() {
  a = !llvm.struct<"tree", (i32, struct<"forest", (array<2 x struct<"tree">>)>)>,
  b = !llvm.struct<"forest", (array<2 x struct<"tree", (i32, struct<"forest">)>>)>,
  c = !llvm.array<2 x struct<"tree", (i32, struct<"forest", (array<2 x struct<"tree">>)>)>>
} : () -> ()
