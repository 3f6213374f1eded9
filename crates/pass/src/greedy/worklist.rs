//! The ops that are yet to be visited.

use terrace_ir::{Ir, List, Op, Region};

use crate::handle_set::HandleSet;

/// The size of body from which an op is visited again only once all else is done. Its patterns may read the
/// whole body, so visiting it after each change inside would take quadratic time.
const LARGE_BODY: usize = 256;

/// A stack without repeats, of ops inside one region.
pub(super) struct Worklist {
    region: Region,
    stack: Vec<Op>,
    deferred: Vec<Op>,
    queued: HandleSet<Op>,
    /// The only ops that may be queued, if there is such a limit.
    pub allowed: Option<HandleSet<Op>>,
}

impl Worklist {
    pub(super) fn new(region: Region) -> Self {
        Self { region, stack: Vec::new(), deferred: Vec::new(), queued: HandleSet::default(), allowed: None }
    }

    pub(super) fn region(&self) -> Region {
        self.region
    }

    /// Empties the list, and makes room for `count` ops.
    pub(super) fn reset(&mut self, count: usize) {
        self.stack.drain(..).chain(self.deferred.drain(..)).for_each(|op| self.queued.remove(op));
        self.stack.reserve(count);
        self.queued.reserve(count);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.stack.is_empty() && self.deferred.is_empty()
    }

    pub(super) fn reverse(&mut self) {
        self.stack.reverse();
    }

    #[inline]
    fn admit(&mut self, op: Op) -> bool {
        self.allowed.as_ref().is_none_or(|allowed| allowed.contains(op)) && self.queued.insert(op)
    }

    /// Queues an op that is in the region, and gives whether it was not queued before.
    #[inline]
    pub(super) fn push(&mut self, op: Op) -> bool {
        let is_new = self.admit(op);
        if is_new {
            self.stack.push(op);
        }
        is_new
    }

    /// Queues `op` and the ops around it, up to the first that is queued already.
    #[inline]
    pub(super) fn push_outwards(&mut self, op: Op, ir: &Ir) {
        for op in op.ancestors(ir) {
            if !self.push(op) || op.parent_region(ir) == Some(self.region) {
                break;
            }
        }
    }

    /// Queues an op that a change has affected, and each op around it, unless it is outside the region.
    #[inline]
    pub(super) fn revisit(&mut self, op: Op, ir: &Ir) {
        if op.parent_region(ir) == Some(self.region) {
            self.push(op);
            return;
        }
        let mut ancestors: List<Op> = op.ancestors(ir).collect();
        let Some(outermost) = ancestors.iter().position(|op| op.parent_region(ir) == Some(self.region)) else { return };
        ancestors.truncate(outermost + 1);
        self.push(op);
        let mut is_large = false;
        for &parent in &ancestors[1..] {
            is_large = is_large || has_large_body(parent, ir);
            if self.admit(parent) {
                if is_large { &mut self.deferred } else { &mut self.stack }.push(parent);
            }
        }
    }

    /// The op to visit next.
    #[inline]
    pub(super) fn pop(&mut self, ir: &Ir) -> Option<Op> {
        loop {
            let op = self.stack.pop().or_else(|| self.deferred.pop())?;
            self.queued.remove(op);
            if op.is_live(ir) {
                return Some(op);
            }
        }
    }
}

fn has_large_body(op: Op, ir: &Ir) -> bool {
    let mut size = 0;
    op.blocks(ir).any(|block| {
        size += block.op_count(ir);
        size > LARGE_BODY
    })
}
