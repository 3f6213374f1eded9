//! Nested lists of passes.

mod check;
mod text;

use std::fmt;
use std::sync::Arc;

use terrace_ir::closest_match;

use crate::{Anchor, Configurable, Definition, DefinitionKind, Pass};

/// The anchor of a pipeline that runs on every op that its passes accept.
const ANY: &str = "any";

/// Passes to run on an op, and pipelines to run on the ops directly inside it.
#[derive(Clone)]
pub struct Pipeline {
    anchor: String,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone)]
pub(crate) enum Step {
    Pass(Arc<dyn Pass>),
    Nested(Pipeline),
}

/// What becomes of a pass that is added to the pipeline of an op that it cannot run on.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Nesting {
    /// It is an error.
    Explicit,
    /// It goes into a nested pipeline for its own op.
    Implicit,
}

/// A name for a list of passes. Declare it with [`pipeline!`](crate::pipeline!).
pub trait BuildPipeline: Configurable {
    /// Adds the passes to `pipeline`.
    fn build(&self, pipeline: &mut Pipeline) -> Result<(), PipelineError>;
}

/// Why a pipeline could not be built.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct PipelineError(String);

impl PipelineError {
    /// An error with this message.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl fmt::Display for PipelineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for PipelineError {}

/// The end of a message about a misspelt `word`, or nothing if no candidate is close.
pub(crate) fn suggestion<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> String {
    closest_match(word, candidates).map(|close| format!("; did you mean '{}'?", close.as_ref())).unwrap_or_default()
}

impl Pipeline {
    /// An empty pipeline for the ops called `anchor`, or for all if that is `any`.
    pub fn new(anchor: impl Into<String>) -> Self {
        Self { anchor: anchor.into(), steps: Vec::new() }
    }

    /// The name of the ops that this runs on, or `any`.
    pub fn anchor(&self) -> &str {
        &self.anchor
    }

    /// How many passes and nested pipelines are directly in this one.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether there is nothing to run.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Adds a pass, nested if it runs on another op than this pipeline.
    pub fn add(&mut self, pass: impl Pass + 'static) -> &mut Self {
        self.add_shared(Arc::new(pass));
        self
    }

    fn add_shared(&mut self, pass: Arc<dyn Pass>) {
        let pipeline = match self.other_anchor(pass.definition()) {
            Some(anchor) => self.nest(anchor),
            None => self,
        };
        pipeline.steps.push(Step::Pass(pass));
    }

    fn other_anchor(&self, definition: &Definition) -> Option<&'static str> {
        match definition.anchor {
            Anchor::Op(name) if self.anchor != ANY && self.anchor != name => Some(name),
            _ => None,
        }
    }

    /// Adds a pipeline for the ops called `anchor` directly inside this one's, and gives it.
    pub fn nest(&mut self, anchor: impl Into<String>) -> &mut Self {
        self.steps.push(Step::Nested(Self::new(anchor)));
        let Some(Step::Nested(nested)) = self.steps.last_mut() else { unreachable!("it was just added") };
        nested
    }

    /// Adds the registered pass or pipeline called `name`, with the text of its options.
    pub fn add_named(&mut self, name: &str, options: &str, nesting: Nesting) -> Result<(), PipelineError> {
        let definition = Definition::find(name).ok_or_else(|| {
            let hint = suggestion(name, Definition::all().iter().map(|definition| definition.name));
            PipelineError(format!("'{name}' does not refer to a registered pass or pass pipeline{hint}"))
        })?;
        if let Some(anchor) = self.other_anchor(definition).filter(|_| nesting == Nesting::Explicit) {
            let own = &self.anchor;
            return Err(PipelineError(format!("'{name}' runs on '{anchor}', not '{own}': write {anchor}({name})")));
        }
        match definition.kind {
            DefinitionKind::Pass(create) => {
                let mut pass = create();
                pass.configure(options)?;
                self.add_shared(pass.into());
                Ok(())
            }
            DefinitionKind::Pipeline(create) => {
                let mut builder = create();
                builder.configure(options)?;
                builder.build(self)
            }
        }
    }

    /// The same passes, with neighbouring pipelines for one op joined, so that each op is visited once.
    pub(crate) fn coalesced(self) -> Self {
        let mut steps = Vec::new();
        for step in self.steps {
            match (steps.last_mut(), step) {
                (Some(Step::Nested(last)), Step::Nested(next)) if last.anchor == next.anchor && next.anchor != ANY => {
                    last.steps.extend(next.steps);
                }
                (_, step) => steps.push(step),
            }
        }
        let coalesce = |step| match step {
            Step::Nested(nested) => Step::Nested(nested.coalesced()),
            pass => pass,
        };
        Self { anchor: self.anchor, steps: steps.into_iter().map(coalesce).collect() }
    }
}
