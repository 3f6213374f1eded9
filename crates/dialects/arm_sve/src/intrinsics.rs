//! The ops that stand for LLVM's intrinsics.

use terrace_ir::prelude::*;
use terrace_llvm::LlvmType;

use crate::kinds::*;

op_family! {
    #[op()]
    struct _ {
        first: Operand<AnyScalableVector>,
        second: Operand<AnyScalableVector>,
        third: Operand<AnyScalableVector>,
        res: Output<LlvmType>,
    }

    /// The LLVM intrinsic for [`Ummla`](crate::Ummla).
    UmmlaIntr("arm_sve.intr.ummla");
    /// The LLVM intrinsic for [`Smmla`](crate::Smmla).
    SmmlaIntr("arm_sve.intr.smmla");
    /// The LLVM intrinsic for [`Usmmla`](crate::Usmmla).
    UsmmlaIntr("arm_sve.intr.usmmla");
    /// The LLVM intrinsic for [`Sdot`](crate::Sdot).
    SdotIntr("arm_sve.intr.sdot");
    /// The LLVM intrinsic for [`Udot`](crate::Udot).
    UdotIntr("arm_sve.intr.udot");
    /// The LLVM intrinsic for [`MaskedAddI`](crate::MaskedAddI).
    MaskedAddIIntr("arm_sve.intr.add");
    /// The LLVM intrinsic for [`MaskedAddF`](crate::MaskedAddF).
    MaskedAddFIntr("arm_sve.intr.fadd");
    /// The LLVM intrinsic for [`MaskedMulI`](crate::MaskedMulI).
    MaskedMulIIntr("arm_sve.intr.mul");
    /// The LLVM intrinsic for [`MaskedMulF`](crate::MaskedMulF).
    MaskedMulFIntr("arm_sve.intr.fmul");
    /// The LLVM intrinsic for [`MaskedSubI`](crate::MaskedSubI).
    MaskedSubIIntr("arm_sve.intr.sub");
    /// The LLVM intrinsic for [`MaskedSubF`](crate::MaskedSubF).
    MaskedSubFIntr("arm_sve.intr.fsub");
    /// The LLVM intrinsic for [`MaskedSDivI`](crate::MaskedSDivI).
    MaskedSDivIIntr("arm_sve.intr.sdiv");
    /// The LLVM intrinsic for [`MaskedUDivI`](crate::MaskedUDivI).
    MaskedUDivIIntr("arm_sve.intr.udiv");
    /// The LLVM intrinsic for [`MaskedDivF`](crate::MaskedDivF).
    MaskedDivFIntr("arm_sve.intr.fdiv");
}

/// The LLVM intrinsic for [`ConvertFromSvbool`](crate::ConvertFromSvbool).
#[op("arm_sve.intr.convert.from.svbool")]
pub struct ConvertFromSvboolIntr {
    svbool: Operand<SvBool>,
    res: Output<Predicate>,
}

/// The LLVM intrinsic for [`ConvertToSvbool`](crate::ConvertToSvbool).
#[op("arm_sve.intr.convert.to.svbool")]
pub struct ConvertToSvboolIntr {
    mask: Operand<Predicate>,
    res: Output<SvBool>,
}

/// The LLVM intrinsic for [`ZipX2`](crate::ZipX2).
#[op("arm_sve.intr.zip.x2")]
pub struct ZipX2Intr {
    v1: Operand<AnyScalableVector>,
    v2: Operand<AnyScalableVector>,
    res: Output<LlvmType>,
}

/// The LLVM intrinsic for [`ZipX4`](crate::ZipX4).
#[op("arm_sve.intr.zip.x4")]
pub struct ZipX4Intr {
    v1: Operand<AnyScalableVector>,
    v2: Operand<AnyScalableVector>,
    v3: Operand<AnyScalableVector>,
    v4: Operand<AnyScalableVector>,
    res: Output<LlvmType>,
}

/// The LLVM intrinsic for [`Psel`](crate::Psel).
#[op("arm_sve.intr.psel", Pure)]
pub struct PselIntr {
    p1: Operand<SvBool>,
    p2: Operand<Predicate>,
    index: Operand<I32>,
    res: Output<SvBool>,
}

/// The predicate whose lane `i` is set while `base + i < n`.
#[op("arm_sve.intr.whilelt", Pure)]
pub struct WhileLtIntr {
    base: Operand<I64>,
    n: Operand<I64>,
    res: Output<Predicate>,
}

/// The LLVM intrinsic for [`DupQLane`](crate::DupQLane).
#[op("arm_sve.intr.dupq_lane")]
pub struct DupQLaneIntr {
    v: Operand<ScalableVector1D>,
    lane: Property<I64Attr>,
    res: Output<LlvmType>,
}
