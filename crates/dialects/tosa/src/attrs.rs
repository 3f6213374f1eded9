//! The attributes and enums.

use terrace_ir::prelude::*;

/// The zero points on both sides of an op with one operand.
#[attr_def("tosa.unary_quant")]
#[syntax("`<` struct(params) `>`")]
pub struct UnaryQuantizationAttr {
    input_zp: i64,
    output_zp: i64,
}

/// The zero points of a convolution's operands.
#[attr_def("tosa.conv_quant")]
#[syntax("`<` struct(params) `>`")]
pub struct ConvQuantizationAttr {
    input_zp: i64,
    weight_zp: i64,
}

/// The zero points of two matrices.
#[attr_def("tosa.matmul_quant")]
#[syntax("`<` struct(params) `>`")]
pub struct MatMulQuantizationAttr {
    a_zp: i64,
    b_zp: i64,
}

/// The zero point of a tensor that is padded.
#[attr_def("tosa.pad_quant")]
#[syntax("`<` struct(params) `>`")]
pub struct PadQuantizationAttr {
    input_zp: i64,
}

/// The part of TOSA that a target implements.
#[attr_def("tosa.target_env")]
#[syntax(
    "`<` `specification_version` `=` $specification_version `,` `level` `=` $level `,` `profiles` `=` `[`",
    "$profiles `]` `,` `extensions` `=` `[` $extensions `]` `>`"
)]
pub struct TargetEnvAttr {
    specification_version: Keyword<SpecificationVersion>,
    level: Keyword<Level>,
    profiles: List<Keyword<Profile>>,
    extensions: List<Keyword<ProfileExtension>>,
}

/// A base set of operators and types: for integers, or for floats.
#[enumeration("tosa.prof", summary = "supported TOSA profiles")]
pub enum Profile {
    None,
    ProInt,
    ProFp,
}

/// Operators or types that a target may offer beyond its profiles.
#[enumeration("tosa.ext", summary = "supported TOSA extensions")]
pub enum ProfileExtension {
    None,
    Int16,
    Int4,
    Bf16,
    Fp8e4m3,
    Fp8e5m2,
    Fft,
    Variable,
    Controlflow,
    Doubleround,
    Inexactround,
    Dynamic,
    Mxfp,
    Int64,
    Shape,
}

/// The limits that a target puts on ranks, sizes and strides.
#[enumeration("tosa.level", summary = "supported TOSA levels")]
pub enum Level {
    None,
    #[name("8k")]
    EightK,
}

/// An edition of TOSA.
#[enumeration("tosa.specification_version", summary = "TOSA specification version")]
pub enum SpecificationVersion {
    #[name("1.0")]
    V1_0,
    #[name("1.1.draft")]
    V1_1Draft,
}

/// How a resized image gets the values between its samples.
#[enumeration("tosa.resize_mode", summary = "Supported resize/upsampling strategies")]
pub enum ResizeMode {
    #[name("NEAREST_NEIGHBOR")]
    NearestNeighbor = 1,
    #[name("BILINEAR")]
    Bilinear = 2,
}

/// Whether a NaN wins a comparison, or loses it.
#[enumeration("tosa.nan_mode", summary = "Supported NaN propagation strategies")]
pub enum NanMode {
    #[default]
    #[name("PROPAGATE")]
    Propagate = 1,
    #[name("IGNORE")]
    Ignore = 2,
}

/// How a scaled integer is rounded.
#[enumeration("tosa.rounding_mode", summary = "Supported rounding modes")]
pub enum RoundingMode {
    #[name("SINGLE_ROUND")]
    Single = 1,
    #[name("INEXACT_ROUND")]
    Inexact = 2,
    #[name("DOUBLE_ROUND")]
    Double = 3,
}

/// How many elements share one scale.
#[enumeration("tosa.block_size", summary = "Block size for the block_scaled formats")]
pub enum BlockSize {
    #[name("BLOCK_SIZE_32")]
    ThirtyTwo = 32,
}
