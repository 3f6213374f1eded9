//! Whether two ops compute the same.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};
use terrace_ir::traits::Commutative;
use terrace_ir::{Ir, List, Op, Value};

/// A hash that is equal for equivalent ops.
#[inline]
pub(super) fn hash(op: Op, ir: &Ir) -> u32 {
    let mut hasher = FxHasher::default();
    op.header_key(ir).hash(&mut hasher);
    op.result_types(ir).for_each(|ty| ty.hash(&mut hasher));
    if op.has::<Commutative>(ir) {
        hasher.write_u64(op.operands(ir).map(|operand| FxBuildHasher.hash_one(operand)).fold(0, u64::wrapping_add));
    } else {
        op.operands(ir).for_each(|operand| operand.hash(&mut hasher));
    }
    // Many ops differ only in their bodies, as `scf.if`s on one condition do.
    for child in op.children(ir) {
        child.header_key(ir).hash(&mut hasher);
        let outside = child.operands(ir).filter(|operand| operand.parent_block(ir) != child.parent_block(ir));
        outside.for_each(|operand| operand.hash(&mut hasher));
    }
    hasher.finish() as u32
}

/// Whether the ops differ only in their locations and, if they are commutative, in the order of their operands.
pub(super) fn are_equivalent(a: Op, b: Op, ir: &Ir) -> bool {
    let sorted_operands = |op: Op| {
        let mut operands: List<u64> = op.operands(ir).map(Value::to_bits).collect();
        operands.sort_unstable();
        operands
    };
    have_same_outline(a, b, ir)
        && (a.operands(ir).eq(b.operands(ir)) || a.has::<Commutative>(ir) && sorted_operands(a) == sorted_operands(b))
        && (!a.has_regions(ir) || have_same_bodies(a, b, ir))
}

/// Compares all but operands, successors and the ops inside.
#[inline]
fn have_same_outline(a: Op, b: Op, ir: &Ir) -> bool {
    let block_counts = |op: Op| op.regions(ir).map(|region| region.blocks(ir).count());
    a.header_key(ir) == b.header_key(ir)
        && a.result_types(ir).eq(b.result_types(ir))
        && block_counts(a).eq(block_counts(b))
        && (a.blocks(ir).zip(b.blocks(ir)))
            .all(|(a, b)| a.op_count(ir) == b.op_count(ir) && a.argument_types(ir).eq(b.argument_types(ir)))
}

fn have_same_bodies(a: Op, b: Op, ir: &Ir) -> bool {
    let pairs = || a.walk(ir).zip(b.walk(ir));
    let (mut values, mut blocks) = (FxHashMap::default(), FxHashMap::default());
    for (a, b) in pairs() {
        if !have_same_outline(a, b, ir) {
            return false;
        }
        values.extend(a.results(ir).zip(b.results(ir)));
        for (a, b) in a.blocks(ir).zip(b.blocks(ir)) {
            values.extend(a.arguments(ir).zip(b.arguments(ir)));
            blocks.insert(a, b);
        }
    }
    pairs().skip(1).all(|(a, b)| {
        a.operands(ir).map(|value| *values.get(&value).unwrap_or(&value)).eq(b.operands(ir))
            && a.successors(ir).map(|block| *blocks.get(&block).unwrap_or(&block)).eq(b.successors(ir))
    })
}
