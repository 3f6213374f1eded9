//! The cast that holds IR together in the middle of a conversion.

use crate::prelude::*;

/// Stands for a conversion between types that has yet to be written, or to cancel out.
#[op("builtin.unrealized_conversion_cast", Pure, verify = verify, fold = fold)]
#[syntax("($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")]
pub struct UnrealizedConversionCast {
    inputs: Operands<AnyType>,
    outputs: Outputs<AnyType>,
}

fn verify(cast: UnrealizedConversionCast, ir: &Ir) -> Result<()> {
    ensure!(cast, ir, cast.result_count(ir) > 0, "expected at least one result for cast operation");
    Ok(())
}

/// A cast to the types that the values have, or had before another cast, is no cast.
fn fold(cast: UnrealizedConversionCast, rw: &mut Rewriter) -> Option<Folded> {
    let gives_result_types = |op: &UnrealizedConversionCast| op.operand_types(rw).eq(cast.result_types(rw));
    let undone = || {
        let inner = cast.operands(rw).next()?.defining::<UnrealizedConversionCast>(rw)?;
        Some(inner).filter(|inner| inner.results(rw).eq(cast.operands(rw)) && gives_result_types(inner))
    };
    let source = Some(cast).filter(gives_result_types).or_else(undone)?;
    Some(Folded::values(source.operands(rw)))
}
