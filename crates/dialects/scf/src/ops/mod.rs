//! The ops.

mod choice;
mod loops;
mod parallel;

use terrace_ir::prelude::*;

pub use self::choice::*;
pub use self::loops::*;
pub use self::parallel::*;

/// Ends a block, and hands its operands to the op around it.
#[op("scf.yield", Pure, Terminator, ReturnLike, HasParent<(ExecuteRegion, For, If, IndexSwitch, While)>)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct Yield {
    #[name("results")]
    values: Operands<AnyType>,
}

impl Yield {
    /// The yield that ends a block of a valid op.
    pub fn ending(ir: &Ir, block: Block) -> Self {
        block.last_op(ir).and_then(|last| last.cast(ir)).expect("the block ends with `scf.yield`")
    }

    /// Gives `region` a block, which yields what `fill` builds from its arguments.
    pub fn build_block(
        rw: &mut Rewriter,
        region: Region,
        argument_types: &[Type],
        fill: impl FnOnce(&mut Rewriter, &[Value]) -> List<Value>,
    ) -> Self {
        let block = rw.append_block(region, argument_types);
        rw.at(InsertPoint::End(block), |rw| {
            let values = fill(rw, &region.arguments(rw));
            Self::build(rw, &values)
        })
    }
}

/// The block of a region that is declared to have one.
pub(crate) fn block_of(region: Region, ir: &Ir) -> Block {
    region.entry(ir).expect("the region has a block")
}

pub(crate) fn types_of(values: &[Value], ir: &Ir) -> List<Type> {
    values.iter().map(|value| value.ty(ir)).collect()
}
