//! An interface of its own on another plugin's op, a pass that uses it, and a pipeline with passes of all three sides.

use terrace_ir::prelude::*;
use terrace_pass::{BuildPipeline, Nesting, Pass, PassRun, Pipeline, PipelineError, pass, pipeline};

pub trait Cost {
    fn cycles(&self) -> i64;
}
interface!(dyn Cost for Op);

impl Cost for first::Add {
    fn cycles(&self) -> i64 {
        3
    }
}

static COSTS: Extension = Extension { host: "first", interfaces: attach![first::Add as dyn Cost], ..Extension::EMPTY };
register!(COSTS);

pass! {
    /// Notes each op's cost on it.
    #[name = "second-costs"]
    pub struct NoteCosts {}
}

impl Pass for NoteCosts {
    fn run(&self, root: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
        for op in root.walk(rw).filter_map(|op| op.interface::<dyn Cost>(rw)).collect::<Vec<_>>() {
            rw.set_attr(op, Name::get(rw, "second.cost"), Some(IntegerAttr::i64(rw, op.cycles()).into()));
        }
        Ok(())
    }
}

pipeline! {
    /// Cleans up, and then notes costs.
    #[name = "second-pipeline"]
    pub struct CleanAndNote {}
}

impl BuildPipeline for CleanAndNote {
    fn build(&self, pipeline: &mut Pipeline) -> Result<(), PipelineError> {
        ["canonicalize", "second-costs"].into_iter().try_for_each(|name| pipeline.add_named(name, "", Nesting::Implicit))
    }
}
