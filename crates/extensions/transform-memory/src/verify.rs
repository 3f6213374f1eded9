//! Verifiers.

use terrace_ir::prelude::*;

use crate::OneShotBufferize;

pub(crate) fn one_shot_bufferize(op: OneShotBufferize, ir: &Ir) -> Result<()> {
    ensure!(op, ir, matches!(op.memcpy_op(ir).bytes(ir), b"memref.copy" | b"linalg.copy"), "unsupported memcpy op");
    for (option, is_set) in [("print_conflicts", op.print_conflicts(ir)), ("dump_alias_sets", op.dump_alias_sets(ir))] {
        ensure!(op, ir, !is_set || op.test_analysis_only(ir), "'{option}' requires 'test_analysis_only'");
    }
    Ok(())
}
