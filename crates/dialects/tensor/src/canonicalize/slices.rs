//! Canonical forms of slices.

use terrace_ir::prelude::*;

use super::replace_with_cast;
use crate::*;

/// Replaces `op` by a `slice` of `source` that leaves out the same dimensions, unless that would not verify.
fn reslice(op: ExtractSlice, rw: &mut Rewriter, source: Value, slice: &Slice) -> Option<()> {
    let shape = slice.fits(source.shape(rw)).then(|| slice.reduced_shape(&op.kept_dims(rw)))?;
    let refined = ExtractSlice::typed(rw, source, slice, type_of(op.result(rw), rw).with_shape(rw, &shape));
    replace_with_cast(op, rw, refined)
}

/// extract_slice x[%c1] [%c4] [%c1]  =>  cast(extract_slice x[1] [4] [1])
pub(crate) fn extract_slice_with_constants(op: ExtractSlice, rw: &mut Rewriter) -> Option<()> {
    reslice(op, rw, op.source(rw), &op.folded_slice(rw)?)
}

/// extract_slice(cast(x))  =>  extract_slice(x)
pub(crate) fn extract_slice_of_cast(op: ExtractSlice, rw: &mut Rewriter) -> Option<()> {
    let source = Cast::better_known(op.source(rw), rw).filter(|_| !has_constant_index(*op, rw))?;
    reslice(op, rw, source, &op.slice(rw))
}

/// `insert_slice` or `parallel_insert_slice`.
pub(crate) trait Insertion: SliceLike + Copy + Into<Op> {
    /// The tensor that is inserted, and the one that it goes into.
    fn tensors(self, ir: &Ir) -> [Value; 2];

    /// Where the ops that compute its operands go.
    fn operand_point(self, ir: &Ir) -> InsertPoint;

    /// Replaces the op by one of its kind.
    fn replace(self, rw: &mut Rewriter, source: Value, dest: Value, slice: &Slice) -> Option<()>;
}

impl Insertion for InsertSlice {
    fn tensors(self, ir: &Ir) -> [Value; 2] {
        [self.source(ir), self.dest(ir)]
    }

    fn operand_point(self, _: &Ir) -> InsertPoint {
        InsertPoint::Before(*self)
    }

    fn replace(self, rw: &mut Rewriter, source: Value, dest: Value, slice: &Slice) -> Option<()> {
        let refined = Self::of(rw, source, dest, slice);
        replace_with_cast(self, rw, refined)
    }
}

impl Insertion for ParallelInsertSlice {
    fn tensors(self, ir: &Ir) -> [Value; 2] {
        [self.source(ir), self.dest(ir)]
    }

    fn operand_point(self, ir: &Ir) -> InsertPoint {
        InsertPoint::Before(self.parent_op(ir).expect("the parent has been verified"))
    }

    fn replace(self, rw: &mut Rewriter, source: Value, dest: Value, slice: &Slice) -> Option<()> {
        Self::of(rw, source, dest, slice);
        rw.erase(self)
    }
}

/// insert_slice x into y[%c1] [%c4] [%c1]  =>  insert_slice cast(x) into y[1] [4] [1]
pub(crate) fn insert_with_constants(op: impl Insertion + 'static, rw: &mut Rewriter) -> Option<()> {
    let slice = has_constant_index(op.into(), rw).then(|| <dyn SliceLike>::slice(&op, rw))?;
    let [source, dest] = op.tensors(rw);
    let folded = slice.with_constants_folded(rw).filter(|folded| folded.fits(dest.shape(rw)))?;
    let ty = type_of(source, rw).with_shape(rw, &folded.reduced_shape(&kept_dims(&slice.shape(), source.shape(rw))?));
    let source = rw.at(op.operand_point(rw), |rw| Cast::if_needed(rw, source, ty));
    op.replace(rw, source, dest, &folded)
}

/// insert_slice cast(x) into cast(y)  =>  cast(insert_slice x into y), with the sizes that x knows
pub(crate) fn insert_of_casts(op: impl Insertion + 'static, rw: &mut Rewriter) -> Option<()> {
    let tensors = op.tensors(rw);
    let [source, dest] = tensors.map(|tensor| Cast::better_known(tensor, rw).unwrap_or(tensor));
    if [source, dest] == tensors || has_constant_index(op.into(), rw) {
        return None;
    }
    let slice = <dyn SliceLike>::slice(&op, rw);
    let kept = kept_dims(&slice.shape(), tensors[0].shape(rw))?;
    let slice = slice.with_known_sizes(&kept, source.shape(rw));
    slice.fits(dest.shape(rw)).then(|| op.replace(rw, source, dest, &slice))?
}
