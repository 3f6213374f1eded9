//! Affine maps: lists of expressions over the same inputs.

use num_integer::Integer;
use rustc_hash::FxHashSet;

use super::AffineExpr::{self, Constant, Dim, Symbol};
use super::Unevaluated;
use crate::List;

/// `(d0, d1)[s0] -> (d0 + s0, d1)`. Its inputs are the dimensions, then the symbols.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct AffineMap {
    dim_count: usize,
    symbol_count: usize,
    results: List<AffineExpr>,
}

impl AffineMap {
    /// A map with the given results, which may only use the inputs that it declares.
    pub fn new(dim_count: usize, symbol_count: usize, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        Self { dim_count, symbol_count, results: results.into_iter().collect() }
    }

    /// A map with just enough inputs for its results.
    pub fn infer(results: impl IntoIterator<Item = AffineExpr>) -> Self {
        let mut map = Self::new(0, 0, results);
        for result in &map.results {
            result.walk(&mut |part| match *part {
                Dim(position) => map.dim_count = map.dim_count.max(position + 1),
                Symbol(position) => map.symbol_count = map.symbol_count.max(position + 1),
                _ => {}
            });
        }
        map
    }

    /// `() -> (value)`.
    pub fn constant(value: i64) -> Self {
        Self::new(0, 0, [Constant(value)])
    }

    /// `()[s0] -> (s0)`.
    pub fn symbol_identity() -> Self {
        Self::new(0, 1, [Symbol(0)])
    }

    /// The results of all `maps` in a row. They share their dimensions, and keep their own symbols.
    pub fn concat<'a>(maps: impl IntoIterator<Item = &'a Self>) -> Self {
        maps.into_iter().fold(Self::default(), |mut all, map| {
            all.results.extend(map.shift_symbols(0, all.symbol_count).results);
            all.dim_count = all.dim_count.max(map.dim_count);
            all.symbol_count += map.symbol_count;
            all
        })
    }

    /// The number of dimensions.
    #[inline]
    pub fn dim_count(&self) -> usize {
        self.dim_count
    }

    /// The number of symbols.
    #[inline]
    pub fn symbol_count(&self) -> usize {
        self.symbol_count
    }

    /// The number of dimensions and symbols.
    #[inline]
    pub fn input_count(&self) -> usize {
        self.dim_count + self.symbol_count
    }

    /// The results.
    #[inline]
    pub fn results(&self) -> &[AffineExpr] {
        &self.results
    }

    /// Whether this is `() -> ()`.
    pub fn is_empty(&self) -> bool {
        self.input_count() == 0 && self.results.is_empty()
    }

    /// The value of the only result, if there is one and it is a constant.
    pub fn single_constant(&self) -> Option<i64> {
        match self.results[..] {
            [Constant(value)] => Some(value),
            _ => None,
        }
    }

    /// The values of the results, if all are constants.
    pub fn constants(&self) -> Option<List<i64>> {
        self.results.iter().map(AffineExpr::as_constant).collect()
    }

    /// The largest number seen to divide every result; 0 if they are all zero.
    pub fn largest_known_divisor(&self) -> u64 {
        self.results.iter().fold(0, |common, result| common.gcd(&result.largest_known_divisor()))
    }

    /// A map over the same inputs with other results.
    pub fn with_results(&self, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        Self::new(self.dim_count, self.symbol_count, results)
    }

    /// Keeps the results at `positions`, in that order.
    pub fn select_results(&self, positions: impl IntoIterator<Item = usize>) -> Self {
        self.with_results(positions.into_iter().map(|position| self.results[position].clone()))
    }

    /// Keeps the first of each set of equal results.
    pub fn without_duplicate_results(&self) -> Self {
        let mut seen = FxHashSet::default();
        self.with_results(self.results.iter().filter(|&result| seen.insert(result)).cloned())
    }

    /// Each result in its [canonical form](AffineExpr::simplified).
    pub fn simplified(&self) -> Self {
        self.with_results(self.results.iter().map(AffineExpr::simplified))
    }

    /// Replaces the inputs by expressions over `dim_count` dimensions and `symbol_count` symbols.
    pub fn replace(&self, dims: &[AffineExpr], symbols: &[AffineExpr], dim_count: usize, symbol_count: usize) -> Self {
        Self::new(dim_count, symbol_count, self.results.iter().map(|result| result.replace(dims, symbols)))
    }

    /// Inserts `shift` unused dimensions at position `first`.
    pub fn shift_dims(&self, first: usize, shift: usize) -> Self {
        let results = self.results.iter().map(|result| result.shift_dims(first, shift));
        Self::new(self.dim_count + shift, self.symbol_count, results)
    }

    /// Inserts `shift` unused symbols at position `first`.
    pub fn shift_symbols(&self, first: usize, shift: usize) -> Self {
        let results = self.results.iter().map(|result| result.shift_symbols(first, shift));
        Self::new(self.dim_count, self.symbol_count + shift, results)
    }

    /// Applies this map to the results of `inner`, whose symbols come after this map's own.
    pub fn compose(&self, inner: &Self) -> Self {
        assert_eq!(self.dim_count, inner.results.len(), "composed maps do not fit together");
        let inner = inner.shift_symbols(0, self.symbol_count);
        self.replace(&inner.results, &[], inner.dim_count, inner.symbol_count)
    }

    /// The values of all results, given one entry for each input: a number, or perhaps a number.
    pub fn evaluate<T: Copy + Into<Option<i64>>>(&self, inputs: &[T]) -> Result<List<i64>, Unevaluated> {
        let (dims, symbols) = inputs.split_at(self.dim_count);
        self.results.iter().map(|result| result.evaluate(dims, symbols)).collect()
    }

    /// Turns into constants those results that the known inputs decide.
    pub fn partially_evaluated(&self, inputs: &[Option<i64>]) -> Self {
        let (dims, symbols) = inputs.split_at(self.dim_count);
        let fold = |result: &AffineExpr| result.evaluate(dims, symbols).map_or_else(|_| result.clone(), Constant);
        self.with_results(self.results.iter().map(fold))
    }

    /// For each input, whether some result uses it.
    pub fn used_inputs(&self) -> List<bool> {
        let mut used = List::from_elem(false, self.input_count());
        for result in &self.results {
            result.walk(&mut |part| match *part {
                Dim(position) => used[position] = true,
                Symbol(position) => used[self.dim_count + position] = true,
                _ => {}
            });
        }
        used
    }

    /// Keeps the inputs at the positions that `keep` accepts, renumbered. The others become zero.
    pub fn retain_inputs(&self, keep: impl Fn(usize) -> bool) -> Self {
        let renumber = |positions: std::ops::Range<usize>, leaf: fn(usize) -> AffineExpr| {
            let mut kept = 0;
            let mut next = || {
                kept += 1;
                leaf(kept - 1)
            };
            let leaves: List<_> = positions.map(|at| if keep(at) { next() } else { Constant(0) }).collect();
            (leaves, kept)
        };
        let (dims, dim_count) = renumber(0..self.dim_count, Dim);
        let (symbols, symbol_count) = renumber(self.dim_count..self.input_count(), Symbol);
        self.replace(&dims, &symbols, dim_count, symbol_count)
    }

    /// Drops the dimensions that no result uses.
    pub fn without_unused_dims(&self) -> Self {
        let used = self.used_inputs();
        self.retain_inputs(|position| used[position] || position >= self.dim_count)
    }

    /// Drops the symbols that no result uses.
    pub fn without_unused_symbols(&self) -> Self {
        let used = self.used_inputs();
        self.retain_inputs(|position| used[position] || position < self.dim_count)
    }
}
