//! Ops that work on each element by itself. A size of 1 stretches to match the other operands.

use terrace_ir::prelude::*;

use crate::{ElementwiseOperator, InferShapes, NanMode, Ranked, Scalar, Tensor, ZeroPoint, shapes, syntax, verify};

op_family! {
    #[op(Pure, SameOperandsAndResultShape, SameOperandsAndResultElementType, ElementwiseOperator, dyn InferShapes)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input1: Operand<Tensor>, output: Output<Tensor> }

    /// The magnitude.
    Abs("tosa.abs");
    /// Flips every bit.
    BitwiseNot("tosa.bitwise_not");
    /// Rounds up to a whole number.
    Ceil("tosa.ceil");
    /// Rounds down to a whole number.
    Floor("tosa.floor");
    /// How many zeros stand above the highest one bit.
    Clz("tosa.clz");
    /// `e` to the power of `x`.
    Exp("tosa.exp");
    /// The logarithm to base `e`.
    Log("tosa.log");
    /// `1 / x`.
    Reciprocal("tosa.reciprocal");
    /// `1 / sqrt(x)`.
    Rsqrt("tosa.rsqrt");
}

op_family! {
    #[op(Pure, SameOperandsAndResultShape, SameOperandsAndResultElementType, ElementwiseOperator, dyn InferShapes)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input1: Operand<Tensor<AnyFloat>>, output: Output<Tensor<AnyFloat>> }

    /// The cosine of an angle in radians.
    Cos("tosa.cos");
    /// The sine of an angle in radians.
    Sin("tosa.sin");
}

op_family! {
    #[op(Pure, SameOperandsAndResultShape, SameOperandsAndResultElementType, ElementwiseOperator, dyn InferShapes)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input: Operand<Tensor>, output: Output<Tensor> }

    /// Gauss's error function.
    Erf("tosa.erf");
    /// `1 / (1 + exp(-x))`.
    Sigmoid("tosa.sigmoid");
    /// The hyperbolic tangent.
    Tanh("tosa.tanh");
}

/// Swaps true and false.
#[op("tosa.logical_not", Pure, SameOperandsAndResultShape, ElementwiseOperator, dyn InferShapes)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct LogicalNot {
    input1: Operand<Tensor<I1>>,
    output: Output<Tensor<I1>>,
}

/// Changes the sign, about the zero points.
#[op("tosa.negate", Pure, ElementwiseOperator, dyn InferShapes, verify = verify::negate)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Negate {
    input1: Operand<Tensor>,
    input1_zp: Operand<ZeroPoint>,
    output_zp: Operand<ZeroPoint>,
    output: Output<Tensor>,
}

/// The nearest number between two bounds.
#[op(
    "tosa.clamp",
    Pure,
    SameOperandsAndResultShape,
    SameOperandsAndResultElementType,
    ElementwiseOperator,
    dyn InferShapes,
    parse = syntax::parse_with_keywords,
    print = syntax::print_with_keywords,
    verify = verify::clamp
)]
pub struct Clamp {
    input: Operand<Tensor>,
    min_val: Property<EitherAttr<IntegerAttr, FloatAttr>>,
    max_val: Property<EitherAttr<IntegerAttr, FloatAttr>>,
    nan_mode: Defaulted<NanMode>,
    output: Output<Tensor>,
}

/// Looks each integer up in a table. For 16-bit integers, it interpolates between entries.
#[op("tosa.table", Pure, dyn InferShapes, verify = verify::table)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Table {
    input1: Operand<Tensor>,
    table: Operand<Ranked<1>>,
    output: Output<Tensor>,
}

op_family! {
    #[op(
        Pure,
        SameOperandsAndResultElementType,
        SameOperandsAndResultRank,
        ResultsBroadcastableShape,
        ElementwiseOperator,
        dyn InferShapes
    )]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input1: Operand<Tensor>, input2: Operand<Tensor>, output: Output<Tensor> }

    /// The sum.
    Add("tosa.add", Commutative);
    /// The difference.
    Sub("tosa.sub");
    /// The first operand to the power of the second.
    Pow("tosa.pow");
    /// The bits that both have.
    BitwiseAnd("tosa.bitwise_and", Commutative);
    /// The bits that either has.
    BitwiseOr("tosa.bitwise_or", Commutative);
    /// The bits that only one has.
    BitwiseXor("tosa.bitwise_xor", Commutative);
    /// Moves bits up, and fills with zeros.
    LogicalLeftShift("tosa.logical_left_shift");
    /// Moves bits down, and fills with zeros.
    LogicalRightShift("tosa.logical_right_shift");
}

op_family! {
    #[op(Pure, Commutative, SameOperandsAndResultRank, ResultsBroadcastableShape, ElementwiseOperator, dyn InferShapes)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input1: Operand<Tensor<I1>>, input2: Operand<Tensor<I1>>, output: Output<Tensor<I1>> }

    /// Whether both are true.
    LogicalAnd("tosa.logical_and");
    /// Whether either is true.
    LogicalOr("tosa.logical_or");
    /// Whether exactly one is true.
    LogicalXor("tosa.logical_xor");
}

op_family! {
    #[op(
        Pure,
        Commutative,
        SameOperandsAndResultElementType,
        SameOperandsAndResultRank,
        ResultsBroadcastableShape,
        ElementwiseOperator,
        dyn InferShapes,
        parse = syntax::parse_with_keywords,
        print = syntax::print_with_keywords
    )]
    struct _ { input1: Operand<Tensor>, input2: Operand<Tensor>, nan_mode: Defaulted<NanMode>, output: Output<Tensor> }

    /// The greater of two numbers.
    Maximum("tosa.maximum");
    /// The lesser of two numbers.
    Minimum("tosa.minimum");
}

op_family! {
    #[op(
        Pure,
        SameOperandsElementType,
        SameOperandsAndResultRank,
        ResultsBroadcastableShape,
        ElementwiseOperator,
        dyn InferShapes
    )]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input1: Operand<Tensor>, input2: Operand<Tensor>, output: Output<Tensor<I1>> }

    /// `a == b`.
    Equal("tosa.equal", Commutative, dyn CompatibleResults, infer = shapes::comparison_type);
    /// `a > b`.
    Greater("tosa.greater");
    /// `a >= b`.
    GreaterEqual("tosa.greater_equal");
}

/// Moves bits down and keeps the sign. With `round`, the last bit that is lost is added.
#[op(
    "tosa.arithmetic_right_shift",
    Pure,
    SameOperandsAndResultElementType,
    SameOperandsAndResultRank,
    ResultsBroadcastableShape,
    ElementwiseOperator,
    dyn InferShapes
)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct ArithmeticRightShift {
    input1: Operand<Tensor>,
    input2: Operand<Tensor>,
    round: Property<BoolAttr>,
    output: Output<Tensor>,
}

/// The quotient of two integers, rounded towards zero.
#[op(
    "tosa.intdiv",
    Pure,
    SameOperandsAndResultElementType,
    SameOperandsAndResultRank,
    ResultsBroadcastableShape,
    ElementwiseOperator,
    dyn InferShapes
)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct IntDiv {
    input1: Operand<Tensor<Either<I32, I64>>>,
    input2: Operand<Tensor<Either<I32, I64>>>,
    output: Output<Tensor<Either<I32, I64>>>,
}

/// The product. One of integers is then shifted right, with rounding.
#[op("tosa.mul", Pure, dyn InferShapes, verify = verify::mul)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Mul {
    input1: Operand<Tensor>,
    input2: Operand<Tensor>,
    shift: Operand<Scalar<I8>>,
    output: Output<Tensor>,
}

/// Takes each element from one of two tensors, as a condition says.
#[op(
    "tosa.select",
    Pure,
    SameOperandsAndResultRank,
    ResultsBroadcastableShape,
    ElementwiseOperator,
    dyn InferShapes,
    verify = verify::select
)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Select {
    #[name("input1")]
    condition: Operand<Tensor<I1>>,
    #[name("input2")]
    on_true: Operand<Tensor>,
    #[name("input3")]
    on_false: Operand<Tensor>,
    output: Output<Tensor>,
}
