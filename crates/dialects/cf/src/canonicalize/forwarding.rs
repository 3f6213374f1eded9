//! Skipping blocks that do nothing but branch on.

use std::collections::HashSet;
use std::iter::successors;

use terrace_ir::prelude::*;

use crate::{Branch, Target};

/// The length from which a chain of forwarding blocks is shortened at once, so that it is not walked again.
const LONG_CHAIN: usize = 16;

/// The branch that is all there is to `block`, if nothing else needs the block's arguments.
pub(super) fn forwarder(block: Block, ir: &Ir) -> Option<Branch> {
    let branch = block.first_op(ir)?.cast::<Branch>(ir)?;
    let is_private = |argument: Value| argument.users(ir).all(|user| user == *branch);
    (branch.dest(ir) != block && block.arguments(ir).all(is_private)).then_some(branch)
}

/// Moves `target` past a forwarding block, unless that leads into an endless loop. Gives whether it did.
pub(super) fn skip(target: &mut Target, rw: &mut Rewriter) -> bool {
    let Some(first) = forwarder(target.block, rw) else { return false };
    let ahead = successors(Some(first), |branch| branch.dest(rw).last_op(rw)?.cast(rw));
    if let Some(far) = ahead.clone().nth(LONG_CHAIN) {
        if ahead.take(LONG_CHAIN).any(|near| near == far) {
            return false;
        }
        let mut seen = HashSet::new();
        let chain = successors(Some(first), |branch| forwarder(branch.dest(rw), rw));
        shorten(&chain.take_while(|&branch| seen.insert(*branch)).collect::<Vec<_>>(), rw);
    }
    pass_through(target, first, rw);
    true
}

/// Makes each branch of `chain` lead where the last one does.
fn shorten(chain: &[Branch], rw: &mut Rewriter) {
    for pair in chain.windows(2).rev() {
        let mut target = pair[0].target(rw);
        pass_through(&mut target, pair[1], rw);
        pair[0].set_dest_operands(rw, &target.operands);
        rw.set_successor(pair[0], 0, target.block);
    }
}

fn pass_through(target: &mut Target, forwarder: Branch, ir: &Ir) {
    let passed = |value: Value| {
        if value.argument_of(ir) == Some(target.block) { target.operands[value.position(ir)] } else { value }
    };
    *target = Target { block: forwarder.dest(ir), operands: forwarder.operands(ir).map(passed).collect() };
}
