//! Simplifies `scf.for`.

use std::collections::HashSet;

use terrace_ir::prelude::*;
use terrace_tensor::Cast;

use super::{Trips, is_idle, is_ordered, replace_with_block, replace_with_outer, yielded};
use crate::{For, If};

/// A loop that never runs  =>  its inits; one that runs once, or only yields values from outside  =>  its body
pub(crate) fn remove_trivial(op: For, rw: &mut Rewriter) -> Option<()> {
    let block = op.block(rw);
    match Trips::of(op.trip_count(rw)) {
        Trips::Zero => replace_with_outer(*op, &op.inits(rw), rw),
        Trips::One => {
            let arguments: List<Value> = [op.lower_bound(rw)].into_iter().chain(op.inits(rw)).collect();
            replace_with_block(*op, block, &arguments, rw)
        }
        Trips::Several if is_idle(block, rw) => replace_with_outer(*op, &yielded(block, rw), rw),
        Trips::Several | Trips::Unknown => None,
    }
}

/// for iter_args(x = cast t) { f(x) }  =>  cast (for iter_args(y = t) { cast f(cast y) }), if f keeps the shape
pub(crate) fn carry_static_shape(op: For, rw: &mut Rewriter) -> Option<()> {
    let (block, inits) = (op.block(rw), op.init_operands(rw));
    let (position, source) = inits.clone().enumerate().find_map(|(position, operand)| {
        let (source, result) = (Cast::better_known(op.operand(rw, operand), rw)?, op.result(rw, position));
        let gains = source.ty(rw) != result.ty(rw) && result.has_one_use(rw) && is_ordered(*op, rw);
        (gains && keeps_shape(op, position, source.ty(rw), rw)).then_some((position, source))
    })?;
    let (argument, end) = (block.argument(rw, position + 1), op.terminator(rw));
    let (vague, exact) = (argument.ty(rw), source.ty(rw));

    let mut types: List<Type> = op.result_types(rw).collect();
    types[position] = exact;
    let new = rw.take_over(op, &types);
    rw.set_operand(new, inits.start + position, source);
    rw.at(InsertPoint::start(rw, block), |rw| super::refine_argument(argument, exact, rw));
    let next = rw.at(InsertPoint::Before(*end), |rw| Cast::build(rw, end.operand(rw, position), exact).dest(rw));
    rw.set_operand(end, position, next);
    let mut results: List<Value> = new.results(rw).collect();
    results[position] = Cast::build(rw, results[position], vague).dest(rw);
    rw.replace(op, results)
}

/// Whether the carried tensor at `position` has the sizes that `ty` knows in every iteration, if it has in the first.
fn keeps_shape(op: For, position: usize, ty: Type, ir: &Ir) -> bool {
    let mut seen = HashSet::from([op.block(ir).argument(ir, position + 1)]);
    let mut pending = vec![op.terminator(ir).operand(ir, position)];
    while let Some(value) = pending.pop() {
        if seen.insert(value) && !terrace_tensor::keeps_static_information(ir, ty, value.ty(ir)) {
            let Some(origins) = shape_origins(value, ir) else { return false };
            pending.extend(origins);
        }
    }
    true
}

/// The tensors of which `value` is known to have the shape of one.
fn shape_origins(value: Value, ir: &Ir) -> Option<List<Value>> {
    let carried = |op: For, position: usize| list![op.inits(ir)[position], op.terminator(ir).operand(ir, position)];
    let position = value.position(ir);
    let Some(op) = value.defining_op(ir) else {
        return Some(carried(value.argument_of(ir)?.parent_op(ir)?.cast(ir)?, position.checked_sub(1)?));
    };
    if let Some(cast) = op.cast::<Cast>(ir) {
        Some(list![cast.source(ir)])
    } else if let Some(inner) = op.cast::<For>(ir) {
        Some(carried(inner, position))
    } else if op.is::<If>(ir) {
        Some(op.blocks(ir).map(|block| yielded(block, ir)[position]).collect())
    } else {
        Some(list![op.interface::<dyn DestinationStyle>(ir)?.tied_init(ir, value)?])
    }
}
