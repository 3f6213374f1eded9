//! Folds of comparisons and choices.

use std::cmp::Ordering;

use terrace_ir::prelude::*;
use terrace_ub::is_poison;

use super::cast::extended;
use crate::elementwise::{Binary, Scalar};
use crate::{CmpF, CmpI, IntPredicate, Select, int_attr};

/// a == a  =>  true,  c < a  =>  a > c
pub(crate) fn integers(op: CmpI, rw: &mut Rewriter) -> Option<Folded> {
    let operands = Binary::of(op, rw);
    let Binary { lhs, rhs, .. } = operands;
    if lhs == rhs {
        return int_attr(rw, op.predicate(rw).allows(Ordering::Equal).into(), op.result_type(rw)).map(Folded::from);
    }
    match (operands.lhs_constant, operands.rhs_constant) {
        (None, None) => None,
        (None, Some(constant)) => tested_bit(op, rw, &constant.int_or_splat(rw)?).map(Folded::from),
        (Some(_), None) => {
            op.set_predicate(rw, op.predicate(rw).swapped()).set_lhs(rw, rhs).set_rhs(rw, lhs);
            Some(Folded::InPlace)
        }
        (Some(_), Some(_)) => {
            let predicate = op.predicate(rw);
            operands.evaluate(rw, |lhs, rhs| Some(predicate.holds(&lhs, &rhs))).map(Folded::from)
        }
    }
}

/// bit == true  =>  bit,  bit != false  =>  bit,  ext(bit) != 0  =>  bit
fn tested_bit(op: CmpI, ir: &Ir, rhs: &ApInt) -> Option<Value> {
    let lhs = op.lhs(ir);
    let bit = match op.predicate(ir) {
        IntPredicate::Eq if rhs.is_one() => lhs,
        IntPredicate::Ne if rhs.is_zero() => extended(lhs, ir).unwrap_or(lhs),
        _ => return None,
    };
    (bit.ty(ir) == op.result_type(ir)).then_some(bit)
}

/// A comparison of scalar constants, or of anything with a NaN.
pub(crate) fn floats(op: CmpF, rw: &mut Rewriter) -> Option<Attr> {
    let [lhs, rhs] = [op.lhs(rw), op.rhs(rw)].map(|operand| ApFloat::from_attr(operand.constant(rw)?, rw));
    let order =
        if lhs.is_some_and(ApFloat::is_nan) || rhs.is_some_and(ApFloat::is_nan) { None } else { lhs?.compare(rhs?) };
    Some(BoolAttr::get(op.predicate(rw).allows(order)).into())
}

/// A choice that is known, or that makes no difference.
pub(crate) fn select(op: Select, rw: &mut Rewriter) -> Option<Folded> {
    let (condition, if_true, if_false) = (op.condition(rw), op.true_value(rw), op.false_value(rw));
    if if_true == if_false {
        return Some(if_true.into());
    }
    if let Some(condition) = condition.constant_int(rw) {
        return Some(if condition.is_one() { if_true } else { if_false }.into());
    }
    match (if_true.constant(rw), if_false.constant(rw)) {
        (Some(constant), _) if is_poison(constant, rw) => Some(if_false.into()),
        (_, Some(constant)) if is_poison(constant, rw) => Some(if_true.into()),
        (Some(Attr::TRUE), Some(Attr::FALSE)) => Some(condition.into()),
        (if_true, if_false) => select_among_compared(op, rw)
            .map(Folded::from)
            .or_else(|| select_elements(rw, condition.constant(rw)?, if_true?, if_false?).map(Folded::from)),
    }
}

/// a == b ? a : b  =>  b,  a != b ? a : b  =>  a
fn select_among_compared(op: Select, ir: &Ir) -> Option<Value> {
    let comparison = op.condition(ir).defining::<CmpI>(ir)?;
    let (compared, if_true, if_false) =
        ((comparison.lhs(ir), comparison.rhs(ir)), op.true_value(ir), op.false_value(ir));
    if compared != (if_true, if_false) && compared != (if_false, if_true) {
        return None;
    }
    match comparison.predicate(ir) {
        IntPredicate::Eq => Some(if_false),
        IntPredicate::Ne => Some(if_true),
        _ => None,
    }
}

fn select_elements(cx: &Context, mask: Attr, if_true: Attr, if_false: Attr) -> Option<Attr> {
    let (if_true, if_false) = (if_true.cast::<DenseElementsAttr>(cx)?, if_false.cast::<DenseElementsAttr>(cx)?);
    let mask = mask.cast::<DenseElementsAttr>(cx)?.values::<bool>(cx)?;
    let chosen: Vec<Attr> =
        mask.enumerate().map(|(at, bit)| if bit { if_true } else { if_false }.attr(cx, at)).collect();
    DenseElementsAttr::from_attrs(cx, if_true.shaped_type(cx), &chosen).map(Attr::from)
}
