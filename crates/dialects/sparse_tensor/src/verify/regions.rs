//! The checks of the ops with regions, and of iterators.

use std::collections::HashSet;

use super::{element, encoding_of};

use terrace_ir::prelude::*;

use crate::{
    Binary, CoIterate, EncodingAttr, ExtractIterSpace, ExtractValue, Foreach, IterSpaceType, Iterate, IteratorType,
    Reduce, Select, Unary, Yield,
};

pub(crate) fn terminator(region: Region, ir: &Ir) -> Option<Yield> {
    region.entry(ir)?.last_op(ir)?.cast(ir)
}

/// Checks what a region takes and gives, unless it is empty.
fn signature(op: Op, ir: &Ir, name: &str, region: Region, inputs: &[Type], outputs: &[Type]) -> Result<()> {
    let Some(entry) = region.entry(ir) else { return Ok(()) };
    ensure!(
        op,
        ir,
        entry.argument_count(ir) == inputs.len(),
        "{name} region must have exactly {} arguments",
        inputs.len()
    );
    for (position, (found, &expected)) in entry.argument_types(ir).zip(inputs).enumerate() {
        ensure!(
            op,
            ir,
            found == expected,
            "{name} region argument {} type mismatch: expected '{}'",
            position + 1,
            expected.display(ir)
        );
    }
    let Some(end) = terminator(region, ir) else { bail!(op, ir, "{name} region must end with sparse_tensor.yield") };
    ensure!(op, ir, end.operand_types(ir).eq(outputs.iter().copied()), "{name} region yield type mismatch");
    Ok(())
}

pub(crate) fn binary(op: Binary, ir: &Ir) -> Result<()> {
    let (x, y, output) = (op.x_type(ir), op.y_type(ir), op.output_type(ir));
    signature(*op, ir, "overlap", op.overlap(ir), &[x, y], &[output])?;
    for (name, region, is_identity, ty) in
        [("left", op.left(ir), op.left_identity(ir), x), ("right", op.right(ir), op.right_identity(ir), y)]
    {
        signature(*op, ir, name, region, &[ty], &[output])?;
        ensure!(
            op,
            ir,
            !is_identity || !region.is_empty(ir) || ty == output,
            "{name}=identity requires its argument to have the same type as the output"
        );
    }
    Ok(())
}

pub(crate) fn unary(op: Unary, ir: &Ir) -> Result<()> {
    let (absent, output) = (op.absent(ir), op.output_type(ir));
    signature(*op, ir, "present", op.present(ir), &[op.x_type(ir)], &[output])?;
    signature(*op, ir, "absent", absent, &[], &[output])?;
    // What fills the gaps must be the same for every element.
    if let Some(filler) = terminator(absent, ir).map(|end| end.operand(ir, 0)) {
        let is_local = [op.parent_block(ir), absent.entry(ir)].contains(&filler.parent_block(ir));
        ensure!(
            op,
            ir,
            !is_local || filler.constant(ir).is_some(),
            "absent region cannot yield an argument or a locally computed value"
        );
    }
    Ok(())
}

pub(crate) fn reduce(op: Reduce, ir: &Ir) -> Result<()> {
    let ty = op.x_type(ir);
    signature(*op, ir, "reduce", op.body(ir), &[ty, ty], &[ty])
}

pub(crate) fn select(op: Select, ir: &Ir) -> Result<()> {
    signature(*op, ir, "select", op.body(ir), &[op.x_type(ir)], &[Type::I1])
}

/// The types that a loop carries.
fn carried(op: Op, ir: &Ir, inits: &[Value]) -> Result<List<Type>> {
    let types: List<_> = op.result_types(ir).collect();
    ensure!(
        op,
        ir,
        inits.iter().map(|init| init.ty(ir)).eq(types.iter().copied()),
        "must have one result of the type of each initial value"
    );
    Ok(types)
}

pub(crate) fn foreach(op: Foreach, ir: &Ir) -> Result<()> {
    let rank = op.tensor(ir).shape(ir).len();
    let levels = EncodingAttr::of(op.tensor_type(ir), ir).map_or(rank, |encoding| encoding.level_rank(ir));
    ensure!(
        op,
        ir,
        op.order(ir).is_none_or(|order| order.dim_count() == levels),
        "Level traverse order does not match tensor's level rank"
    );
    let carried = carried(*op, ir, &op.inits(ir))?;
    let inputs = [&vec![Type::INDEX; rank][..], &[element(op.tensor(ir), ir)], &carried].concat();
    signature(*op, ir, "body", op.body(ir), &inputs, &carried)
}

pub(crate) fn extract_space(op: ExtractIterSpace, ir: &Ir) -> Result<()> {
    let start = op.start(ir);
    ensure!(op, ir, (0..op.end(ir)).contains(&start), "expected smaller level low than level high");
    ensure!(
        op,
        ir,
        op.parent(ir).is_some() == (start > 0),
        "parent iterator should be specified iff level lower bound is not 0"
    );
    op.parent(ir).map_or(Ok(()), |parent| leads_to(*op, ir, parent, op.tensor(ir), start))
}

pub(crate) fn extract_value(op: ExtractValue, ir: &Ir) -> Result<()> {
    leads_to(*op, ir, op.iterator(ir), op.tensor(ir), encoding_of(op.tensor(ir), ir).level_rank(ir) as i64)
}

/// Checks that an iterator runs through the levels of `tensor` just above `level`.
fn leads_to(op: Op, ir: &Ir, iterator: Value, tensor: Value, level: i64) -> Result<()> {
    let ty = IteratorType::assume(iterator.ty(ir));
    ensure!(op, ir, ty.encoding(ir) == encoding_of(tensor, ir), "mismatch in tensor encoding and iterator encoding");
    ensure!(op, ir, ty.end(ir) == level, "needs an iterator whose levels end at {level}");
    Ok(())
}

/// Whether `bits` has none set from position `count` on.
fn fits(bits: i64, count: usize) -> bool {
    (i64::BITS - bits.leading_zeros()) as usize <= count
}

fn loop_body(op: Op, ir: &Ir, body: Region, carried: &[Type], used_levels: i64, spaces: &[Value]) -> Result<()> {
    let coordinates = std::iter::repeat_n(Type::INDEX, used_levels.count_ones() as usize);
    let iterators = spaces.iter().map(|space| IterSpaceType::assume(space.ty(ir)).iterator(ir).into());
    let inputs: List<_> = carried.iter().copied().chain(coordinates).chain(iterators).collect();
    signature(op, ir, "body", body, &inputs, carried)
}

fn coordinates_exist(op: Op, ir: &Ir, used_levels: i64, space: Value) -> Result<()> {
    ensure!(
        op,
        ir,
        fits(used_levels, IterSpaceType::assume(space.ty(ir)).rank(ir)),
        "required out-of-bound coordinates"
    );
    Ok(())
}

pub(crate) fn iterate(op: Iterate, ir: &Ir) -> Result<()> {
    coordinates_exist(*op, ir, op.used_levels(ir), op.space(ir))?;
    loop_body(*op, ir, op.body(ir), &carried(*op, ir, &op.inits(ir))?, op.used_levels(ir), &[op.space(ir)])
}

pub(crate) fn coiterate(op: CoIterate, ir: &Ir) -> Result<()> {
    let (spaces, cases, bodies) = (op.spaces(ir), op.cases(ir), op.bodies(ir));
    ensure!(op, ir, !spaces.is_empty() && !cases.is_empty(), "needs at least one space and one case");
    ensure!(op, ir, cases.len() == bodies.len(), "must have one region for each case");
    coordinates_exist(*op, ir, op.used_levels(ir), spaces[0])?;
    let (carried, mut seen) = (carried(*op, ir, &op.inits(ir))?, HashSet::new());
    for (case, body) in cases.into_iter().zip(bodies) {
        ensure!(op, ir, seen.insert(case), "contains duplicated cases");
        ensure!(op, ir, fits(case, spaces.len()), "has a case for a space that it lacks");
        let present: List<_> =
            spaces.iter().zip(0..i64::BITS).filter(|(_, at)| case >> at & 1 == 1).map(|(&it, _)| it).collect();
        loop_body(*op, ir, body, &carried, op.used_levels(ir), &present)?;
    }
    Ok(())
}
