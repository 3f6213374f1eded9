//! Builds affine expressions, simplifying them on the way.
//!
//! These rules decide how a parsed map prints, so they are part of the text format. Each looks
//! only at the top of its operands, and is skipped where a constant would overflow.

use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Rem, Sub};

use super::AffineExpr::{self, Constant, Dim, Symbol};
use super::AffineOperator as Op;

impl AffineExpr {
    /// Applies `operator`.
    pub fn binary(operator: Op, lhs: Self, rhs: Self) -> Self {
        if let (Constant(a), Constant(b)) = (&lhs, &rhs) {
            return operator.evaluate(*a, *b).map_or_else(|_| Self::node(operator, lhs, rhs), Constant);
        }
        let commutes = matches!(operator, Op::Add | Op::Mul);
        let swap = commutes && goes_after(&lhs, &rhs);
        let (first, second) = if swap { (&rhs, &lhs) } else { (&lhs, &rhs) };
        let simpler = first.descend(|| match operator {
            Op::Add => simplify_sum(first, second),
            Op::Mul => simplify_product(first, second),
            Op::Mod => simplify_remainder(first, second.as_constant()?),
            Op::FloorDiv | Op::CeilDiv => simplify_quotient(operator, first, second.as_constant()?),
        });
        simpler.unwrap_or_else(|| match swap {
            true => Self::node(operator, rhs, lhs),
            false => Self::node(operator, lhs, rhs),
        })
    }

    /// The quotient rounded down.
    pub fn floor_div(&self, divisor: impl Into<Self>) -> Self {
        Self::binary(Op::FloorDiv, self.clone(), divisor.into())
    }

    /// The quotient rounded up.
    pub fn ceil_div(&self, divisor: impl Into<Self>) -> Self {
        Self::binary(Op::CeilDiv, self.clone(), divisor.into())
    }
}

/// The order of commuting operands: dimensions, symbols, constants; bare inputs by position.
fn goes_after(lhs: &AffineExpr, rhs: &AffineExpr) -> bool {
    match (lhs, rhs) {
        (Constant(_), _) => true,
        (Dim(a), Dim(b)) | (Symbol(a), Symbol(b)) => a > b,
        _ => !lhs.has_dims() && rhs.has_dims(),
    }
}

fn simplify_sum(lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    if *rhs == Constant(0) {
        return Some(lhs.clone());
    }
    like_terms(lhs, rhs)
        .or_else(|| constant_last(Op::Add, lhs, rhs))
        .or_else(|| remainder(lhs, rhs))
        .or_else(|| quotient_to_last_term(lhs, rhs))
}

/// `x * a + x * b  =>  x * (a + b)`
fn like_terms(lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    let (x, a) = lhs.with_constant(Op::Mul).unwrap_or((lhs, 1));
    let (y, b) = rhs.with_constant(Op::Mul).unwrap_or((rhs, 1));
    a.checked_add(b).filter(|_| x == y).map(|factor| x * factor)
}

/// `(x + a) + b  =>  x + (a + b)` and `(x + a) + y  =>  (x + y) + a`, and the same for products.
fn constant_last(operator: Op, lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    let (x, a) = lhs.with_constant(operator)?;
    let (rest, constant) = match *rhs {
        Constant(b) => (x.clone(), operator.evaluate(a, b).ok()?),
        // Moving one of two constants that could not be merged would only bring the other last.
        _ if x.as_constant().is_some() => return None,
        _ => (AffineExpr::binary(operator, x.clone(), rhs.clone()), a),
    };
    Some(AffineExpr::binary(operator, rest, Constant(constant)))
}

/// `x - (x floordiv q) * q  =>  x mod q`
fn remainder(x: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    let (scaled, factor) = rhs.with_constant(Op::Mul)?;
    let (quotient, divisor) = match scaled.operands_of(Op::Mul) {
        Some((quotient, divisor)) if factor == -1 => (quotient, divisor.clone()),
        _ => (scaled, Constant(factor.checked_neg().filter(|&divisor| divisor > 0)?)),
    };
    (quotient.operands_of(Op::FloorDiv)? == (x, &divisor)).then(|| x % divisor)
}

/// `(x + y) + (z floordiv q) * k  =>  x + (y + (z floordiv q) * k)`, if that inner sum simplifies
/// or changes order.
fn quotient_to_last_term(lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    let (x, y) = lhs.operands_of(Op::Add)?;
    let (quotient, _) = rhs.operands_of(Op::Mul)?;
    quotient.operands_of(Op::FloorDiv)?;
    Some(x + if goes_after(y, rhs) { y + rhs } else { y.descend(|| simplify_sum(y, rhs))? })
}

fn simplify_product(lhs: &AffineExpr, rhs: &AffineExpr) -> Option<AffineExpr> {
    match rhs {
        Constant(0) => Some(Constant(0)),
        Constant(1) => Some(lhs.clone()),
        _ if rhs.has_dims() => None,
        _ => constant_last(Op::Mul, lhs, rhs),
    }
}

fn simplify_quotient(operator: Op, lhs: &AffineExpr, divisor: i64) -> Option<AffineExpr> {
    match divisor {
        0 => return None,
        1 => return Some(lhs.clone()),
        _ => {}
    }
    if let Some((x, factor)) = lhs.with_constant(Op::Mul) {
        return (factor.checked_rem(divisor)? == 0).then(|| x * (factor / divisor));
    }
    let (x, y) = lhs.operands_of(Op::Add).filter(|_| operator == Op::FloorDiv)?;
    (x.is_multiple_of(divisor) || y.is_multiple_of(divisor)).then(|| x.floor_div(divisor) + y.floor_div(divisor))
}

fn simplify_remainder(lhs: &AffineExpr, divisor: i64) -> Option<AffineExpr> {
    if divisor < 1 {
        return None;
    }
    if lhs.is_multiple_of(divisor) {
        return Some(Constant(0));
    }
    match lhs.as_binary()? {
        (Op::Add, x, y) if x.is_multiple_of(divisor) => Some(y % divisor),
        (Op::Add, x, y) if y.is_multiple_of(divisor) => Some(x % divisor),
        (Op::Mod, x, &Constant(inner @ 1..)) if inner % divisor == 0 => Some(x % divisor),
        _ => None,
    }
}

macro_rules! operators {
    ($($lhs:ty),*) => {$(
        operators!(@binary $lhs, Add::add, Op::Add);
        operators!(@binary $lhs, Mul::mul, Op::Mul);
        operators!(@binary $lhs, Rem::rem, Op::Mod);

        impl<T: Into<AffineExpr>> Sub<T> for $lhs {
            type Output = AffineExpr;

            fn sub(self, rhs: T) -> AffineExpr {
                self.add(rhs.into().neg())
            }
        }

        impl Neg for $lhs {
            type Output = AffineExpr;

            fn neg(self) -> AffineExpr {
                self * -1
            }
        }
    )*};
    (@binary $lhs:ty, $trait:ident::$method:ident, $operator:expr) => {
        impl<T: Into<AffineExpr>> $trait<T> for $lhs {
            type Output = AffineExpr;

            fn $method(self, rhs: T) -> AffineExpr {
                AffineExpr::binary($operator, self.into(), rhs.into())
            }
        }
    };
}

operators!(AffineExpr, &AffineExpr);

impl Sum for AffineExpr {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Constant(0), Add::add)
    }
}
