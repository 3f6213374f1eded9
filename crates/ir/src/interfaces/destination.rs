//! Ops that are told where their results go.

use std::ops::Range;

use crate::{BaseMemRefType, Dyn, Ir, List, Op, Result, TensorType, Value, bail, ensure, interface};

/// An op that writes into some of its operands, its inits: in place for a memref, and into a result for a tensor.
pub trait DestinationStyle {
    /// Which operands are the inits.
    fn init_operands(&self, ir: &Ir) -> Range<usize>;
}
interface!(dyn DestinationStyle for Op, verify_regions = verify_inits);

impl Dyn<dyn DestinationStyle> {
    /// The operands that are written into.
    pub fn inits(self, ir: &Ir) -> List<Value> {
        self.init_operands(ir).map(|position| Op::from(self).operand(ir, position)).collect()
    }

    /// The other operands.
    pub fn inputs(self, ir: &Ir) -> List<Value> {
        let inits = self.init_operands(ir);
        let operands = Op::from(self).operands(ir).enumerate();
        operands.filter(|(position, _)| !inits.contains(position)).map(|(_, input)| input).collect()
    }

    /// The positions of the inits that are tensors. Each is tied to one result, in order.
    pub fn tied_operands(self, ir: &Ir) -> impl Iterator<Item = usize> {
        let is_tensor = move |&position: &usize| Op::from(self).operand(ir, position).ty(ir).is::<TensorType>(ir);
        self.init_operands(ir).filter(is_tensor)
    }

    /// The init that `result` is an updated copy of.
    pub fn tied_init(self, ir: &Ir, result: Value) -> Option<Value> {
        self.tied_operands(ir).nth(result.position(ir)).map(|position| Op::from(self).operand(ir, position))
    }
}

fn verify_inits(styled: Dyn<dyn DestinationStyle>, ir: &Ir) -> Result<()> {
    let op = Op::from(styled);
    for position in styled.init_operands(ir) {
        let ty = op.operand(ir, position).ty(ir);
        let can_be_written = ty.is::<TensorType>(ir) || ty.is::<BaseMemRefType>(ir);
        ensure!(op, ir, can_be_written, "expected that operand #{position} is a tensor or a memref");
    }
    let (inits, results) =
        (styled.tied_operands(ir).count(), op.result_types(ir).filter(|ty| !ty.is::<BaseMemRefType>(ir)).count());
    ensure!(
        op,
        ir,
        inits == results,
        "expected the number of tensor results ({results}) to be that of inits ({inits})"
    );
    for (position, result) in styled.tied_operands(ir).zip(op.result_types(ir)) {
        if op.operand(ir, position).ty(ir) != result {
            bail!(op, ir, "expected type of operand #{position} to match that of its result, '{}'", result.display(ir));
        }
    }
    Ok(())
}

/// The terminator of a parallel loop, whose one block says how each iteration adds to the loop's results.
pub trait InParallel {
    /// The result of the loop that `destination` stands for inside it, if it stands for one.
    fn parent_result(&self, ir: &Ir, destination: Value) -> Option<Value>;
}
interface!(dyn InParallel for Op);

/// An op inside an [`InParallel`] that writes one iteration's share into values that all iterations share.
pub trait ParallelCombining {
    /// Which operands are written into.
    fn updated_operands(&self, ir: &Ir) -> Range<usize>;
}
interface!(dyn ParallelCombining for Op);

impl Dyn<dyn ParallelCombining> {
    /// The operands that are written into.
    pub fn destinations(self, ir: &Ir) -> List<Value> {
        self.updated_operands(ir).map(|position| Op::from(self).operand(ir, position)).collect()
    }

    /// The loop whose iterations are combined.
    pub fn iterating_parent(self, ir: &Ir) -> Option<Op> {
        Op::from(self).parent_op(ir).filter(|parent| parent.interface::<dyn InParallel>(ir).is_some())?.parent_op(ir)
    }
}
