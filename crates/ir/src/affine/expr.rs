//! Affine expressions: their shape, and what can be asked of one or put into one.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use num_integer::Integer;
use rustc_hash::FxBuildHasher;

use crate::limits;

/// An integer function of dimensions and symbols.
///
/// Build one with `+`, `-`, `*`, `%`, [`floor_div`](Self::floor_div) and
/// [`ceil_div`](Self::ceil_div), which simplify as they go. Cloning and hashing cost O(1).
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum AffineExpr {
    /// `42`.
    Constant(i64),
    /// `d0`, by position.
    Dim(usize),
    /// `s0`, by position.
    Symbol(usize),
    /// An operator and its two operands.
    Binary(Arc<AffineBinary>),
}

/// The operators of affine expressions. `a - b` is kept as `a + b * -1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOperator {
    /// `+`.
    Add,
    /// `*`.
    Mul,
    /// `mod`: the remainder in `0..divisor`, defined for a positive divisor.
    Mod,
    /// `floordiv`: the quotient rounded down.
    FloorDiv,
    /// `ceildiv`: the quotient rounded up.
    CeilDiv,
}

/// An inner node of an [`AffineExpr`].
///
/// It remembers what building on top of it needs to know, so that this never walks the tree.
#[derive(PartialEq, Eq)]
pub struct AffineBinary {
    // First, so that unequal nodes almost always compare in one step.
    hash: u64,
    divisor: u64,
    depth: u32,
    size: u32,
    has_dims: bool,
    is_pure: bool,
    operator: AffineOperator,
    operands: Operands,
}

#[derive(Eq)]
struct Operands(AffineExpr, AffineExpr);

impl PartialEq for Operands {
    fn eq(&self, other: &Self) -> bool {
        self.0.descend(|| self.0 == other.0) && self.1.descend(|| self.1 == other.1)
    }
}

impl Hash for AffineBinary {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl AffineBinary {
    /// The operator, the left operand and the right operand.
    #[inline]
    pub fn parts(&self) -> (AffineOperator, &AffineExpr, &AffineExpr) {
        (self.operator, &self.operands.0, &self.operands.1)
    }
}

/// Why an expression has no constant value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unevaluated {
    /// It needs an input that was not given.
    Unknown,
    /// Some step does not fit in 64 bits.
    Overflow,
    /// It divides by zero, or takes a remainder by a number that is not positive.
    Poison,
}

impl AffineOperator {
    /// Applies the operator to numbers.
    pub fn evaluate(self, lhs: i64, rhs: i64) -> Result<i64, Unevaluated> {
        let result = match self {
            Self::Add => lhs.checked_add(rhs),
            Self::Mul => lhs.checked_mul(rhs),
            Self::Mod if rhs > 0 => Some(lhs.rem_euclid(rhs)),
            Self::FloorDiv if rhs != 0 => lhs.checked_div(rhs).map(|_| Integer::div_floor(&lhs, &rhs)),
            Self::CeilDiv if rhs != 0 => lhs.checked_div(rhs).map(|_| Integer::div_ceil(&lhs, &rhs)),
            _ => return Err(Unevaluated::Poison),
        };
        result.ok_or(Unevaluated::Overflow)
    }

    /// A number that divides every value of `lhs <operator> rhs`.
    fn known_divisor(self, lhs: &AffineExpr, rhs: &AffineExpr) -> u64 {
        let (left, right) = (lhs.largest_known_divisor(), rhs.largest_known_divisor());
        match (self, rhs) {
            (Self::Add | Self::Mod, _) => left.gcd(&right),
            (Self::Mul, _) => left.checked_mul(right).unwrap_or(left.max(right)),
            (_, AffineExpr::Constant(_)) if left.checked_rem(right) == Some(0) => left / right,
            _ => 1,
        }
    }
}

impl From<i64> for AffineExpr {
    fn from(value: i64) -> Self {
        Self::Constant(value)
    }
}

impl From<&AffineExpr> for AffineExpr {
    fn from(expr: &AffineExpr) -> Self {
        expr.clone()
    }
}

impl AffineExpr {
    /// A node exactly as given.
    pub(super) fn node(operator: AffineOperator, lhs: Self, rhs: Self) -> Self {
        let is_linear = match operator {
            AffineOperator::Add => true,
            AffineOperator::Mul => lhs.as_constant().or(rhs.as_constant()).is_some(),
            _ => rhs.as_constant().is_some(),
        };
        Self::Binary(Arc::new(AffineBinary {
            hash: FxBuildHasher.hash_one((operator, &lhs, &rhs)),
            divisor: operator.known_divisor(&lhs, &rhs),
            depth: 1 + lhs.depth().max(rhs.depth()) as u32,
            size: (1 + lhs.size()).saturating_add(rhs.size()).try_into().unwrap_or(u32::MAX),
            has_dims: lhs.has_dims() || rhs.has_dims(),
            is_pure: is_linear && lhs.is_pure_affine() && rhs.is_pure_affine(),
            operator,
            operands: Operands(lhs, rhs),
        }))
    }

    /// Runs one level of a recursion over this expression, with more stack if it is deep.
    #[inline]
    pub(super) fn descend<R>(&self, level: impl FnOnce() -> R) -> R {
        const SHALLOW: usize = 32;
        if self.depth() <= SHALLOW { level() } else { stacker::maybe_grow(256 << 10, 4 << 20, level) }
    }

    #[inline]
    fn inner(&self) -> Option<&AffineBinary> {
        match self {
            Self::Binary(node) => Some(node),
            _ => None,
        }
    }

    /// The value, if this is a constant.
    #[inline]
    pub fn as_constant(&self) -> Option<i64> {
        match *self {
            Self::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The position, if this is a dimension.
    #[inline]
    pub fn as_dim(&self) -> Option<usize> {
        match *self {
            Self::Dim(position) => Some(position),
            _ => None,
        }
    }

    /// The position, if this is a symbol.
    #[inline]
    pub fn as_symbol(&self) -> Option<usize> {
        match *self {
            Self::Symbol(position) => Some(position),
            _ => None,
        }
    }

    /// The operator and operands, unless this is a leaf.
    #[inline]
    pub fn as_binary(&self) -> Option<(AffineOperator, &Self, &Self)> {
        self.inner().map(AffineBinary::parts)
    }

    /// The operands, if this applies `operator`.
    #[inline]
    pub fn operands_of(&self, operator: AffineOperator) -> Option<(&Self, &Self)> {
        let (found, lhs, rhs) = self.as_binary()?;
        (found == operator).then_some((lhs, rhs))
    }

    /// The operands, if this applies `operator` with a constant on the right.
    #[inline]
    pub fn with_constant(&self, operator: AffineOperator) -> Option<(&Self, i64)> {
        let (lhs, rhs) = self.operands_of(operator)?;
        Some((lhs, rhs.as_constant()?))
    }

    /// The number of operators on the longest path to a leaf.
    #[inline]
    pub fn depth(&self) -> usize {
        self.inner().map_or(0, |node| node.depth as usize)
    }

    /// The number of operators in the text of the expression, up to `u32::MAX`.
    #[inline]
    pub fn size(&self) -> usize {
        self.inner().map_or(0, |node| node.size as usize)
    }

    /// Whether the expression is within the limits. Putting expressions into each other can double
    /// the text at every step, so a rewrite that does it should stop when this no longer holds.
    pub fn is_within_limits(&self) -> bool {
        self.depth() <= limits::NESTING_DEPTH && self.size() <= limits::AFFINE_SIZE
    }

    /// Whether any dimension occurs. An expression without one is called symbolic.
    #[inline]
    pub fn has_dims(&self) -> bool {
        self.inner().map_or(self.as_dim().is_some(), |node| node.has_dims)
    }

    /// Whether it multiplies and divides only by constants. Otherwise it is called semi-affine.
    #[inline]
    pub fn is_pure_affine(&self) -> bool {
        self.inner().is_none_or(|node| node.is_pure)
    }

    /// The largest number seen to divide every value of the expression; 0 for the constant 0.
    #[inline]
    pub fn largest_known_divisor(&self) -> u64 {
        match self {
            Self::Constant(value) => value.unsigned_abs(),
            Self::Dim(_) | Self::Symbol(_) => 1,
            Self::Binary(node) => node.divisor,
        }
    }

    /// Whether every value of the expression is seen to be a multiple of `factor`.
    pub fn is_multiple_of(&self, factor: i64) -> bool {
        self.largest_known_divisor().is_multiple_of(factor.unsigned_abs())
    }

    /// Visits every subexpression, operands before their operator.
    pub fn walk(&self, visit: &mut dyn FnMut(&Self)) {
        if let Some((_, lhs, rhs)) = self.as_binary() {
            self.descend(|| {
                lhs.walk(visit);
                rhs.walk(visit);
            });
        }
        visit(self);
    }

    /// Whether `part`, such as a dimension or a symbol, occurs anywhere.
    pub fn contains(&self, part: &Self) -> bool {
        let in_operands = |(_, lhs, rhs): (_, &Self, &Self)| lhs.contains(part) || rhs.contains(part);
        self == part || self.descend(|| self.as_binary().is_some_and(in_operands))
    }

    /// Replaces each outermost subexpression for which `replacement` gives one, and simplifies
    /// the operators above it again.
    pub fn substitute(&self, replacement: &mut dyn FnMut(&Self) -> Option<Self>) -> Self {
        if let Some(replaced) = replacement(self) {
            return replaced;
        }
        let Some((operator, lhs, rhs)) = self.as_binary() else { return self.clone() };
        let new = self.descend(|| (lhs.substitute(replacement), rhs.substitute(replacement)));
        if (lhs, rhs) == (&new.0, &new.1) { self.clone() } else { Self::binary(operator, new.0, new.1) }
    }

    /// Replaces each operator for which `replacement` gives something, after its operands have been.
    pub fn rebuild(&self, replacement: &mut dyn FnMut(&Self) -> Option<Self>) -> Self {
        let Some((operator, lhs, rhs)) = self.as_binary() else { return self.clone() };
        let new = self.descend(|| (lhs.rebuild(replacement), rhs.rebuild(replacement)));
        let rebuilt = if (lhs, rhs) == (&new.0, &new.1) { self.clone() } else { Self::binary(operator, new.0, new.1) };
        replacement(&rebuilt).unwrap_or(rebuilt)
    }

    /// Replaces dimensions and symbols by position. Those past the end of their list stay.
    pub fn replace(&self, dims: &[Self], symbols: &[Self]) -> Self {
        self.substitute(&mut |part| match *part {
            Self::Dim(position) => dims.get(position).cloned(),
            Self::Symbol(position) => symbols.get(position).cloned(),
            _ => None,
        })
    }

    /// Adds `shift` to the position of every dimension from `first` on.
    pub fn shift_dims(&self, first: usize, shift: usize) -> Self {
        self.substitute(&mut |part| Some(Self::Dim(part.as_dim().filter(|&at| at >= first)? + shift)))
    }

    /// Adds `shift` to the position of every symbol from `first` on.
    pub fn shift_symbols(&self, first: usize, shift: usize) -> Self {
        self.substitute(&mut |part| Some(Self::Symbol(part.as_symbol().filter(|&at| at >= first)? + shift)))
    }

    /// The value for the given inputs, any of which may be unknown or left off.
    pub fn evaluate<T>(&self, dims: &[T], symbols: &[T]) -> Result<i64, Unevaluated>
    where
        T: Copy + Into<Option<i64>>,
    {
        let known = |input: Option<&T>| input.and_then(|&input| input.into()).ok_or(Unevaluated::Unknown);
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Dim(position) => known(dims.get(*position)),
            Self::Symbol(position) => known(symbols.get(*position)),
            Self::Binary(node) => self.descend(|| {
                let (operator, lhs, rhs) = node.parts();
                operator.evaluate(lhs.evaluate(dims, symbols)?, rhs.evaluate(dims, symbols)?)
            }),
        }
    }
}
