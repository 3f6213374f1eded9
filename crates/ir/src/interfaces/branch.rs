//! Terminators that pass values to other blocks.

use std::ops::Range;

use crate::constraints::DenseI32ArrayAttr;
use crate::spec::{Arity, AttrKind, OperandKey};
use crate::{Block, BlockUse, Dyn, Ir, List, Op, Result, Rewriter, Value, ensure, interface};

/// Which operands of a branch become the arguments of one successor.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct SuccessorOperands {
    /// How many leading arguments the branch makes itself.
    pub produced: usize,
    /// The group of operands that gives the others.
    pub group: OperandKey,
    /// Which list of that group, if it is grouped into lists. Those belong to consecutive successors, in order.
    pub list: usize,
}

impl From<OperandKey> for SuccessorOperands {
    fn from(group: OperandKey) -> Self {
        Self { produced: 0, group, list: 0 }
    }
}

impl SuccessorOperands {
    /// The positions of the operands in `branch`.
    pub fn range(self, branch: Op, ir: &Ir) -> Range<usize> {
        let group = branch.operand_range(ir, self.group.0);
        let sizes = self.list_sizes(branch, ir).filter(|_| !group.is_empty());
        let Some(sizes) = sizes.and_then(|position| branch.property(ir, position)) else { return group };
        let sizes = DenseI32ArrayAttr::read(sizes, ir);
        let start = group.start + sizes[..self.list].iter().sum::<i32>() as usize;
        start..start + sizes[self.list] as usize
    }

    fn list_sizes(self, branch: Op, ir: &Ir) -> Option<usize> {
        match branch.info(ir).spec.operands[self.group.0].arity {
            Arity::Grouped(position) => Some(position),
            _ => None,
        }
    }
}

/// A terminator whose operands are the arguments of its successors.
pub trait BranchLike {
    /// The operands for the successor at `position`.
    fn successor_operands(&self, ir: &Ir, position: usize) -> SuccessorOperands;

    /// The successor that is taken, where constant operands decide it.
    fn known_successor(&self, _ir: &Ir) -> Option<Block> {
        None
    }
}
interface!(dyn BranchLike for Op, verify_regions = verify_successor_operands);

impl Dyn<dyn BranchLike> {
    /// The [`range`](SuccessorOperands::range) for each successor, in time that is linear in their number.
    pub fn successor_ranges(self, ir: &Ir) -> List<Range<usize>> {
        let branch = Op::from(self);
        let mut ranges = List::new();
        for same_group in self.all_successor_operands(ir).chunk_by(|a, b| a.group == b.group) {
            let group = branch.operand_range(ir, same_group[0].group.0);
            let Some(sizes) = same_group[0].list_sizes(branch, ir).and_then(|at| branch.property(ir, at)) else {
                ranges.extend(same_group.iter().map(|_| group.clone()));
                continue;
            };
            let mut starts = vec![group.start];
            for size in DenseI32ArrayAttr::read(sizes, ir) {
                starts.push(starts[starts.len() - 1] + size as usize);
            }
            ranges.extend(same_group.iter().map(|operands| starts[operands.list]..starts[operands.list + 1]));
        }
        ranges
    }

    fn all_successor_operands(self, ir: &Ir) -> List<SuccessorOperands> {
        (0..Op::from(self).successors(ir).len()).map(|position| self.successor_operands(ir, position)).collect()
    }
}

impl BlockUse {
    /// Which operands are passed along this edge, if its op says so.
    pub fn successor_operands(self, ir: &Ir) -> Option<SuccessorOperands> {
        Some(self.user.interface::<dyn BranchLike>(ir)?.successor_operands(ir, self.position))
    }

    /// The operands that are passed along this edge, if its op says which they are.
    pub fn operands(self, ir: &Ir) -> Option<List<Value>> {
        let range = self.successor_operands(ir)?.range(self.user, ir);
        Some(range.map(|position| self.user.operand(ir, position)).collect())
    }

    /// The operand that becomes the argument at `position`, unless the op produces that or does not say.
    pub fn operand_for_argument(self, ir: &Ir, position: usize) -> Option<Value> {
        let operands = self.successor_operands(ir)?;
        let position = operands.range(self.user, ir).nth(position.checked_sub(operands.produced)?)?;
        Some(self.user.operand(ir, position))
    }
}

impl Rewriter<'_> {
    /// Lets `edit` change the operands that are passed along each edge of `branch`, all in one go.
    pub fn edit_edge_operands(
        &mut self,
        branch: Dyn<dyn BranchLike>,
        mut edit: impl FnMut(BlockUse, &mut List<Value>),
    ) {
        let user = Op::from(branch);
        let mut edges = List::new();
        let all = branch.all_successor_operands(self).into_iter().zip(branch.successor_ranges(self));
        for (position, (operands, range)) in all.enumerate() {
            let mut values = range.map(|at| user.operand(self, at)).collect();
            edit(BlockUse { user, position }, &mut values);
            edges.push((operands, values));
        }
        for same_group in edges.chunk_by(|a, b| a.0.group == b.0.group) {
            let (operands, lists) = (same_group[0].0, same_group.iter().map(|(_, values)| values));
            self.set_operand_group(user, operands.group.0, &lists.clone().flatten().copied().collect::<List<_>>());
            if let Some(position) = operands.list_sizes(user, self) {
                let sizes: List<i32> = lists.map(|values| values.len() as i32).collect();
                self.set_property(user, position, Some(DenseI32ArrayAttr::make(&sizes, self)));
            }
        }
    }
}

fn verify_successor_operands(branch: Dyn<dyn BranchLike>, ir: &Ir) -> Result<()> {
    let op = Op::from(branch);
    for (position, (successor, range)) in op.successors(ir).zip(branch.successor_ranges(ir)).enumerate() {
        let operands = branch.successor_operands(ir, position);
        let (passed, taken) = (operands.produced + range.len(), successor.argument_count(ir));
        ensure!(
            op,
            ir,
            passed == taken,
            "has {passed} operands for successor #{position}, but target block has {taken}"
        );
        for (argument, operand) in (operands.produced..).zip(range) {
            let (from, to) = (op.operand(ir, operand).ty(ir), successor.argument(ir, argument).ty(ir));
            ensure!(
                op,
                ir,
                from == to,
                "has a type mismatch for bb argument #{argument} of successor #{position}: it passes '{}' for '{}'",
                from.display(ir),
                to.display(ir)
            );
        }
    }
    Ok(())
}
