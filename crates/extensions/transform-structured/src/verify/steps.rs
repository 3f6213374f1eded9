//! Checks of the steps that change structured ops.

use terrace_ir::prelude::*;

use crate::{
    BufferizeToAllocation, BuildPackingLoopNest, Fuse, HoistPad, Interchange, Pack, PackGreedily, PackTranspose, Pad,
    PadTilingInterface, Replace, Split, TileUsingFor, TileUsingForall, Vectorize,
};

const MATERIALIZE: &str = "bufferization.materialize_in_destination";

/// Whether the numbers are all different, and from zero up to `count`.
fn are_distinct_below(count: usize, numbers: impl IntoIterator<Item = i64>) -> bool {
    let mut is_free = vec![true; count];
    numbers
        .into_iter()
        .all(|number| usize::try_from(number).ok().and_then(|at| is_free.get_mut(at)).is_some_and(std::mem::take))
}

fn permutation(op: Op, ir: &Ir, what: &str, numbers: &[i64]) -> Result<()> {
    let is_permutation = are_distinct_below(numbers.len(), numbers.iter().copied());
    ensure!(op, ir, is_permutation, "expects {what} to be a permutation, found {numbers:?}");
    Ok(())
}

fn one_of(op: Op, ir: &Ir, what: &str, name: Name, allowed: &[&str]) -> Result<()> {
    ensure!(op, ir, allowed.contains(&&*name.text(ir)), "unsupported {what}: expected one of {allowed:?}");
    Ok(())
}

fn scalable_sizes(op: Op, ir: &Ir, numbers: &[i64], values: &[Value], flags: &[bool]) -> Result<()> {
    let (sizes, flags) = (numbers.len(), flags.len());
    ensure!(op, ir, sizes == flags, "expected same number of sizes ({sizes}) and scalable sizes ({flags})");
    Mixed::verify(op, ir, "size", numbers, values)
}

fn loop_count(op: Op, ir: &Ir, expected: usize, loops: &[Value]) -> Result<()> {
    let found = loops.len();
    ensure!(
        op,
        ir,
        expected == found,
        "expected number of loops to tile ({expected}) to match number of `loops` results ({found})"
    );
    Ok(())
}

fn tiled_dimensions(sizes: &[i64]) -> usize {
    sizes.iter().filter(|&&size| size != 0).count()
}

pub(crate) fn tile_using_for(op: TileUsingFor, ir: &Ir) -> Result<()> {
    let sizes = op.static_sizes(ir);
    scalable_sizes(*op, ir, &sizes, &op.dynamic_sizes(ir), &op.scalable_sizes(ir))?;
    loop_count(*op, ir, tiled_dimensions(&sizes), &op.loops(ir))
}

pub(crate) fn tile_using_forall(op: TileUsingForall, ir: &Ir) -> Result<()> {
    let is_given = |what: &str, numbers: &[i64], values: &[Value], packed: Option<Value>| {
        Mixed::verify(op, ir, what, numbers, values)?;
        ensure!(op, ir, numbers.is_empty() || packed.is_none(), "{what} and packed_{what} are mutually exclusive");
        Ok(!numbers.is_empty() || packed.is_some())
    };
    let has_threads =
        is_given("num_threads", &op.static_num_threads(ir), &op.num_threads(ir), op.packed_num_threads(ir))?;
    let has_sizes = is_given("tile_sizes", &op.static_tile_sizes(ir), &op.tile_sizes(ir), op.packed_tile_sizes(ir))?;
    ensure!(op, ir, has_threads || has_sizes, "either (packed_)num_threads or (packed_)tile_sizes must be specified");
    Ok(())
}

pub(crate) fn fuse(op: Fuse, ir: &Ir) -> Result<()> {
    let (sizes, order) = (op.static_tile_sizes(ir), op.static_tile_interchange(ir));
    Mixed::verify(op, ir, "size", &sizes, &op.tile_sizes(ir))?;
    Mixed::verify(op, ir, "interchange", &order, &op.tile_interchange(ir))?;
    let rank = sizes.len();
    ensure!(op, ir, order.len() <= rank, "interchange length exceeds iteration space dimensions ({rank})");
    let is_order = are_distinct_below(rank, order.iter().copied().filter(|&position| position != DYNAMIC));
    ensure!(op, ir, is_order, "expects interchange values to be distinct and in range [0, {rank})");
    loop_count(*op, ir, if op.use_forall(ir) { 1 } else { tiled_dimensions(&sizes) }, &op.loops(ir))
}

pub(crate) fn results_alike(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let first = op.result(ir, 0).ty(ir);
    ensure!(op, ir, op.result_types(ir).all(|ty| ty == first), "expects all results type to be the same");
    Ok(())
}

pub(crate) fn split(op: Split, ir: &Ir) -> Result<()> {
    let has_one = (op.static_chunk_sizes(ir) == DYNAMIC) == op.dynamic_chunk_sizes(ir).is_some();
    ensure!(op, ir, has_one, "expects either a dynamic or a static split point to be provided");
    Ok(())
}

pub(crate) fn pack(op: Pack, ir: &Ir) -> Result<()> {
    Mixed::verify(op, ir, "size", &op.static_packed_sizes(ir), &op.packed_sizes(ir))
}

pub(crate) fn pack_greedily(op: PackGreedily, ir: &Ir) -> Result<()> {
    let sizes = op.static_matmul_packed_sizes(ir);
    Mixed::verify(op, ir, "size", &sizes, &op.matmul_packed_sizes(ir))?;
    permutation(*op, ir, "matmul_inner_dims_order", &op.matmul_inner_dims_order(ir))?;
    let multiples = op.matmul_padded_sizes_next_multiple_of(ir);
    let has_both = sizes.iter().zip(multiples).any(|(&size, multiple)| size != 0 && multiple != 0);
    ensure!(op, ir, !has_both, "at most one of the packed_size and the padded_sizes_next_multiple_of can be nonzero");
    Ok(())
}

pub(crate) fn pack_transpose(op: PackTranspose, ir: &Ir) -> Result<()> {
    let (inner, outer) = (op.inner_perm(ir), op.outer_perm(ir));
    permutation(*op, ir, "inner_perm", &inner)?;
    permutation(*op, ir, "outer_perm", &outer)?;
    ensure!(op, ir, inner.len() + outer.len() > 0, "at least one of inner_perm or outer_perm must be specified");
    Ok(())
}

pub(crate) fn pad(op: Pad, ir: &Ir) -> Result<()> {
    let (flags, dimensions, multiples) =
        (op.nofold_flags(ir), op.padding_dimensions(ir), op.static_pad_to_multiple_of(ir));
    let are_flags = flags.iter().all(|flag| matches!(flag, 0 | 1));
    ensure!(op, ir, are_flags, "expects nofold_flags to contain booleans (0/1), found {flags:?}");
    let exist = dimensions.iter().all(|&dimension| dimension >= 0);
    ensure!(op, ir, exist, "expects padding_dimensions to contain positive integers, found {dimensions:?}");
    Mixed::verify(op, ir, "multiple", &multiples, &op.pad_to_multiple_of(ir))?;
    let is_complete = multiples.is_empty() || multiples.len() == dimensions.len();
    ensure!(op, ir, is_complete, "expects as many multiples as padding_dimensions");
    op.transpose_paddings(ir).iter().try_for_each(|order| permutation(*op, ir, "transpose_paddings", order))?;
    one_of(*op, ir, "copy_back_op", op.copy_back_op(ir), &[MATERIALIZE, "linalg.copy", "none"])
}

pub(crate) fn pad_tiling_interface(op: PadTilingInterface, ir: &Ir) -> Result<()> {
    Mixed::verify(op, ir, "size", &op.static_padding_sizes(ir), &op.padding_sizes(ir))
}

pub(crate) fn hoist_pad(op: HoistPad, ir: &Ir) -> Result<()> {
    permutation(*op, ir, "transpose", &op.transpose(ir))
}

pub(crate) fn build_packing_loop_nest(op: BuildPackingLoopNest, ir: &Ir) -> Result<()> {
    permutation(*op, ir, "transpose", &op.transpose(ir))
}

pub(crate) fn bufferize_to_allocation(op: BufferizeToAllocation, ir: &Ir) -> Result<()> {
    one_of(*op, ir, "memcpy op", op.memcpy_op(ir), &[MATERIALIZE, "memref.copy", "linalg.copy"])?;
    one_of(*op, ir, "alloc op", op.alloc_op(ir), &["memref.alloc", "memref.alloca"])
}

pub(crate) fn replace(op: Replace, ir: &Ir) -> Result<()> {
    let [model] = *op.body(ir).ops(ir).collect::<List<_>>() else { bail!(op, ir, "expected one operation in block") };
    ensure!(model, ir, model.operand_count(ir) == 0, "expected replacement without operands");
    ensure!(
        model,
        ir,
        !model.has_regions(ir) || model.has::<IsolatedFromAbove>(ir),
        "expect op that is isolated from above"
    );
    Ok(())
}

pub(crate) fn interchange(op: Interchange, ir: &Ir) -> Result<()> {
    permutation(*op, ir, "iterator_interchange", &op.iterator_interchange(ir))
}

pub(crate) fn vectorize(op: Vectorize, ir: &Ir) -> Result<()> {
    scalable_sizes(*op, ir, &op.static_vector_sizes(ir), &op.vector_sizes(ir), &op.scalable_sizes(ir))
}
