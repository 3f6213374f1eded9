// ROUNDTRIP

!sums = !llvm.struct<(f32, f32, f32, f32)>

llvm.func @threads(%n: i32, %x: f32, %barrier: !llvm.ptr<3>, %p: !ptr.ptr<#nvvm.memory_space<global>>) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 64>} {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
  %1 = nvvm.shfl.sync bfly %n, %x, %0, %n : f32 -> f32
  nvvm.mbarrier.init %barrier, %n : !llvm.ptr<3>, i32
  nvvm.barrier0
  llvm.return
}

llvm.func @products(%h: vector<2xf16>, %w: i32, %s: i16, %c: f32) {
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%c, %c, %c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>,
      shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !sums
  %1 = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%c, %c, %c, %c] sparseMetadata[%w] selector[%w]
      {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !sums
  %2 = nvvm.mma.block_scale A[%w, %w, %w, %w] B[%w, %w] C[%c, %c, %c, %c] scaleA[%w, %s, %s] scaleB[%w, %s, %s]
      {shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf4>,
       multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
       scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !sums
  %3 = nvvm.mma.sp.block_scale A[%w, %w, %w, %w] B[%w, %w, %w, %w] C[%c, %c, %c, %c] sparseMetadata[%w] selector[%w]
      scaleA[%w, %s, %s] scaleB[%w, %s, %s]
      {shape = #nvvm.shape<m = 16, n = 8, k = 128>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata,
       multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
       scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !sums
  llvm.return
}
