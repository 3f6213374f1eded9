//! The part of the IR that a driver works on.

use terrace_ir::{Ir, Op, Region};

use crate::handle_set::HandleSet;

/// A region, without the bodies of those ops directly in it that have been dealt with on their own.
pub(crate) struct Scope<'a> {
    pub region: Region,
    pub closed: &'a HandleSet<Op>,
}

impl Scope<'_> {
    /// The ops at any depth: each before its regions if `pre_order`, and otherwise after them.
    pub(crate) fn ops(&self, ir: &Ir, pre_order: bool) -> Vec<Op> {
        let mut ops = Vec::with_capacity(self.region.entry(ir).map_or(0, |entry| entry.op_count(ir)));
        for op in self.region.ops(ir) {
            match (op.has_regions(ir) && !self.closed.contains(op), pre_order) {
                (false, _) => ops.push(op),
                (true, true) => ops.extend(op.walk(ir)),
                (true, false) => ops.extend(op.walk_post_order(ir)),
            }
        }
        ops
    }

    /// The scope's own region, and the regions of `ops` that are in the scope.
    pub(crate) fn regions(&self, ir: &Ir, ops: &[Op]) -> Vec<Region> {
        let open = ops.iter().filter(|&&op| op.has_regions(ir) && !self.closed.contains(op));
        [self.region].into_iter().chain(open.flat_map(|op| op.regions(ir))).collect()
    }
}

/// Whether `region` has more than one block.
#[inline]
pub(crate) fn has_control_flow(region: Region, ir: &Ir) -> bool {
    region.entry(ir) != region.last_block(ir)
}
