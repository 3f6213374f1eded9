//! Canonical forms.

use terrace_arith::build_binary;
use terrace_arith::elementwise::Binary;
use terrace_arith::eval::IntOp;
use terrace_ir::prelude::*;

use crate::fold::{evaluate, number};
use crate::{Cmp, Constant, Predicate, Sub};

/// (x + a) + b  =>  x + (a + b), for constants `a` and `b`, and any op that is associative
pub(crate) fn merge_constants<T: OpHandle>(function: IntOp) -> impl Fn(T, &mut Rewriter) -> Option<()> {
    move |op, rw| {
        let outer = Binary::of(op.base(), rw);
        let b = number(outer.rhs, rw)?;
        let inner = Binary::of(outer.lhs.producer::<T>(rw)?.base(), rw);
        let constant = Constant::build(rw, evaluate(function, &number(inner.rhs, rw)?, &b)?.to_i64()?).result(rw);
        let merged = build_binary::<T>(rw, inner.lhs, constant);
        rw.replace(op.base(), merged.base())
    }
}

/// a - b == 0  =>  a == b, and likewise for `!=`. An order would not survive a difference that wraps.
pub(crate) fn compare_terms(op: Cmp, rw: &mut Rewriter) -> Option<()> {
    let terms = |difference: Value, zero: Value| {
        let difference = difference.producer::<Sub>(rw).filter(|_| zero.constant_i64(rw) == Some(0))?;
        Some((difference.lhs(rw), difference.rhs(rw)))
    };
    let (lhs, rhs) = terms(op.lhs(rw), op.rhs(rw)).or_else(|| terms(op.rhs(rw), op.lhs(rw)).map(|(a, b)| (b, a)))?;
    let predicate = Some(op.predicate(rw)).filter(|each| matches!(each, Predicate::Eq | Predicate::Ne))?;
    let direct = Cmp::build(rw, predicate, lhs, rhs);
    rw.replace(op, direct)
}
