//! Canonical forms of conditions.

use terrace_ir::prelude::*;

use crate::If;

/// if c { a } else {}  =>  if c { a }
pub(crate) fn drop_empty_else(op: If, rw: &mut Rewriter) -> Option<()> {
    let block = op.else_region(rw).entry(rw)?;
    (block.op_count(rw) == 1 && op.result_count(rw) == 0).then(|| rw.erase_block(block))
}

/// if 0 == 0 { a } else { b }  =>  a, and if 1 == 0 { a } else { b }  =>  b
pub(crate) fn inline_known_branch(op: If, rw: &mut Rewriter) -> Option<()> {
    let set = op.condition(rw).value(rw);
    let value = set.as_map().single_constant().filter(|_| set.constraints().all(|it| it.is_equality))?;
    let taken = match value {
        0 => op.then_region(rw),
        1 => op.else_region(rw),
        _ => return None,
    };
    let Some(block) = taken.entry(rw) else { return rw.erase(op) };
    let terminator = block.last_op(rw)?;
    let results: List<Value> = terminator.operands(rw).collect();
    // In a graph region, an op can yield its own result.
    results.iter().all(|result| result.defining_op(rw) != Some(*op)).then_some(())?;
    rw.inline_block(block, InsertPoint::Before(*op), &[]);
    rw.replace(op, results);
    rw.erase(terminator)
}
