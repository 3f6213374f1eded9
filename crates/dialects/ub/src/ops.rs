//! The ops.

use terrace_ir::prelude::*;

use crate::{AnyPoisonAttr, PoisonAttr, is_poison};

/// A constant that spreads to whatever is computed from it, and is undefined behaviour to act on.
#[op("ub.poison", ConstantLike, Pure)]
#[syntax("attr-dict (`<` $value^ `>`)? `:` type($result)")]
pub struct Poison {
    #[default(|cx| PoisonAttr::get(cx).into())]
    value: Defaulted<AnyPoisonAttr>,
    result: Output<AnyType>,
}

impl Poison {
    /// Builds the op for `value`, if that is poison. Other dialects' folds give poison through this.
    pub fn materialize(rw: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
        is_poison(value, rw).then(|| Self::build(rw, ty).set_value(rw, value).result(rw))
    }
}

/// Ends a block that never runs.
#[op("ub.unreachable", Terminator)]
#[syntax("attr-dict")]
pub struct Unreachable {}
