//! Lends parts of an IR to several threads at once.
//!
//! Before the threads start, the module around the lent ops is frozen: anyone may read it. A task
//! then claims the body of its op with a lease of its own, and edits the op itself in a copy that is
//! written back at the join. Whatever is neither frozen nor claimed cannot be touched at all.

use std::sync::Arc;

use super::arena::Rights;
use super::{BlockId, OpId, OpRecord, RegionId, RegionRecord, Store};
use crate::threads::Team;
use crate::traits::{IsolatedFromAbove, SymbolTable};
use crate::{Diagnostic, Ir, Op, Rewriter};

/// Less work than this is done before a thread has started.
const FEWEST_OPS_FOR_THREADS: usize = 256;

/// Evaluates `$body` for each arena of one or two stores.
macro_rules! each_arena {
    ($($arena:ident in $store:expr),+ => $body:expr) => {
        each_arena!(@fields [ops values operands blocks successors arguments regions] [$($arena = $store),+] $body)
    };
    (@fields [$($field:ident)*] $bindings:tt $body:expr) => {{ $(each_arena!(@field $field $bindings $body);)* }};
    (@field $field:ident [$($arena:ident = $store:expr),+] $body:expr) => {{ $(let $arena = &mut $store.$field;)+ $body }};
}

/// What a task leaves behind, besides its changes to the records that it owns.
struct Outcome<R> {
    result: R,
    header: Vec<(OpId, OpRecord)>,
    regions: Vec<(RegionId, RegionRecord)>,
    diagnostics: Vec<Diagnostic>,
}

impl Rewriter<'_> {
    /// Runs `task` on each of `ops`, in parallel where that pays, and gives the results in order.
    ///
    /// The ops must be distinct, isolated from above, and directly inside one op. A task may change its op's
    /// body and attributes, and read the ops around it but not their bodies. It has a rewriter of its own,
    /// whose changes do not reach this one's log.
    pub fn for_each_isolated<R: Send>(&mut self, ops: &[Op], task: impl Fn(&mut Rewriter, Op) -> R + Sync) -> Vec<R> {
        let cx = self.cx();
        let ir = self.ir_mut();
        let is_large = ops.iter().flat_map(|op| op.walk(ir)).nth(FEWEST_OPS_FOR_THREADS).is_some();
        match is_large.then(|| cx.threads.team(ops.len())).flatten().zip(ir.store.issue_leases(ops.len())) {
            Some((team, frozen)) => {
                ir.freeze_around(ops, frozen);
                ir.run_tasks(team, frozen, ops.len(), |worker, n, lease| {
                    // SAFETY: `freeze_around` checked that the ops are distinct siblings, so no other task
                    // reaches this body, and it did not freeze any of it.
                    unsafe { worker.store.claim(ops[n].0.id, lease) };
                    worker.original_name = Some((ops[n], ops[n].symbol_name(worker)));
                    task(&mut Rewriter::new(worker), ops[n])
                })
            }
            None => ops.iter().map(|&op| task(&mut Rewriter::new(ir), op)).collect(),
        }
    }

    /// Runs tasks `0..count`, which build new IR and touch none that exists. Gives nothing if there is only one thread.
    pub fn build_in_parallel<R: Send>(
        &mut self,
        count: usize,
        task: impl Fn(&mut Rewriter, usize) -> R + Sync,
    ) -> Option<Vec<R>> {
        let team = self.cx().threads.team(count)?;
        let ir = self.ir_mut();
        let frozen = ir.store.issue_leases(count)?;
        Some(ir.run_tasks(team, frozen, count, |worker, n, _| task(&mut Rewriter::new(worker), n)))
    }
}

impl Ir {
    /// Runs each task with the next lease after `frozen`, and then takes in what they left.
    fn run_tasks<R: Send>(
        &mut self,
        team: Team<'_>,
        frozen: u32,
        count: usize,
        task: impl Fn(&mut Ir, usize, u32) -> R + Sync,
    ) -> Vec<R> {
        let mut workers: Vec<Ir> = (1..=team.size()).rev().map(|remaining| self.worker(remaining)).collect();
        let outcomes = team.run(&mut workers, count, |worker, n| {
            let lease = frozen + 1 + n as u32;
            // SAFETY: each lease is issued once, and `self`, the only IR that may write frozen records,
            // is borrowed until all workers have stopped.
            each_arena!(arena in worker.store => unsafe { arena.grant(Rights::of_worker(lease, frozen)) });
            let result = task(worker, n, lease);
            let (header, regions) = (worker.store.ops.take_copies(), worker.store.regions.take_copies());
            Outcome { result, header, regions, diagnostics: std::mem::take(&mut worker.diagnostics) }
        });
        for worker in workers {
            self.join(worker);
        }
        outcomes.into_iter().map(|outcome| self.commit(outcome)).collect()
    }

    fn worker(&mut self, workers: usize) -> Self {
        let Store { ops, values, operands, blocks, successors, arguments, regions, .. } = &mut self.store;
        let store = Store {
            ops: ops.worker(workers),
            values: values.worker(workers),
            operands: operands.worker(workers),
            blocks: blocks.worker(workers),
            successors: successors.worker(workers),
            arguments: arguments.worker(workers),
            regions: regions.worker(workers),
            // A worker has no leases to issue, so it never forks.
            leases: u32::MAX,
        };
        Self::from_parts(Arc::clone(&self.context), Arc::clone(&self.symbols), store)
    }

    fn join(&mut self, mut worker: Self) {
        self.version += worker.version;
        self.changed_blocks.append(&mut worker.changed_blocks);
        each_arena!(arena in self.store, returned in worker.store => arena.join(returned));
    }

    fn commit<R>(&mut self, outcome: Outcome<R>) -> R {
        for (id, region) in outcome.regions {
            self.store.regions[id] = region;
        }
        for (id, header) in outcome.header {
            if self.store.ops[id] != header {
                self.edit_op(id, |record| *record = header);
            }
        }
        self.diagnostics.extend(outcome.diagnostics);
        outcome.result
    }

    /// Freezes all that surrounds the bodies of `lent`, except the bodies of other functions.
    fn freeze_around(&mut self, lent: &[Op], frozen: u32) {
        let parent = lent[0].parent_op(self).expect("isolated ops that run in parallel have a parent");
        for &op in lent {
            assert!(op.parent_op(self) == Some(parent), "isolated ops that run in parallel have one parent");
            // SAFETY: no worker exists yet.
            let is_repeated = unsafe { self.store.lease_header(op.0.id, frozen) } == frozen;
            assert!(!is_repeated, "an isolated op runs in one task only");
        }
        let ancestors: Vec<Op> = parent.ancestors(self).collect();
        let mut pending = vec![*ancestors.last().unwrap_or(&parent)];
        while let Some(op) = pending.pop() {
            // SAFETY: no worker exists yet.
            let is_lent = unsafe { self.store.lease_header(op.0.id, frozen) } == frozen;
            let is_opaque = op.has::<IsolatedFromAbove>(self) && !op.has::<SymbolTable>(self);
            if is_lent || (is_opaque && !ancestors.contains(&op)) {
                continue;
            }
            for block in op.blocks(self).collect::<crate::List<_>>() {
                // SAFETY: no worker exists yet.
                unsafe { self.store.lease_block(block.0.id, frozen) };
                pending.extend(block.ops(self));
            }
        }
    }
}

impl Store {
    /// A lease for frozen records, after which come `tasks` unused ones.
    fn issue_leases(&mut self, tasks: usize) -> Option<u32> {
        // Lease 1 is that of all new records outside a parallel section, and `u32::MAX` that of no record.
        let frozen = self.leases.checked_add(2)?;
        self.leases = frozen.checked_add(u32::try_from(tasks).ok()?).filter(|last| *last < u32::MAX)?;
        Some(frozen)
    }

    /// Takes over all that is inside the frozen op `root`, and copies of the op and its regions.
    ///
    /// # Safety
    /// As for [`Arena::transfer`](super::Arena::transfer), for every record inside `root`.
    unsafe fn claim(&mut self, root: OpId, lease: u32) {
        let mut pending: Vec<RegionId> = self.regions_of(root).collect();
        self.ops.copy(root);
        pending.iter().for_each(|&region| self.regions.copy(region));
        while let Some(region) = pending.pop() {
            let mut next_block = self.regions[region].first_block;
            while let Some(block) = next_block {
                // SAFETY: the block is inside `root`.
                unsafe { self.lease_block(block, lease) };
                let mut next_op = self.blocks[block].first_op;
                while let Some(op) = next_op {
                    // SAFETY: the op is inside `root`.
                    unsafe { self.lease_header(op, lease) };
                    pending.extend(self.regions_of(op));
                    next_op = self.ops[op].next;
                }
                next_block = self.blocks[block].next;
            }
        }
    }

    #[inline]
    fn regions_of(&self, op: OpId) -> impl Iterator<Item = RegionId> {
        std::iter::successors(self.ops[op].first_region, |&region| self.regions[region].next)
    }

    /// Leases an op with its operands, results and regions, and returns the lease that it had.
    ///
    /// # Safety
    /// As for [`Arena::transfer`](super::Arena::transfer), for each of these.
    #[inline]
    unsafe fn lease_header(&mut self, op: OpId, lease: u32) -> u32 {
        // SAFETY: passed on to the caller.
        unsafe {
            let old = self.ops.transfer(op, lease);
            let OpRecord { operands, results, successors, first_region, .. } = self.ops[op];
            operands.ids().for_each(|id| _ = self.operands.transfer(id, lease));
            results.ids().for_each(|id| _ = self.values.transfer(id, lease));
            successors.ids().for_each(|id| _ = self.successors.transfer(id, lease));
            let mut next_region = first_region;
            while let Some(region) = next_region {
                self.regions.transfer(region, lease);
                next_region = self.regions[region].next;
            }
            old
        }
    }

    /// Leases a block with its arguments.
    ///
    /// # Safety
    /// As for [`Arena::transfer`](super::Arena::transfer), for each of these.
    unsafe fn lease_block(&mut self, block: BlockId, lease: u32) {
        // SAFETY: passed on to the caller.
        unsafe {
            self.blocks.transfer(block, lease);
            for argument in self.blocks[block].arguments.ids() {
                self.arguments.transfer(argument, lease);
                self.values.transfer(self.arguments[argument].value, lease);
            }
        }
    }
}
