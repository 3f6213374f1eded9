//! Transfers that run beside the program.
//!
//! The format gives these ops no properties or operand segments. Their maps are plain attributes, which also say
//! where one position's operands end and the next one's start.

use terrace_ir::prelude::*;

use crate::{AppliedMap, syntax, verify};

/// Starts to copy elements from one buffer to another. An element of a third, the tag, names the transfer.
#[op(
    "affine.dma_start",
    dyn PartialSyntax,
    MemRefsNormalizable,
    parse = syntax::parse_dma_start,
    print = syntax::print_dma_start,
    verify = verify::dma_start,
    fold = terrace_memref::fold_casts
)]
pub struct DmaStart {
    inputs: Operands<AnyType>,
}

/// Waits for the transfer with a tag to end.
#[op(
    "affine.dma_wait",
    dyn PartialSyntax,
    MemRefsNormalizable,
    parse = syntax::parse_dma_wait,
    print = syntax::print_dma_wait,
    verify = verify::dma_wait,
    fold = terrace_memref::fold_casts
)]
pub struct DmaWait {
    inputs: Operands<AnyType>,
}

/// One element of a buffer.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Position {
    /// The buffer.
    pub memref: Value,
    /// The indices into it.
    pub indices: AppliedMap,
}

/// The operands of a transfer op, by what they mean.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Transfer {
    /// For a start, the source, the destination and the tag. For a wait, the tag.
    pub positions: List<Position>,
    /// The number of elements. For a strided start, then the stride and the number of elements in each stride.
    pub counts: List<Value>,
}

/// How the format names a position: in messages, and the attribute with its map.
pub(crate) struct PositionName {
    pub(crate) role: &'static str,
    pub(crate) attr: &'static str,
}

const TAG: PositionName = PositionName { role: "tag", attr: "tag_map" };

impl Transfer {
    /// Gives nothing if a map is missing, or the operands run out.
    fn of(op: Op, ir: &Ir, names: &[PositionName]) -> Option<Self> {
        let mut rest = op.operands(ir);
        let position = |name: &PositionName| {
            let map = op.attr(ir, Name::get(ir, name.attr))?.cast::<AffineMapAttr>(ir)?.value(ir).clone();
            let memref = rest.next().filter(|_| rest.len() >= map.input_count())?;
            let operands = rest.by_ref().take(map.input_count()).collect();
            Some(Position { memref, indices: AppliedMap { map, operands } })
        };
        Some(Self { positions: names.iter().map(position).collect::<Option<_>>()?, counts: rest.collect() })
    }

    pub(crate) fn fill(&self, cx: &Context, state: &mut OpState, names: &[PositionName]) {
        let mut operands = List::new();
        for (position, name) in self.positions.iter().zip(names) {
            operands.push(position.memref);
            operands.extend_from_slice(&position.indices.operands);
            state.set_attr(cx, Name::get(cx, name.attr), position.indices.attr(cx).into());
        }
        operands.extend_from_slice(&self.counts);
        state.add_operands(&operands);
    }
}

macro_rules! transfer_op {
    ($op:ident, $names:expr) => {
        impl $op {
            pub(crate) const POSITIONS: &[PositionName] = &$names;

            /// Builds the op from its parts.
            pub fn from_transfer(rw: &mut Rewriter, transfer: &Transfer) -> Self {
                let mut state = rw.state::<Self>();
                transfer.fill(rw, &mut state, Self::POSITIONS);
                Self::assume(rw.create(state))
            }

            /// The op's parts. A verified op has them.
            pub fn transfer(self, ir: &Ir) -> Option<Transfer> {
                Transfer::of(*self, ir, Self::POSITIONS)
            }
        }
    };
}

transfer_op!(
    DmaStart,
    [PositionName { role: "source", attr: "src_map" }, PositionName { role: "destination", attr: "dst_map" }, TAG]
);
transfer_op!(DmaWait, [TAG]);

// The maps of these two are discardable attributes, and their syntax shows no others.
impl PartialSyntax for DmaStart {
    fn has_room_for_attrs(&self, ir: &Ir) -> bool {
        self.discardable_attrs(ir).len() == 3
    }
}

impl PartialSyntax for DmaWait {
    fn has_room_for_attrs(&self, ir: &Ir) -> bool {
        self.discardable_attrs(ir).len() == 1
    }
}
