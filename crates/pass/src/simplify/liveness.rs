//! Erasing the ops and block arguments that no effect depends on, even where they use each other in a cycle.

use terrace_ir::interfaces::BranchLike;
use terrace_ir::{Block, Ir, List, Op, Region, Rewriter, Value};

use super::arguments::{Passed, drop_passed_operands};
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
    drop_passed_operands(&blocks, rw);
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
    passed: Passed,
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

    /// An operand that is only passed on is needed if the argument that it becomes is. An op that does not say
    /// what it passes may match its operands to the arguments by position, so all of those stay.
    fn mark_branch(&mut self, op: Op, ir: &Ir) {
        let Some(branch) = op.interface::<dyn BranchLike>(ir) else {
            self.pending.extend(op.operands(ir).chain(op.successors(ir).flat_map(|block| block.arguments(ir))));
            return;
        };
        let mut is_own = List::from_elem(true, op.operand_count(ir));
        for (position, (successor, range)) in op.successors(ir).zip(branch.successor_ranges(ir)).enumerate() {
            self.pending.extend(successor.arguments(ir).take(branch.successor_operands(ir, position).produced));
            is_own[range].fill(false);
        }
        self.pending.extend(op.operands(ir).zip(is_own).filter_map(|(operand, is_own)| is_own.then_some(operand)));
    }

    #[inline]
    fn mark_value(&mut self, value: Value, ir: &Ir) {
        if let Some(op) = value.defining_op(ir) {
            self.mark_op(op, ir);
        } else if let Some(block) = value.argument_of(ir).filter(|block| !block.is_entry(ir))
            && self.arguments.insert(value)
        {
            self.pending.extend(block.uses(ir).filter_map(|edge| self.passed.operand(edge, value.position(ir), ir)));
        }
    }
}
