//! The canonical form of an affine expression: like terms gathered, in a fixed order.

use std::cmp::Reverse;

use super::AffineExpr::{self, Constant, Dim, Symbol};
use super::{AffineOperator as Op, Flattener, LinearTerm};
use crate::List;

impl AffineExpr {
    /// An equal expression with like terms gathered and common factors cancelled.
    pub fn simplified(&self) -> Self {
        if self.depth() == 0 {
            return self.clone();
        }
        let expr = if self.is_pure_affine() { self.clone() } else { cancel_symbols(self) };
        let mut flattener = Flattener::default();
        let Some(form) = flattener.flatten(&expr) else { return expr };
        let expanded = flattener.expand(&form);
        if !expanded.is_within_limits() {
            return expr;
        }
        if expr.is_pure_affine() || expanded == expr {
            return expanded;
        }
        let mut terms = List::from(form.terms());
        terms.sort_by_key(|&(term, _)| Place::of(term, flattener.locals()));
        flattener.sum(&terms, form.constant())
    }
}

/// Where a term goes in a semi-affine sum.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// One operator at most, so it stands with the other terms whose first input has this position.
    Simple(usize, Rank),
    Compound,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Dim,
    DimWithConstant(Reverse<usize>),
    DimWithInput(usize),
    Symbolic,
}

impl Place {
    fn of(term: LinearTerm, locals: &[AffineExpr]) -> Self {
        let (position, rank) = match term {
            LinearTerm::Dim(position) => (position, Rank::Dim),
            LinearTerm::Symbol(position) => (position, Rank::Symbolic),
            LinearTerm::Local(local) => match locals[local].as_binary() {
                Some((_, &Dim(position), Constant(_))) => (position, Rank::DimWithConstant(Reverse(local))),
                Some((_, &Dim(position), &(Dim(other) | Symbol(other)))) => (position, Rank::DimWithInput(other)),
                Some((_, &Symbol(position), rhs)) if rhs.depth() == 0 => (position, Rank::Symbolic),
                _ => return Self::Compound,
            },
        };
        Self::Simple(position, rank)
    }
}

/// Carries out each division by a symbol that is seen to be a factor of the dividend.
fn cancel_symbols(expr: &AffineExpr) -> AffineExpr {
    let Some((operator, lhs, rhs)) = expr.as_binary() else { return expr.clone() };
    let (lhs, rhs) = expr.descend(|| (cancel_symbols(lhs), cancel_symbols(rhs)));
    let cancelled = match (operator, &rhs) {
        (Op::Mod, Symbol(_)) if exact_quotient(&lhs, &rhs).is_some() || is_rounded_down(&lhs, &rhs) => {
            Some(Constant(0))
        }
        (Op::FloorDiv | Op::CeilDiv, Symbol(_)) => rounded_quotient(operator, &lhs, &rhs),
        _ => None,
    };
    cancelled.unwrap_or_else(|| AffineExpr::binary(operator, lhs, rhs))
}

/// `expr / symbol`, if every term of `expr` has that factor.
fn exact_quotient(expr: &AffineExpr, symbol: &AffineExpr) -> Option<AffineExpr> {
    let divide = |part| exact_quotient(part, symbol);
    expr.descend(|| match expr.as_binary() {
        None if expr == symbol => Some(Constant(1)),
        None => (*expr == Constant(0)).then_some(Constant(0)),
        Some((operator @ (Op::Add | Op::Mod), x, y)) => Some(AffineExpr::binary(operator, divide(x)?, divide(y)?)),
        Some((Op::Mul, x, y)) => divide(x).map(|x| x * y).or_else(|| Some(x * divide(y)?)),
        Some(_) => None,
    })
}

/// `expr floordiv symbol` or `expr ceildiv symbol` with the symbol cancelled.
///
/// Two divisions that round the same way can change places, and a multiple of the divisor can
/// be split off a sum. Two rounded terms cannot be divided apart: their remainders add up.
fn rounded_quotient(rounding: Op, expr: &AffineExpr, symbol: &AffineExpr) -> Option<AffineExpr> {
    let rounded = |part| rounded_quotient(rounding, part, symbol);
    expr.descend(|| match expr.as_binary() {
        Some((Op::Add, x, y)) => match exact_quotient(y, symbol) {
            Some(y) => Some(rounded(x)? + y),
            None => Some(exact_quotient(x, symbol)? + rounded(y)?),
        },
        Some((operator, x, y)) if operator == rounding => Some(AffineExpr::binary(operator, rounded(x)?, y.clone())),
        _ => exact_quotient(expr, symbol),
    })
}

/// Whether `expr` is `x - x mod divisor` for some `x`.
fn is_rounded_down(expr: &AffineExpr, divisor: &AffineExpr) -> bool {
    let mut flattener = Flattener::default();
    let Some(form) = flattener.flatten(expr) else { return false };
    form.terms().iter().any(|&(term, coefficient)| {
        let (LinearTerm::Local(local), -1) = (term, coefficient) else { return false };
        let remainder = flattener.locals()[local].clone();
        let Some((x, _)) = remainder.operands_of(Op::Mod).filter(|&(_, by)| by == divisor) else {
            return false;
        };
        flattener.flatten(x).is_some_and(|mut x| x.add_term(term, -1).is_some() && x == form)
    })
}
