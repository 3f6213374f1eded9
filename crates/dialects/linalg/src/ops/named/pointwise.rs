//! The named ops that compute each element on its own.

use terrace_ir::prelude::*;

use crate::{BinaryFn, ElementwiseKind, TypeFn, UnaryFn, verify};

named_ops! {
    #[op()]
    struct _ {}

    /// e to the power of each element.
    Exp("linalg.exp"): Unary(UnaryFn::Exp), Pointwise;
    /// The natural logarithm of each element.
    Log("linalg.log"): Unary(UnaryFn::Log), Pointwise;
    /// The magnitude of each element.
    Abs("linalg.abs"): Unary(UnaryFn::Abs), Pointwise;
    /// Rounds each element up.
    Ceil("linalg.ceil"): Unary(UnaryFn::Ceil), Pointwise;
    /// Rounds each element down.
    Floor("linalg.floor"): Unary(UnaryFn::Floor), Pointwise;
    /// Flips the sign of each element.
    NegF("linalg.negf"): Unary(UnaryFn::NegF), Pointwise;
    /// 1 divided by each element.
    Reciprocal("linalg.reciprocal"): Unary(UnaryFn::Reciprocal), Pointwise;
    /// Rounds each element to the nearest integer, a tie away from zero.
    Round("linalg.round"): Unary(UnaryFn::Round), Pointwise;
    /// The square root of each element.
    Sqrt("linalg.sqrt"): Unary(UnaryFn::Sqrt), Pointwise;
    /// 1 divided by the square root of each element.
    Rsqrt("linalg.rsqrt"): Unary(UnaryFn::Rsqrt), Pointwise;
    /// Each element times itself.
    Square("linalg.square"): Unary(UnaryFn::Square), Pointwise;
    /// The hyperbolic tangent of each element.
    Tanh("linalg.tanh"): Unary(UnaryFn::Tanh), Pointwise;
    /// The error function of each element.
    Erf("linalg.erf"): Unary(UnaryFn::Erf), Pointwise;
    /// The sum of each pair of elements.
    Add("linalg.add"): Binary(BinaryFn::Add), Pointwise;
    /// The difference of each pair of elements.
    Sub("linalg.sub"): Binary(BinaryFn::Sub), Pointwise;
    /// The product of each pair of elements.
    Mul("linalg.mul"): Binary(BinaryFn::Mul), Pointwise;
    /// The quotient of each pair of elements. Integers are signed.
    Div("linalg.div"): Binary(BinaryFn::Div), Pointwise;
    /// The quotient of each pair of unsigned integers.
    DivUnsigned("linalg.div_unsigned"): Binary(BinaryFn::DivUnsigned), Pointwise;
    /// The greater of each pair of elements. Integers are signed.
    Max("linalg.max"): Binary(BinaryFn::MaxSigned), Pointwise;
    /// The lesser of each pair of elements. Integers are signed.
    Min("linalg.min"): Binary(BinaryFn::MinSigned), Pointwise;
    /// Each element of the first input to the power of that of the second.
    PowF("linalg.powf"): Binary(BinaryFn::PowF), Pointwise;
    /// Takes each element from the second input where the first is true, and else from the third.
    Select("linalg.select"): Select, Pointwise;
    /// Fills a matrix with pseudo-random numbers, given their least value, their greatest, and a seed.
    FillRng2D("linalg.fill_rng_2d"): Random, Table("mn: , , -> mn");
}

named_ops! {
    #[op(verify = verify::fill)]
    struct _ {}

    /// Sets every element to one scalar.
    Fill("linalg.fill"): Convert, Pointwise;
}

named_ops! {
    #[op()]
    struct _ {
        #[default(TypeFn::CastSigned)]
        cast: OptionalProperty<TypeFn>,
    }

    /// Copies each element, converted to the type of the output.
    CopyOp("linalg.copy"): Convert, Pointwise;
}

named_ops! {
    #[op()]
    struct _ {
        kind: Property<ElementwiseKind>,
        #[default(&[])]
        indexing_maps: OptionalProperty<AffineMapArrayAttr>,
    }

    /// Applies the function `kind` to inputs that `indexing_maps` may transpose or broadcast.
    ElementwiseOp("linalg.elementwise"): ByKind, Pointwise;
}
