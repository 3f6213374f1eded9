//! `terrace doc`: the reference, as Markdown.

use std::fs;
use std::path::PathBuf;

use terrace_ir::{Context, closest_match};

use crate::Outcome;
use crate::reference::{self, Entry};

/// The name of the page that is about no dialect.
const PASSES: &str = "passes";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The dialects to describe, or `passes`; by default, all
    pages: Vec<String>,
    /// Write one NAME.md for each into this folder, and not all to the standard output
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub(crate) fn run(Arguments { pages, output }: Arguments) -> Outcome {
    let cx = Context::default();
    let all: Vec<&str> = cx.registry().dialects().iter().map(|dialect| dialect.name).chain([PASSES]).collect();
    if let Some(unknown) = pages.iter().find(|page| !all.contains(&page.as_str())) {
        let hint = closest_match(unknown, &all).map(|meant| format!("; did you mean '{meant}'?")).unwrap_or_default();
        return Err(format!("no dialect is called '{unknown}'{hint}").into());
    }
    let chosen = all.into_iter().filter(|name| pages.is_empty() || pages.iter().any(|page| page == name));
    let Some(folder) = output else {
        return crate::print(&chosen.map(|name| page(&cx, name)).collect::<Vec<_>>().join("\n"));
    };
    for name in chosen {
        let path = folder.join(format!("{name}.md"));
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, page(&cx, name)));
        written.map_err(|error| format!("cannot write '{}': {error}", path.display()))?;
    }
    Ok(())
}

fn page(cx: &Context, name: &str) -> String {
    let (title, entries) = match cx.registry().dialect(name) {
        Some(dialect) => (format!("# The `{name}` dialect\n"), reference::of_dialect(cx, dialect)),
        None => ("# Passes\n".into(), reference::of_passes()),
    };
    entries.iter().fold(title, |page, Entry { text, .. }| page + "\n" + text)
}
