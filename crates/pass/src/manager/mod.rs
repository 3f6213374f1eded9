//! Running pipelines.

mod profile;
mod verify;

use std::time::Instant;

pub use profile::Profile;
use terrace_ir::traits::IsolatedFromAbove;
use terrace_ir::{Diagnostic, Ir, Op, Result, Rewriter, bail, ensure};

use crate::analysis::Analyses;
use crate::pipeline::Step;
use crate::{Pass, PassRun, Pipeline};

/// Watches passes run. While one is attached, nested pipelines take their ops in order, on one thread.
pub trait Instrumentation {
    /// Called just before `pass` runs on `op`.
    fn before_pass(&mut self, pass: &dyn Pass, op: Op, ir: &Ir) -> Result<()>;

    /// Called once `pass` has run on `op` and the result has been verified, or either has `failed`.
    fn after_pass(&mut self, pass: &dyn Pass, op: Op, ir: &Ir, failed: bool) -> Result<()>;
}

/// Runs a pipeline, and keeps its times and statistics.
pub struct PassManager<'a> {
    pipeline: Pipeline,
    runner: Runner<'a>,
    profile: Profile,
}

impl<'a> PassManager<'a> {
    /// A manager that verifies what each pass has changed.
    pub fn new(pipeline: Pipeline) -> Self {
        let pipeline = pipeline.coalesced();
        Self { profile: Profile::of(&pipeline), pipeline, runner: Runner { verify_each: true, observers: Vec::new() } }
    }

    /// Sets whether to verify after each pass. A pass that runs a pipeline of its own turns this off.
    #[must_use]
    pub fn verify_each(mut self, verify: bool) -> Self {
        self.runner.verify_each = verify;
        self
    }

    /// Attaches an instrumentation.
    #[must_use]
    pub fn instrument(mut self, observer: &'a mut dyn Instrumentation) -> Self {
        self.runner.observers.push(observer);
        self
    }

    /// Runs the pipeline on `op`, which must be valid.
    pub fn run(&mut self, op: Op, rw: &mut Rewriter) -> Result<()> {
        let error = |message: String| Diagnostic::error(op.location(rw), message);
        self.pipeline.check(rw).map_err(|problem| error(problem.to_string()))?;
        if !self.pipeline.is_for(op, rw) {
            let (anchor, name) = (self.pipeline.anchor(), op.name(rw).text(rw));
            return Err(error(format!("can't run '{anchor}' pass manager on '{name}' op")));
        }
        if self.runner.verify_each {
            rw.take_changed_blocks();
        }
        let start = Instant::now();
        let result = self.runner.run_pipeline(&self.pipeline, op, rw, &mut self.profile.steps);
        self.profile.wall += start.elapsed();
        result
    }

    /// The times and statistics of all runs so far.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }
}

struct Runner<'a> {
    verify_each: bool,
    observers: Vec<&'a mut dyn Instrumentation>,
}

impl Runner<'_> {
    fn run_pipeline(&mut self, pipeline: &Pipeline, op: Op, rw: &mut Rewriter, profiles: &mut [Profile]) -> Result<()> {
        let is_anchor = pipeline.is_empty() || op.has::<IsolatedFromAbove>(rw);
        ensure!(op, rw, is_anchor, "cannot have passes run on it, since it is not known to be 'IsolatedFromAbove'");
        if let Some(pass) = pipeline.unfit_pass(op, rw).map(|pass| pass.definition()) {
            bail!(op, rw, "cannot have '{}' run on it: nest that pass in a pipeline for {}", pass.name, pass.anchor);
        }
        let mut analyses = Analyses::default();
        for (step, profile) in pipeline.steps.iter().zip(profiles) {
            match step {
                Step::Pass(pass) => self.run_pass(&**pass, op, rw, &mut analyses, profile)?,
                Step::Nested(nested) => {
                    let start = Instant::now();
                    let result = self.run_nested(nested, op, rw, profile);
                    profile.wall += start.elapsed();
                    result?;
                }
            }
            analyses.drop_stale(rw);
        }
        Ok(())
    }

    fn run_pass(
        &mut self,
        pass: &dyn Pass,
        op: Op,
        rw: &mut Rewriter,
        analyses: &mut Analyses,
        profile: &mut Profile,
    ) -> Result<()> {
        self.observers.iter_mut().try_for_each(|observer| observer.before_pass(pass, op, rw))?;
        let (start, version) = (Instant::now(), rw.version());
        let mut result = pass.run(op, rw, &mut PassRun { analyses, counts: &mut profile.counts });
        if result.is_ok() && self.verify_each && rw.version() != version {
            result = verify::changes(op, rw);
        }
        profile.wall += start.elapsed();
        let failed = result.is_err();
        result.and(self.observers.iter_mut().rev().try_for_each(|observer| observer.after_pass(pass, op, rw, failed)))
    }

    /// Runs `pipeline` on each of its ops inside `parent`, even after one has failed.
    fn run_nested(&mut self, pipeline: &Pipeline, parent: Op, rw: &mut Rewriter, profile: &mut Profile) -> Result<()> {
        let ops: Vec<Op> = parent.children(rw).filter(|&op| pipeline.is_for(op, rw)).collect();
        let (verify_each, version) = (self.verify_each, rw.version());
        if self.observers.is_empty() && ops.iter().all(|op| op.has::<IsolatedFromAbove>(rw)) {
            let runs = rw.for_each_isolated(&ops, |rw, op| {
                let (mut runner, mut own) = (Runner { verify_each, observers: Vec::new() }, Profile::of(pipeline));
                (runner.run_pipeline(pipeline, op, rw, &mut own.steps), own)
            });
            runs.iter().for_each(|(_, own)| profile.add(own));
            Diagnostic::gather(runs.into_iter().map(|(result, _)| result))?;
        } else {
            Diagnostic::gather(ops.iter().map(|&op| self.run_pipeline(pipeline, op, rw, &mut profile.steps)))?;
        }
        if verify_each && rw.version() != version { verify::surroundings(parent, rw) } else { Ok(()) }
    }
}
