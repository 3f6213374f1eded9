//! The enums that describe functions, globals and modules.

use terrace_ir::prelude::*;

/// How the linker treats a symbol.
#[enumeration("llvm.linkage", summary = "LLVM linkage types")]
pub enum Linkage {
    External,
    AvailableExternally,
    Linkonce,
    LinkonceOdr,
    Weak,
    WeakOdr,
    Appending,
    Internal,
    Private,
    ExternWeak,
    Common,
}

/// Whether other shared objects can see or replace a symbol.
#[enumeration(i64, summary = "LLVM GlobalValue Visibility")]
pub enum GlobalVisibility {
    #[name("")]
    Default,
    Hidden,
    Protected,
}

/// How far a symbol's address is without meaning, so that equal symbols may merge.
#[enumeration(i64, summary = "LLVM GlobalValue UnnamedAddr")]
pub enum UnnamedAddr {
    #[name("")]
    None,
    #[name("local_unnamed_addr")]
    Local,
    #[name("unnamed_addr")]
    Global,
}

/// Which of several sections with one name the linker keeps.
#[enumeration(i64, summary = "LLVM Comdat Types")]
pub enum Comdat {
    Any,
    #[name("exactmatch")]
    ExactMatch,
    Largest,
    #[name("nodeduplicate")]
    NoDeduplicate,
    #[name("samesize")]
    SameSize,
}

/// A calling convention.
#[enumeration("llvm.cconv", summary = "Calling Conventions")]
pub enum CConv {
    #[name("ccc")]
    C = 0,
    #[name("fastcc")]
    Fast = 8,
    #[name("coldcc")]
    Cold = 9,
    #[name("cc_10")]
    Ghc = 10,
    #[name("cc_11")]
    HiPe = 11,
    #[name("anyregcc")]
    AnyReg = 13,
    #[name("preserve_mostcc")]
    PreserveMost = 14,
    #[name("preserve_allcc")]
    PreserveAll = 15,
    #[name("swiftcc")]
    Swift = 16,
    #[name("cxx_fast_tlscc")]
    CxxFastTls = 17,
    #[name("tailcc")]
    Tail = 18,
    #[name("cfguard_checkcc")]
    CfGuardCheck = 19,
    #[name("swifttailcc")]
    SwiftTail = 20,
    #[name("x86_stdcallcc")]
    X86StdCall = 64,
    #[name("x86_fastcallcc")]
    X86FastCall = 65,
    #[name("arm_apcscc")]
    ArmApcs = 66,
    #[name("arm_aapcscc")]
    ArmAapcs = 67,
    #[name("arm_aapcs_vfpcc")]
    ArmAapcsVfp = 68,
    #[name("msp430_intrcc")]
    Msp430Intr = 69,
    #[name("x86_thiscallcc")]
    X86ThisCall = 70,
    #[name("ptx_kernelcc")]
    PtxKernel = 71,
    #[name("ptx_devicecc")]
    PtxDevice = 72,
    #[name("spir_funccc")]
    SpirFunc = 75,
    #[name("spir_kernelcc")]
    SpirKernel = 76,
    #[name("intel_ocl_bicc")]
    IntelOclBi = 77,
    #[name("x86_64_sysvcc")]
    X8664SysV = 78,
    #[name("win64cc")]
    Win64 = 79,
    #[name("x86_vectorcallcc")]
    X86VectorCall = 80,
    #[name("hhvmcc")]
    DummyHhvm = 81,
    #[name("hhvm_ccc")]
    DummyHhvmC = 82,
    #[name("x86_intrcc")]
    X86Intr = 83,
    #[name("avr_intrcc")]
    AvrIntr = 84,
    #[name("avr_builtincc")]
    AvrBuiltin = 86,
    #[name("amdgpu_vscc")]
    AmdgpuVs = 87,
    #[name("amdgpu_gscc")]
    AmdgpuGs = 88,
    #[name("amdgpu_cscc")]
    AmdgpuCs = 90,
    #[name("amdgpu_kernelcc")]
    AmdgpuKernel = 91,
    #[name("x86_regcallcc")]
    X86RegCall = 92,
    #[name("amdgpu_hscc")]
    AmdgpuHs = 93,
    #[name("msp430_builtincc")]
    Msp430Builtin = 94,
    #[name("amdgpu_lscc")]
    AmdgpuLs = 95,
    #[name("amdgpu_escc")]
    AmdgpuEs = 96,
    #[name("aarch64_vectorcallcc")]
    AArch64VectorCall = 97,
    #[name("aarch64_sve_vectorcallcc")]
    AArch64SveVectorCall = 98,
    #[name("wasm_emscripten_invokecc")]
    WasmEmscriptenInvoke = 99,
    #[name("amdgpu_gfxcc")]
    AmdgpuGfx = 100,
    #[name("m68k_intrcc")]
    M68kIntr = 101,
}

/// Whether some memory may be read, written, both or neither.
#[enumeration(i64, summary = "LLVM ModRefInfo")]
pub enum ModRefInfo {
    #[name("none")]
    NoModRef,
    #[name("read")]
    Ref,
    #[name("write")]
    Mod,
    #[name("readwrite")]
    ModRef,
}

/// When a function keeps a frame pointer.
#[enumeration("llvm.framePointerKind", summary = "LLVM FramePointerKind")]
pub enum FramePointerKind {
    None,
    #[name("non-leaf")]
    NonLeaf,
    All,
    Reserved,
    #[name("non-leaf-no-reserve")]
    NonLeafNoReserve,
}

/// Which unwind tables a function gets.
#[enumeration("llvm.uwtableKind", summary = "LLVM Unwind Behavior")]
pub enum UwTableKind {
    None,
    Sync,
    Async,
}

/// What linking does when two modules have the same flag.
#[enumeration(i64, summary = "LLVM Module Flag Behavior")]
pub enum ModFlagBehavior {
    Error = 1,
    Warning = 2,
    Require = 3,
    Override = 4,
    Append = 5,
    AppendUnique = 6,
    Max = 7,
    Min = 8,
}

/// How a profile was collected.
#[enumeration(i64, summary = "LLVM ProfileSummary format kinds")]
pub enum ProfileSummaryFormatKind {
    #[name("SampleProfile")]
    SampleProfile,
    #[name("InstrProf")]
    InstrProf,
    #[name("CSInstrProf")]
    CsInstrProf,
}
