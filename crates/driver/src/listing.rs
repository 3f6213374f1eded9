//! What the tool says about itself.

use clap::CommandFactory;
use terrace_ir::Registry;
use terrace_pass::Definition;

use crate::args::Flags;

pub(crate) fn help(program: &str) -> String {
    let usage = format!("{program} [FLAGS] [--PASS[=OPTIONS]]... [FILE]");
    Flags::command().override_usage(usage).render_help().to_string()
}

pub(crate) fn version(program: &str) -> String {
    format!("{program} {} (MLIR 22)\n", env!("CARGO_PKG_VERSION"))
}

pub(crate) fn dialects() -> String {
    let names: Vec<_> = Registry::linked().dialects().iter().map(|dialect| dialect.name).collect();
    format!("Available Dialects: {}\n", names.join(","))
}

pub(crate) fn passes() -> String {
    let mut text = String::from("Passes:\n");
    for pass in Definition::all() {
        text += &format!("  --{:<50} {}\n", pass.name, pass.summary());
        for option in pass.options {
            text +=
                &format!("      {:<48} {}\n", format!("{}=<{}>", option.name(), (option.placeholder)()), option.doc);
        }
    }
    text
}
