//! `terrace`: tools for people who write dialects. Each subcommand has a file of its own.

mod doc;
mod explain;
mod export_irdl;
mod import_td;
mod new;
mod plugin;
mod reference;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use terrace_register_everything as _;

/// What a subcommand gives. Its error is shown after `error: `.
type Outcome = Result<(), Box<dyn Error>>;

/// Tools for people who write dialects.
#[derive(Parser)]
#[command(name = "terrace", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Load dialects and passes from a plugin; also --load-pass-plugin
    #[arg(long, global = true, alias = "load-pass-plugin", value_name = "FILE")]
    load_dialect_plugin: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Create a dialect crate with an op, a type, a fold, a pass and tests
    New(new::Arguments),
    /// Build or inspect a plugin
    #[command(subcommand)]
    Plugin(plugin::Arguments),
    /// Show an op's signature, syntax and doc, or a pass's options
    Explain(explain::Arguments),
    /// Write the reference of dialects and passes as Markdown
    Doc(doc::Arguments),
    /// Turn a TableGen dialect into Rust definitions
    ImportTd(import_td::Arguments),
    /// Write a dialect as IRDL
    ExportIrdl(export_irdl::Arguments),
}

fn run(arguments: Arguments) -> Outcome {
    terrace_plugin::load(&arguments.load_dialect_plugin)?;
    match arguments.command {
        Command::New(arguments) => new::run(arguments),
        Command::Plugin(arguments) => plugin::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Doc(arguments) => doc::run(arguments),
        Command::ImportTd(arguments) => import_td::run(arguments),
        Command::ExportIrdl(arguments) => export_irdl::run(arguments),
    }
}

/// Writes to the standard output, whose reader may stop early, as `head` does.
fn print(text: &str) -> Outcome {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write the output: {error}").into()),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    match Arguments::try_parse().map_or_else(|error| error.exit(), run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
