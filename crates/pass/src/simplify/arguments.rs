//! Removing block arguments, together with the operands that are passed for them.

use terrace_ir::{Block, Ir, List, Region, Rewriter, Value};

/// Whether the op of each edge into `block` says which operands it passes.
pub(super) fn has_known_edges(block: Block, ir: &Ir) -> bool {
    block.uses(ir).all(|edge| edge.successor_operands(ir).is_some())
}

/// Stops passing operands for the arguments of `block` that are `dropped`. Its edges must be known.
pub(super) fn drop_passed_operands(block: Block, dropped: &[bool], rw: &mut Rewriter) {
    for edge in block.uses(rw).collect::<List<_>>() {
        let passed = edge.operands(rw).unwrap_or_default();
        let dropped = &dropped[dropped.len() - passed.len()..];
        let kept: List<Value> =
            passed.into_iter().zip(dropped).filter(|(_, dropped)| !**dropped).map(|(value, _)| value).collect();
        rw.set_edge_operands(edge, &kept);
    }
}

/// Replaces each argument for which all edges pass the same value, and gives whether there were any.
pub(super) fn replace_uniform_arguments(region: Region, rw: &mut Rewriter) -> bool {
    let mut changed = false;
    for block in region.blocks(rw).skip(1).collect::<Vec<_>>() {
        let mut dropped = List::from_elem(false, block.argument_count(rw));
        for (position, dropped) in dropped.iter_mut().enumerate() {
            if let Some(value) = uniform_value(block, position, rw) {
                rw.replace_all_uses(block.argument(rw, position), value);
                *dropped = true;
            }
        }
        if dropped.contains(&true) {
            drop_passed_operands(block, &dropped, rw);
            rw.erase_arguments(block, |position| dropped[position]);
            changed = true;
        }
    }
    changed
}

fn uniform_value(block: Block, position: usize, ir: &Ir) -> Option<Value> {
    let mut passed = block.uses(ir).map(|edge| edge.operand_for_argument(ir, position));
    let first = passed.next()??;
    (first != block.argument(ir, position) && passed.all(|value| value == Some(first))).then_some(first)
}
