//! Passes, the pipelines that run them, and the drivers that apply rewrite patterns.
//!
//! Declare a pass with [`pass!`], and implement [`Pass`] for it. A [`PassManager`] runs a [`Pipeline`] of them.

mod analysis;
mod greedy;
mod handle_set;
mod manager;
mod options;
mod pass;
mod patterns;
mod pipeline;
mod registry;
mod scope;
mod simplify;
mod walk;

pub use analysis::Analysis;
pub use greedy::{Greedy, Outcome, RegionSimplify, Strictness};
pub use manager::{Instrumentation, PassManager, Profile};
pub use options::{Configurable, OptionInfo, OptionSlot, OptionValue};
pub use pass::{Anchor, Pass, PassRun, Statistic};
pub use patterns::PatternSet;
pub use pipeline::{BuildPipeline, Nesting, Pipeline, PipelineError};
pub use registry::{Definition, DefinitionKind};
#[doc(hidden)]
pub use terrace_ir::register_item;
pub use walk::{apply_once, for_each_op};

// A plugin's passes are called through this crate's traits, so it and its host must agree on the source.
terrace_ir::register!();
