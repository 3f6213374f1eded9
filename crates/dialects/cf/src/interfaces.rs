//! How generic passes see branches.

use terrace_ir::prelude::*;

use crate::{Branch, CondBranch, Switch};

impl BranchLike for Branch {
    fn successor_operands(&self, _: &Ir, _: usize) -> SuccessorOperands {
        Self::DEST_OPERANDS.into()
    }

    fn known_successor(&self, ir: &Ir) -> Option<Block> {
        Some(self.dest(ir))
    }
}

impl BranchLike for CondBranch {
    fn successor_operands(&self, _: &Ir, position: usize) -> SuccessorOperands {
        if position == 0 { Self::TRUE_OPERANDS.into() } else { Self::FALSE_OPERANDS.into() }
    }

    fn known_successor(&self, ir: &Ir) -> Option<Block> {
        Some(if self.condition(ir).constant_bool(ir)? { self.true_dest(ir) } else { self.false_dest(ir) })
    }
}

impl BranchLike for Switch {
    fn successor_operands(&self, _: &Ir, position: usize) -> SuccessorOperands {
        match position.checked_sub(1) {
            None => Self::DEFAULT_OPERANDS.into(),
            Some(list) => SuccessorOperands { list, ..Self::CASE_OPERANDS.into() },
        }
    }

    fn known_successor(&self, ir: &Ir) -> Option<Block> {
        if self.successors(ir).len() == 1 {
            return Some(self.default_dest(ir));
        }
        Some(self.successor(ir, self.successor_for(ir, &self.flag(ir).constant_int(ir)?)))
    }
}
