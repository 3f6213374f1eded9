//! The `canonicalize` pass.

use terrace_ir::{Op, Result, Rewriter, bail, ensure};
use terrace_pass::{Greedy, Pass, PassRun, PatternSet, RegionSimplify, pass};

pass! {
    /// Folds ops, erases dead ones, and rewrites the rest to their canonical forms.
    #[name = "canonicalize", title = "Canonicalizer"]
    pub struct Canonicalize {
        /// Start each sweep from the first op, and not from the last.
        top_down: bool = true,
        /// How far to simplify control flow.
        region_simplify: RegionSimplify = RegionSimplify::Normal,
        /// The most sweeps over all ops, or -1 for no limit.
        max_iterations: i64 = 10,
        /// The most patterns to apply in one sweep, or -1 for no limit.
        max_num_rewrites: i64 = -1,
        /// Fail if the last sweep still changed something.
        test_convergence: bool = false,
        /// Patterns to leave out, by the name of their function, module or crate.
        disable_patterns: Vec<String> = Vec::new(),
        /// The only patterns to apply, by the same names.
        enable_patterns: Vec<String> = Vec::new(),
    }
}

impl Pass for Canonicalize {
    fn run(&self, op: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
        let patterns = PatternSet::default().with_canonical().filtered(&self.enable_patterns, &self.disable_patterns);
        if let Some(label) = patterns.unknown_label(rw) {
            bail!(op, rw, "cannot be canonicalized: no pattern, module or crate of patterns is called '{label}'");
        }
        let driver = Greedy {
            top_down: self.top_down,
            region_simplify: self.region_simplify,
            max_iterations: self.max_iterations.try_into().ok(),
            max_rewrites: self.max_num_rewrites.try_into().ok(),
            ..Greedy::default()
        };
        let converged = driver.apply(op, rw, &patterns).converged;
        let limit = self.max_iterations;
        ensure!(op, rw, converged || !self.test_convergence, "did not converge within max-iterations={limit}");
        Ok(())
    }
}
