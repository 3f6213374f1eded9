//! Integer sets: the points at which affine constraints hold.

use super::{AffineExpr, AffineMap, Unevaluated};
use crate::List;

/// `expr == 0` or `expr >= 0`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AffineConstraint {
    /// What is compared with zero.
    pub expr: AffineExpr,
    /// Whether it must be zero, and not merely at least that.
    pub is_equality: bool,
}

/// `(d0)[s0] : (d0 >= 0, d0 - s0 == 0)`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    /// One result for each constraint.
    map: AffineMap,
    equalities: List<bool>,
}

impl IntegerSet {
    /// The points that meet all `constraints`. With none, the set gets the constraint `0 == 0`.
    pub fn new(dim_count: usize, symbol_count: usize, constraints: impl IntoIterator<Item = AffineConstraint>) -> Self {
        let (exprs, equalities): (List<_>, List<_>) =
            constraints.into_iter().map(|constraint| (constraint.expr, constraint.is_equality)).unzip();
        if exprs.is_empty() {
            return Self::constant_is_zero(dim_count, symbol_count, 0);
        }
        Self { map: AffineMap::new(dim_count, symbol_count, exprs), equalities }
    }

    /// The canonical set without points: `1 == 0`.
    pub fn empty(dim_count: usize, symbol_count: usize) -> Self {
        Self::constant_is_zero(dim_count, symbol_count, 1)
    }

    fn constant_is_zero(dim_count: usize, symbol_count: usize, value: i64) -> Self {
        Self::new(dim_count, symbol_count, [AffineConstraint { expr: value.into(), is_equality: true }])
    }

    /// Whether this is written as [`IntegerSet::empty`] is. Other sets can lack points too.
    pub fn is_canonical_empty(&self) -> bool {
        self.map.single_constant() == Some(1) && self.equalities[0]
    }

    /// The number of dimensions.
    pub fn dim_count(&self) -> usize {
        self.map.dim_count()
    }

    /// The number of symbols.
    pub fn symbol_count(&self) -> usize {
        self.map.symbol_count()
    }

    /// The number of dimensions and symbols.
    pub fn input_count(&self) -> usize {
        self.map.input_count()
    }

    /// The constraints, of which there is at least one.
    pub fn constraints(&self) -> impl ExactSizeIterator<Item = AffineConstraint> {
        let pairs = self.map.results().iter().zip(&self.equalities);
        pairs.map(|(expr, &is_equality)| AffineConstraint { expr: expr.clone(), is_equality })
    }

    /// The constrained expressions as a map, so that what works on maps works on sets.
    pub fn as_map(&self) -> &AffineMap {
        &self.map
    }

    /// The same comparisons on the results of `map`, a changed [`as_map`](Self::as_map).
    pub fn with_map(&self, map: AffineMap) -> Self {
        assert_eq!(map.results().len(), self.equalities.len(), "one result for each constraint");
        Self { map, equalities: self.equalities.clone() }
    }

    /// Whether a point, given as dimensions and then symbols, is in the set.
    pub fn contains<T: Copy + Into<Option<i64>>>(&self, inputs: &[T]) -> Result<bool, Unevaluated> {
        let mut values = self.map.evaluate(inputs)?.into_iter().zip(&self.equalities);
        Ok(values.all(|(value, &is_equality)| if is_equality { value == 0 } else { value >= 0 }))
    }
}
