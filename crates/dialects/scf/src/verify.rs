//! The checks that declarations cannot give.

use std::collections::HashSet;

use terrace_ir::prelude::*;

use crate::attrs::is_mask;
use crate::ops::block_of;
use crate::{Condition, For, Forall, If, InParallelOp, IndexSwitch, Parallel, Reduce, ReduceReturn, While, Yield};

/// The `T` that ends the block of `region`.
fn terminator<T: OpHandle>(region: Region, ir: &Ir) -> Option<T> {
    region.entry(ir)?.last_op(ir)?.cast(ir)
}

pub(crate) fn if_has_else(op: If, ir: &Ir) -> Result<()> {
    let is_complete = op.result_count(ir) == 0 || op.else_block(ir).is_some();
    ensure!(op, ir, is_complete, "must have an else block if defining values");
    Ok(())
}

pub(crate) fn index_switch(op: IndexSwitch, ir: &Ir) -> Result<()> {
    let (cases, regions) = (op.cases(ir), op.case_regions(ir).len());
    ensure!(op, ir, cases.len() == regions, "has {regions} case regions but {} case values", cases.len());
    let mut seen = HashSet::new();
    match cases.iter().find(|&case| !seen.insert(case)) {
        Some(case) => bail!(op, ir, "has duplicate case value: {case}"),
        None => Ok(()),
    }
}

pub(crate) fn for_loop(op: For, ir: &Ir) -> Result<()> {
    let is_balanced = op.init_operands(ir).len() == op.result_count(ir);
    ensure!(op, ir, is_balanced, "mismatch in number of loop-carried values and defined values");
    let counts_in_kind = op.block(ir).argument_types(ir).next() == Some(op.step_type(ir));
    ensure!(op, ir, counts_in_kind, "expected induction variable to be same type as bounds and step");
    Ok(())
}

pub(crate) fn while_loop(op: While, ir: &Ir) -> Result<()> {
    let decides = terminator::<Condition>(op.before(ir), ir).is_some();
    ensure!(op, ir, decides, "expects the 'before' region to terminate with 'scf.condition'");
    let yields = terminator::<Yield>(op.after(ir), ir).is_some();
    ensure!(op, ir, yields, "expects the 'after' region to terminate with 'scf.yield'");
    Ok(())
}

pub(crate) fn parallel(op: Parallel, ir: &Ir) -> Result<()> {
    let (steps, block) = (op.steps(ir), op.block(ir));
    ensure!(op, ir, !steps.is_empty(), "needs at least one tuple element for lowerBound, upperBound and step");
    let rank = steps.len();
    ensure!(
        op,
        ir,
        block.argument_count(ir) == rank,
        "expects the same number of induction variables as steps: {rank}"
    );
    let is_bounded = op.lower_bounds(ir).len().min(op.upper_bounds(ir).len()) >= rank;
    ensure!(op, ir, is_bounded, "expects a lower and an upper bound for each step");
    let advances = steps.iter().filter_map(|step| step.constant_i64(ir)).all(|step| step > 0);
    ensure!(op, ir, advances, "constant step operand must be positive");
    let counts_indices = block.argument_types(ir).all(Type::is_index);
    ensure!(op, ir, counts_indices, "expects arguments for the induction variable to be of index type");
    let Some(reduce) = terminator::<Reduce>(op.body(ir), ir) else {
        bail!(op, ir, "expects body to terminate with 'scf.reduce'");
    };
    let results = op.result_count(ir);
    for (what, count) in [("reductions", reduce.reductions(ir).len()), ("initial values", op.inits(ir).len())] {
        ensure!(
            op,
            ir,
            count == results,
            "expects number of results: {results} to be the same as number of {what}: {count}"
        );
    }
    let starts_in_kind = op.inits(ir).iter().map(|init| init.ty(ir)).eq(op.result_types(ir));
    ensure!(op, ir, starts_in_kind, "expects each initial value to have the type of its result");
    match reduce.operand_types(ir).zip(op.result_types(ir)).position(|(reduced, result)| reduced != result) {
        Some(position) => {
            bail!(reduce, ir, "expects operand #{position} to have the type of the loop's result #{position}")
        }
        None => Ok(()),
    }
}

pub(crate) fn reduce(op: Reduce, ir: &Ir) -> Result<()> {
    let (regions, operands) = (op.reductions(ir).len(), op.operand_count(ir));
    ensure!(
        op,
        ir,
        regions == operands,
        "expects number of reduction regions: {regions} to be the same as number of reduction operands: {operands}"
    );
    for (position, (region, ty)) in op.regions(ir).zip(op.operand_types(ir)).enumerate() {
        let combines_two = block_of(region, ir).argument_types(ir).eq([ty, ty]);
        let ty = ty.display(ir);
        ensure!(op, ir, combines_two, "expected two block arguments with type '{ty}' in reduction region #{position}");
        let returns = terminator::<ReduceReturn>(region, ir).is_some();
        ensure!(op, ir, returns, "reduction bodies must be terminated with an 'scf.reduce.return' op");
    }
    Ok(())
}

pub(crate) fn reduce_return(op: ReduceReturn, ir: &Ir) -> Result<()> {
    match op.parent_block(ir).and_then(|block| block.argument_types(ir).next()) {
        Some(ty) if ty != op.value_type(ir) => {
            bail!(op, ir, "must have type '{}' (the type of the reduction inputs)", ty.display(ir))
        }
        _ => Ok(()),
    }
}

pub(crate) fn forall(op: Forall, ir: &Ir) -> Result<()> {
    let (rank, block, inits, results) = (op.rank(ir), op.block(ir), op.inits(ir).len(), op.result_count(ir));
    ensure!(op, ir, results == inits, "produces {results} results, but has {inits} outputs");
    ensure!(op, ir, block.argument_count(ir) == rank + inits, "region expects {} arguments", rank + inits);
    let counts_indices = block.argument_types(ir).take(rank).all(Type::is_index);
    ensure!(op, ir, counts_indices, "expects each induction variable to be an index");
    for (what, numbers, values) in [
        ("lower bound", op.static_lower_bounds(ir), op.dynamic_lower_bounds(ir)),
        ("upper bound", op.static_upper_bounds(ir), op.dynamic_upper_bounds(ir)),
        ("step", op.static_steps(ir), op.dynamic_steps(ir)),
    ] {
        ensure!(op, ir, numbers.len() == rank, "expected {rank} {what} values, got {}", numbers.len());
        Mixed::verify(op, ir, what, &numbers, &values)?;
    }
    if let Some(mapping) = op.mapping(ir).filter(|mapping| !mapping.is_empty()) {
        let masks = mapping.iter().filter(|&&attr| is_mask(attr, ir)).count();
        ensure!(op, ir, mapping.len() - masks == rank, "mapping attribute size must match op rank");
        ensure!(op, ir, masks <= 1, "mapping supports at most one device masking attribute");
    }
    Ok(())
}

pub(crate) fn in_parallel(op: InParallelOp, ir: &Ir) -> Result<()> {
    for child in op.children(ir) {
        let Some(combining) = child.interface::<dyn ParallelCombining>(ir) else {
            bail!(op, ir, "expected only ParallelCombiningOpInterface ops, but holds '{}'", child.name(ir).text(ir));
        };
        let is_shared = |&destination: &Value| op.parent_result(ir, destination).is_some();
        ensure!(
            child,
            ir,
            combining.destinations(ir).iter().all(is_shared),
            "may only insert into an output block argument"
        );
    }
    Ok(())
}
