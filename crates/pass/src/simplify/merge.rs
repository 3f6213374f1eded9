//! Merging blocks that do the same, passing the values in which they differ as new arguments.

use rustc_hash::FxHashMap;
use terrace_ir::{Block, Ir, List, Op, Region, Rewriter, Type, Use, Value};

use super::arguments::{edit_incoming, has_known_edges};

/// Merges blocks of `region` until no two are alike, and gives whether any were.
pub(super) fn merge_identical_blocks(region: Region, rw: &mut Rewriter) -> bool {
    let mut candidates: Vec<Block> = region.blocks(rw).collect();
    let order: FxHashMap<Block, usize> = candidates.iter().copied().zip(0..).collect();
    let mut changed = false;
    while !candidates.is_empty() {
        let mut leaders = Vec::new();
        for class in classes(&candidates, rw) {
            // An earlier merge may have given these blocks' branches new operands.
            for class in classes(&class, rw) {
                leaders.extend(merge(&class, rw));
            }
        }
        changed |= !leaders.is_empty();
        // Only blocks whose successors have been merged can have become alike.
        candidates =
            leaders.iter().filter(|block| block.is_live(rw)).flat_map(|block| block.predecessors(rw)).collect();
        candidates.sort_by_key(|block| order[block]);
        candidates.dedup();
    }
    changed
}

/// The groups of two or more `blocks` that have one shape, in their order.
fn classes(blocks: &[Block], ir: &Ir) -> Vec<List<Block>> {
    let mut classes: Vec<List<Block>> = Vec::new();
    let mut by_shape = FxHashMap::default();
    for &block in blocks.iter().filter(|&&block| is_self_contained(block, ir)) {
        let class = *by_shape.entry(shape(block, ir)).or_insert(classes.len());
        if class == classes.len() {
            classes.push(List::new());
        }
        classes[class].push(block);
    }
    classes.retain(|class| class.len() > 1);
    classes
}

/// Whether `block` could be erased once nothing branches to it, and has no regions to compare.
fn is_self_contained(block: Block, ir: &Ir) -> bool {
    let mut values = block.arguments(ir).chain(block.ops(ir).flat_map(|op| op.results(ir)));
    !block.is_entry(ir)
        && !block.ops(ir).any(|op| op.has_regions(ir))
        && values.all(|value| value.users(ir).all(|user| user.parent_block(ir) == Some(block)))
}

/// One item of a description of a block that leaves out which outside values it uses.
#[derive(PartialEq, Eq, Hash)]
enum Feature<Header> {
    Op(Header),
    Defines(Type),
    /// The number of a value among those that the block defines.
    UsesOwn(usize),
    UsesAny(Type),
    /// A result of a terminator, which cannot be passed along that terminator's edges.
    UsesExactly(Value),
    BranchesTo(Block),
}

fn shape(block: Block, ir: &Ir) -> Vec<Feature<impl Eq + std::hash::Hash + use<>>> {
    let values = block.arguments(ir).chain(block.ops(ir).flat_map(|op| op.results(ir)));
    let numbers: FxHashMap<Value, usize> = values.zip(0..).collect();
    let usage = |value: Value| match numbers.get(&value) {
        Some(&number) => Feature::UsesOwn(number),
        None if value.defining_op(ir).is_some_and(|op| op.successors(ir).len() > 0) => Feature::UsesExactly(value),
        None => Feature::UsesAny(value.ty(ir)),
    };
    let mut features: Vec<_> = block.argument_types(ir).map(Feature::Defines).collect();
    for op in block.ops(ir) {
        features.push(Feature::Op(op.header_key(ir)));
        features.extend(op.operands(ir).map(usage));
        features.extend(op.result_types(ir).map(Feature::Defines));
        features.extend(op.successors(ir).map(Feature::BranchesTo));
    }
    features
}

/// Merges blocks of one shape into the first, and gives that, unless their edges cannot take new operands.
fn merge(blocks: &[Block], rw: &mut Rewriter) -> Option<Block> {
    let differences = differences(blocks, rw);
    if !differences.is_empty() && !blocks.iter().all(|&block| has_known_edges(block, rw)) {
        return None;
    }
    let leader = blocks[0];
    let mut passed = vec![List::<Value>::new(); blocks.len()];
    let mut arguments = FxHashMap::default();
    for (place, values) in differences {
        let argument = *arguments.entry(values).or_insert_with_key(|values: &List<Value>| {
            passed.iter_mut().zip(values).for_each(|(passed, &value)| passed.push(value));
            rw.add_argument(leader, values[0].ty(rw), values[0].location(rw))
        });
        rw.set_operand(place.user, place.position, argument);
    }
    let passed: Vec<_> = blocks.iter().copied().zip(passed).filter(|(_, passed)| !passed.is_empty()).collect();
    edit_incoming(&passed, rw, |passed, operands| operands.extend_from_slice(passed));
    blocks[1..].iter().for_each(|&block| rw.replace_all_block_uses(block, leader));
    rw.erase_blocks(&blocks[1..]);
    Some(leader)
}

/// Each use in the first block for which the blocks have different outside values, with the value of each.
fn differences(blocks: &[Block], ir: &Ir) -> Vec<(Use, List<Value>)> {
    let mut differences = Vec::new();
    let mut ops: Option<List<Op>> = blocks.iter().map(|block| block.first_op(ir)).collect();
    while let Some(alike) = ops {
        for position in 0..alike[0].operand_count(ir) {
            let values: List<Value> = alike.iter().map(|op| op.operand(ir, position)).collect();
            if values[0].parent_block(ir) != Some(blocks[0]) && values.iter().any(|&value| value != values[0]) {
                differences.push((Use { user: alike[0], position }, values));
            }
        }
        ops = alike.iter().map(|op| op.next(ir)).collect();
    }
    differences
}
