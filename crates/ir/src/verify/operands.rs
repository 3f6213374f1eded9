//! Checks that each operand is defined where its user can see it.

use std::iter::successors;

use crate::{Diagnostic, DominatorTree, Ir, Op, Region, Result, Value};

/// A region that the verifier is inside, with the regions around it.
pub(super) struct Frame<'a> {
    pub region: Region,
    /// The op that the region belongs to.
    pub owner: Op,
    /// The frame of the region that the owner is in, unless the verifier started at the owner.
    pub outer: Option<&'a Frame<'a>>,
    pub is_isolated: bool,
    pub is_graph: bool,
    /// Only a region of several blocks needs one.
    pub tree: Option<DominatorTree>,
}

impl Frame<'_> {
    /// Checks the operands of an op that is directly in this frame's region.
    #[inline]
    pub(super) fn verify_operands(&self, op: Op, ir: &Ir) -> Result<()> {
        let user = op.record(ir);
        for (position, operand) in user.operands.ids().enumerate() {
            let id = ir.store.operands[operand].target;
            let value = &ir.store.values[id];
            let is_earlier_in_block = match value.op.map(|definer| &ir.store.ops[definer]) {
                Some(definer) => definer.block == user.block && definer.order < user.order,
                None => value.block == user.block,
            };
            if !is_earlier_in_block {
                self.verify_distant(op, position, Value::from_id(id, ir), ir)?;
            }
        }
        Ok(())
    }

    fn verify_distant(&self, op: Op, position: usize, value: Value, ir: &Ir) -> Result<()> {
        let home = value.parent_region(ir);
        let (mut user, mut isolated_by) = (op, None);
        for frame in successors(Some(self), |frame| frame.outer) {
            if Some(frame.region) == home {
                return match isolated_by {
                    Some(owner) => Err(not_isolated(op, owner, ir)),
                    None if frame.dominates(value, user, ir) || !self.is_reachable(op, ir) => Ok(()),
                    None => Err(not_dominated(op, position, value, ir)),
                };
            }
            isolated_by = isolated_by.or(frame.is_isolated.then_some(frame.owner));
            user = frame.owner;
        }
        let is_around = home.is_some() && user.ancestors(ir).any(|each| each.parent_region(ir) == home);
        match isolated_by {
            Some(owner) if !value.is_defined_inside(ir, owner) => Err(not_isolated(op, owner, ir)),
            _ if is_around => Ok(()),
            _ => Err(not_dominated(op, position, value, ir)),
        }
    }

    /// Whether `value` is defined before `user`, where both are directly in this region.
    #[inline]
    fn dominates(&self, value: Value, user: Op, ir: &Ir) -> bool {
        match (value.parent_block(ir), user.parent_block(ir), &self.tree) {
            (Some(home), Some(block), Some(tree)) if home != block => tree.dominates(home, block),
            _ => self.is_graph || value.defining_op(ir).is_none_or(|definer| definer.is_before(ir, user)),
        }
    }

    fn is_reachable(&self, op: Op, ir: &Ir) -> bool {
        self.tree.as_ref().zip(op.parent_block(ir)).is_none_or(|(tree, block)| tree.is_reachable(block))
    }
}

#[cold]
fn not_isolated(op: Op, owner: Op, ir: &Ir) -> Diagnostic {
    op.error(ir, "using value defined outside the region")
        .with_note(owner.location(ir), "required by region isolation constraints")
}

#[cold]
fn not_dominated(op: Op, position: usize, value: Value, ir: &Ir) -> Diagnostic {
    Diagnostic::error(op.location(ir), format!("operand #{position} does not dominate this use"))
        .with_note(value.location(ir), "operand defined here")
}
