//! Rewrites affine expressions as linear combinations, naming each part that is not linear.

use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::{AffineExpr, AffineOperator as Op};
use crate::{List, limits};

/// A variable of a [`LinearForm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LinearTerm {
    /// A dimension, by position.
    Dim(usize),
    /// A symbol, by position.
    Symbol(usize),
    /// A quotient or a semi-affine term, by position in [`Flattener::locals`].
    Local(usize),
}

/// A sum of multiples of variables, and a constant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinearForm {
    terms: List<(LinearTerm, i64)>,
    constant: i64,
}

impl LinearForm {
    /// The variables in ascending order, with their coefficients, none of which is zero.
    pub fn terms(&self) -> &[(LinearTerm, i64)] {
        &self.terms
    }

    /// The constant term.
    pub fn constant(&self) -> i64 {
        self.constant
    }

    /// Adds a multiple of a variable, or gives `None` on overflow or past the limit on terms.
    pub(super) fn add_term(&mut self, term: LinearTerm, coefficient: i64) -> Option<()> {
        match self.terms.binary_search_by_key(&term, |&(term, _)| term) {
            Ok(index) => match self.terms[index].1.checked_add(coefficient)? {
                0 => _ = self.terms.remove(index),
                sum => self.terms[index].1 = sum,
            },
            Err(index) if coefficient != 0 => self.terms.insert(index, (term, coefficient)),
            Err(_) => {}
        }
        (self.terms.len() <= limits::NESTING_DEPTH).then_some(())
    }

    fn add_constant(&mut self, value: i64) -> Option<()> {
        self.constant = self.constant.checked_add(value)?;
        Some(())
    }

    fn add_multiple(&mut self, other: &Self, factor: i64) -> Option<()> {
        for &(term, coefficient) in &other.terms {
            self.add_term(term, coefficient.checked_mul(factor)?)?;
        }
        self.add_constant(other.constant.checked_mul(factor)?)
    }

    /// The fraction `self / divisor` in lowest terms, for a positive divisor.
    fn reduced(&self, divisor: i64) -> (Self, i64) {
        let numbers = self.terms.iter().map(|&(_, coefficient)| coefficient).chain([self.constant]);
        let common = numbers.fold(divisor, |common, number| common.gcd(&(number % common)));
        let terms = self.terms.iter().map(|&(term, coefficient)| (term, coefficient / common));
        (Self { terms: terms.collect(), constant: self.constant / common }, divisor / common)
    }
}

/// Flattens expressions over one list of locals, so that equal quotients cancel.
#[derive(Default)]
pub struct Flattener {
    locals: Vec<AffineExpr>,
    positions: FxHashMap<AffineExpr, usize>,
}

impl Flattener {
    /// What each [`LinearTerm::Local`] stands for, in the order of first use.
    pub fn locals(&self) -> &[AffineExpr] {
        &self.locals
    }

    /// The linear form of `expr`.
    ///
    /// Gives `None` if it divides by a constant that is not positive, a coefficient overflows,
    /// or the form would outgrow the [limits](AffineExpr::is_within_limits).
    pub fn flatten(&mut self, expr: &AffineExpr) -> Option<LinearForm> {
        let mut form = LinearForm::default();
        self.accumulate(expr, 1, &mut form)?;
        Some(form)
    }

    /// The expression that `form` stands for, with its terms in order and the constant last.
    pub fn expand(&self, form: &LinearForm) -> AffineExpr {
        self.sum(&form.terms, form.constant)
    }

    pub(super) fn sum(&self, terms: &[(LinearTerm, i64)], constant: i64) -> AffineExpr {
        let multiple = |&(term, coefficient): &(LinearTerm, i64)| match term {
            LinearTerm::Dim(position) => AffineExpr::Dim(position) * coefficient,
            LinearTerm::Symbol(position) => AffineExpr::Symbol(position) * coefficient,
            LinearTerm::Local(position) => &self.locals[position] * coefficient,
        };
        terms.iter().map(multiple).sum::<AffineExpr>() + constant
    }

    /// Adds `factor * expr` to `form`.
    fn accumulate(&mut self, expr: &AffineExpr, factor: i64, form: &mut LinearForm) -> Option<()> {
        let (operator, lhs, rhs) = match expr {
            AffineExpr::Constant(value) => return form.add_constant(value.checked_mul(factor)?),
            AffineExpr::Dim(position) => return form.add_term(LinearTerm::Dim(*position), factor),
            AffineExpr::Symbol(position) => {
                return form.add_term(LinearTerm::Symbol(*position), factor);
            }
            AffineExpr::Binary(node) => node.parts(),
        };
        expr.descend(|| match (operator, rhs.as_constant()) {
            (Op::Add, _) => {
                self.accumulate(lhs, factor, form)?;
                self.accumulate(rhs, factor, form)
            }
            (Op::Mul, Some(scale)) => self.accumulate(lhs, factor.checked_mul(scale)?, form),
            (_, Some(..=0)) => None,
            (_, Some(divisor)) => form.add_multiple(&self.divide(operator, lhs, divisor)?, factor),
            (_, None) => {
                let (lhs, rhs) = (self.flatten(lhs)?, self.flatten(rhs)?);
                let term = AffineExpr::binary(operator, self.expand(&lhs), self.expand(&rhs));
                form.add_term(self.local(term)?, factor)
            }
        })
    }

    /// Flattens a quotient or remainder by a positive constant.
    fn divide(&mut self, operator: Op, dividend: &AffineExpr, divisor: i64) -> Option<LinearForm> {
        let dividend = self.flatten(dividend)?;
        let (numerator, denominator) = dividend.reduced(divisor);
        if denominator == 1 {
            return Some(if operator == Op::Mod { LinearForm::default() } else { numerator });
        }
        // `x mod c` is `x - (x floordiv c) * c`.
        let (mut form, rounding, coefficient) = match operator {
            Op::Mod => (dividend, Op::FloorDiv, -divisor),
            _ => (LinearForm::default(), operator, 1),
        };
        let quotient = AffineExpr::binary(rounding, self.expand(&numerator), denominator.into());
        form.add_term(self.local(quotient)?, coefficient)?;
        Some(form)
    }

    fn local(&mut self, expr: AffineExpr) -> Option<LinearTerm> {
        let expr = expr.is_within_limits().then_some(expr)?;
        let position = self.positions.entry(expr).or_insert_with_key(|expr| {
            self.locals.push(expr.clone());
            self.locals.len() - 1
        });
        Some(LinearTerm::Local(*position))
    }
}
