//! Checks that ops fit their grids, and results their inputs.

use std::collections::HashSet;

use terrace_ir::prelude::*;

use crate::{
    AllGather, AllReduce, AllSlice, AllToAll, Broadcast, Gather, Grid, GridShape, Neighbors, ProcessLinearIndex,
    ProcessMultiIndex, Receive, Reduce, ReduceScatter, Scatter, Sharding, Shift, Transmit, UpdateHalo,
};

pub(crate) fn grid(op: Grid, ir: &Ir) -> Result<()> {
    let shape = op.shape(ir);
    ensure!(op, ir, !shape.is_empty(), "rank of grid is expected to be a positive integer");
    ensure!(op, ir, is_valid_shape(&shape), "dimension size of a grid is expected to be non-negative or dynamic");
    Ok(())
}

pub(crate) fn sharding(op: Sharding, ir: &Ir) -> Result<()> {
    let (split, mut seen) = (op.split_axes(ir).axes(ir), HashSet::new());
    for &axis in split.iter().flatten() {
        ensure!(op, ir, axis >= 0, "grid axis is expected to be non-negative");
        ensure!(op, ir, seen.insert(axis), "grid axis duplicated");
    }
    let halos = op.static_halo_sizes(ir).len();
    if halos > 0 {
        ensure!(
            op,
            ir,
            op.static_sharded_dims_offsets(ir).is_empty(),
            "halo sizes and shard offsets are mutually exclusive"
        );
        ensure!(
            op,
            ir,
            halos == 2 * split.iter().filter(|axes| !axes.is_empty()).count(),
            "halo sizes must be specified for all split axes"
        );
    }
    Ok(())
}

fn input_and_result(op: Op, ir: &Ir) -> [Type; 2] {
    [op.operand(ir, 0).ty(ir), op.result(ir, 0).ty(ir)]
}

pub(crate) fn same_shape(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let [input, result] = input_and_result(op, ir).map(|ty| ty.ranked_shape(ir));
    ensure!(op, ir, input == result, "failed to verify that all of {{input, result}} have same shape");
    Ok(())
}

pub(crate) fn same_elements(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let [input, result] = input_and_result(op, ir).map(|ty| (ty.element_type_or_self(ir), ty.known_rank(ir)));
    ensure!(op, ir, input == result, "failed to verify that all of {{input, result}} have same element type and rank");
    Ok(())
}

pub(crate) fn same_tensor(op: impl Into<Op> + Copy, ir: &Ir) -> Result<()> {
    same_shape(op, ir).and_then(|()| same_elements(op, ir))
}

/// The devices that one op connects, with the sizes of their grid along `axes`.
struct Group<'a> {
    op: Op,
    ir: &'a Ir,
    grid: List<i64>,
    sizes: List<i64>,
}

impl<'a> Group<'a> {
    fn of(op: Op, ir: &'a Ir, name: Name, axes: &[i16]) -> Result<Self> {
        let Some(grid) = op.resolve_flat_symbol(ir, name).and_then(|symbol| symbol.cast::<Grid>(ir)) else {
            bail!(op, ir, "refers to '@{}', which is not a grid", name.text(ir))
        };
        let (grid, mut seen) = (grid.shape(ir), HashSet::new());
        let sizes = axes.iter().map(|&axis| {
            ensure!(op, ir, seen.insert(axis), "names the grid axis {axis} twice");
            let size = grid.get(axis as usize).copied();
            size.ok_or_else(|| op.error(ir, format_args!("grid axis {axis} is out of bounds for rank {}", grid.len())))
        });
        Ok(Self { op, ir, sizes: sizes.collect::<Result<_>>()?, grid })
    }

    fn size(&self) -> i64 {
        self.sizes.iter().copied().fold(1, multiply_sizes)
    }

    fn has_result_for_each_axis(&self) -> Result<()> {
        let expected = if self.sizes.is_empty() { self.grid.len() } else { self.sizes.len() };
        ensure!(
            self.op,
            self.ir,
            self.op.result_count(self.ir) == expected,
            "must have {expected} results, one for each axis"
        );
        Ok(())
    }

    fn has_device(&self, device: &[i64]) -> Result<()> {
        let Self { op, ir, .. } = *self;
        ensure!(op, ir, device.len() == self.sizes.len(), "must name a device by {} coordinates", self.sizes.len());
        ensure!(
            op,
            ir,
            device.iter().filter(|&&at| at == DYNAMIC).count() + 1 == op.operand_count(ir),
            "must have a value for each dynamic coordinate"
        );
        for (&at, &size) in device.iter().zip(&self.sizes) {
            ensure!(op, ir, size == DYNAMIC || at < size, "device coordinate {at} is out of bounds for size {size}");
        }
        Ok(())
    }

    /// Checks the result of joining the inputs along one axis, and splitting them along another.
    fn moves(&self, joined: Option<i64>, split: Option<i64>) -> Result<()> {
        let Self { op, ir, .. } = *self;
        let (mut expected, devices) = (List::from_slice(op.operand(ir, 0).shape(ir)), self.size());
        for axis in joined.into_iter().chain(split) {
            ensure!(
                op,
                ir,
                (0..expected.len() as i64).contains(&axis),
                "axis {axis} is out of bounds [0, {})",
                expected.len()
            );
        }
        if let Some(size) = joined.filter(|_| joined != split).map(|axis| &mut expected[axis as usize]) {
            *size = multiply_sizes(*size, devices);
        }
        if let Some(size) = split.filter(|_| joined != split).map(|axis| &mut expected[axis as usize]) {
            let is_known = *size != DYNAMIC && devices != DYNAMIC;
            let is_even = is_known && size.checked_rem(devices) == Some(0);
            ensure!(
                op,
                ir,
                is_even || !is_known || joined.is_some(),
                "cannot split a size of {size} among {devices} devices"
            );
            *size = if is_even { *size / devices } else { DYNAMIC };
        }
        let follows =
            op.result(ir, 0).shape(ir).iter().zip(&expected).all(|(&found, &size)| found == DYNAMIC || found == size);
        ensure!(op, ir, follows, "result must have the shape {}, or a less known one", describe_shape(&expected));
        Ok(())
    }
}

/// Implements [`SymbolUser`] with the axes that each op names, and what else it requires of its group.
macro_rules! grid_users {
    ($(|$op:ident: $($ty:ty),+; $ir:ident| $axes:expr => $check:expr;)*) => {$(
        grid_users!(@each $op $ir $axes, $check, $($ty),+);
    )*};
    (@each $op:ident $ir:ident $axes:expr, $check:expr, $($ty:ty),+) => {$(
        impl SymbolUser for $ty {
            fn verify_symbol_uses(&self, $ir: &Ir) -> Result<()> {
                let $op = *self;
                Group::of(*$op, $ir, $op.grid($ir), &$axes).and_then($check)
            }
        }
    )+};
}

grid_users! {
    |op: GridShape, ProcessMultiIndex; ir| op.axes(ir) => |it| it.has_result_for_each_axis();
    |op: ProcessLinearIndex, Neighbors, UpdateHalo; ir| [] => |_| Ok(());
    |op: Sharding; ir| [] => |it| offsets(op, ir, &it.grid);
    |op: AllGather; ir| op.grid_axes(ir) => |it| it.moves(Some(op.gather_axis(ir)), None);
    |op: AllReduce; ir| op.grid_axes(ir) => |_| Ok(());
    |op: AllSlice; ir| op.grid_axes(ir) => |it| it.moves(None, Some(op.slice_axis(ir)));
    |op: AllToAll; ir| op.grid_axes(ir) => |it| it.moves(Some(op.concat_axis(ir)), Some(op.split_axis(ir)));
    |op: Broadcast, Reduce; ir| op.grid_axes(ir) => |it| it.has_device(&op.root(ir));
    |op: Gather; ir| op.grid_axes(ir) => |it| it.has_device(&op.root(ir)).and(it.moves(Some(op.gather_axis(ir)), None));
    |op: Scatter; ir| op.grid_axes(ir)
        => |it| it.has_device(&op.root(ir)).and(it.moves(None, Some(op.scatter_axis(ir))));
    |op: ReduceScatter; ir| op.grid_axes(ir) => |it| it.moves(None, Some(op.scatter_axis(ir)));
    |op: Transmit; ir| op.grid_axes(ir) => |it| it.has_device(&op.destination(ir));
    |op: Receive; ir| op.grid_axes(ir) => |it| op.source(ir).map_or(Ok(()), |source| it.has_device(&source));
    |op: Shift; ir| op.grid_axes(ir) => |_| shift(op, ir);
}

fn shift(op: Shift, ir: &Ir) -> Result<()> {
    let axis = op.shift_axis(ir);
    ensure!(
        op,
        ir,
        op.grid_axes(ir).iter().any(|&it| i64::from(it) == axis),
        "shift axis {axis} must be one of the grid axes"
    );
    Ok(())
}

fn offsets(op: Sharding, ir: &Ir, grid: &[i64]) -> Result<()> {
    let offsets = op.static_sharded_dims_offsets(ir);
    let mut rest = &offsets[..];
    if rest.is_empty() {
        return Ok(());
    }
    ensure!(
        op,
        ir,
        !grid.contains(&DYNAMIC),
        "sharded dims offsets are not allowed for device grids with dynamic shape"
    );
    for axes in op.split_axes(ir).axes(ir).iter().filter(|axes| !axes.is_empty()) {
        let count = Group::of(*op, ir, op.grid(ir), axes)?.sizes.into_iter().fold(1, i64::saturating_add);
        let Some((own, later)) = rest.split_at_checked(count as usize) else {
            bail!(op, ir, "sharded dims offsets has wrong size")
        };
        let known = own.iter().filter(|&&offset| offset != DYNAMIC);
        ensure!(op, ir, [&0].into_iter().chain(known).is_sorted(), "sharded dims offsets must be non-decreasing");
        rest = later;
    }
    Ok(())
}
