//! `terrace explain`: one entry of the reference.

use terrace_ir::{Context, closest_match};

use crate::Outcome;
use crate::reference::{self, Entry};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// An op, type, attribute, pass or dialect
    #[arg(allow_hyphen_values = true)]
    name: String,
}

pub(crate) fn run(Arguments { name }: Arguments) -> Outcome {
    let cx = Context::default();
    if let Some(dialect) = cx.registry().dialect(&name) {
        let names: Vec<_> = reference::of_dialect(&cx, dialect).into_iter().map(|entry| entry.name + "\n").collect();
        return crate::print(&names.concat());
    }
    let dialects = cx.registry().dialects().iter();
    let entries: Vec<Entry> =
        dialects.flat_map(|dialect| reference::of_dialect(&cx, dialect)).chain(reference::of_passes()).collect();
    // An op, a type and an attribute may differ only in their sigil, which a shell makes awkward to type.
    let is_named = |entry: &&Entry| entry.name == name || without_sigil(&entry.name) == name.trim_start_matches('-');
    let found: Vec<_> = entries.iter().filter(is_named).map(|entry| entry.text.as_str()).collect();
    if !found.is_empty() {
        return crate::print(&found.join("\n"));
    }
    let hint = match closest_match(without_sigil(&name), entries.iter().map(|entry| without_sigil(&entry.name))) {
        Some(meant) => format!("did you mean '{meant}'?"),
        None => "`terrace doc` lists all, and --load-dialect-plugin adds a plugin's".into(),
    };
    Err(format!("no op, type, attribute, pass or dialect is called '{name}'; {hint}").into())
}

fn without_sigil(name: &str) -> &str {
    name.trim_start_matches(['!', '#', '-'])
}
