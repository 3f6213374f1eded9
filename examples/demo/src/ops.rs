//! The ops.

use terrace_ir::prelude::*;

use crate::{FixedType, fold};

type Number = Either<AnySignlessInteger, FixedType>;

/// Adds two numbers, wrapping on overflow.
#[op("demo.add", Pure, Commutative, SameOperandsAndResultType, fold = fold::add)]
#[syntax("$lhs `,` $rhs attr-dict `:` type($result)")]
pub struct Add {
    lhs: Operand<Number>,
    rhs: Operand<Number>,
    result: Output<Number>,
}
