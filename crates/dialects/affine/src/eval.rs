//! What the ops compute, beyond what [`AffineMap::evaluate`](terrace_ir::AffineMap::evaluate) gives.

use terrace_ir::List;

/// How often a loop from `lower` to `upper` runs, if `step` is positive.
pub fn trip_count(lower: i64, upper: i64, step: i64) -> Option<u64> {
    let distance = if lower < upper { upper.abs_diff(lower) } else { 0 };
    (step > 0).then(|| distance.div_ceil(step.unsigned_abs()))
}

/// The coordinates of `index`, given the sizes of all dimensions but the outermost, if those are positive.
pub fn delinearize(index: i64, inner_sizes: &[i64]) -> Option<List<i64>> {
    let mut coordinates = List::from_elem(index, inner_sizes.len() + 1);
    for (outer, &size) in inner_sizes.iter().enumerate().rev() {
        let rest = (size > 0).then_some(coordinates[outer + 1])?;
        (coordinates[outer], coordinates[outer + 1]) = (rest.div_euclid(size), rest.rem_euclid(size));
    }
    Some(coordinates)
}

/// The position of `coordinates`, given the sizes of all dimensions but the outermost, unless it overflows.
pub fn linearize(coordinates: &[i64], inner_sizes: &[i64]) -> Option<i64> {
    let Some((&outermost, inner)) = coordinates.split_first() else { return Some(0) };
    inner
        .iter()
        .zip(inner_sizes)
        .try_fold(outermost, |outer, (&inner, &size)| outer.checked_mul(size)?.checked_add(inner))
}
