//! `terrace`: tools for people who write dialects. Each subcommand has a file of its own.

use std::error::Error;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// What a subcommand gives. Its error is shown after `error: `.
type Outcome = Result<(), Box<dyn Error>>;

/// Tools for people who write dialects.
#[derive(Parser)]
#[command(name = "terrace", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {}

fn run(command: Command) -> Outcome {
    match command {}
}

fn main() -> ExitCode {
    match Arguments::try_parse().map_or_else(|error| error.exit(), |arguments| run(arguments.command)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
