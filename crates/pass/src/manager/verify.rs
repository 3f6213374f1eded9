//! Verifying no more than what a pass has changed.

use terrace_ir::traits::{IsolatedFromAbove, SymbolTable};
use terrace_ir::{Block, Diagnostic, Ir, Op, Result, Rewriter};

use crate::handle_set::HandleSet;

/// Verifies what a pass on `root` has changed.
pub(super) fn changes(root: Op, rw: &mut Rewriter) -> Result<()> {
    let blocks = rw.take_changed_blocks();
    match root.has::<SymbolTable>(rw).then(|| few_changed_bodies(root, &blocks, rw)).flatten() {
        Some(ops) => Diagnostic::gather(ops.iter().map(|op| op.verify(rw))).and_then(|()| root.verify_shallow(rw)),
        None => root.verify(rw),
    }
}

/// Verifies `parent`, once a nested pipeline has changed and verified ops inside it.
pub(super) fn surroundings(parent: Op, rw: &mut Rewriter) -> Result<()> {
    rw.take_changed_blocks();
    parent.verify_shallow(rw)
}

/// The isolated ops directly inside `root` that hold all of `blocks`, unless verifying everything is as quick.
fn few_changed_bodies(root: Op, blocks: &[Block], ir: &Ir) -> Option<Vec<Op>> {
    let most = root.children(ir).count() / 2;
    let mut changed = HandleSet::default();
    let mut count = 0;
    for block in blocks {
        let child = block.parent_op(ir)?.ancestors(ir).find(|op| op.parent_op(ir) == Some(root))?;
        count += usize::from(changed.insert(child));
        if count > most || !child.has::<IsolatedFromAbove>(ir) {
            return None;
        }
    }
    Some(root.children(ir).filter(|&op| changed.contains(op)).collect())
}
