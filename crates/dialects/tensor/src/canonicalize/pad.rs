//! Canonical forms of `pad`.

use terrace_arith::index_values;
use terrace_ir::prelude::*;

use super::{join_shapes, replace_with_cast, retype};
use crate::*;

/// How many elements come before and after the source in each dimension.
struct Padding {
    low: List<Mixed>,
    high: List<Mixed>,
}

impl Padding {
    fn of(op: Pad, ir: &Ir) -> Self {
        Self { low: op.low_padding(ir), high: op.high_padding(ir) }
    }

    /// All that is known of the result of `op` if it gives a source of `shape` this padding, unless that cannot be.
    fn result_shape(&self, op: Pad, ir: &Ir, shape: &[i64]) -> Option<List<i64>> {
        let padded = Pad::padded_shape(shape, &Mixed::split(&self.low).0, &Mixed::split(&self.high).0);
        join_shapes(&padded, op.result(ir).shape(ir)).filter(|shape| is_valid_shape(shape))
    }

    /// Makes `op` give `source` this padding, with a result of `shape`.
    fn apply(&self, op: Pad, rw: &mut Rewriter, source: Value, shape: &[i64]) -> Option<()> {
        let (low, high) = (Mixed::split(&self.low), Mixed::split(&self.high));
        op.set_source(rw, source).set_static_low(rw, &low.0).set_low(rw, &low.1);
        op.set_static_high(rw, &high.0).set_high(rw, &high.1);
        retype(op.result(rw), rw, *type_of(op.result(rw), rw).with_shape(rw, shape));
        Some(())
    }
}

fn is_zero(amount: Mixed, ir: &Ir) -> bool {
    amount.constant(ir) == Some(0)
}

fn are_zero(amounts: &[Mixed], ir: &Ir) -> bool {
    amounts.iter().all(|&amount| is_zero(amount, ir))
}

/// pad(x) by 0  =>  cast(x)
pub(crate) fn pad_by_nothing(op: Pad, rw: &mut Rewriter) -> Option<()> {
    let adds_nothing = !op.nofold(rw) && are_zero(&op.low_padding(rw), rw) && are_zero(&op.high_padding(rw), rw);
    let can_go = adds_nothing && Cast::is_possible(rw, op.source_type(rw), op.result_type(rw));
    can_go.then(|| replace_with_cast(op, rw, op.source(rw)))?
}

/// pad(cast(x))  =>  cast(pad(x))
pub(crate) fn pad_of_cast(op: Pad, rw: &mut Rewriter) -> Option<()> {
    let (source, padding) = (Cast::better_known(op.source(rw), rw)?, Padding::of(op, rw));
    let shape = padding.result_shape(op, rw, source.shape(rw))?;
    padding.apply(op, rw, source, &shape)
}

/// cast(pad(x)) to a type that knows more  =>  pad(x) to that type, if the cast is the only user
pub(crate) fn pad_before_cast(op: Pad, rw: &mut Rewriter) -> Option<()> {
    let result = Some(op.result(rw)).filter(|result| result.has_one_use(rw))?;
    let cast = result.users(rw).next()?.cast::<Cast>(rw).filter(|cast| cast.only_refines(rw))?;
    rw.set_type(result, cast.dest_type(rw));
    rw.replace(cast, result)
}

/// pad(x) low[%c1] high[%c2]  =>  cast(pad(x) low[1] high[2]), if that makes a size of the result known
pub(crate) fn pad_with_constants(op: Pad, rw: &mut Rewriter) -> Option<()> {
    let mut padding = has_constant_index(*op, rw).then(|| Padding::of(op, rw))?;
    padding.low.iter_mut().chain(&mut padding.high).for_each(|amount| *amount = amount.folded(rw));
    let shape = padding.result_shape(op, rw, op.source(rw).shape(rw))?;
    (*shape != *op.result(rw).shape(rw)).then(|| padding.apply(op, rw, op.source(rw), &shape))?
}

/// pad(pad(x, a), b)  =>  pad(x, a + b), for one padding value
pub(crate) fn pad_of_pad(op: Pad, rw: &mut Rewriter) -> Option<()> {
    let inner = op.source(rw).producer::<Pad>(rw).filter(|inner| !inner.nofold(rw) && !op.nofold(rw))?;
    let source = inner.source(rw);
    if op.uniform_value(rw)? != inner.uniform_value(rw)? || op.crops(rw) || inner.crops(rw) {
        return None;
    }
    let (outer, inner) = (Padding::of(op, rw), Padding::of(inner, rw));
    let mut sums = |a: &[Mixed], b: &[Mixed]| a.iter().zip(b).map(|(&a, &b)| reify::sum(rw, &[a, b])).collect();
    let mut padding = Padding { high: sums(&outer.high, &inner.high), low: sums(&outer.low, &inner.low) };
    let shape = padding.result_shape(op, rw, source.shape(rw)).unwrap_or_else(|| {
        // The sums contradict the result's type, which only shows if the op runs: as values they still verify.
        padding.low = index_values(rw, &padding.low).into_iter().map(Mixed::from).collect();
        op.result(rw).shape(rw).into()
    });
    padding.apply(op, rw, source, &shape)
}

/// A slice that skips no element and keeps every dimension, padded at its high end with a constant.
struct PaddedTile {
    source: Value,
    slice: Slice,
    high: List<Mixed>,
    value: Attr,
}

impl PaddedTile {
    fn of(op: Pad, ir: &Ir) -> Option<Self> {
        let tile = op.source(ir).producer::<ExtractSlice>(ir)?;
        let (slice, high, value) = (tile.slice(ir), op.high_padding(ir), op.uniform_value(ir)?.constant(ir)?);
        let is_tile =
            slice.sizes.len() == high.len() && slice.has_unit_strides(ir) && are_zero(&op.low_padding(ir), ir);
        is_tile.then(|| Self { source: tile.source(ir), slice, high, value })
    }
}

/// pad(slice(pad(slice(x))))  =>  pad(slice(x)), where no dimension is both padded or moved by both
pub(crate) fn merge_orthogonal_pads(op: Pad, rw: &mut Rewriter) -> Option<()> {
    let padded = op.source(rw).producer::<ExtractSlice>(rw)?.source(rw);
    let first = PaddedTile::of(padded.producer::<Pad>(rw).filter(|first| !first.nofold(rw))?, rw)?;
    let PaddedTile { mut slice, mut high, .. } = PaddedTile::of(op, rw).filter(|second| second.value == first.value)?;
    for (dim, &padded_size) in padded.shape(rw).iter().enumerate() {
        let second_leaves_alone = is_zero(high[dim], rw) && is_zero(slice.offsets[dim], rw);
        let first_pads = !is_zero(first.high[dim], rw);
        if second_leaves_alone {
            slice.offsets[dim] = first.slice.offsets[dim];
        } else if first_pads || !is_zero(first.slice.offsets[dim], rw) {
            return None;
        }
        if first_pads {
            slice.sizes[dim].constant(rw).filter(|&size| size == padded_size && size != DYNAMIC)?;
            (slice.sizes[dim], high[dim]) = (first.slice.sizes[dim], first.high[dim]);
        }
    }
    let padding = Padding { low: op.low_padding(rw), high };
    let shape = padding.result_shape(op, rw, &slice.shape()).filter(|_| slice.fits(first.source.shape(rw)))?;
    let tile = ExtractSlice::of(rw, first.source, &slice);
    padding.apply(op, rw, tile.result(rw), &shape)
}
