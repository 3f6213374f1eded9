//! The greedy driver: folds, erases and rewrites ops until nothing changes.
//!
//! The order in which it visits ops and places constants is that of upstream MLIR, since results depend on it.

mod constants;
mod sweep;
mod worklist;

use terrace_ir::traits::IsolatedFromAbove;
use terrace_ir::{Ir, Op, Region, Rewriter};

use self::sweep::Sweep;
use crate::handle_set::HandleSet;
use crate::scope::{Scope, has_control_flow};
use crate::{PatternSet, simplify};

crate::choices! {
    /// How far the greedy driver simplifies control flow.
    pub enum RegionSimplify {
        /// Only unreachable blocks are erased.
        Disabled = "disabled",
        /// So are block arguments and cycles of ops that nothing needs.
        Normal = "normal",
        /// Identical blocks are merged too, and arguments that always get one value are replaced by it.
        Aggressive = "aggressive",
    }
}

/// Which ops [`Greedy::apply_to_ops`] may visit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Strictness {
    /// Those that it is given.
    ExistingOps,
    /// Those, and the ones that rewrites create.
    ExistingAndNewOps,
    /// Any that a rewrite affects.
    AnyOp,
}

/// The settings of the greedy driver.
///
/// ```
/// # use terrace_ir::{Op, Pattern, Rewriter};
/// # use terrace_pass::{Greedy, PatternSet};
/// # fn expand(_: Op, _: &mut Rewriter) -> Option<()> { None }
/// # fn run(function: Op, rw: &mut Rewriter) {
/// Greedy::default().apply(function, rw, &PatternSet::new([Pattern::new(expand)]));
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Greedy {
    /// Start from the first op, and not from the last.
    pub top_down: bool,
    /// How far to simplify control flow after each sweep.
    pub region_simplify: RegionSimplify,
    /// The most sweeps over all ops.
    pub max_iterations: Option<u64>,
    /// The most patterns to apply in one sweep.
    pub max_rewrites: Option<u64>,
    /// Fold ops before trying patterns on them.
    pub fold: bool,
    /// Merge equal constants, and move them to the start of their function.
    pub unique_constants: bool,
}

impl Default for Greedy {
    fn default() -> Self {
        Self {
            top_down: false,
            region_simplify: RegionSimplify::Aggressive,
            max_iterations: Some(10),
            max_rewrites: None,
            fold: true,
            unique_constants: true,
        }
    }
}

/// What came of a run of the greedy driver.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Outcome {
    /// Whether the IR was changed.
    pub changed: bool,
    /// Whether the driver stopped because nothing was left to do, and not at a limit.
    pub converged: bool,
}

impl Greedy {
    /// Rewrites all that is inside `root`, but not `root` itself. Functions in it are rewritten in parallel.
    pub fn apply(&self, root: impl Into<Op>, rw: &mut Rewriter, patterns: &PatternSet) -> Outcome {
        let version = rw.version();
        let converged = self.apply_inside(root.into(), rw, patterns);
        Outcome { changed: rw.version() != version, converged }
    }

    /// Rewrites `ops` in one sweep, and whichever others `strictness` allows. Constants stay where they are.
    pub fn apply_to_ops(
        &self,
        ops: &[Op],
        rw: &mut Rewriter,
        patterns: &PatternSet,
        strictness: Strictness,
    ) -> Outcome {
        let version = rw.version();
        let converged = common_region(ops, rw).is_none_or(|region| {
            rw.with_log(|rw| {
                let mut sweep = Sweep::new(self, patterns, region);
                sweep.seed_with(ops, strictness, rw);
                sweep.run(rw);
                sweep.is_done()
            })
        });
        Outcome { changed: rw.version() != version, converged }
    }

    fn apply_inside(&self, root: Op, rw: &mut Rewriter, patterns: &PatternSet) -> bool {
        let independent: Vec<Op> = root.children(rw).filter(|&op| self.is_independent(op, rw, patterns)).collect();
        let inner =
            rw.for_each_isolated(&independent, |rw, op| rw.cx().with_stack(|| self.apply_inside(op, rw, patterns)));
        let mut converged = inner.into_iter().all(|converged| converged);
        let closed: HandleSet<Op> = independent.into_iter().collect();
        for region in root.regions(rw).collect::<terrace_ir::List<_>>() {
            converged &= rw.with_log(|rw| self.iterate(&Scope { region, closed: &closed }, rw, patterns));
        }
        converged
    }

    /// Whether the rewrites inside `op` and those around it cannot affect each other.
    #[inline]
    fn is_independent(&self, op: Op, ir: &Ir, patterns: &PatternSet) -> bool {
        op.has::<IsolatedFromAbove>(ir)
            && self.max_rewrites.is_none()
            && op.info(ir).spec.hooks.fold.is_none()
            && patterns.for_op(op.name(ir), ir).next().is_none()
    }

    /// Sweeps until one changes nothing, and gives whether that came before the limit.
    fn iterate(&self, scope: &Scope, rw: &mut Rewriter, patterns: &PatternSet) -> bool {
        let simplifies = self.region_simplify != RegionSimplify::Disabled;
        let mut sweep = Sweep::new(self, patterns, scope.region);
        let (mut changed, mut all_reachable) = (false, false);
        // The version of the IR in which region simplification last found nothing.
        let mut simplified_version = None;
        for remaining in (0..self.max_iterations.unwrap_or(u64::MAX)).rev() {
            let ops = scope.ops(rw, self.top_down);
            let regions = scope.regions(rw, &ops);
            // In straight-line code, the sweep itself erases all that is dead.
            let is_straight = !regions.iter().any(|&region| has_control_flow(region, rw) || region.is_graph(rw));
            sweep.seed(ops, rw);
            // Unreachable ops may use their own results, which no pattern is ready for.
            changed = !is_straight && !all_reachable && simplify::erase_unreachable_blocks(&regions, rw);
            sweep.forget_changes(rw);
            changed |= sweep.run(rw);
            let may_simplify = !is_straight || sweep.may_leave_dead_ops(rw) || (changed && remaining == 0);
            all_reachable = simplifies && may_simplify;
            if all_reachable && simplified_version != Some(rw.version()) {
                let simplified = simplify::simplify(scope, rw, self.region_simplify == RegionSimplify::Aggressive);
                simplified_version = (!simplified).then(|| rw.version());
                changed |= simplified;
                sweep.forget_changes(rw);
            }
            if !changed {
                break;
            }
        }
        !changed
    }
}

/// The innermost region that holds all of `ops`.
fn common_region(ops: &[Op], ir: &Ir) -> Option<Region> {
    let mut common = ops.first()?.parent_region(ir)?;
    for region in ops.iter().filter_map(|op| op.parent_region(ir)) {
        while !common.contains(ir, region) {
            common = common.parent_region(ir)?;
        }
    }
    Some(common)
}
