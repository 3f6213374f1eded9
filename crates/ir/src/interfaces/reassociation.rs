//! How a reshape groups the dimensions of its larger rank into those of its smaller one.

use std::ops::Range;

use super::multiply_sizes;
use crate::{DYNAMIC, Ir, List, Mixed, Op, Result, Value, bail, ensure};

/// For each dimension of a collapsed shape, the run of dimensions of an expanded shape that it stands for.
///
/// A collapsed shape of rank 0 has no groups, and stands for any number of dimensions of size 1.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Reassociation {
    /// Where each group ends, which is where the next one starts.
    ends: List<usize>,
}

impl Reassociation {
    /// Groups of the given lengths.
    pub fn from_lengths(lengths: impl IntoIterator<Item = usize>) -> Self {
        let mut end = 0;
        let advance = |length| {
            end += length;
            end
        };
        Self { ends: lengths.into_iter().map(advance).collect() }
    }

    /// The groups of a verified op, which stores them as lists of dimensions.
    pub fn from_indices(indices: &[List<i64>]) -> Self {
        Self::from_lengths(indices.iter().map(|group| group.len()))
    }

    /// The groups as an op stores them.
    pub fn to_indices(&self) -> List<List<i64>> {
        self.groups().map(|group| group.map(|dim| dim as i64).collect()).collect()
    }

    /// The number of groups, which is the collapsed rank.
    pub fn group_count(&self) -> usize {
        self.ends.len()
    }

    /// The dimensions that collapsed dimension `dim` stands for.
    pub fn group(&self, dim: usize) -> Range<usize> {
        dim.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[dim]
    }

    /// Every group.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator + Clone {
        (0..self.ends.len()).map(|dim| self.group(dim))
    }

    /// The collapsed dimension whose group holds expanded dimension `dim`.
    pub fn group_of(&self, dim: usize) -> Option<usize> {
        self.ends.iter().position(|&end| dim < end)
    }

    /// The shape that `expanded` collapses to.
    pub fn collapse(&self, expanded: &[i64]) -> List<i64> {
        self.groups().map(|group| product(&expanded[group])).collect()
    }

    /// The shape that `expanded` collapses to, unless one of its sizes does not fit.
    pub fn try_collapse(&self, expanded: &[i64]) -> Option<List<i64>> {
        let size = |sizes: &[i64]| Some(product(sizes)).filter(|&size| size != DYNAMIC || sizes.contains(&DYNAMIC));
        self.groups().map(|group| size(&expanded[group])).collect()
    }

    /// The groups that collapse in one step what `self` and then `outer` collapse in two.
    #[must_use]
    pub fn then(&self, outer: &Self) -> Self {
        Self::from_lengths(outer.groups().map(|group| group.map(|dim| self.group(dim).len()).sum()))
    }

    /// The groups of `finer`'s groups that make up each of this one's, if each starts and ends where one of those does.
    pub fn over(&self, finer: &Self) -> Option<Self> {
        let end_among_finer = |end| finer.ends.iter().rposition(|each| each == end).map(|last| last + 1);
        Some(Self { ends: self.ends.iter().map(end_among_finer).collect::<Option<_>>()? })
    }

    /// The groups that collapse `expanded` to `collapsed`, given only that both have as many elements.
    ///
    /// That settles the size of at most one dynamic dimension. A dimension of size 1 joins the group after it.
    pub fn infer(expanded: &[i64], collapsed: &[i64]) -> Option<Self> {
        if !size_follows_from_count(collapsed) {
            return None;
        }
        let mut ends = List::new();
        for (dim, &size) in collapsed.iter().enumerate() {
            let (start, rest) = (ends.last().copied().unwrap_or(0), &collapsed[dim + 1..]);
            let fits = |&end: &usize| match size {
                _ if rest.is_empty() => end == expanded.len(),
                DYNAMIC => product(&expanded[end..]) == product(rest),
                _ => product(&expanded[start..end]) == size,
            };
            ends.push((start + 1..=expanded.len()).find(fits)?);
        }
        Some(Self { ends }).filter(|groups| groups.try_collapse(expanded).as_deref() == Some(collapsed))
    }

    /// Checks that `indices`, which `op` stores, take `expanded` to `collapsed`, and gives them as groups.
    pub fn verify(op: Op, ir: &Ir, indices: &[List<i64>], expanded: &[i64], collapsed: &[i64]) -> Result<Self> {
        let (count, rank, expanded_rank) = (indices.len(), collapsed.len(), expanded.len());
        ensure!(
            op,
            ir,
            rank <= expanded_rank,
            "has a collapsed rank ({rank}) above its expanded rank ({expanded_rank})"
        );
        ensure!(op, ir, count == rank, "invalid number of reassociation groups: found {count}, expected {rank}");
        let dims = || indices.iter().flatten().copied();
        ensure!(op, ir, dims().eq(0..dims().count() as i64), "reassociation indices must be contiguous");
        if rank == 0 {
            ensure!(op, ir, expanded.iter().all(|&size| size == 1), "can only reshape rank 0 to or from sizes of 1");
            return Ok(Self::default());
        }
        let grouped = dims().count();
        ensure!(op, ir, grouped == expanded_rank, "reassociation has {grouped} indices, but needs {expanded_rank}");
        let groups = Self::from_indices(indices);
        for (dim, (product, &size)) in groups.collapse(expanded).into_iter().zip(collapsed).enumerate() {
            if (size == DYNAMIC) != expanded[groups.group(dim)].contains(&DYNAMIC) {
                bail!(op, ir, "collapsed dim ({dim}) must be dynamic if and only if its reassociation group is");
            }
            ensure!(
                op,
                ir,
                product == size,
                "collapsed dim size ({size}) must equal the size of reassociation group {dim}"
            );
        }
        Ok(groups)
    }
}

fn product(sizes: &[i64]) -> i64 {
    if sizes.contains(&DYNAMIC) { DYNAMIC } else { sizes.iter().copied().fold(1, multiply_sizes) }
}

/// Whether the number of elements settles every size of `shape`.
pub(super) fn size_follows_from_count(shape: &[i64]) -> bool {
    shape.iter().filter(|&&size| size == DYNAMIC).count() <= usize::from(!shape.contains(&0))
}

/// Checks that the `output_shape` that `op` stores as `numbers` and `values` has a size for each of `rank` dimensions.
pub fn verify_output_shape(op: Op, ir: &Ir, numbers: &[i64], values: &[Value], rank: usize) -> Result<()> {
    let found = numbers.len();
    ensure!(op, ir, found == rank, "expected {rank} sizes in output_shape, as the result has, but found {found}");
    Mixed::verify(op, ir, "output_shape", numbers, values)
}
