//! A pass that panics, on whichever threads it runs.

use terrace_ir::prelude::*;
use terrace_pass::{Pass, PassRun, pass};

register!();

pass! {
    /// Panics.
    #[name = "faulty-pass"]
    pub struct Faulty {}
}

impl Pass for Faulty {
    fn run(&self, root: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
        let children: Vec<Op> = root.children(rw).collect();
        rw.for_each_isolated(&children, |_, _| panic!("out of order"));
        Ok(())
    }
}
