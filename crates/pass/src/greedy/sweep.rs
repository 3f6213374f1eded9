//! One sweep of the greedy driver: each op is visited, and again whenever a rewrite affects it.

use terrace_ir::traits::ConstantLike;
use terrace_ir::{Change, Folded, Ir, Op, Region, Rewriter, Value};

use super::constants::Constants;
use super::worklist::Worklist;
use super::{Greedy, Strictness};
use crate::PatternSet;

/// How many uses of a value are looked at to tell whether it has only one user.
const USES_TO_SCAN: usize = 16;

/// Needs a rewriter that keeps a log.
pub(super) struct Sweep<'a> {
    config: &'a Greedy,
    patterns: &'a PatternSet,
    worklist: Worklist,
    allows_new_ops: bool,
    changes: Vec<Change>,
    /// Ops that only what is inside them kept alive when they were visited.
    unused_parents: Vec<Op>,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(config: &'a Greedy, patterns: &'a PatternSet, region: Region) -> Self {
        let worklist = Worklist::new(region);
        Self { config, patterns, worklist, allows_new_ops: false, changes: Vec::new(), unused_parents: Vec::new() }
    }

    /// Starts over with all ops of the region, in the order of the walk that the direction calls for.
    pub(super) fn seed(&mut self, ops: Vec<Op>, rw: &mut Rewriter) {
        self.worklist.reset(ops.len());
        self.unused_parents.clear();
        let mut constants = Constants::new(self.worklist.region());
        for op in ops {
            if self.config.unique_constants && op.has::<ConstantLike>(rw) {
                let is_kept = constants.unique(op, rw);
                self.note_changes(rw);
                if !is_kept {
                    continue;
                }
            }
            if self.config.top_down {
                self.worklist.push(op);
            } else {
                self.worklist.push_outwards(op, rw);
            }
        }
        if self.config.top_down {
            self.worklist.reverse();
        }
    }

    /// Starts with just `ops`, to be visited in their order.
    pub(super) fn seed_with(&mut self, ops: &[Op], strictness: Strictness, ir: &Ir) {
        self.worklist.allowed = (strictness != Strictness::AnyOp).then(|| ops.iter().copied().collect());
        self.allows_new_ops = strictness == Strictness::ExistingAndNewOps;
        ops.iter().for_each(|&op| self.worklist.revisit(op, ir));
        self.worklist.reverse();
    }

    /// Visits ops until none is left or the limit of rewrites is reached, and gives whether anything changed.
    pub(super) fn run(&mut self, rw: &mut Rewriter) -> bool {
        let mut rewrites_left = self.config.max_rewrites.unwrap_or(u64::MAX);
        let mut changed = false;
        while rewrites_left > 0
            && let Some(op) = self.worklist.pop(rw)
        {
            let version = rw.version();
            if self.erase_if_dead(op, rw) || self.fold(op, rw) {
                changed = true;
            } else if self.patterns.apply(op, rw) {
                changed = true;
                rewrites_left -= 1;
            }
            if rw.version() != version {
                self.note_changes(rw);
            }
        }
        changed
    }

    pub(super) fn is_done(&self) -> bool {
        self.worklist.is_empty()
    }

    /// Whether the last run may have missed an op that is dead by itself.
    pub(super) fn may_leave_dead_ops(&self, ir: &Ir) -> bool {
        let mut seen = crate::handle_set::HandleSet::default();
        !self.is_done()
            || self.unused_parents.iter().any(|&op| op.is_live(ir) && seen.insert(op) && op.is_trivially_dead(ir))
    }

    /// Drops the changes that have been logged, after work that calls for no visits.
    pub(super) fn forget_changes(&mut self, rw: &mut Rewriter) {
        rw.drain_log(&mut self.changes);
        self.changes.clear();
    }

    #[inline]
    fn erase_if_dead(&mut self, op: Op, rw: &mut Rewriter) -> bool {
        if op.is_used(rw) {
            return false;
        }
        if op.is_dead_if_unused(rw) {
            return rw.erase(op).is_some();
        }
        if op.has_regions(rw) {
            self.unused_parents.push(op);
        }
        false
    }

    #[inline]
    fn fold(&mut self, op: Op, rw: &mut Rewriter) -> bool {
        if !self.config.fold || op.has::<ConstantLike>(rw) {
            return false;
        }
        match rw.try_fold(op) {
            None => false,
            Some(Folded::InPlace) => {
                self.worklist.revisit(op, rw);
                true
            }
            Some(folded) => rw.materialize_fold(op, &folded).and_then(|values| rw.replace(op, values)).is_some(),
        }
    }

    /// Queues the ops that the logged changes affect.
    fn note_changes(&mut self, rw: &mut Rewriter) {
        rw.drain_log(&mut self.changes);
        for change in self.changes.drain(..) {
            let affected = match change {
                Change::Inserted(op) => {
                    if let Some(allowed) =
                        self.worklist.allowed.as_mut().filter(|_| self.allows_new_ops && op.is_live(rw))
                    {
                        allowed.insert(op);
                    }
                    Some(op)
                }
                Change::Modified(op) => Some(op),
                // Its op may now be dead, or match a pattern that asks for a single user.
                Change::Released(value) if value.is_live(rw) && has_at_most_one_user(value, rw) => {
                    value.defining_op(rw)
                }
                Change::Released(_) => None,
            };
            if let Some(op) = affected.filter(|op| op.is_live(rw)) {
                self.worklist.revisit(op, rw);
            }
        }
    }
}

#[inline]
fn has_at_most_one_user(value: Value, ir: &Ir) -> bool {
    let mut users = value.users(ir).take(USES_TO_SCAN);
    users.next().is_none_or(|first| users.all(|user| user == first))
}
