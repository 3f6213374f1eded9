//! The times and statistics of a pipeline.

use std::time::Duration;

use crate::pass::add_count;
use crate::pipeline::Step;
use crate::{Pipeline, Statistic};

/// What a pass or a pipeline took and counted, over all ops that it ran on.
#[derive(Clone, Default, Debug)]
pub struct Profile {
    /// The title of a pass, or the anchor of a pipeline.
    pub name: String,
    /// Whether this is of a pipeline.
    pub is_pipeline: bool,
    /// The time from start to end, verification included. Runs that overlap on several threads each count.
    pub wall: Duration,
    /// The statistics of a pass.
    pub counts: Vec<(Statistic, u64)>,
    /// The steps of a pipeline.
    pub steps: Vec<Profile>,
}

impl Profile {
    pub(super) fn of(pipeline: &Pipeline) -> Self {
        let of_step = |step: &Step| match step {
            Step::Pass(pass) => Self { name: pass.definition().title.into(), ..Self::default() },
            Step::Nested(nested) => Self::of(nested),
        };
        let steps = pipeline.steps.iter().map(of_step).collect();
        Self { name: pipeline.anchor().into(), is_pipeline: true, steps, ..Self::default() }
    }

    /// Adds the figures of another run of the same pass or pipeline.
    pub fn add(&mut self, other: &Self) {
        self.wall += other.wall;
        other.counts.iter().for_each(|&(statistic, amount)| add_count(&mut self.counts, statistic, amount));
        self.steps.iter_mut().zip(&other.steps).for_each(|(step, other)| step.add(other));
    }
}
