//! Cutting a region into pieces that threads can read side by side.

use crate::threads::Team;
use crate::{AttrData, Block, Ir, Op, Region};

/// About how many ops make a piece: enough to outweigh handing it out, few enough to keep threads level.
const PIECE_WEIGHT: usize = 2048;

/// A step through a region: each block, followed by its ops.
#[derive(Clone, Copy)]
pub(crate) enum Item {
    Block(Block),
    Op(Op),
}

/// Consecutive items of one region.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    first: Option<Item>,
    len: usize,
}

impl Piece {
    pub(crate) fn whole(ir: &Ir, region: Region) -> Self {
        Self { first: region.entry(ir).map(Item::Block), len: usize::MAX }
    }

    #[inline(always)]
    pub(crate) fn items(self, ir: &Ir) -> impl Iterator<Item = Item> {
        let (mut next, mut left) = (self.first, self.len);
        std::iter::from_fn(move || {
            left = left.checked_sub(1)?;
            let item = next?;
            let (next_op, block) = match item {
                Item::Block(block) => (block.record(ir).first_op, Some(block.0.id)),
                Item::Op(op) => (op.record(ir).next, op.record(ir).block),
            };
            next = match next_op {
                Some(op) => Some(Item::Op(Op::from_id(op, ir))),
                None => {
                    block.and_then(|block| ir.store.blocks[block].next).map(|id| Item::Block(Block::from_id(id, ir)))
                }
            };
            Some(item)
        })
    }

    /// The pieces of `region` and the threads to read them, unless it is small or most of it is one op.
    pub(crate) fn split(ir: &Ir, region: Region) -> Option<(Team<'_>, Vec<Self>)> {
        if !ir.threads.may_be_free() {
            return None;
        }
        let mut pieces: Vec<Self> = Vec::new();
        let (mut total, mut heaviest, mut room) = (0, 0, 0);
        for item in Self::whole(ir, region).items(ir) {
            let weight = if let Item::Op(op) = item { weight(ir, op, 4) } else { 1 };
            match pieces.last_mut() {
                Some(piece) if room > 0 => piece.len += 1,
                _ => {
                    pieces.push(Self { first: Some(item), len: 1 });
                    room = PIECE_WEIGHT;
                }
            }
            (total, heaviest, room) = (total + weight, heaviest.max(weight), room.saturating_sub(weight));
        }
        (heaviest * 3 < total * 2).then(|| ir.threads.team(pieces.len())).flatten().map(|team| (team, pieces))
    }
}

/// A cheap guess at how many ops `op` holds, which looks into small blocks only, down to `depth`.
#[inline]
fn weight(ir: &Ir, op: Op, depth: usize) -> usize {
    if !op.has_regions(ir) {
        return if op.operand_count(ir) == 0 { 1 + constant_weight(ir, op) } else { 1 };
    }
    let block_weight = |block: Block| match block.op_count(ir) {
        ..8 if depth > 0 => block.ops(ir).map(|op| weight(ir, op, depth - 1)).sum(),
        count => count,
    };
    1 + op.blocks(ir).map(block_weight).sum::<usize>()
}

/// How many ops take as long to print as the large constants that `op` holds.
fn constant_weight(ir: &Ir, op: Op) -> usize {
    const ELEMENTS_FOR_AN_OP: usize = 32;
    let weight = |attr: crate::Attr| match attr.data(ir) {
        AttrData::DenseElements(elements) if !elements.is_splat() => elements.count() / ELEMENTS_FOR_AN_OP,
        _ => 0,
    };
    op.properties(ir).flatten().map(weight).sum()
}
