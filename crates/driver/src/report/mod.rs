//! The reports of `--mlir-timing` and `--mlir-pass-statistics`.

mod statistics;
mod timing;

pub(crate) use statistics::statistics;
use terrace_pass::Profile;
pub(crate) use timing::Timing;

fn banner(title: &str) -> String {
    let rule = format!("==={}===", "-".repeat(73));
    format!("{rule}\n{}\n{rule}\n", format!("{:^80}", format!("... {title} ...")).trim_end())
}

/// The name of a step in a report.
fn heading(step: &Profile) -> String {
    if step.is_pipeline { format!("'{}' Pipeline", step.name) } else { step.name.clone() }
}
