//! The checks that declarations cannot give.

use terrace_ir::prelude::*;

use crate::*;

fn element_type(tensor: Value, ir: &Ir) -> Type {
    tensor.ty(ir).element_type_or_self(ir)
}

fn same_element_type(op: Op, ir: &Ir, a: Value, b: Value) -> Result<()> {
    let [a, b] = [a, b].map(|tensor| element_type(tensor, ir));
    ensure!(op, ir, a == b, "expected element type to be '{}', but got '{}'", a.display(ir), b.display(ir));
    Ok(())
}

pub(crate) fn empty(op: Empty, ir: &Ir) -> Result<()> {
    verify_dynamic_sizes(*op, ir, op.result(ir), &op.dynamic_sizes(ir))
}

pub(crate) fn splat(op: Splat, ir: &Ir) -> Result<()> {
    verify_dynamic_sizes(*op, ir, op.result(ir), &op.dynamic_sizes(ir))
}

pub(crate) fn from_elements(op: FromElements, ir: &Ir) -> Result<()> {
    let (found, ty) = (op.operand_count(ir), type_of(op.result(ir), ir));
    let fits = ty.element_count(ir) == Some(found as i64);
    ensure!(op, ir, fits, "has {found} operands, but needs one for each element of '{}'", ty.display(ir));
    Ok(())
}

pub(crate) fn generate(op: Generate, ir: &Ir) -> Result<()> {
    verify_dynamic_sizes(*op, ir, op.result(ir), &op.dynamic_sizes(ir))
}

pub(crate) fn generate_body(op: Generate, ir: &Ir) -> Result<()> {
    computes_element(*op, ir, op.body(ir), op.result(ir))
}

pub(crate) fn pad_body(op: Pad, ir: &Ir) -> Result<()> {
    computes_element(*op, ir, op.body(ir), op.result(ir))
}

/// Checks that `body` takes the indices of an element of `tensor`, and gives one.
fn computes_element(op: Op, ir: &Ir, body: Region, tensor: Value) -> Result<()> {
    let (indices, rank) = (body.arguments(ir), tensor.shape(ir).len());
    ensure!(op, ir, indices.len() == rank, "expected the block to have {rank} arguments, one for each dimension");
    ensure!(op, ir, indices.iter().all(|index| index.ty(ir).is_index()), "all body arguments must be index");
    let expected = element_type(tensor, ir);
    let fits = Yield::of(body, ir).value_type(ir) == expected;
    ensure!(op, ir, fits, "expected yield type to match the element type, '{}'", expected.display(ir));
    Ok(())
}

pub(crate) fn pad(op: Pad, ir: &Ir) -> Result<()> {
    let (source, shape) = (op.source(ir).shape(ir), op.result(ir).shape(ir));
    let (low, high, rank) = (op.static_low(ir), op.static_high(ir), source.len());
    ensure!(op, ir, low.len() == rank && high.len() == rank, "expected {rank} low and {rank} high paddings");
    Mixed::verify(op, ir, "low", &low, &op.low(ir))?;
    Mixed::verify(op, ir, "high", &high, &op.high(ir))?;
    let expected = Pad::padded_shape(source, &low, &high);
    let fits =
        shape.len() == rank && expected.iter().zip(shape).all(|(&known, &size)| known == DYNAMIC || known == size);
    ensure!(op, ir, fits, "specified type does not match the inferred shape {}", describe_shape(&expected));
    Ok(())
}

pub(crate) fn concat(op: Concat, ir: &Ir) -> Result<()> {
    let (inputs, result) = (op.inputs(ir), op.result(ir));
    let rank = result.shape(ir).len();
    ensure!(op, ir, !inputs.is_empty(), "requires at least one input");
    for &input in &inputs {
        ensure!(op, ir, input.shape(ir).len() == rank, "rank of concatenated inputs must match result rank");
        same_element_type(*op, ir, result, input)?;
    }
    let dim = op.dim(ir);
    ensure!(op, ir, (0..rank as i64).contains(&dim), "concatenation dim must be less than the tensor rank");
    let expected = Concat::joined_shape(ir, dim as usize, &inputs)
        .map_err(|dim| op.error(ir, format_args!("static concatenation size mismatch along dimension {dim}")))?;
    let fits = compatible_shapes(&expected, result.shape(ir));
    ensure!(op, ir, fits, "result type does not match inferred shape {}", describe_shape(&expected));
    Ok(())
}

pub(crate) fn extract(op: Extract, ir: &Ir) -> Result<()> {
    verify_indices(*op, ir, "extract_element", op.tensor(ir), &op.indices(ir))
}

pub(crate) fn insert(op: Insert, ir: &Ir) -> Result<()> {
    verify_indices(*op, ir, "insert", op.dest(ir), &op.indices(ir))
}

pub(crate) fn gather(op: Gather, ir: &Ir) -> Result<()> {
    let gathering = Gathering { name: "gather_dims", dims: &op.gather_dims(ir), indices: op.indices(ir) };
    gathering.verify(*op, ir, op.source(ir), ("result", op.result(ir)))
}

pub(crate) fn scatter(op: Scatter, ir: &Ir) -> Result<()> {
    let gathering = Gathering { name: "scatter_dims", dims: &op.scatter_dims(ir), indices: op.indices(ir) };
    gathering.verify(*op, ir, op.dest(ir), ("source", op.source(ir)))?;
    ensure!(op, ir, op.unique(ir), "requires 'unique' attribute to be set");
    Ok(())
}

/// How a gather or a scatter picks slices.
struct Gathering<'a> {
    name: &'a str,
    dims: &'a [i64],
    indices: Value,
}

impl Gathering<'_> {
    /// Checks that `slices`, which has the given role in `op`, can hold the slices that are picked from `whole`.
    fn verify(&self, op: Op, ir: &Ir, whole: Value, (role, slices): (&str, Value)) -> Result<()> {
        let (Self { name, dims, .. }, shape) = (self, whole.shape(ir));
        ensure!(op, ir, !dims.is_empty(), "{name} must be non-empty");
        let Some(batch) = self.indices.shape(ir).strip_suffix(&[dims.len() as i64]) else {
            bail!(op, ir, "{name} length must match the size of last dimension of indices");
        };
        let in_range = dims.iter().all(|dim| (0..shape.len() as i64).contains(dim));
        ensure!(op, ir, in_range, "{name} value must be non-negative and smaller than the rank, {}", shape.len());
        ensure!(op, ir, dims.is_sorted_by(|a, b| a < b), "{name} values must be strictly increasing");
        let type_with = |picked: Option<i64>| {
            let slice =
                (0..).zip(shape).filter_map(|(dim, &size)| if dims.contains(&dim) { picked } else { Some(size) });
            *type_of(whole, ir).with_shape(ir, &batch.iter().copied().chain(slice).collect::<List<_>>())
        };
        let expected = [type_with(Some(1)), type_with(None)];
        let [full, reduced] = expected.map(|ty| ty.display(ir));
        ensure!(op, ir, expected.contains(&slices.ty(ir)), "{role} type mismatch: expected '{full}' or '{reduced}'");
        Ok(())
    }
}

pub(crate) fn extract_slice(op: ExtractSlice, ir: &Ir) -> Result<()> {
    is_slice_of(*op, ir, op.result(ir), &op.slice(ir), op.source(ir))
}

pub(crate) fn insert_slice(op: InsertSlice, ir: &Ir) -> Result<()> {
    is_slice_of(*op, ir, op.source(ir), &op.slice(ir), op.dest(ir))
}

pub(crate) fn parallel_insert_slice(op: ParallelInsertSlice, ir: &Ir) -> Result<()> {
    let is_placed = op.parent_op(ir).is_some_and(|parent| parent.interface::<dyn InParallel>(ir).is_some());
    ensure!(op, ir, is_placed, "expected InParallelOpInterface parent, such as 'scf.forall.in_parallel'");
    is_slice_of(*op, ir, op.source(ir), &op.slice(ir), op.dest(ir))
}

fn is_slice_of(op: Op, ir: &Ir, part: Value, slice: &Slice, whole: Value) -> Result<()> {
    verify_rank_reduction(op, ir, &slice.shape(), part.shape(ir))?;
    same_element_type(op, ir, whole, part)?;
    slice.check_bounds(whole.shape(ir)).map_err(|reason| op.error(ir, reason))
}

pub(crate) fn cast(op: Cast, ir: &Ir) -> Result<()> {
    verify_cast(*op, ir, Cast::is_possible(ir, op.source_type(ir), op.dest_type(ir)))
}

pub(crate) fn bitcast(op: Bitcast, ir: &Ir) -> Result<()> {
    let [from, to] = [op.source(ir), op.dest(ir)].map(|tensor| element_type(tensor, ir).int_or_float_width(ir));
    verify_cast(*op, ir, from == to && op.source_type(ir).has_compatible_shape(ir, op.dest_type(ir)))
}

pub(crate) fn reshape(op: Reshape, ir: &Ir) -> Result<()> {
    let (source, result) = (op.source(ir), op.result(ir));
    same_element_type(*op, ir, source, result)?;
    if let [Some(from), Some(to)] = [source, result].map(|it| TensorType::assume(it.ty(ir)).element_count(ir)) {
        ensure!(op, ir, from == to, "source and destination tensor should have the same number of elements");
    }
    verify_shape_operand(*op, ir, op.shape(ir), result)
}

pub(crate) fn expand_shape(op: ExpandShape, ir: &Ir) -> Result<()> {
    let result = op.result(ir);
    verify_output_shape(*op, ir, &op.static_output_shape(ir), &op.output_shape(ir), result.shape(ir).len())?;
    collapses_to(*op, ir, &op.reassociation(ir), result, op.source(ir))
}

pub(crate) fn collapse_shape(op: CollapseShape, ir: &Ir) -> Result<()> {
    collapses_to(*op, ir, &op.reassociation(ir), op.source(ir), op.result(ir))
}

fn collapses_to(op: Op, ir: &Ir, groups: &[List<i64>], expanded: Value, collapsed: Value) -> Result<()> {
    ensure!(op, ir, groups.iter().all(|group| !group.is_empty()), "expected non-empty reassociation indices");
    Reassociation::verify(op, ir, groups, expanded.shape(ir), collapsed.shape(ir))?;
    same_element_type(op, ir, expanded, collapsed)
}
