//! Folds, each of which holds at both widths that an index may have.

use std::cmp::Ordering;

use terrace_arith::IntPredicate;
use terrace_arith::elementwise::{Binary, Scalar};
use terrace_arith::eval::IntOp;
use terrace_ir::prelude::*;

use crate::{Cmp, MaxS, MaxU, MinS, MinU};

/// The narrowest index.
const NARROW: u32 = 32;
/// The widest index, which is also how constants are stored.
const WIDE: u32 = 64;

pub(crate) fn number(value: Value, ir: &Ir) -> Option<ApInt> {
    ApInt::from_attr(value.constant(ir)?, ir)
}

/// What `at` gives for every width of an index, if that is one thing.
fn at_any_width<T: PartialEq>(at: impl Fn(u32) -> Option<T>) -> Option<T> {
    at(WIDE).filter(|wide| at(NARROW).as_ref() == Some(wide))
}

/// The constant that stands for `function` of two constants at every width, if there is one.
pub(crate) fn evaluate(function: IntOp, lhs: &ApInt, rhs: &ApInt) -> Option<ApInt> {
    let wide = function.apply(lhs, rhs)?;
    let agrees = match function.apply(&lhs.trunc(NARROW), &rhs.trunc(NARROW)) {
        Some(narrow) => narrow == wide.trunc(NARROW),
        // A division by -1 that overflows only in the narrow width is undefined there, so any result is right.
        None => rhs.is_all_ones(),
    };
    agrees.then_some(wide)
}

/// The fold of an op that computes `function`, on constants.
pub(crate) fn constants<T: Into<Op>>(function: IntOp) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| {
        let Binary { lhs, rhs, .. } = Binary::of(op, rw);
        Some(evaluate(function, &number(lhs, rw)?, &number(rhs, rw)?)?.into_attr(rw, Type::INDEX).into())
    }
}

/// a + 0  =>  a,  a - 0  =>  a,  a * 1  =>  a,  a * 0  =>  0
pub(crate) fn arithmetic<T: Into<Op> + Copy>(function: IntOp) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| {
        let Binary { lhs, rhs, .. } = Binary::of(op, rw);
        let number = number(rhs, rw)?;
        constants(function)(op, rw)
            .or_else(|| function.is_identity(&number).then_some(lhs.into()))
            .or_else(|| function.is_absorbing(&number).then(|| number.into_attr(rw, Type::INDEX).into()))
    }
}

/// The fold of a cast that widens as `signed` says.
pub(crate) fn cast<T: Into<Op>>(signed: bool) -> impl Fn(T, &mut Rewriter) -> Option<Attr> {
    move |op, rw| {
        let op = op.into();
        let (input, ty) = (number(op.operand(rw, 0), rw)?, op.result(rw, 0).ty(rw));
        let result = match ty.int_or_float_width(rw) {
            Some(width) => at_any_width(|index| Some(input.trunc(index).resize(width, signed)))?,
            None => input.resize(WIDE, signed),
        };
        Some(result.into_attr(rw, ty))
    }
}

/// A comparison of a value with itself, or of a constant with another or with a value that a constant bounds.
pub(crate) fn compare(op: Cmp, rw: &mut Rewriter) -> Option<Attr> {
    let (predicate, lhs, rhs) = (IntPredicate::from(op.predicate(rw)), op.lhs(rw), op.rhs(rw));
    if lhs == rhs {
        return Some(BoolAttr::get(predicate.allows(Ordering::Equal)).into());
    }
    let rhs = number(rhs, rw)?;
    let holds = match number(lhs, rw) {
        Some(lhs) => at_any_width(|width| Some(predicate.holds(&lhs.trunc(width), &rhs.trunc(width)))),
        None => {
            let bound = Bound::of(lhs, rw)?;
            at_any_width(|width| bound.decides(predicate, &rhs.trunc(width)))
        }
    };
    Some(BoolAttr::get(holds?).into())
}

/// A constant beyond which a minimum or a maximum cannot lie.
struct Bound {
    limit: ApInt,
    is_upper: bool,
    signed: bool,
}

impl Bound {
    fn of(value: Value, ir: &Ir) -> Option<Self> {
        let op = value.defining_op(ir)?;
        let is_upper = op.is::<MinS>(ir) || op.is::<MinU>(ir);
        let signed = op.is::<MinS>(ir) || op.is::<MaxS>(ir);
        if !is_upper && !signed && !op.is::<MaxU>(ir) {
            return None;
        }
        Some(Self { limit: number(Binary::of(op, ir).rhs, ir)?, is_upper, signed })
    }

    /// Whether the relation to `rhs` holds, if that is the same for all values within the bound.
    fn decides(&self, predicate: IntPredicate, rhs: &ApInt) -> Option<bool> {
        let (width, limit) = (rhs.width(), self.limit.trunc(rhs.width()));
        let all = |signed| (ApInt::min_value(width, signed), ApInt::max_value(width, signed));
        let (low, high) = if self.is_upper { (all(self.signed).0, limit) } else { (limit, all(self.signed).1) };
        let is_equality = matches!(predicate, IntPredicate::Eq | IntPredicate::Ne);
        let signed = if is_equality { self.signed } else { predicate.is_signed() };
        // Under the other reading, the values are one range only if they have one sign.
        let is_range = signed == self.signed || low.is_negative() == high.is_negative();
        let (low, high) = if is_range { (low, high) } else { all(signed) };
        let possible = low.compare(rhs, signed)..=high.compare(rhs, signed);
        let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter();
        let mut outcomes = orders.filter(|order| possible.contains(order)).map(|order| predicate.allows(order));
        outcomes.next().filter(|&first| outcomes.all(|outcome| outcome == first))
    }
}
