// RUN: --split-input-file --verify-diagnostics

llvm.func @f() {
  // expected-error @+1 {{equal bounds}}
  %0 = nvvm.read.ptx.sreg.laneid range <i32, 5, 5> : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{multiple of 8}}
  nvvm.setmaxregister increase 30
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{only the rounding modes}}
  %0 = nvvm.convert.float.to.tf32 %x {rnd = #nvvm.fp_rnd_mode<rp>}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{exactly one of}}
  nvvm.pmevent
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{does not support this proxy}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<generic>}
  llvm.return
}

// -----

llvm.func @f(%d: !llvm.ptr<3>, %s: !llvm.ptr<1>) {
  // expected-error @+1 {{copies 16 bytes}}
  nvvm.cp.async.shared.global %d, %s, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%x: f64) {
  // expected-error @+1 {{no instruction has}}
  %0 = nvvm.mma.sync A[%x] B[%x] C[%x] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (f64, f64, f64) -> !llvm.struct<(f64)>
  llvm.return
}

// -----

// expected-error @+1 {{one to three i32}}
llvm.func @f() attributes {nvvm.reqntid = array<i32>}

// -----

// expected-error @+1 {{on a kernel's}}
llvm.func @f(!llvm.ptr {nvvm.grid_constant})

// -----

// expected-error @+1 {{between 0 and 3}}
#a = #nvvm.target<O = 7>
