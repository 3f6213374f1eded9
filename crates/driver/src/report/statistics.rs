//! What the passes counted.

use std::collections::BTreeMap;

use terrace_pass::Profile;

use super::{banner, heading};
use crate::args::Layout;

pub(crate) fn statistics(pipeline: &Profile, layout: Layout) -> String {
    let mut text = banner("Pass statistics report");
    match layout {
        Layout::Tree => pipeline.steps.iter().for_each(|step| write_step(step, 0, &mut text)),
        Layout::List => {
            let mut by_name = BTreeMap::new();
            merge_passes(pipeline, &mut by_name);
            by_name.values().for_each(|pass| write_step(pass, 0, &mut text));
        }
    }
    text + "\n"
}

fn merge_passes<'a>(step: &'a Profile, by_name: &mut BTreeMap<&'a str, Profile>) {
    if !step.counts.is_empty() {
        by_name.entry(&step.name).and_modify(|total| total.add(step)).or_insert_with(|| step.clone());
    }
    step.steps.iter().for_each(|step| merge_passes(step, by_name));
}

fn write_step(step: &Profile, depth: usize, text: &mut String) {
    let indent = "  ".repeat(depth);
    *text += &format!("{indent}{}\n", heading(step));
    let mut counts = step.counts.clone();
    counts.sort();
    let digits = counts.iter().map(|(_, count)| count.to_string().len()).max().unwrap_or(0);
    let width = counts.iter().map(|(statistic, _)| statistic.name.len()).max().unwrap_or(0);
    for (statistic, count) in counts {
        *text += &format!("{indent}  (S) {count:digits$} {:width$} - {}\n", statistic.name, statistic.doc);
    }
    step.steps.iter().for_each(|step| write_step(step, depth + 1, text));
}
