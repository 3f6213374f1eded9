//! Ops that give values.

use terrace_ir::prelude::*;

use crate::{CExpression, CInteger, CNumber, CType, Initializer, LValueType, Predicate, Yield, syntax, verify};

op_family! {
    #[op(dyn CExpression)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { lhs: Operand<CType>, rhs: Operand<CType>, result: Output<CType> }

    /// `a + b`.
    Add("emitc.add", verify = verify::add);
    /// `a - b`.
    Sub("emitc.sub", verify = verify::sub);
    /// `a & b`.
    BitwiseAnd("emitc.bitwise_and");
    /// `a | b`.
    BitwiseOr("emitc.bitwise_or");
    /// `a ^ b`.
    BitwiseXor("emitc.bitwise_xor");
    /// `a << b`.
    BitwiseLeftShift("emitc.bitwise_left_shift");
    /// `a >> b`.
    BitwiseRightShift("emitc.bitwise_right_shift");
}

op_family! {
    #[op(dyn CExpression)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { lhs: Operand<CNumber>, rhs: Operand<CNumber>, result: Output<CNumber> }

    /// `a * b`.
    Mul("emitc.mul");
    /// `a / b`.
    Div("emitc.div");
}

/// `a % b`.
#[op("emitc.rem", dyn CExpression)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Rem {
    lhs: Operand<CInteger>,
    rhs: Operand<CInteger>,
    result: Output<CInteger>,
}

op_family! {
    #[op(dyn CExpression)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { value: Operand<CType>, result: Output<CType> }

    /// `~a`.
    BitwiseNot("emitc.bitwise_not");
    /// `-a`.
    UnaryMinus("emitc.unary_minus");
    /// `+a`.
    UnaryPlus("emitc.unary_plus");
}

op_family! {
    #[op(dyn CExpression)]
    #[syntax("operands attr-dict `:` type(operands)")]
    struct _ { lhs: Operand<CType>, rhs: Operand<CType>, result: Output<I1> }

    /// `a && b`.
    LogicalAnd("emitc.logical_and");
    /// `a || b`.
    LogicalOr("emitc.logical_or");
}

/// `!a`.
#[op("emitc.logical_not", dyn CExpression)]
#[syntax("operands attr-dict `:` type(operands)")]
pub struct LogicalNot {
    value: Operand<CType>,
    result: Output<I1>,
}

/// `a < b`, or another comparison.
#[op("emitc.cmp", dyn CExpression)]
#[syntax("$predicate `,` operands attr-dict `:` functional-type(operands, results)")]
pub struct Cmp {
    predicate: Property<Predicate>,
    lhs: Operand<CType>,
    rhs: Operand<CType>,
    result: Output<CType>,
}

/// `c ? a : b`.
#[op("emitc.conditional", dyn CExpression)]
#[syntax("operands attr-dict `:` type($result)")]
pub struct Conditional {
    condition: Operand<I1>,
    true_value: Operand<CType>,
    #[same_type(true_value)]
    false_value: Operand<CType>,
    #[same_type(true_value)]
    result: Output<CType>,
}

/// `(T) a`.
#[op("emitc.cast", CastLike, dyn CExpression, verify = verify::cast)]
#[syntax("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct Cast {
    source: Operand<CType>,
    dest: Output<CType>,
}

/// `&a` or `*a`.
#[op("emitc.apply", dyn CExpression, verify = verify::apply)]
#[syntax("$operator `(` $value `)` attr-dict `:` functional-type($value, results)")]
pub struct Apply {
    #[name("applicableOperator")]
    operator: Property<StrAttr>,
    #[name("operand")]
    value: Operand<Either<CType, LValueType>>,
    result: Output<CType>,
}

/// A value that is known.
#[op("emitc.constant", ConstantLike, dyn CExpression, verify = verify::constant)]
pub struct Constant {
    value: Property<Initializer>,
    result: Output<CType>,
}

/// Source text that is written wherever the result is used.
#[op("emitc.literal", Pure, verify = verify::literal)]
#[syntax("$value attr-dict `:` type($result)")]
pub struct Literal {
    value: Property<StrAttr>,
    result: Output<CType>,
}

/// Calls a function that only the C compiler knows. In `args`, an `index` stands for the operand at that position.
#[op("emitc.call_opaque", dyn CExpression, verify = verify::call_opaque)]
#[syntax("$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)")]
pub struct CallOpaque {
    callee: Property<StrAttr>,
    args: OptionalProperty<ArrayAttr>,
    template_args: OptionalProperty<ArrayAttr>,
    #[name("operands")]
    arguments: Operands<CType>,
    outputs: Outputs<CType>,
}

/// Ops that are written as one nested expression. The body's arguments go by the names of the operands.
#[op(
    "emitc.expression",
    GraphRegions,
    IsolatedFromAbove,
    ImplicitTerminator<Yield>,
    default_dialect = "emitc",
    parse = syntax::parse_expression,
    print = syntax::print_expression,
    verify = verify::expression
)]
pub struct Expression {
    defs: Operands<Either<CType, LValueType>>,
    do_not_inline: Flag,
    result: Output<CType>,
    #[name("region")]
    body: Body<SingleBlockRegion>,
}
