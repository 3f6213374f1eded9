//! The ops.

use terrace_arith::FastMath;
use terrace_ir::prelude::*;

use crate::canonicalize::{merge_bitcasts, negate_imaginary, negate_real};
use crate::{fold, verify};

/// A complex number whose parts are floats.
pub type FloatComplex = ComplexOf<AnyFloat>;

fn part_type(ty: Type, cx: &Context) -> Option<Type> {
    Some(ty.cast::<ComplexType>(cx)?.element_type(cx))
}

/// A complex number, given as the list of its real and imaginary parts.
#[op("complex.constant", ConstantLike, Pure, verify = verify::constant, names = "cst")]
#[syntax("$value attr-dict `:` type($result)")]
pub struct Constant {
    value: Property<ArrayAttr>,
    #[name("complex")]
    result: Output<AnyComplex>,
}

impl Constant {
    /// Builds this op for `value`, or else what `arith` would. Other dialects' folds give constants through this.
    pub fn materialize(rw: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
        let fits = |parts: &ArrayAttr| match *parts.elements(rw) {
            [real, imag] => part_type(ty, rw).is_some_and(|part| [real.ty(rw), imag.ty(rw)] == [Some(part); 2]),
            _ => false,
        };
        match value.cast::<ArrayAttr>(rw).filter(fits) {
            Some(parts) => Some(Self::build(rw, parts, ty).result(rw)),
            None => terrace_arith::Constant::materialize(rw, value, ty),
        }
    }
}

/// The complex number with these parts.
#[op("complex.create", Pure, fold = fold::create)]
#[syntax("$real `,` $imaginary attr-dict `:` type($result)")]
pub struct Create {
    #[type_from(result, part_type)]
    real: Operand<AnyFloat>,
    #[type_from(result, part_type)]
    imaginary: Operand<AnyFloat>,
    #[name("complex")]
    result: Output<FloatComplex>,
}

/// The same bits as another type, of which one side is complex.
#[op("complex.bitcast", Pure, CastLike, verify = verify::bitcast, canonicalize = [merge_bitcasts])]
#[syntax("$input attr-dict `:` type($input) `to` type($result)")]
pub struct Bitcast {
    #[name("operand")]
    input: Operand<AnyType>,
    result: Output<AnyType>,
}

op_family! {
    #[op(Pure, Elementwise)]
    #[syntax("$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")]
    struct _ {
        complex: Operand<FloatComplex>,
        fastmath: Defaulted<FastMath>,
        #[type_from(complex, part_type)]
        result: Output<AnyFloat>,
    }

    /// The real part.
    Re("complex.re", fold = fold::part(fold::REAL), canonicalize = [negate_real]);
    /// The imaginary part.
    Im("complex.im", fold = fold::part(fold::IMAGINARY), canonicalize = [negate_imaginary]);
    /// The distance from zero.
    Abs("complex.abs");
    /// The angle to the positive real axis.
    Angle("complex.angle");
}

op_family! {
    #[op(Pure, Elementwise, SameOperandsAndResultType)]
    #[syntax("$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")]
    struct _ {
        complex: Operand<FloatComplex>,
        fastmath: Defaulted<FastMath>,
        result: Output<FloatComplex>,
    }

    /// Negates both parts.
    Neg("complex.neg", Involution);
    /// Negates the imaginary part.
    Conj("complex.conj", Involution);
    /// The number of magnitude one that has the same angle, or zero for zero.
    Sign("complex.sign");
    /// The principal square root.
    Sqrt("complex.sqrt");
    /// The reciprocal of the square root.
    Rsqrt("complex.rsqrt");
    /// `e` to this power.
    Exp("complex.exp", fold = fold::exp);
    /// One less than `e` to this power.
    Expm1("complex.expm1");
    /// The principal natural logarithm.
    Log("complex.log", fold = fold::log);
    /// The logarithm of one more than the operand.
    Log1p("complex.log1p");
    /// The sine.
    Sin("complex.sin");
    /// The cosine.
    Cos("complex.cos");
    /// The tangent.
    Tan("complex.tan");
    /// The hyperbolic tangent.
    Tanh("complex.tanh");
}

op_family! {
    #[op(Pure, Elementwise, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    struct _ {
        lhs: Operand<FloatComplex>,
        rhs: Operand<FloatComplex>,
        fastmath: Defaulted<FastMath>,
        result: Output<FloatComplex>,
    }

    /// The sum.
    Add("complex.add", fold = fold::add);
    /// The difference.
    Sub("complex.sub", fold = fold::sub);
    /// The product.
    Mul("complex.mul", fold = fold::by_one);
    /// The quotient.
    Div("complex.div", fold = fold::by_one);
    /// `lhs` to the power `rhs`.
    Pow("complex.pow");
    /// The arc tangent of `lhs / rhs`.
    Atan2("complex.atan2");
}

/// A complex number to an integer power.
#[op("complex.powi", Pure, Elementwise, SameOperandsAndResultShape)]
#[syntax("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)")]
pub struct PowI {
    lhs: Operand<FloatComplex>,
    rhs: Operand<AnySignlessInteger>,
    fastmath: OptionalProperty<FastMath>,
    #[same_type(lhs)]
    result: Output<FloatComplex>,
}

op_family! {
    #[op(Pure, Elementwise)]
    #[syntax("$lhs `,` $rhs attr-dict `:` type($lhs)")]
    struct _ {
        lhs: Operand<FloatComplex>,
        #[same_type(lhs)]
        rhs: Operand<FloatComplex>,
        result: Output<I1>,
    }

    /// Whether both parts are equal.
    Equal("complex.eq");
    /// Whether either part differs.
    NotEqual("complex.neq");
}
