// ROUNDTRIP

llvm.comdat @groups {
  llvm.comdat_selector @shared largest
}
llvm.mlir.global private unnamed_addr constant @greeting("hello\00")
llvm.mlir.global weak hidden thread_local @count(7 : i32) comdat(@groups::@shared) {alignment = 4 : i64} : i32
llvm.mlir.global common @zeros(dense<0.0> : tensor<4xf32>) {addr_space = 3 : i32} : !llvm.array<4 x f32>
llvm.mlir.global internal @computed() : !llvm.ptr {
  %0 = llvm.mlir.addressof @greeting : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias private protected local_unnamed_addr @picker {dso_local} : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc internal hidden @picked : !llvm.func<void ()>, !llvm.ptr @picker
llvm.mlir.global_ctors ctors = [@pick], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@pick], priorities = [2 : i32], data = [@count]
llvm.linker_options ["-lm"]
llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>]

llvm.func @report(!llvm.ptr {llvm.nonnull}, ...) -> (i32 {llvm.noundef})
llvm.func linkonce hidden fastcc @pick() -> !llvm.ptr vscale_range(1, 16) comdat(@groups::@shared) attributes {no_inline} {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

llvm.func @values(%n: i32, %x: f32, %v: vector<4xf32>) {
  %0 = llvm.add %n, %n overflow<nsw, nuw> : i32
  %1 = llvm.mul %n, %n {overflowFlags = #llvm.overflow<nsw>} : i32
  %2 = llvm.sdiv exact %n, %0 : i32
  %3 = llvm.icmp "ule" %n, %2 : i32
  %4 = llvm.fcmp "_true" %v, %v {fastmathFlags = #llvm.fastmath<nnan>} : vector<4xf32>
  %5 = llvm.select %3, %x, %x : i1, f32
  %6 = llvm.zext nneg %n : i32 to i64
  %7 = llvm.mlir.poison : !llvm.struct<(i32, array<2 x f32>)>
  %8 = llvm.insertvalue %x, %7[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %9 = llvm.extractvalue %8[1] : !llvm.struct<(i32, array<2 x f32>)>
  %10 = llvm.shufflevector %v, %v [7, -1] : vector<4xf32>
  %11 = llvm.mlir.constant([1 : i8, 2.0 : f32]) : !llvm.struct<(i8, f32)>
  %12 = llvm.mlir.constant([[1 : i8], #llvm.zero]) : !llvm.array<2 x struct<(i8)>>
  %13 = llvm.mlir.constant(dense<1> : vector<[4]xi8>) : vector<[4]xi8>
  %14 = llvm.intr.fma(%x, %x, %5) : (f32, f32, f32) -> f32
  llvm.return
}

llvm.func @memory(%n: i64, %p: !llvm.ptr) {
  %0 = llvm.alloca inalloca %n x f64 {alignment = 16 : i64} : (i64) -> !llvm.ptr
  %1 = llvm.alloca %n x i8 {alignment = 0 : i64} : (i64) -> !llvm.ptr<5>
  %2 = llvm.getelementptr inbounds|nuw %p[-1, 1, %n] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, array<4 x i64>)>
  %3 = llvm.load volatile %2 atomic syncscope("agent") acquire {alignment = 8 : i64} : !llvm.ptr -> i64
  llvm.store %3, %0 : i64, !llvm.ptr
  %4 = llvm.atomicrmw umax %p, %n monotonic : !llvm.ptr, i64
  %5 = llvm.cmpxchg weak %p, %n, %4 seq_cst acquire : !llvm.ptr, i64
  llvm.fence release
  llvm.return
}

llvm.func @calls(%p: !llvm.ptr, %c: i1) attributes {personality = @report} {
  %0 = llvm.call @report(%p, %c) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i1 {llvm.zeroext}) -> (i32 {llvm.noundef})
  llvm.call coldcc musttail %p(%0) ["deopt"(%p, %c : !llvm.ptr, i1), "none"()] : !llvm.ptr, (i32) -> ()
  llvm.call @picked() : () -> ()
  %1 = llvm.call_intrinsic "llvm.ctpop.i32"(%0) : (i32) -> i32
  llvm.intr.assume %c ["nonnull"(%p : !llvm.ptr)] : i1
  llvm.inline_asm has_side_effects asm_dialect = intel "nop", "" : () -> ()
  %2 = llvm.mlir.addressof @count : !llvm.ptr
  %3 = llvm.mlir.undef : !llvm.array<1 x ptr>
  %4 = llvm.invoke fastcc @pick() to ^done(%1 : i32) unwind ^pad : () -> !llvm.ptr
^done(%result: i32):
  llvm.return
^pad:
  %5 = llvm.landingpad cleanup (catch %2 : !llvm.ptr) (filter %3 : !llvm.array<1 x ptr>) : i32
  llvm.resume %5 : i32
}

llvm.func @branches(%n: i8, %c: i1) {
  %0 = llvm.blockaddress <function = @branches, tag = <id = 3>> : !llvm.ptr
  llvm.cond_br %c weights([9, 1]), ^a(%n : i8), ^b
^a(%m: i8):
  llvm.blocktag <id = 3>
  llvm.switch %m : i8, ^b [
    -2: ^a(%n : i8),
    5: ^c
  ]
^b:
  llvm.indirectbr %0 : !llvm.ptr, [^a(%n : i8), ^c]
^c:
  llvm.switch %n : i8, ^d []
^d:
  llvm.unreachable
}
