//! Identities of arithmetic and logic.

use terrace_ir::prelude::*;

use crate::fold::cast::{source, width};
use crate::*;

/// x + y * -1  =>  x - y
pub(crate) fn subtract_negated(op: AddI, rw: &mut Rewriter) -> Option<()> {
    let difference = |x: Value, product: Value| {
        let product = product.defining::<MulI>(rw).filter(|_| x.ty(rw) == op.result_type(rw))?;
        product.rhs(rw).constant_int(rw)?.is_all_ones().then(|| (x, product.lhs(rw)))
    };
    let (x, y) = difference(op.lhs(rw), op.rhs(rw)).or_else(|| difference(op.rhs(rw), op.lhs(rw)))?;
    let difference = SubI::build(rw, x, y);
    rw.replace(op, difference)
}

/// (a - b) - a  =>  0 - b
pub(crate) fn cancel_minuend(op: SubI, rw: &mut Rewriter) -> Option<()> {
    let inner = op.lhs(rw).defining::<SubI>(rw).filter(|inner| inner.lhs(rw) == op.rhs(rw) && *inner != op)?;
    let zero = Constant::from_attr(rw, int_attr(rw, 0, op.result_type(rw))?);
    let flags = inner.overflow(rw) & op.overflow(rw);
    let negated = SubI::build(rw, zero, inner.rhs(rw)).set_overflow(rw, flags);
    rw.replace(op, negated)
}

/// addui_extended(a, b)  =>  a + b, if the carry is not used
pub(crate) fn drop_unused_carry(op: AddUIExtended, rw: &mut Rewriter) -> Option<()> {
    if op.overflow(rw).is_used(rw) {
        return None;
    }
    let sum = AddI::build(rw, op.lhs(rw), op.rhs(rw)).result(rw);
    rw.replace_all_uses(op.sum(rw), sum);
    rw.erase(op)
}

/// mul_extended(a, b)  =>  a * b, if the upper half is not used
pub(crate) fn drop_unused_high<T: OpHandle>(op: T, rw: &mut Rewriter) -> Option<()> {
    let op = op.base();
    let (low, high) = (op.result(rw, 0), op.result(rw, 1));
    if high.is_used(rw) {
        return None;
    }
    let product = MulI::build(rw, op.operand(rw, 0), op.operand(rw, 1)).result(rw);
    rw.replace_all_uses(low, product);
    rw.erase(op)
}

/// mulsi_extended(a, 1)  =>  a, extsi(a < 0)
pub(crate) fn spread_sign(op: MulSIExtended, rw: &mut Rewriter) -> Option<()> {
    let (a, ty) = (op.lhs(rw), op.lhs_type(rw));
    // In one bit, 1 is -1; and no op widens a bit to an index.
    if !op.rhs(rw).constant_int(rw)?.is_one() || width(a, rw) == 1 || ty.element_type_or_self(rw).is_index() {
        return None;
    }
    let zero = Constant::zero(rw, ty);
    let is_negative = CmpI::build(rw, IntPredicate::Slt, a, zero);
    let high = ExtSI::build(rw, is_negative, ty).result(rw);
    rw.replace(op, [a, high].as_slice())
}

/// (-a) * (-b)  =>  a * b, and likewise for a quotient
pub(crate) fn cancel_negations<T: OpHandle>(op: T, rw: &mut Rewriter) -> Option<()> {
    let op = op.base();
    let operands = [source::<NegF>(op.operand(rw, 0), rw)?, source::<NegF>(op.operand(rw, 1), rw)?];
    rw.set_operands(op, &operands);
    Some(())
}
