//! Reading and changing block arguments, together with the operands that are passed for them.

use std::ops::Range;

use rustc_hash::FxHashMap;
use terrace_ir::interfaces::BranchLike;
use terrace_ir::{Block, BlockUse, Ir, List, Op, Region, Rewriter, Value};

use crate::handle_set::HandleSet;

/// Tells which operand an edge passes for an argument, quickly even for a switch with many cases.
#[derive(Default)]
pub(super) struct Passed {
    wide_branches: FxHashMap<Op, List<Range<usize>>>,
}

impl Passed {
    /// Like [`BlockUse::operand_for_argument`]. No branch may have changed its number of operands since the first call.
    #[inline]
    pub(super) fn operand(&mut self, edge: BlockUse, argument: usize, ir: &Ir) -> Option<Value> {
        if edge.user.successors(ir).len() <= 2 {
            return edge.operand_for_argument(ir, argument);
        }
        let branch = edge.user.interface::<dyn BranchLike>(ir)?;
        let ranges = self.wide_branches.entry(edge.user).or_insert_with(|| branch.successor_ranges(ir));
        let offset = argument.checked_sub(branch.successor_operands(ir, edge.position).produced)?;
        Some(edge.user.operand(ir, ranges[edge.position].start + offset))
    }
}

/// Whether the op of each edge into `block` says which operands it passes.
pub(super) fn has_known_edges(block: Block, ir: &Ir) -> bool {
    block.uses(ir).all(|edge| edge.successor_operands(ir).is_some())
}

/// Lets `edit` change the operands of each edge into one of `blocks`, given what is listed with that block.
pub(super) fn edit_incoming<T>(blocks: &[(Block, T)], rw: &mut Rewriter, edit: impl Fn(&T, &mut List<Value>)) {
    let plans: FxHashMap<Block, &T> = blocks.iter().map(|(block, plan)| (*block, plan)).collect();
    let mut seen = HandleSet::default();
    let users = blocks.iter().flat_map(|(block, _)| block.uses(rw)).map(|edge| edge.user);
    let branches = users.filter(|&user| seen.insert(user)).filter_map(|user| user.interface::<dyn BranchLike>(rw));
    for branch in branches.collect::<Vec<_>>() {
        let successors: List<Block> = Op::from(branch).successors(rw).collect();
        rw.edit_edge_operands(branch, |edge, operands| {
            if let Some(plan) = plans.get(&successors[edge.position]) {
                edit(plan, operands);
            }
        });
    }
}

/// Stops passing operands for the arguments that are marked in each block. Its edges must be known.
pub(super) fn drop_passed_operands(blocks: &[(Block, List<bool>)], rw: &mut Rewriter) {
    edit_incoming(blocks, rw, |dropped, operands| {
        let mut dropped = dropped[dropped.len() - operands.len()..].iter();
        operands.retain(|_| dropped.next() == Some(&false));
    });
}

/// Replaces each argument for which all edges pass the same value, and gives whether there were any.
pub(super) fn replace_uniform_arguments(region: Region, rw: &mut Rewriter) -> bool {
    let (mut passed, mut blocks) = (Passed::default(), Vec::new());
    for block in region.blocks(rw).skip(1).collect::<Vec<_>>() {
        let mut dropped = List::from_elem(false, block.argument_count(rw));
        for (position, dropped) in dropped.iter_mut().enumerate() {
            if let Some(value) = uniform_value(block, position, &mut passed, rw) {
                rw.replace_all_uses(block.argument(rw, position), value);
                *dropped = true;
            }
        }
        blocks.extend(dropped.contains(&true).then_some((block, dropped)));
    }
    drop_passed_operands(&blocks, rw);
    blocks.iter().for_each(|(block, dropped)| rw.erase_arguments(*block, |position| dropped[position]));
    !blocks.is_empty()
}

fn uniform_value(block: Block, position: usize, passed: &mut Passed, ir: &Ir) -> Option<Value> {
    let mut values = block.uses(ir).map(|edge| passed.operand(edge, position, ir));
    let first = values.next()??;
    (first != block.argument(ir, position) && values.all(|value| value == Some(first))).then_some(first)
}
