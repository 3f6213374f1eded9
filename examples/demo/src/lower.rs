//! The lowering to `arith`.

use terrace_arith::AddI;
use terrace_ir::prelude::*;
use terrace_pass::{Pass, PassRun, PatternSet, apply_once, pass};

use crate::Add;

pass! {
    /// Turns additions of integers into those of `arith`.
    #[name = "demo-lower"]
    pub struct Lower {}
}

impl Pass for Lower {
    fn run(&self, op: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
        apply_once(op, rw, &PatternSet::new([Pattern::new(add_integers)]));
        Ok(())
    }
}

/// demo.add  =>  arith.addi
fn add_integers(op: Add, rw: &mut Rewriter) -> Option<()> {
    op.result_type(rw).cast::<IntegerType>(rw)?;
    let sum = AddI::build(rw, op.lhs(rw), op.rhs(rw));
    rw.replace(op, sum)
}
