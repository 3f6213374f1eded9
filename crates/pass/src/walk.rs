//! Drivers that visit each op once.

use terrace_ir::{Handle, Op, Result, Rewriter};

use crate::PatternSet;

/// Tries `patterns` once on each op inside `root`, innermost first, and gives whether any matched.
///
/// Nothing is folded or erased, and new ops are not visited.
pub fn apply_once(root: Op, rw: &mut Rewriter, patterns: &PatternSet) -> bool {
    let ops: Vec<Op> = root.walk_post_order(rw).filter(|&op| op != root).collect();
    ops.into_iter().fold(false, |changed, op| (op.is_live(rw) && patterns.apply(op, rw)) | changed)
}

/// Calls `visit` on each `T` inside `root`, innermost first, with the rewriter focused on it.
///
/// It may change any op. Those that it erases are left out, and so are those that it creates.
pub fn for_each_op<T: Handle<Base = Op>>(
    root: Op,
    rw: &mut Rewriter,
    mut visit: impl FnMut(T, &mut Rewriter) -> Result<()>,
) -> Result<()> {
    let inside = root.walk_post_order(rw).filter(|&op| op != root);
    for (op, typed) in inside.filter_map(|op| Some((op, op.cast::<T>(rw)?))).collect::<Vec<_>>() {
        if op.is_live(rw) {
            rw.focus(op);
            visit(typed, rw)?;
        }
    }
    Ok(())
}
