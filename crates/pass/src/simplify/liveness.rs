//! Erasing the ops and block arguments that no effect depends on, even where they use each other in a cycle.

use std::ops::Range;

use terrace_ir::interfaces::BranchLike;
use terrace_ir::{Block, Ir, List, Op, Region, Rewriter, Value};

use super::arguments::drop_passed_operands;
use crate::handle_set::HandleSet;

/// Erases those of `ops`, and of the arguments in `regions`, that are dead. Gives whether there were any.
pub(super) fn erase_dead_code(mut ops: Vec<Op>, regions: &[Region], rw: &mut Rewriter) -> bool {
    let live = Liveness::of(&ops, rw);
    ops.retain(|&op| !live.ops.contains(op));
    let dead_arguments = |block: Block| {
        let dead: List<bool> = block.arguments(rw).map(|argument| !live.arguments.contains(argument)).collect();
        dead.contains(&true).then_some((block, dead))
    };
    let blocks: Vec<_> =
        regions.iter().flat_map(|region| region.blocks(rw).skip(1)).filter_map(dead_arguments).collect();

    // What is dead is used only by what is dead, so all those uses go first.
    blocks.iter().for_each(|(block, dead)| drop_passed_operands(*block, dead, rw));
    ops.iter().for_each(|&op| rw.set_operands(op, &[]));
    for &op in &ops {
        if op.is_live(rw) {
            rw.erase(op);
        }
    }
    for (block, dead) in &blocks {
        if block.is_live(rw) {
            rw.erase_arguments(*block, |position| dead[position]);
        }
    }
    !ops.is_empty() || !blocks.is_empty()
}

#[derive(Default)]
struct Liveness {
    ops: HandleSet<Op>,
    arguments: HandleSet<Value>,
    /// Values that are needed, but whose definitions have not been marked.
    pending: Vec<Value>,
}

impl Liveness {
    fn of(ops: &[Op], ir: &Ir) -> Self {
        let mut live = Self::default();
        live.ops.reserve(ops.len());
        for &op in ops.iter().filter(|op| !op.is_dead_if_unused(ir)) {
            live.mark_op(op, ir);
            while let Some(value) = live.pending.pop() {
                live.mark_value(value, ir);
            }
        }
        live
    }

    #[inline]
    fn mark_op(&mut self, op: Op, ir: &Ir) {
        if !self.ops.insert(op) {
            return;
        }
        if op.successors(ir).len() == 0 {
            self.pending.extend(op.operands(ir));
        } else {
            self.mark_branch(op, ir);
        }
    }

    /// An operand that is only passed on is needed if the argument that it becomes is.
    fn mark_branch(&mut self, op: Op, ir: &Ir) {
        let Some(branch) = op.interface::<dyn BranchLike>(ir) else {
            self.pending.extend(op.operands(ir).chain(op.successors(ir).flat_map(|block| block.arguments(ir))));
            return;
        };
        let mut passed = List::<Range<usize>>::new();
        for (position, successor) in op.successors(ir).enumerate() {
            let operands = branch.successor_operands(ir, position);
            self.pending.extend(successor.arguments(ir).take(operands.produced));
            passed.push(operands.range(op, ir));
        }
        let is_own = |position: &usize| !passed.iter().any(|range| range.contains(position));
        self.pending.extend((0..op.operand_count(ir)).filter(is_own).map(|position| op.operand(ir, position)));
    }

    #[inline]
    fn mark_value(&mut self, value: Value, ir: &Ir) {
        if let Some(op) = value.defining_op(ir) {
            self.mark_op(op, ir);
        } else if let Some(block) = value.argument_of(ir).filter(|block| !block.is_entry(ir))
            && self.arguments.insert(value)
        {
            self.pending.extend(block.uses(ir).filter_map(|edge| edge.operand_for_argument(ir, value.position(ir))));
        }
    }
}
