//! The formats and modes that each conversion has.

use terrace_ir::prelude::*;

use crate::{
    ConvertBf16x2ToF8x2, ConvertF4x2ToF16x2, ConvertF6x2ToF16x2, ConvertF8x2ToBf16x2, ConvertF8x2ToF16x2,
    ConvertF16x2ToF8x2, ConvertF32x2ToBf16x2, ConvertF32x2ToF4x2, ConvertF32x2ToF6x2, ConvertF32x2ToF8x2,
    ConvertF32x2ToF16x2, ConvertF32x4ToF4x4, ConvertF32x4ToF6x4, ConvertF32x4ToF8x4, ConvertFloatToTf32,
    SaturationMode,
};

use crate::FpRoundingMode::{Rn, Rna, Rp, Rs, Rz};

const FP8: &[&str] = &["f8E4M3FN", "f8E5M2"];
const FP6: &[&str] = &["f6E2M3FN", "f6E3M2FN"];
const FP4: &[&str] = &["f4E2M1FN"];
const SCALE: &[&str] = &["f8E8M0FNU"];

fn is_among(ty: Type, cx: &Context, formats: &[&str]) -> bool {
    ty.float_format(cx).is_some_and(|format| formats.contains(&format.keyword()))
}

fn only(formats: &[&str]) -> String {
    format!("supports only {}", formats.join(" and "))
}

rules! {
    |op: ConvertFloatToTf32, ir| {
        [matches!(op.rnd(ir), Rn | Rz | Rna)] => "supports only the rounding modes rn, rz and rna",
        [op.rnd(ir) != Rna || !op.relu(ir)] => "cannot have relu with the rounding mode rna",
    }
    |op: ConvertF32x2ToF8x2, ir| {
        let is_scale = is_among(op.dst_ty(ir), ir, SCALE);
        [is_scale || is_among(op.dst_ty(ir), ir, FP8)] => only(&[FP8, SCALE].concat()),
        [is_scale || op.rnd(ir) == Rn && op.sat(ir) == SaturationMode::Satfinite] => "needs rn and satfinite",
        [!is_scale || matches!(op.rnd(ir), Rz | Rp) && !op.relu(ir)] => "needs rz or rp, and no relu",
    }
    |op: ConvertBf16x2ToF8x2, ir| {
        [is_among(op.dst_ty(ir), ir, SCALE)] => only(SCALE),
        [matches!(op.rnd(ir), Rz | Rp)] => "supports only the rounding modes rz and rp",
    }
    |op: ConvertF32x2ToF16x2 | ConvertF32x2ToBf16x2, ir| {
        [matches!(op.rnd(ir), Rn | Rz | Rs)] => "supports only the rounding modes rn, rz and rs",
        [(op.rnd(ir) == Rs) == op.random_bits(ir).is_some()] => "takes random bits exactly if it rounds by rs",
    }
    |op: ConvertF16x2ToF8x2 | ConvertF32x4ToF8x4, ir| { [is_among(op.dst_ty(ir), ir, FP8)] => only(FP8), }
    |op: ConvertF32x2ToF6x2 | ConvertF32x4ToF6x4, ir| { [is_among(op.dst_ty(ir), ir, FP6)] => only(FP6), }
    |op: ConvertF32x2ToF4x2 | ConvertF32x4ToF4x4, ir| { [is_among(op.dst_ty(ir), ir, FP4)] => only(FP4), }
    |op: ConvertF8x2ToF16x2, ir| { [is_among(op.src_format(ir), ir, FP8)] => only(FP8), }
    |op: ConvertF6x2ToF16x2, ir| { [is_among(op.src_format(ir), ir, FP6)] => only(FP6), }
    |op: ConvertF4x2ToF16x2, ir| { [is_among(op.src_format(ir), ir, FP4)] => only(FP4), }
    |op: ConvertF8x2ToBf16x2, ir| { [is_among(op.src_format(ir), ir, SCALE)] => only(SCALE), }
}
