//! Ops that combine the elements along an axis.

use terrace_ir::prelude::*;

use crate::{InferShapes, NanMode, Tensor, WithAxes, shapes, syntax, verify};

op_family! {
    #[op(Pure, dyn InferShapes, dyn CompatibleResults, infer = shapes::reduction_type, verify = verify::reduction)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input: Operand<WithAxes>, axis: Property<I32Attr>, output: Output<WithAxes> }

    /// Whether all are true. The axis stays, with a size of 1.
    ReduceAll("tosa.reduce_all");
    /// Whether any is true. The axis stays, with a size of 1.
    ReduceAny("tosa.reduce_any");
    /// The product. The axis stays, with a size of 1.
    ReduceProduct("tosa.reduce_product");
    /// The sum. The axis stays, with a size of 1.
    ReduceSum("tosa.reduce_sum");
}

op_family! {
    #[op(
        Pure,
        dyn InferShapes,
        dyn CompatibleResults,
        infer = shapes::reduction_type,
        verify = verify::reduction,
        parse = syntax::parse_with_keywords,
        print = syntax::print_with_keywords
    )]
    struct _ {
        input: Operand<WithAxes>,
        axis: Property<I32Attr>,
        nan_mode: Defaulted<NanMode>,
        output: Output<WithAxes>,
    }

    /// The greatest. The axis stays, with a size of 1.
    ReduceMax("tosa.reduce_max");
    /// The least. The axis stays, with a size of 1.
    ReduceMin("tosa.reduce_min");
}

/// Where along an axis the greatest element first stands. The axis goes.
#[op(
    "tosa.argmax",
    Pure,
    dyn InferShapes,
    parse = syntax::parse_with_keywords,
    print = syntax::print_with_keywords,
    verify = verify::argmax
)]
pub struct ArgMax {
    input: Operand<WithAxes>,
    axis: Property<I32Attr>,
    nan_mode: Defaulted<NanMode>,
    output: Output<Tensor>,
}
