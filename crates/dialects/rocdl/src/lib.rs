//! The `rocdl` dialect: the intrinsics of AMD's GPUs.

mod attrs;
mod kinds;
mod ops;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::kinds::*;
pub use self::ops::*;

/// The `rocdl` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "rocdl",
    ops: ops![
        MakeBufferRsrc, RawPtrBufferLoadLds, RawPtrBufferLoad, RawPtrBufferStore, RawPtrBufferAtomicCmpSwap,
        RawPtrBufferAtomicFmax, RawPtrBufferAtomicSmax, RawPtrBufferAtomicUmin, RawPtrBufferAtomicFadd, RawBufferLoad,
        RawBufferStore, RawBufferAtomicFAdd, RawBufferAtomicFMax, RawBufferAtomicSMax, RawBufferAtomicUMin,
        RawBufferAtomicCmpSwap, FMed3, Tanh, Sin, Cos, Rcp, Exp, Exp2, Log, Sqrt, LoadToLds, GlobalLoadLds,
        TensorLoadToLds, TensorStoreFromLds, TensorLoadToLdsd2, TensorStoreFromLdsd2, FlatPrefetch, GlobalPrefetch,
        DsReadTr4B64, DsReadTr8B64, DsReadTr6B96, DsReadTr16B64, DsLoadTr4B64, DsLoadTr8B64, DsLoadTr6B96,
        DsLoadTr16B128, ClusterLoadAsyncToLdsb128, ClusterLoadAsyncToLdsb32, ClusterLoadAsyncToLdsb64,
        ClusterLoadAsyncToLdsb8, GlobalLoadTr4B64, GlobalLoadTr8B64, GlobalLoadTr6B96, GlobalLoadTr8B128,
        GlobalLoadAsyncToLdsb128, GlobalLoadAsyncToLdsb32, GlobalLoadAsyncToLdsb64, GlobalLoadAsyncToLdsb8,
        MfmaF3232x32x1f32, MfmaF3216x16x1f32, MfmaF324x4x1f32, MfmaF3232x32x2f32, MfmaF3216x16x4f32, MfmaF3232x32x4f16,
        MfmaF3216x16x4f16, MfmaF324x4x4f16, MfmaF3232x32x8f16, MfmaF3216x16x16f16, MfmaI3232x32x4i8, MfmaI3216x16x4i8,
        MfmaI324x4x4i8, MfmaI3232x32x8i8, MfmaI3216x16x16i8, MfmaF3232x32x2bf16, MfmaF3216x16x2bf16, MfmaF324x4x2bf16,
        MfmaF3232x32x4bf16, MfmaF3216x16x8bf16, MfmaF3232x32x4bf161k, MfmaF3216x16x4bf161k, MfmaF324x4x4bf161k,
        MfmaF3232x32x8bf161k, MfmaF3216x16x16bf161k, MfmaF6416x16x4f64, MfmaF644x4x4f64, MfmaI3216x16x32I8,
        MfmaI3232x32x16I8, MfmaF3216x16x8Xf32, MfmaF3232x32x4Xf32, MfmaF3216x16x32Bf8Bf8, MfmaF3216x16x32Bf8Fp8,
        MfmaF3216x16x32Fp8Bf8, MfmaF3216x16x32Fp8Fp8, MfmaF3232x32x16Bf8Bf8, MfmaF3232x32x16Bf8Fp8,
        MfmaF3232x32x16Fp8Bf8, MfmaF3232x32x16Fp8Fp8, MfmaF3216x16x32Bf16, MfmaI3216x16x64I8, MfmaF3216x16x32F16,
        MfmaF3232x32x16Bf16, MfmaI3232x32x32I8, MfmaF3232x32x16F16, MfmaScaleF3216x16x128F8f6f4,
        MfmaScaleF3232x32x64F8f6f4, SmfmacF3216x16x32F16, SmfmacF3232x32x16F16, SmfmacF3216x16x32Bf16,
        SmfmacF3232x32x16Bf16, SmfmacI3216x16x64I8, SmfmacI3232x32x32I8, SmfmacF3216x16x64Bf8Bf8,
        SmfmacF3216x16x64Bf8Fp8, SmfmacF3216x16x64Fp8Bf8, SmfmacF3216x16x64Fp8Fp8, SmfmacF3232x32x32Bf8Bf8,
        SmfmacF3232x32x32Bf8Fp8, SmfmacF3232x32x32Fp8Bf8, SmfmacF3232x32x32Fp8Fp8, SmfmacF3216x16x64Bf16,
        SmfmacF3216x16x64F16, SmfmacI3216x16x128I8, SmfmacF3216x16x128Bf8Bf8, SmfmacF3216x16x128Bf8Fp8,
        SmfmacF3216x16x128Fp8Bf8, SmfmacF3216x16x128Fp8Fp8, SmfmacF3232x32x32Bf16, SmfmacF3232x32x32F16,
        SmfmacI3232x32x64I8, SmfmacF3232x32x64Bf8Bf8, SmfmacF3232x32x64Bf8Fp8, SmfmacF3232x32x64Fp8Bf8,
        SmfmacF3232x32x64Fp8Fp8, CvtPkRtz, CvtPkBf8F32, CvtPkFp8F32, CvtScaleF32Pk8Bf8Bf16, CvtScaleF32Pk8Fp8Bf16,
        CvtScaleF32Pk8Bf8F16, CvtScaleF32Pk8Fp8F16, CvtScaleF32Pk8Bf8F32, CvtScaleF32Pk8Fp8F32, CvtScaleF32Pk8Fp4Bf16,
        CvtScaleF32Pk8Fp4F16, CvtScaleF32Pk8Fp4F32, CvtScaleF32Pk16Bf6Bf16, CvtScaleF32Pk16Fp6Bf16,
        CvtScaleF32Pk16Bf6F16, CvtScaleF32Pk16Fp6F16, CvtScaleF32PkFp4Bf16, CvtScaleF32PkFp4F16, CvtScaleF32PkFp4F32,
        CvtScaleF32Pk16Bf6F32, CvtScaleF32Pk16Fp6F32, CvtScaleF32Pk32Bf6Bf16, CvtScaleF32Pk32Fp6Bf16,
        CvtScaleF32Pk32Bf6F16, CvtScaleF32Pk32Fp6F16, CvtScaleF322xPk16Bf6F32, CvtScaleF322xPk16Fp6F32,
        CvtScaleF32PkBf8F32, CvtScaleF32PkFp8F32, CvtScaleF32PkBf8Bf16, CvtScaleF32PkFp8Bf16, CvtScaleF32PkBf8F16,
        CvtScaleF32PkFp8F16, CvtSrBf8F32, CvtSrFp8F32, CvtScaleF32SrPk8Bf8Bf16, CvtScaleF32SrPk8Fp8Bf16,
        CvtScaleF32SrPk8Bf8F16, CvtScaleF32SrPk8Fp8F16, CvtScaleF32SrPk8Bf8F32, CvtScaleF32SrPk8Fp8F32,
        CvtScaleF32SrPk8Fp4Bf16, CvtScaleF32SrPk8Fp4F16, CvtScaleF32SrPk8Fp4F32, CvtScaleF32SrBf8F32,
        CvtScaleF32SrFp8F32, CvtScaleF32SrPkFp4Bf16, CvtScaleF32SrPkFp4F16, CvtScaleF32SrPkFp4F32,
        CvtScaleF32SrPk16Bf6Bf16, CvtScaleF32SrPk16Fp6Bf16, CvtScaleF32SrPk16Bf6F16, CvtScaleF32SrPk16Fp6F16,
        CvtScaleF32SrPk16Bf6F32, CvtScaleF32SrPk16Fp6F32, CvtScaleF32SrPk32Bf6Bf16, CvtScaleF32SrPk32Fp6Bf16,
        CvtScaleF32SrPk32Bf6F16, CvtScaleF32SrPk32Fp6F16, CvtScaleF32SrPk32Bf6F32, CvtScaleF32SrPk32Fp6F32,
        CvtScaleF32SrBf8Bf16, CvtScaleF32SrFp8Bf16, CvtScaleF32SrBf8F16, CvtScaleF32SrFp8F16, SWaitcnt, SSleep, SNop,
        SBarrier, Barrier, BarrierInit, BarrierSignalVar, BarrierSignal, BarrierJoin, WakeupBarrier, BarrierLeave,
        BarrierWait, BarrierSignalIsfirst, GetBarrierState, GetNamedBarrierState, SetPrio, SchedBarrier,
        SchedGroupBarrier, IglpOpt, DsAtomicBarrierArriveRtn, DsAtomicAsyncBarrierArrive, WaitDscnt, WaitLoadcnt,
        WaitStorecnt, WaitExpcnt, WaitAsynccnt, WaitTensorcnt, MbcntLo, MbcntHi, Ballot, Readfirstlane, Readlane,
        WavefrontSize, ThreadIdX, ThreadIdY, ThreadIdZ, BlockIdX, BlockIdY, BlockIdZ, ClusterIdX, ClusterIdY,
        ClusterIdZ, BlockDimX, BlockDimY, BlockDimZ, GridDimX, GridDimY, GridDimZ, DsSwizzle, DsBpermute, DppUpdate,
        PermlaneX16, Permlane16Swap, Permlane32Swap, CvtF32Bf8, CvtF32Fp8, CvtPkF32Fp8, CvtPkF32Bf8,
        CvtPkScalePk8Bf16Bf8, CvtPkScalePk8Bf16Fp8, CvtPkScalePk8Bf16Fp4, CvtPkScalePk8F16Bf8, CvtPkScalePk8F16Fp8,
        CvtPkScalePk8F16Fp4, CvtPkScalePk8F32Bf8, CvtPkScalePk8F32Fp8, CvtPkScalePk8F32Fp4, CvtPkScalePk16Bf16Bf6,
        CvtPkScalePk16Bf16Fp6, CvtPkScalePk16F16Bf6, CvtPkScalePk16F16Fp6, CvtPkScalePk16F32Bf6, CvtPkScalePk16F32Fp6,
        CvtScaleF32PkBf16Fp4, CvtScaleF32PkF16Fp4, CvtScaleF32PkF32Fp4, CvtScaleF32Pk32Bf16Bf6, CvtScaleF32Pk32Bf16Fp6,
        CvtScaleF32Pk32F16Bf6, CvtScaleF32Pk32F16Fp6, CvtScaleF32Pk32F32Bf6, CvtScaleF32Pk32F32Fp6, CvtScaleF32f16Bf8,
        CvtScaleF32f16Fp8, CvtScaleF32f32Bf8, CvtScaleF32f32Fp8, CvtScaleF32PkBf16Bf8, CvtScaleF32PkBf16Fp8,
        CvtScaleF32PkF16Bf8, CvtScaleF32PkF16Fp8, CvtScaleF32PkF32Bf8, CvtScaleF32PkF32Fp8, WmmaF3216x16x16F16,
        WmmaF3216x16x16Bf16, WmmaF3216x16x16Fp8Fp8, WmmaF3216x16x16Fp8Bf8, WmmaF3216x16x16Bf8Bf8, WmmaF3216x16x16Bf8Fp8,
        WmmaF1616x16x16F16, WmmaBf1616x16x16Bf16, WmmaI3216x16x16Iu8, WmmaI3216x16x16Iu4, WmmaI3216x16x32Iu4,
        WmmaF3216x16x4F32, WmmaF3216x16x32Bf16, WmmaF3216x16x32F16, WmmaF1616x16x32F16, WmmaBf1616x16x32Bf16,
        WmmaBf16f3216x16x32Bf16, WmmaF3216x16x64Fp8Fp8, WmmaF3216x16x64Fp8Bf8, WmmaF3216x16x64Bf8Fp8,
        WmmaF3216x16x64Bf8Bf8, WmmaF3216x16x128Fp8Fp8, WmmaF3216x16x128Fp8Bf8, WmmaF3216x16x128Bf8Fp8,
        WmmaF3216x16x128Bf8Bf8, WmmaF1616x16x64Fp8Fp8, WmmaF1616x16x64Fp8Bf8, WmmaF1616x16x64Bf8Fp8,
        WmmaF1616x16x64Bf8Bf8, WmmaF1616x16x128Fp8Fp8, WmmaF1616x16x128Fp8Bf8, WmmaF1616x16x128Bf8Fp8,
        WmmaF1616x16x128Bf8Bf8, WmmaI3216x16x64Iu8, WmmaScaleF3216x16x128F8f6f4, WmmaScale16F3216x16x128F8f6f4,
        WmmaScaleF3232x16x128F4, WmmaScale16F3232x16x128F4,
    ],
    attrs: defs![TargetAttr],
    verify_attr: Some(verify_attr),
    ..Dialect::EMPTY
};
register!(DIALECT);

fn verify_attr(op: Op, ir: &Ir, attr: NamedAttr) -> Result<()> {
    let is_misplaced = attr.name.bytes(ir) == b"rocdl.kernel" && !op.is::<terrace_llvm::Func>(ir);
    ensure!(op, ir, !is_misplaced, "cannot have 'rocdl.kernel', which is only for 'llvm.func'");
    Ok(())
}
