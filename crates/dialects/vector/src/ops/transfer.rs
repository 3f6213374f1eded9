//! Ops that move a block of any orientation, which may reach past the edges, to or from a vector.

use terrace_ir::prelude::*;

use crate::{AnyMask, Maskable, Transfer, syntax, verify};

/// Reads the block that starts at `indices`. Lanes that are out of bounds or masked off get `padding`.
#[op("vector.transfer_read", dyn Transfer, dyn Maskable, dyn MemoryEffects, dyn ConditionallySpeculatable, verify = verify::transfer_read, parse = syntax::parse_transfer_read, print = syntax::print_transfer_read)]
pub struct TransferRead {
    base: Operand<AnyShaped>,
    indices: Operands<Index>,
    permutation_map: Property<AffineMapAttr>,
    padding: Operand<AnyType>,
    mask: OptionalOperand<AnyMask>,
    in_bounds: Property<BoolArrayAttr>,
    vector: Output<AnyVector>,
}

/// Writes the block that starts at `indices`, but for lanes that are out of bounds or masked off.
#[op("vector.transfer_write", dyn Transfer, dyn Maskable, dyn MemoryEffects, dyn ConditionallySpeculatable, dyn DestinationStyle, verify = verify::transfer_write, parse = syntax::parse_transfer_write, print = syntax::print_transfer_write)]
pub struct TransferWrite {
    #[name("valueToStore")]
    value_to_store: Operand<AnyVector>,
    base: Operand<AnyShaped>,
    indices: Operands<Index>,
    permutation_map: Property<AffineMapAttr>,
    mask: OptionalOperand<AnyMask>,
    in_bounds: Property<BoolArrayAttr>,
    result: OptionalOutput<AnyRankedTensor>,
}
