//! Ops that cut tensors into tiles, and join those again.

use terrace_ir::prelude::*;

use crate::verify;

/// Cuts the dimensions `inner_dims_pos` into tiles, whose own dimensions come last. A partial tile is padded.
#[op("linalg.pack", NoMemoryEffect, dyn DestinationStyle, dyn ConditionallySpeculatable, names = "pack", verify = verify::pack)]
#[syntax(
    "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? (`outer_dims_perm` `=`",
    "$outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=`",
    "custom<IndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:` type($source) `->`",
    "type($dest)"
)]
pub struct Pack {
    source: Operand<AnyRankedTensor>,
    dest: Operand<AnyRankedTensor>,
    padding_value: OptionalOperand<AnyType>,
    #[default(&[])]
    outer_dims_perm: OptionalProperty<DenseI64ArrayAttr>,
    inner_dims_pos: Property<DenseI64ArrayAttr>,
    inner_tiles: Operands<Index>,
    static_inner_tiles: Property<DenseI64ArrayAttr>,
    #[same_type(dest)]
    result: Output<AnyRankedTensor>,
}

/// Undoes a [`Pack`], and drops its padding.
#[op("linalg.unpack", NoMemoryEffect, dyn DestinationStyle, dyn ConditionallySpeculatable, names = "unpack", verify = verify::unpack)]
#[syntax(
    "$source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos",
    "`inner_tiles` `=` custom<IndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:`",
    "type($source) `->` type($dest)"
)]
pub struct UnPack {
    source: Operand<AnyRankedTensor>,
    dest: Operand<AnyRankedTensor>,
    #[default(&[])]
    outer_dims_perm: OptionalProperty<DenseI64ArrayAttr>,
    inner_dims_pos: Property<DenseI64ArrayAttr>,
    inner_tiles: Operands<Index>,
    static_inner_tiles: Property<DenseI64ArrayAttr>,
    #[same_type(dest)]
    result: Output<AnyRankedTensor>,
}

impl Pack {
    /// The size of a tile along each of `inner_dims_pos`.
    pub fn tiles(self, ir: &Ir) -> List<Mixed> {
        Mixed::join(&self.static_inner_tiles(ir), &self.inner_tiles(ir))
    }
}

impl UnPack {
    /// The size of a tile along each of `inner_dims_pos`.
    pub fn tiles(self, ir: &Ir) -> List<Mixed> {
        Mixed::join(&self.static_inner_tiles(ir), &self.inner_tiles(ir))
    }
}
