//! Simplifies choices.

use terrace_ir::prelude::*;

use crate::{Constant, Select, XOrI, cast_to};

/// c ? (c ? a : b) : d  =>  c ? a : d,  c ? a : (c ? b : d)  =>  c ? a : d
pub(crate) fn skip_repeated_choice(op: Select, rw: &mut Rewriter) -> Option<()> {
    let repeated = |arm: Value| {
        arm.defining::<Select>(rw).filter(|inner| inner.condition(rw) == op.condition(rw))?;
        arm.producer::<Select>(rw)
    };
    match (repeated(op.true_value(rw)), repeated(op.false_value(rw))) {
        (_, Some(inner)) => op.set_false_value(rw, inner.false_value(rw)),
        (Some(inner), _) => op.set_true_value(rw, inner.true_value(rw)),
        (None, None) => return None,
    };
    Some(())
}

/// !c ? a : b  =>  c ? b : a
pub(crate) fn swap_arms(op: Select, rw: &mut Rewriter) -> Option<()> {
    let negation = op.condition(rw).producer::<XOrI>(rw).filter(|xor| xor.rhs(rw).constant(rw) == Some(Attr::TRUE))?;
    let swapped = Select::build(rw, negation.lhs(rw), op.false_value(rw), op.true_value(rw));
    rw.replace(op, swapped)
}

/// c ? 1 : 0  =>  extui(c),  c ? 0 : 1  =>  extui(!c)
pub(crate) fn extend_condition(op: Select, rw: &mut Rewriter) -> Option<()> {
    let ty = Some(op.result_type(rw)).filter(|ty| ty.is_signless_integer(rw))?;
    let (if_true, if_false) = (op.true_value(rw).constant_int(rw)?, op.false_value(rw).constant_int(rw)?);
    let bit = if if_true.is_one() && if_false.is_zero() {
        op.condition(rw)
    } else if if_true.is_zero() && if_false.is_one() {
        let one = Constant::bool(rw, true);
        XOrI::build(rw, op.condition(rw), one).result(rw)
    } else {
        return None;
    };
    let extended = cast_to(rw, bit, ty, false)?;
    rw.replace(op, extended)
}
