//! Changing how many operands and results an op has.

use super::{InsertPoint, OpState, Rewriter};
use crate::{List, Op, Type, Value};

impl Rewriter<'_> {
    /// Removes the operands whose positions are `chosen`. None may be in a group that is grouped into lists.
    pub fn erase_operands(&mut self, op: impl Into<Op>, chosen: impl Fn(usize) -> bool) {
        let op = op.into();
        for group in (0..op.info(self).spec.operands.len()).rev() {
            let range = op.operand_range(self, group);
            let kept: List<Value> = range.clone().filter(|&at| !chosen(at)).map(|at| op.operand(self, at)).collect();
            if kept.len() < range.len() {
                self.splice_operands(op, group, range, &kept);
            }
        }
    }

    /// Replaces `op` by one without the results whose positions are `chosen`, and gives that. They must be unused.
    pub fn erase_results(&mut self, op: impl Into<Op>, chosen: impl Fn(usize) -> bool) -> Op {
        let op = op.into();
        let kept: List<Value> = op.results(self).filter(|result| !chosen(result.position(self))).collect();
        let new = self.take_over(op, &kept.iter().map(|result| result.ty(self)).collect::<List<_>>());
        for (position, result) in kept.into_iter().enumerate() {
            self.replace_all_uses(result, new.result(self, position));
        }
        self.erase(op);
        new
    }

    /// Creates an op like `op` just before it, but with `result_types`, and moves the blocks of `op` into that.
    ///
    /// What is left of `op` is for the caller to replace.
    pub fn take_over(&mut self, op: impl Into<Op>, result_types: &[Type]) -> Op {
        let op = op.into();
        let mut state = OpState { results: result_types.into(), ..OpState::of(op, self) };
        for old in op.regions(self).collect::<List<_>>() {
            let new = self.new_region();
            self.move_blocks(old, new, None);
            state.regions.push(new);
        }
        self.at(InsertPoint::Before(op), |rw| rw.create(state))
    }
}
