//! Conversions between element types. None changes a shape.

use terrace_ir::prelude::*;

use crate::canonicalize::*;
use crate::fold::cast as fold;
use crate::{FastMath, Overflow, RoundingMode, verify};

const SIGNED: bool = true;
const UNSIGNED: bool = false;

type_kind!(
    /// What an index cast takes or gives.
    pub IndexCastable: Either<SignlessIntegerOrIndexLike, MemRefOf<SignlessIntegerOrIndex>>,
    "signless-integer-like or memref of signless-integer"
);
type_kind!(
    /// What a bit cast takes or gives.
    pub Bitcastable: Either<SignlessIntegerOrFloatLike, MemRefOf<Either<AnySignlessInteger, AnyFloat>>>,
    "signless-integer-or-float-like or memref of signless-integer or float"
);

/// Declares casts that have no properties, from one kind of type to another.
macro_rules! casts {
    ($from:ident => $to:ident, verify = $verify:path; $($members:tt)*) => {
        op_family! {
            #[op(Pure, Elementwise, SameOperandsAndResultShape, CastLike, verify = $verify)]
            #[syntax("$input attr-dict `:` type($input) `to` type($result)")]
            struct _ {
                #[name("in")]
                input: Operand<$from>,
                #[name("out")]
                result: Output<$to>,
            }
            $($members)*
        }
    };
}

casts! {
    SignlessFixedWidthIntegerLike => SignlessFixedWidthIntegerLike, verify = verify::extension;
    /// Widens an integer with zeros.
    ExtUI("arith.extui", fold = fold::extend(UNSIGNED));
    /// Widens an integer with its sign.
    ExtSI("arith.extsi", fold = fold::extend(SIGNED), canonicalize = [extend_known_positive]);
}

casts! {
    SignlessFixedWidthIntegerLike => FloatLike, verify = verify::cast;
    /// The float nearest to an unsigned integer.
    UIToFP("arith.uitofp", fold = fold::to_float(UNSIGNED));
    /// The float nearest to a signed integer.
    SIToFP("arith.sitofp", fold = fold::to_float(SIGNED));
}

casts! {
    FloatLike => SignlessFixedWidthIntegerLike, verify = verify::cast;
    /// A float as an unsigned integer, rounded toward zero.
    FPToUI("arith.fptoui", fold = fold::to_int(UNSIGNED));
    /// A float as a signed integer, rounded toward zero.
    FPToSI("arith.fptosi", fold = fold::to_int(SIGNED));
}

casts! {
    IndexCastable => IndexCastable, verify = verify::index_cast;
    /// Converts between `index` and an integer, by truncating or by widening with the sign.
    IndexCast("arith.index_cast", fold = fold::resize(SIGNED), canonicalize = [cancel_index_casts, absorb::<_, ExtSI>]);
    /// Converts between `index` and an integer, by truncating or by widening with zeros.
    IndexCastUI(
        "arith.index_castui",
        fold = fold::resize(UNSIGNED),
        canonicalize = [cancel_index_casts, absorb::<_, ExtUI>]
    );
}

casts! {
    Bitcastable => Bitcastable, verify = verify::bitcast;
    /// The same bits as another type of their width.
    Bitcast("arith.bitcast", fold = fold::bitcast, canonicalize = [absorb::<_, Bitcast>]);
}

/// The low bits of an integer.
#[op(
    "arith.trunci",
    Pure,
    Elementwise,
    SameOperandsAndResultShape,
    CastLike,
    verify = verify::truncation,
    fold = fold::truncate,
    canonicalize = [shift_in_zeros, extend_less]
)]
#[syntax("$input (`overflow` `` $overflow^)? attr-dict `:` type($input) `to` type($result)")]
pub struct TruncI {
    #[name("in")]
    input: Operand<SignlessFixedWidthIntegerLike>,
    #[name("overflowFlags")]
    overflow: Defaulted<Overflow>,
    #[name("out")]
    result: Output<SignlessFixedWidthIntegerLike>,
}

/// A float in a wider format.
#[op(
    "arith.extf",
    Pure,
    Elementwise,
    SameOperandsAndResultShape,
    CastLike,
    verify = verify::extension,
    fold = fold::extend_float
)]
#[syntax("$input (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($result)")]
pub struct ExtF {
    #[name("in")]
    input: Operand<FloatLike>,
    fastmath: OptionalProperty<FastMath>,
    #[name("out")]
    result: Output<FloatLike>,
}

/// A float rounded to a narrower format.
#[op(
    "arith.truncf",
    Pure,
    Elementwise,
    SameOperandsAndResultShape,
    CastLike,
    verify = verify::truncation,
    fold = fold::truncate_float,
    canonicalize = [convert_directly]
)]
#[syntax("$input ($rounding^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($result)")]
pub struct TruncF {
    #[name("in")]
    input: Operand<FloatLike>,
    #[name("roundingmode")]
    rounding: OptionalProperty<RoundingMode>,
    fastmath: OptionalProperty<FastMath>,
    #[name("out")]
    result: Output<FloatLike>,
}

/// A float in a wider format, multiplied by the power of two that the exponent of `scale` gives.
#[op("arith.scaling_extf", Pure, Elementwise, verify = verify::extension)]
#[syntax(
    "$input `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `,` type($scale) `to` type($result)"
)]
pub struct ScalingExtF {
    #[name("in")]
    input: Operand<FloatLike>,
    scale: Operand<FloatLike>,
    fastmath: OptionalProperty<FastMath>,
    #[name("out")]
    result: Output<FloatLike>,
}

/// A float divided by the power of two that the exponent of `scale` gives, and rounded to a narrower format.
#[op("arith.scaling_truncf", Pure, Elementwise, verify = verify::truncation)]
#[syntax(
    "$input `,` $scale ($rounding^)? (`fastmath` `` $fastmath^)?",
    "attr-dict `:` type($input) `,` type($scale) `to` type($result)"
)]
pub struct ScalingTruncF {
    #[name("in")]
    input: Operand<FloatLike>,
    scale: Operand<FloatLike>,
    #[name("roundingmode")]
    rounding: OptionalProperty<RoundingMode>,
    fastmath: OptionalProperty<FastMath>,
    #[name("out")]
    result: Output<FloatLike>,
}
