//! The `cse` pass.

mod equivalence;
mod table;

use terrace_ir::interfaces::EffectKind;
use terrace_ir::traits::{IsolatedFromAbove, NoMemoryEffect, RecursiveEffects, Terminator};
use terrace_ir::{Block, DominatorTree, Ir, List, Location, Op, Region, Result, Rewriter};
use terrace_pass::{Pass, PassRun, Statistic, pass};

use self::table::{Available, Known};

pass! {
    /// Replaces each op with an earlier one that gives the same results, and erases unused ops.
    #[name = "cse", title = "CSE"]
    pub struct Cse {}
}

const REPLACED: Statistic = Statistic { name: "num-cse'd", doc: "Ops replaced by an earlier one" };
const UNUSED: Statistic = Statistic { name: "num-dce'd", doc: "Ops erased as unused" };

impl Pass for Cse {
    fn run(&self, op: Op, rw: &mut Rewriter, run: &mut PassRun) -> Result<()> {
        let Eliminated { replaced, unused } = eliminate_common_subexpressions(op, rw);
        run.count(REPLACED, replaced);
        run.count(UNUSED, unused);
        Ok(())
    }
}

/// How many ops [`eliminate_common_subexpressions`] erased.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Eliminated {
    /// Those that an earlier op stands in for.
    pub replaced: u64,
    /// Those that nothing used.
    pub unused: u64,
}

/// Does the work of [`Cse`] inside `root`. Functions in it are worked on in parallel.
pub fn eliminate_common_subexpressions(root: Op, rw: &mut Rewriter) -> Eliminated {
    let mut state =
        Eliminator { root, available: Available::default(), doomed: Vec::new(), counts: Eliminated::default() };
    let isolated: Vec<Op> = root.children(rw).filter(|op| op.has::<IsolatedFromAbove>(rw)).collect();
    for counts in
        rw.for_each_isolated(&isolated, |rw, op| rw.cx().with_stack(|| eliminate_common_subexpressions(op, rw)))
    {
        state.counts.replaced += counts.replaced;
        state.counts.unused += counts.unused;
    }
    state.regions(root, rw);
    for op in state.doomed {
        rw.erase(op);
    }
    state.counts
}

/// What an op does to memory, as far as it matters here.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    None,
    /// The op itself reads, and does nothing else.
    Read,
    /// The op cannot be replaced, but what was read before it still holds.
    Other,
    /// The op writes, or may.
    Write,
}

impl Access {
    #[inline]
    fn of(op: Op, ir: &Ir) -> Self {
        if op.has::<NoMemoryEffect>(ir) {
            return Self::None;
        }
        let (mut has_effects, mut only_reads) = (false, !op.has::<RecursiveEffects>(ir));
        let never_writes = op.all_effects(ir, |_, effects| {
            has_effects |= !effects.is_empty();
            only_reads &= effects.iter().all(|effect| effect.kind == EffectKind::Read);
            effects.iter().all(|effect| effect.kind != EffectKind::Write)
        });
        match (never_writes, has_effects, only_reads) {
            (false, ..) => Self::Write,
            (_, false, _) => Self::None,
            (.., true) => Self::Read,
            _ => Self::Other,
        }
    }
}

struct Eliminator {
    root: Op,
    available: Available,
    /// The ops to erase at the end, each after those inside it.
    doomed: Vec<Op>,
    counts: Eliminated,
}

impl Eliminator {
    fn regions(&mut self, op: Op, rw: &mut Rewriter) {
        let hidden = op.might_have::<IsolatedFromAbove>(rw).then(|| self.available.hide_all());
        let mut next = op.regions(rw).next();
        while let Some(region) = next {
            let mark = self.available.mark();
            match region.single_block(rw) {
                Some(block) => self.block(block, region.is_graph(rw), rw),
                None => self.control_flow(region, rw),
            }
            self.available.forget_since(mark);
            next = region.next(rw);
        }
        if let Some(hidden) = hidden {
            self.available.reveal(hidden);
        }
    }

    /// Visits each reachable block with the ops of the blocks that dominate it available.
    fn control_flow(&mut self, region: Region, rw: &mut Rewriter) {
        let tree = DominatorTree::new(rw, region);
        let mut open = Vec::new();
        for block in tree.pre_order() {
            let dominator = tree.immediate_dominator(block);
            while let Some((_, mark)) = open.pop_if(|(last, _)| Some(*last) != dominator) {
                self.available.forget_since(mark);
            }
            open.push((block, self.available.mark()));
            self.block(block, false, rw);
        }
    }

    fn block(&mut self, block: Block, is_graph: bool, rw: &mut Rewriter) {
        let mut writes = 0;
        let mut next = block.first_op(rw);
        while let Some(op) = next {
            next = op.next(rw);
            if op.has_regions(rw) && !(op.has::<IsolatedFromAbove>(rw) && op.parent_op(rw) == Some(self.root)) {
                rw.cx().with_stack(|| self.regions(op, rw));
            }
            if op.has::<Terminator>(rw) {
                continue;
            }
            if op.is_trivially_dead(rw) {
                self.doomed.push(op);
                self.counts.unused += 1;
                continue;
            }
            match Access::of(op, rw) {
                Access::Write => writes += 1,
                Access::Other => {}
                _ if op.blocks(rw).any(|block| !block.is_entry(rw)) => {}
                access => self.replace_or_add(Known { op, writes }, access, is_graph, rw),
            }
        }
    }

    #[inline]
    fn replace_or_add(&mut self, new: Known, access: Access, is_graph: bool, rw: &mut Rewriter) {
        let (op, hash) = (new.op, equivalence::hash(new.op, rw));
        let sees_same_memory = |old: &Known| old.writes == new.writes && old.op.parent_block(rw) == op.parent_block(rw);
        let Some(Known { op: old, .. }) =
            self.available.find(op, hash, rw).filter(|old| access == Access::None || sees_same_memory(old))
        else {
            return self.available.add(new, hash);
        };
        for (from, to) in op.results(rw).zip(old.results(rw)).collect::<List<_>>() {
            if is_graph {
                // An earlier op that is in the table has to keep the operands that it was filed under.
                let is_filed = |user: Op, ir: &Ir| self.available.find(user, equivalence::hash(user, ir), ir).is_some();
                rw.replace_uses_if(from, to, |each, ir| !is_filed(each.user, ir));
            } else {
                rw.replace_all_uses(from, to);
            }
        }
        if old.location(rw) == Location::UNKNOWN {
            rw.set_op_location(old, op.location(rw));
        }
        if !op.is_used(rw) {
            self.doomed.push(op);
            self.counts.replaced += 1;
        }
    }
}
