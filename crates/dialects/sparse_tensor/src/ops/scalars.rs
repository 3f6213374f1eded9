//! Ops that compute one element of a sparse kernel, depending on which operands are stored. An empty region stores none.

use terrace_ir::prelude::*;

use crate::{CoIterate, Foreach, Iterate, verify};

/// Has a region for where both operands are stored, and one for where only each is.
#[op("sparse_tensor.binary", Pure, verify = verify::binary)]
#[syntax(
    "$x `,` $y `:` attr-dict type($x) `,` type($y) `to` type($output) `\\n` `overlap` `=` $overlap",
    "`\\n` `left` `=` (`identity` $left_identity^):($left)? `\\n` `right` `=` (`identity`",
    "$right_identity^):($right)?"
)]
pub struct Binary {
    x: Operand<AnyType>,
    y: Operand<AnyType>,
    left_identity: Flag,
    right_identity: Flag,
    output: Output<AnyType>,
    #[name("overlapRegion")]
    overlap: Body<AnyRegion>,
    #[name("leftRegion")]
    left: Body<AnyRegion>,
    #[name("rightRegion")]
    right: Body<AnyRegion>,
}

/// Has a region for where its operand is stored, and one for where it is not.
#[op("sparse_tensor.unary", Pure, verify = verify::unary)]
#[syntax("$x attr-dict `:` type($x) `to` type($output) `\\n` `present` `=` $present `\\n` `absent` `=` $absent")]
pub struct Unary {
    x: Operand<AnyType>,
    output: Output<AnyType>,
    #[name("presentRegion")]
    present: Body<AnyRegion>,
    #[name("absentRegion")]
    absent: Body<AnyRegion>,
}

/// One step of a reduction over the stored elements, which starts from `identity`.
#[op("sparse_tensor.reduce", Pure, SameOperandsAndResultType, verify = verify::reduce)]
#[syntax("$x `,` $y `,` $identity attr-dict `:` type($output) $body")]
pub struct Reduce {
    x: Operand<AnyType>,
    y: Operand<AnyType>,
    identity: Operand<AnyType>,
    output: Output<AnyType>,
    #[name("region")]
    body: Body<SingleBlockRegion>,
}

/// Keeps an element only if its region gives true.
#[op("sparse_tensor.select", Pure, SameOperandsAndResultType, verify = verify::select)]
#[syntax("$x attr-dict `:` type($x) $body")]
pub struct Select {
    x: Operand<AnyType>,
    output: Output<AnyType>,
    #[name("region")]
    body: Body<SingleBlockRegion>,
}

/// Ends any region of this dialect.
#[op("sparse_tensor.yield", Pure, Terminator, HasParent<(Binary, Unary, Reduce, Select, Foreach, Iterate, CoIterate)>)]
#[syntax("$values attr-dict `:` type($values)")]
pub struct Yield {
    #[name("results")]
    values: Operands<AnyType>,
}
