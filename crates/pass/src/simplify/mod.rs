//! Simplifying control flow, with no knowledge of any dialect.

mod arguments;
mod liveness;
mod merge;

use terrace_ir::{Block, Ir, Region, Rewriter};

use crate::handle_set::HandleSet;
use crate::scope::{Scope, has_control_flow};

/// Erases what is unreachable or dead and, if `aggressive`, merges blocks. Gives whether anything changed.
pub(crate) fn simplify(scope: &Scope, rw: &mut Rewriter, aggressive: bool) -> bool {
    let mut ops = scope.ops(rw, true);
    let mut regions = scope.regions(rw, &ops);
    let mut changed = erase_unreachable_blocks(&regions, rw);
    if changed {
        ops.retain(|op| op.is_live(rw));
    }
    regions.retain(|&region| region.is_live(rw) && has_control_flow(region, rw));
    changed |= liveness::erase_dead_code(ops, &regions, rw);
    if aggressive {
        for step in [merge::merge_identical_blocks, arguments::replace_uniform_arguments] {
            for &region in &regions {
                changed |= region.is_live(rw) && step(region, rw);
            }
        }
    }
    changed
}

/// Erases the blocks of `regions` that no path leads to, and gives whether there were any.
pub(crate) fn erase_unreachable_blocks(regions: &[Region], rw: &mut Rewriter) -> bool {
    let mut changed = false;
    for &region in regions {
        if region.is_live(rw) && has_control_flow(region, rw) {
            let unreachable = unreachable_blocks(region, rw);
            if !unreachable.is_empty() {
                rw.erase_blocks(&unreachable);
                changed = true;
            }
        }
    }
    changed
}

fn unreachable_blocks(region: Region, ir: &Ir) -> Vec<Block> {
    let mut pending: Vec<Block> = region.entry(ir).into_iter().collect();
    let mut reached: HandleSet<Block> = pending.iter().copied().collect();
    while let Some(block) = pending.pop() {
        pending.extend(block.successors(ir).filter(|&successor| reached.insert(successor)));
    }
    region.blocks(ir).filter(|&block| !reached.contains(block)).collect()
}
