// ROUNDTRIP

module attributes {demo.targets = [#rocdl.target, #rocdl.target<O = 3, chip = "gfx942", link = ["ocml.bc"]>]} {
  llvm.func @kernel(%words: vector<4xi32>, %buffer: !llvm.ptr<8>, %local: !llvm.ptr<3>, %x: f32, %halves: vector<8xbf16>)
      attributes {rocdl.kernel} {
    %0 = rocdl.workitem.id.x range <i32, 0, 64> : i32
    %1 = rocdl.raw.buffer.load %words, %0, %0, %0 : vector<4xf32>
    rocdl.raw.buffer.store %1, %words, %0, %0, %0 : vector<4xf32>
    rocdl.raw.ptr.buffer.store %x, %buffer, %0, %0, %0 : f32
    %2 = rocdl.mfma.f32.16x16x4f32 %x, %x, %1, %0, %0, %0 : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
    %3 = rocdl.cvt.scalef32.pk8.fp8.bf16 %halves, %x : vector<2xi32>
    %4 = rocdl.cvt.scale.pk8.bf16.fp8 %3, %0[1] : vector<8xbf16>
    rocdl.s.barrier.init %local member_cnt = 2 : !llvm.ptr<3>
    rocdl.s.wait.loadcnt 0
    llvm.return
  }
}
