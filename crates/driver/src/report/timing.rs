//! Where the time went.

use std::time::{Duration, Instant};

use terrace_pass::Profile;

use super::{banner, heading};
use crate::args::{Format, Layout};

/// The times of one run, summed over the parts of its input.
pub(crate) struct Timing {
    start: Instant,
    pub parser: Duration,
    pub output: Duration,
    passes: Option<Profile>,
}

struct Row {
    name: String,
    seconds: f64,
    inside: Vec<Row>,
}

impl Row {
    fn leaf(name: &str, time: Duration) -> Self {
        Self { name: name.into(), seconds: time.as_secs_f64(), inside: Vec::new() }
    }

    /// Steps that overlapped on several threads are scaled down to share the time of their pipeline.
    fn of(step: &Profile, scale: f64) -> Self {
        let (own, inside) =
            (step.wall.as_secs_f64(), step.steps.iter().map(|step| step.wall.as_secs_f64()).sum::<f64>());
        let inner_scale = if inside > own { scale * own / inside } else { scale };
        Self {
            name: heading(step),
            seconds: own * scale,
            inside: step.steps.iter().map(|step| Self::of(step, inner_scale)).collect(),
        }
    }

    fn flatten_into(mut self, list: &mut Vec<Self>) {
        self.inside.drain(..).for_each(|row| row.flatten_into(list));
        match list.iter_mut().find(|row| row.name == self.name) {
            Some(row) => row.seconds += self.seconds,
            None => list.push(self),
        }
    }

    fn text(&self, total: f64, depth: usize) -> String {
        let Self { name, seconds, inside } = self;
        let inside: String = inside.iter().map(|row| row.text(total, depth + 1)).collect();
        format!("  {seconds:8.4} ({:5.1}%)  {}{name}\n{inside}", 100.0 * seconds / total, "  ".repeat(depth))
    }

    fn json(&self, total: f64) -> String {
        let wall = format!(r#"{{"duration": {:.4}, "percentage": {:.1}}}"#, self.seconds, 100.0 * self.seconds / total);
        let inside: Vec<String> = self.inside.iter().map(|row| row.json(total)).collect();
        format!(
            r#"{{"wall": {wall}, "name": "{}", "passes": [{}]}}"#,
            self.name.replace('\\', r"\\").replace('"', "\\\""),
            inside.join(", ")
        )
    }
}

impl Timing {
    pub(crate) fn start() -> Self {
        Self { start: Instant::now(), parser: Duration::ZERO, output: Duration::ZERO, passes: None }
    }

    pub(crate) fn add_passes(&mut self, profile: &Profile) {
        match &mut self.passes {
            Some(passes) => passes.add(profile),
            None => self.passes = Some(profile.clone()),
        }
    }

    pub(crate) fn report(&self, layout: Layout, format: Format) -> String {
        let elapsed = self.start.elapsed().max(Duration::from_nanos(1));
        let mut rows = vec![Row::leaf("Parser", self.parser)];
        rows.extend(self.passes.iter().flat_map(|passes| Row::of(passes, 1.0).inside));
        rows.push(Row::leaf("Output", self.output));
        let total = elapsed.as_secs_f64();
        let rest = (total - rows.iter().map(|row| row.seconds).sum::<f64>()).max(0.0);
        if layout == Layout::List {
            std::mem::take(&mut rows).into_iter().for_each(|row| row.flatten_into(&mut rows));
            rows.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
        }
        rows.extend([Row::leaf("Rest", Duration::from_secs_f64(rest)), Row::leaf("Total", elapsed)]);
        match format {
            Format::Json => {
                format!("[\n{}\n]\n", rows.iter().map(|row| row.json(total)).collect::<Vec<_>>().join(",\n"))
            }
            Format::Text => format!(
                "{}  Total Execution Time: {total:.4} seconds\n\n  ----Wall Time----  ----Name----\n{}",
                banner("Execution time report"),
                rows.iter().map(|row| row.text(total, 0)).collect::<String>()
            ),
        }
    }
}
