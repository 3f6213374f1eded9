//! Affine maps that only pick and reorder dimensions.

use std::mem::replace;

use super::AffineExpr::{self, Constant, Dim};
use super::AffineMap;
use crate::List;

impl AffineMap {
    /// The map from `dim_count` dimensions to those at `positions`.
    pub fn projection(dim_count: usize, positions: impl IntoIterator<Item = usize>) -> Self {
        Self::new(dim_count, 0, positions.into_iter().map(Dim))
    }

    /// `(d0, ..., dn) -> (d0, ..., dn)`.
    pub fn identity(rank: usize) -> Self {
        Self::projection(rank, 0..rank)
    }

    /// The map from `dim_count` dimensions to the last `result_count` of them.
    pub fn minor_identity(dim_count: usize, result_count: usize) -> Self {
        Self::projection(dim_count, dim_count - result_count..dim_count)
    }

    /// The map whose result `i` is dimension `positions[i]`.
    pub fn permutation(positions: &[usize]) -> Self {
        Self::projection(positions.len(), positions.iter().copied())
    }

    /// Whether the results are all the dimensions, in order. Unused symbols do not matter.
    pub fn is_identity(&self) -> bool {
        self.results().iter().map(AffineExpr::as_dim).eq((0..self.dim_count()).map(Some))
    }

    /// Whether there are no symbols and the results are the last dimensions, in order.
    pub fn is_minor_identity(&self) -> bool {
        self.minor_identity_broadcasts().is_some_and(|broadcasts| broadcasts.is_empty())
    }

    /// The positions of the results that are 0, if this is a minor identity apart from those.
    pub fn minor_identity_broadcasts(&self) -> Option<List<usize>> {
        let first = self.dim_count().checked_sub(self.results().len())?;
        let others = self.results().iter().enumerate().filter(|&(at, result)| *result != Dim(first + at));
        let broadcasts = others.map(|(at, result)| (*result == Constant(0)).then_some(at));
        (self.symbol_count() == 0).then(|| broadcasts.collect())?
    }

    /// Whether there are no symbols and the results are all the dimensions, each once.
    pub fn is_permutation(&self) -> bool {
        self.results().len() == self.dim_count() && self.is_projected_permutation(false)
    }

    /// Whether there are no symbols and the results are distinct dimensions, or 0 where allowed.
    pub fn is_projected_permutation(&self, allow_zeros: bool) -> bool {
        let mut seen = List::from_elem(false, self.dim_count());
        self.symbol_count() == 0
            && self.results().len() <= self.dim_count()
            && self.results().iter().all(|result| match *result {
                Dim(position) => !replace(&mut seen[position], true),
                Constant(0) => allow_zeros,
                _ => false,
            })
    }

    /// The position of the dimension that each result is, if all are dimensions.
    pub fn dim_positions(&self) -> Option<List<usize>> {
        self.results().iter().map(AffineExpr::as_dim).collect()
    }

    /// For each dimension, the position of the first result that is just that dimension.
    pub fn result_positions(&self) -> List<Option<usize>> {
        let mut positions = List::from_elem(None, self.dim_count());
        for (at, result) in self.results().iter().enumerate() {
            if let Dim(position) = *result {
                positions[position].get_or_insert(at);
            }
        }
        positions
    }

    /// The map from the results back to the dimensions, if each dimension is some result.
    pub fn inverse_permutation(&self) -> Option<Self> {
        let positions: Option<List<usize>> = self.result_positions().into_iter().collect();
        Some(Self::projection(self.results().len(), positions?))
    }

    /// The map from the results back to the dimensions, with 0 for each that is no result.
    pub fn inverse_with_broadcasts(&self) -> Self {
        let results = self.result_positions().into_iter().map(|at| at.map_or(Constant(0), Dim));
        Self::new(self.results().len(), 0, results)
    }

    /// Picks from `items`, one for each dimension, if all results are dimensions.
    pub fn permute<T: Clone>(&self, items: &[T]) -> Option<List<T>> {
        self.results().iter().map(|result| Some(items[result.as_dim()?].clone())).collect()
    }
}
