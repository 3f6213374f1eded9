//! Canonical forms.

use terrace_arith as arith;
use terrace_ir::prelude::*;

use crate::fold::{IMAGINARY, REAL};
use crate::{Bitcast, Create, Im, Neg, Re};

/// re(neg(create(a, b)))  =>  -a
pub(crate) fn negate_real(op: Re, rw: &mut Rewriter) -> Option<()> {
    negate_part(*op, rw, op.complex(rw), REAL)
}

/// im(neg(create(a, b)))  =>  -b
pub(crate) fn negate_imaginary(op: Im, rw: &mut Rewriter) -> Option<()> {
    negate_part(*op, rw, op.complex(rw), IMAGINARY)
}

fn negate_part(op: Op, rw: &mut Rewriter, whole: Value, part: usize) -> Option<()> {
    let create = whole.defining::<Neg>(rw)?.complex(rw).defining::<Create>(rw)?;
    let negated = arith::NegF::build(rw, create.operand(rw, part));
    rw.replace(op, negated)
}

/// bitcast(bitcast(a))  =>  bitcast(a), where the inner one may be that of `arith`
pub(crate) fn merge_bitcasts(op: Bitcast, rw: &mut Rewriter) -> Option<()> {
    let input = op.input(rw);
    let original = match input.producer::<Bitcast>(rw) {
        Some(inner) => inner.input(rw),
        None => input.producer::<arith::Bitcast>(rw)?.input(rw),
    };
    replace_with_bitcast(*op, rw, original, op.result_type(rw))
}

/// arith.bitcast(bitcast(a))  =>  bitcast(a)
pub(crate) fn merge_into_arith_bitcast(op: arith::Bitcast, rw: &mut Rewriter) -> Option<()> {
    let original = op.input(rw).producer::<Bitcast>(rw)?.input(rw);
    replace_with_bitcast(*op, rw, original, op.result_type(rw))
}

fn replace_with_bitcast(op: Op, rw: &mut Rewriter, input: Value, to: Type) -> Option<()> {
    let from = input.ty(rw);
    let is_plain = |ty: Type| ty.is_float(rw) || ty.is_signless_integer(rw);
    let cast = if from == to {
        input
    } else if from.is::<ComplexType>(rw) != to.is::<ComplexType>(rw) {
        Bitcast::build(rw, input, to).result(rw)
    } else if is_plain(from) && is_plain(to) {
        arith::Bitcast::build(rw, input, to).result(rw)
    } else {
        return None;
    };
    rw.replace(op, cast)
}
