// RUN: --canonicalize

// Constants merge even where they hold no attribute, and only the accesses that nothing can observe go.
llvm.func @effects(%p: !llvm.ptr) {
  %0 = llvm.mlir.zero : i32
  %1 = llvm.mlir.zero : i32
  %2 = llvm.mlir.undef : i32
  %unused = llvm.load %p : !llvm.ptr -> i32
  %kept = llvm.load volatile %p : !llvm.ptr -> i32
  llvm.store %0, %p : i32, !llvm.ptr
  llvm.store %1, %p : i32, !llvm.ptr
  llvm.store %2, %p : i32, !llvm.ptr
  llvm.inline_asm "nop", "" : () -> ()
  llvm.inline_asm has_side_effects "pause", "" : () -> ()
  llvm.return
}
