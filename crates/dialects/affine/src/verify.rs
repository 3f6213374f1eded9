//! The checks that declarations cannot give.

use terrace_arith::AtomicRmwKind;
use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;

use crate::ops::PositionName;
use crate::*;

fn operand_count(op: Op, ir: &Ir, map: &AffineMap, found: usize) -> Result<()> {
    let expected = map.input_count();
    ensure!(
        op,
        ir,
        found == expected,
        "operand count and affine map dimension and symbol count must match: {found} != {expected}"
    );
    Ok(())
}

/// Checks that each of `operands` may be what `map` takes it as.
fn roles(op: Op, ir: &Ir, map: &AffineMap, operands: &[Value]) -> Result<()> {
    operand_count(op, ir, map, operands.len())?;
    let scope = operands.first().and_then(|_| affine_scope(op, ir));
    for (position, &operand) in operands.iter().enumerate() {
        let role = Role::of_input(map, position);
        let what = if role == Role::Dim { "dimension id" } else { "symbol" };
        ensure!(op, ir, role.suits_use(operand, op, scope, ir), "operand cannot be used as a {what}");
    }
    Ok(())
}

/// Checks that each of `indices` may be a dimension, as every symbol may.
fn dims_or_symbols(op: Op, ir: &Ir, what: &str, indices: &[Value]) -> Result<()> {
    let scope = affine_scope(op, ir);
    let are_valid = indices.iter().all(|&index| Role::Dim.suits_use(index, op, scope, ir));
    ensure!(op, ir, are_valid, "{what} must be a valid dimension or symbol identifier");
    Ok(())
}

pub(crate) fn apply(op: Apply, ir: &Ir) -> Result<()> {
    let map = op.map(ir).value(ir);
    operand_count(*op, ir, map, op.operand_count(ir))?;
    ensure!(op, ir, map.results().len() == 1, "mapping must produce one value");
    // A symbol that is no dimension either is accepted: the op is also used inside loops that are not affine.
    let takes_dim = op.operands(ir).skip(map.dim_count()).any(|symbol| Role::is_only_dim(symbol, ir));
    ensure!(op, ir, !takes_dim, "dimensional operand cannot be used as a symbol");
    Ok(())
}

pub(crate) fn extremum(op: impl MapApplication + Into<Op>, ir: &Ir) -> Result<()> {
    let (map, op) = (op.applied_map(ir).value(ir), op.into());
    operand_count(op, ir, map, op.operand_count(ir))?;
    ensure!(op, ir, !map.results().is_empty(), "affine map expect at least one result");
    Ok(())
}

pub(crate) fn delinearize(op: DelinearizeIndex, ir: &Ir) -> Result<()> {
    let sizes = op.static_basis(ir);
    let fits = matches!(op.result_count(ir).checked_sub(sizes.len()), Some(0 | 1));
    ensure!(op, ir, fits, "should return an index for each basis element and up to one extra index");
    Mixed::verify(op, ir, "basis", &sizes, &op.dynamic_basis(ir))?;
    let are_positive = sizes.iter().all(|&size| size > 0 || size == DYNAMIC);
    ensure!(op, ir, are_positive, "no basis element may be statically non-positive");
    Ok(())
}

pub(crate) fn linearize(op: LinearizeIndex, ir: &Ir) -> Result<()> {
    let sizes = op.static_basis(ir);
    let fits = matches!(op.multi_index(ir).len().checked_sub(sizes.len()), Some(0 | 1));
    ensure!(op, ir, fits, "should be passed a basis element for each index except possibly the first");
    Mixed::verify(op, ir, "basis", &sizes, &op.dynamic_basis(ir))
}

fn subscripts(op: Op, ir: &Ir, memref: Value, map: &AffineMap, found: usize) -> Result<()> {
    let (results, rank) = (map.results().len(), memref.ty(ir).ranked_shape(ir).map_or(0, <[i64]>::len));
    ensure!(op, ir, results == rank, "affine map num results must equal memref rank: {results} != {rank}");
    let inputs = map.input_count();
    ensure!(op, ir, found == inputs, "expects as many subscripts as affine map inputs: {found} != {inputs}");
    Ok(())
}

/// Checks an access to elements of type `element`. `mismatch` is the message for a buffer of others.
fn access(
    op: Op,
    ir: &Ir,
    memref: Value,
    map: AffineMapAttr,
    indices: &[Value],
    element: Type,
    mismatch: &str,
) -> Result<()> {
    ensure!(op, ir, memref.ty(ir).element_type_or_self(ir) == element, "{mismatch}");
    subscripts(op, ir, memref, map.value(ir), indices.len())?;
    roles(op, ir, map.value(ir), indices)
}

pub(crate) fn load(op: Load, ir: &Ir) -> Result<()> {
    let mismatch = "result type must match element type of memref";
    access(*op, ir, op.memref(ir), op.map(ir), &op.indices(ir), op.result_type(ir), mismatch)
}

pub(crate) fn store(op: Store, ir: &Ir) -> Result<()> {
    let mismatch = "value to store must have the same type as memref element type";
    access(*op, ir, op.memref(ir), op.map(ir), &op.indices(ir), op.value_type(ir), mismatch)
}

const VECTOR_MISMATCH: &str = "requires memref and vector types of the same elemental type";

pub(crate) fn vector_load(op: VectorLoad, ir: &Ir) -> Result<()> {
    let element = op.result_type(ir).element_type_or_self(ir);
    access(*op, ir, op.memref(ir), op.map(ir), &op.indices(ir), element, VECTOR_MISMATCH)
}

pub(crate) fn vector_store(op: VectorStore, ir: &Ir) -> Result<()> {
    let element = op.value_type(ir).element_type_or_self(ir);
    access(*op, ir, op.memref(ir), op.map(ir), &op.indices(ir), element, VECTOR_MISMATCH)
}

pub(crate) fn prefetch(op: Prefetch, ir: &Ir) -> Result<()> {
    let indices = op.indices(ir);
    subscripts(*op, ir, op.memref(ir), op.map(ir).value(ir), indices.len())?;
    dims_or_symbols(*op, ir, "index", &indices)
}

pub(crate) fn dma_start(op: DmaStart, ir: &Ir) -> Result<()> {
    transfer(*op, ir, op.transfer(ir), DmaStart::POSITIONS, &[1, 3])
}

pub(crate) fn dma_wait(op: DmaWait, ir: &Ir) -> Result<()> {
    transfer(*op, ir, op.transfer(ir), DmaWait::POSITIONS, &[1])
}

fn transfer(op: Op, ir: &Ir, transfer: Option<Transfer>, names: &[PositionName], counts: &[usize]) -> Result<()> {
    for PositionName { attr, .. } in names {
        let is_map = op.attr(ir, Name::get(ir, attr)).is_some_and(|map| map.is::<AffineMapAttr>(ir));
        ensure!(op, ir, is_map, "requires attribute '{attr}', an affine map");
    }
    let Some(transfer) = transfer.filter(|transfer| counts.contains(&transfer.counts.len())) else {
        bail!(op, ir, "incorrect number of operands")
    };
    for (Position { memref, indices }, PositionName { role, .. }) in transfer.positions.iter().zip(names) {
        ensure!(op, ir, memref.ty(ir).is::<MemRefType>(ir), "expected DMA {role} to be of memref type");
        dims_or_symbols(op, ir, &format!("{role} index"), &indices.operands)?;
    }
    Ok(())
}

pub(crate) fn for_loop(op: For, ir: &Ir) -> Result<()> {
    let has_counter = op.block(ir).argument_types(ir).next().is_some_and(Type::is_index);
    ensure!(op, ir, has_counter, "expected body to have a single index argument for the induction variable");
    let (lower, upper) = (op.lower_bound_map(ir).value(ir), op.upper_bound_map(ir).value(ir));
    roles(*op, ir, lower, &op.lower_bound_operands(ir))?;
    roles(*op, ir, upper, &op.upper_bound_operands(ir))?;
    for (side, map) in [("lower", lower), ("upper", upper)] {
        ensure!(op, ir, !map.results().is_empty(), "expected {side} bound map to have at least one result");
    }
    Ok(())
}

pub(crate) fn parallel(op: Parallel, ir: &Ir) -> Result<()> {
    let counters = op.induction_variables(ir);
    let (lower, upper) = (op.lower_bounds_groups(ir).count(ir), op.upper_bounds_groups(ir).count(ir));
    let (rank, steps) = (counters.len(), op.steps(ir).len());
    ensure!(
        op,
        ir,
        [lower, upper, steps] == [rank; 3],
        "the number of region arguments ({rank}) and the number of map groups for lower ({lower}) and upper bound \
         ({upper}), and the number of steps ({steps}) must all match"
    );
    ensure!(op, ir, counters.iter().all(|it| it.ty(ir).is_index()), "expected induction variables of type 'index'");
    let (lower, upper) = (op.lower_bounds(ir), op.upper_bounds(ir));
    let (found, expected) = (op.operand_count(ir), lower.all.map.input_count() + upper.all.map.input_count());
    ensure!(op, ir, found == expected, "has {found} operands, but its bounds take {expected}");
    for (side, Bounds { all, groups }) in [("lower", lower), ("upper", upper)] {
        ensure!(op, ir, groups.iter().all(|&size| size > 0), "expected {side} bound map to have at least one result");
        let expected: usize = groups.iter().map(|&size| size as usize).sum();
        ensure!(op, ir, all.map.results().len() == expected, "expected {side} bounds map to have {expected} results");
        roles(*op, ir, &all.map, &all.operands)?;
    }
    let reductions = op.reductions(ir);
    ensure!(op, ir, reductions.len() == op.result_count(ir), "a reduction must be specified for each output");
    for (kind, ty) in reductions.into_iter().zip(op.result_types(ir)) {
        let (keyword, shown) = (kind.keyword(), ty.display(ir));
        ensure!(
            op,
            ir,
            reduces(kind, ty, ir),
            "result type cannot match reduction attribute: \"{keyword}\" of '{shown}'"
        );
    }
    Ok(())
}

fn reduces(kind: AtomicRmwKind, ty: Type, cx: &Context) -> bool {
    use AtomicRmwKind::*;
    match kind {
        Assign => true,
        Addf | Mulf | Maximumf | Minimumf => ty.is_float(cx),
        Addi | Muli | Andi | Ori => ty.is_integer(cx),
        Maxs | Mins => ty.is_signed_integer(cx),
        Maxu | Minu => ty.is_unsigned_integer(cx),
        Maxnumf | Minnumf | Xori => false,
    }
}

pub(crate) fn conditional(op: If, ir: &Ir) -> Result<()> {
    roles(*op, ir, op.condition(ir).value(ir).as_map(), &op.inputs(ir))
}

pub(crate) fn yielded(op: Yield, ir: &Ir) -> Result<()> {
    let parent =
        op.parent_op(ir).filter(|parent| parent.is::<For>(ir) || parent.is::<If>(ir) || parent.is::<Parallel>(ir));
    let Some(parent) = parent else { bail!(op, ir, "only terminates affine.if/for/parallel regions") };
    let (found, expected) = (op.operand_count(ir), parent.result_count(ir));
    ensure!(
        op,
        ir,
        found == expected,
        "parent of yield must have same number of results as the yield operands: {expected} != {found}"
    );
    ensure!(op, ir, op.operand_types(ir).eq(parent.result_types(ir)), "types mismatch between yield op and its parent");
    Ok(())
}
