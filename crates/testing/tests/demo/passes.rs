//! Passes that show what the pass manager and the drivers do.

use std::cell::Cell;

use terrace_ir::prelude::*;
use terrace_ir::{Pattern, Severity};
use terrace_pass::{
    Analysis, Anchor, BuildPipeline, Greedy, Pass, PassRun, PatternSet, Pipeline, PipelineError, Strictness,
    apply_once, for_each_op, pass, pipeline,
};

use super::ops::{Add, Double, Func, Return};

pass! {
    /// Makes a remark about each function, or fails on it.
    #[name = "demo-remark", anchor = Anchor::op::<Func>()]
    pub struct Remark {
        /// What to say.
        text: String = "here".into(),
        /// The functions to fail on.
        #[name = "fail-on"]
        failing: Vec<String> = Vec::new(),
    }
}

impl Pass for Remark {
    fn run(&self, op: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
        let name = op.symbol_name(rw).unwrap_or(Name::EMPTY).text(rw).into_owned();
        ensure!(op, rw, !self.failing.contains(&name), "was told to fail");
        rw.report(Diagnostic::new(Severity::Remark, op.location(rw), &self.text));
        Ok(())
    }
}

pass! {
    /// Erases the returns that are marked `doomed`, which leaves invalid IR.
    #[name = "demo-break"]
    pub struct Break {}
}

impl Pass for Break {
    fn run(&self, op: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
        for_each_op(op, rw, |last: Return, rw| {
            if last.attr(rw, Name::get(rw, "doomed")).is_some() {
                rw.erase(last);
            }
            Ok(())
        })
    }
}

pass! {
    /// Gives each function the same name.
    #[name = "demo-rename", anchor = Anchor::Where("a function", |op, ir| op.is::<Func>(ir))]
    pub struct Rename {}
}

impl Pass for Rename {
    fn run(&self, op: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
        rw.set_attr(op, Name::SYM_NAME, Some(StringAttr::from_text(rw, "same").into()));
        Ok(())
    }
}

/// How many passes have used this very result.
struct Uses(Cell<u32>);

impl Analysis for Uses {
    const NAME: &'static str = "demo-uses";

    fn compute(_: Op, _: &Ir) -> Self {
        Self(Cell::new(0))
    }
}

pass! {
    /// Says how often its analysis has been used.
    #[name = "demo-analyse"]
    pub struct Analyse {
        /// Change the op, and preserve the analysis.
        change: bool = false,
    }
}

impl Pass for Analyse {
    fn run(&self, op: Op, rw: &mut Rewriter, run: &mut PassRun) -> Result<()> {
        let uses = run.analysis::<Uses>(op, rw);
        uses.0.update(|count| count + 1);
        rw.report(Diagnostic::new(Severity::Remark, Location::UNKNOWN, format!("use {}", uses.0.get())));
        if self.change {
            rw.set_op_location(op, Location::UNKNOWN);
            run.preserve::<Uses>(op, rw);
        }
        Ok(())
    }
}

terrace_pass::choices! {
    /// How to apply the patterns.
    pub enum Driver {
        /// In one walk.
        Walk = "walk",
        /// Greedily, to the first `demo.double`.
        First = "first",
        /// Greedily, to that and to what comes of it.
        FirstAndNew = "first-and-new",
    }
}

pass! {
    /// Expands `demo.double` to `demo.add`, and marks each `demo.add` that it visits.
    #[name = "demo-expand"]
    pub struct Expand {
        /// How to apply the patterns.
        driver: Driver = Driver::Walk,
    }
}

impl Pass for Expand {
    fn run(&self, op: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
        let patterns = PatternSet::new([Pattern::new(expand), Pattern::new(mark)]);
        let first: Vec<Op> = op.walk(rw).filter(|op| op.is::<Double>(rw)).take(1).collect();
        let greedily =
            |rw: &mut Rewriter, strictness| Greedy::default().apply_to_ops(&first, rw, &patterns, strictness).changed;
        let changed = match self.driver {
            Driver::Walk => apply_once(op, rw, &patterns),
            Driver::First => greedily(rw, Strictness::ExistingOps),
            Driver::FirstAndNew => greedily(rw, Strictness::ExistingAndNewOps),
        };
        ensure!(op, rw, changed, "has nothing to expand");
        Ok(())
    }
}

fn expand(double: Double, rw: &mut Rewriter) -> Option<()> {
    let input = double.input(rw);
    let sum = Add::build(rw, input, input);
    rw.replace(double, sum)
}

fn mark(add: Add, rw: &mut Rewriter) -> Option<()> {
    let visited = Name::get(rw, "visited");
    add.attr(rw, visited).is_none().then(|| rw.set_attr(add, visited, Some(Attr::UNIT)))
}

pipeline! {
    /// Cleans up each function.
    #[name = "demo-clean"]
    pub struct Clean {
        /// How many times.
        rounds: u32 = 1,
    }
}

impl BuildPipeline for Clean {
    fn build(&self, pipeline: &mut Pipeline) -> Result<(), PipelineError> {
        (0..self.rounds).try_for_each(|_| pipeline.nest(Func::NAME).add_text("canonicalize,cse"))
    }
}
