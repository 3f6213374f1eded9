//! The rules of packing and unpacking.

use terrace_ir::prelude::*;

use super::{are_distinct_dims, has_shape};
use crate::{Pack, UnPack};

/// How a tensor is cut into tiles.
struct Tiling {
    plain: Value,
    packed: Value,
    outer_order: List<i64>,
    tiled_dims: List<i64>,
    static_sizes: List<i64>,
    dynamic_sizes: List<Value>,
}

macro_rules! tiling {
    ($op:ident, $ir:ident, plain = $plain:ident, packed = $packed:ident) => {
        Tiling {
            plain: $op.$plain($ir),
            packed: $op.$packed($ir),
            outer_order: $op.outer_dims_perm($ir),
            tiled_dims: $op.inner_dims_pos($ir),
            static_sizes: $op.static_inner_tiles($ir),
            dynamic_sizes: $op.inner_tiles($ir),
        }
    };
}

impl Tiling {
    fn verify(&self, op: Op, ir: &Ir) -> Result<()> {
        let Self { outer_order, tiled_dims, static_sizes, dynamic_sizes, .. } = self;
        Mixed::verify(op, ir, "tile", static_sizes, dynamic_sizes)?;
        let has_zero = static_sizes.contains(&0) || dynamic_sizes.iter().any(|size| size.constant_i64(ir) == Some(0));
        ensure!(op, ir, !has_zero, "has an invalid zero tile factor");
        let mut outer = List::from_slice(self.plain.shape(ir));
        let rank = outer.len();
        ensure!(op, ir, are_distinct_dims(tiled_dims, rank), "has an invalid inner_dims_pos vector");
        let is_order = outer_order.is_empty() || (outer_order.len() == rank && are_distinct_dims(outer_order, rank));
        ensure!(op, ir, is_order, "outer_dims_perm must be a permutation or empty");
        ensure!(op, ir, static_sizes.len() == tiled_dims.len(), "expected one tile size for each of inner_dims_pos");
        let has_tiles = self.packed.shape(ir).get(rank..) == Some(static_sizes);
        ensure!(
            op,
            ir,
            has_tiles,
            "expected {rank} outer dimensions in the packed type, then {}",
            describe_shape(static_sizes)
        );

        for (&dim, &tile) in tiled_dims.iter().zip(static_sizes) {
            let size = &mut outer[dim as usize];
            *size =
                if *size == DYNAMIC || tile == DYNAMIC { DYNAMIC } else { *size / tile + i64::from(*size % tile != 0) };
        }
        let permuted = (0..rank).map(|at| outer[outer_order.get(at).map_or(at, |&dim| dim as usize)]);
        let expected: List<_> = permuted.chain(static_sizes.iter().copied()).collect();
        has_shape(op, ir, "packed value", self.packed, &expected, compatible_shapes)
    }

    /// Whether some tile is known to reach past the end of the plain tensor.
    fn has_partial_tile(&self, ir: &Ir) -> bool {
        let tiles = Mixed::join(&self.static_sizes, &self.dynamic_sizes);
        self.tiled_dims.iter().zip(tiles).any(|(&dim, tile)| {
            let outer_dim = self.outer_order.iter().position(|&each| each == dim).unwrap_or(dim as usize);
            // Tiles of unknown size are whole only if their number divides the dimension.
            let divisor = tile.constant(ir).unwrap_or(self.packed.shape(ir)[outer_dim]);
            let size = self.plain.shape(ir)[dim as usize];
            size != DYNAMIC && divisor != DYNAMIC && size.checked_rem(divisor).unwrap_or(size) != 0
        })
    }
}

pub(crate) fn pack(op: Pack, ir: &Ir) -> Result<()> {
    let tiling = tiling!(op, ir, plain = source, packed = dest);
    tiling.verify(*op, ir)?;
    let element = op.source_type(ir).element_type_or_self(ir);
    match op.padding_value(ir) {
        Some(padding) => {
            ensure!(op, ir, padding.ty(ir) == element, "expected padding_value of type '{}'", element.display(ir))
        }
        None => ensure!(op, ir, !tiling.has_partial_tile(ir), "supports only full tiles when padding_value is not set"),
    }
    Ok(())
}

pub(crate) fn unpack(op: UnPack, ir: &Ir) -> Result<()> {
    tiling!(op, ir, plain = dest, packed = source).verify(*op, ir)
}
