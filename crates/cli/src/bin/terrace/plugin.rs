//! `terrace plugin`: building a crate as a plugin, and looking into one.

use std::ffi::OsString;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use cargo_metadata::{CrateType, Message};
use terrace_plugin::{Manifest, Problem};

use crate::Outcome;

#[derive(clap::Subcommand)]
pub(crate) enum Arguments {
    /// Build the crate in this folder as a plugin, and print the path of that
    Build {
        /// Passed on to cargo, such as --release or -p NAME
        #[arg(allow_hyphen_values = true, trailing_var_arg = true, value_name = "CARGO FLAGS")]
        cargo_flags: Vec<OsString>,
    },
    /// Show what a plugin provides and needs, and how it was built, without running it
    Inspect {
        /// The plugin
        file: PathBuf,
    },
}

pub(crate) fn run(arguments: Arguments) -> Outcome {
    match arguments {
        Arguments::Build { cargo_flags } => build(&cargo_flags),
        Arguments::Inspect { file } => crate::print(&Manifest::read(&file)?.to_string()),
    }
}

fn build(cargo_flags: &[OsString]) -> Outcome {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["rustc", "--lib", "--crate-type=cdylib", "--message-format=json-render-diagnostics"])
        .args(cargo_flags)
        .args(["--", "--cfg=terrace_plugin"])
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    let messages = Message::parse_stream(BufReader::new(cargo.stdout.take().expect("the output is piped")));
    let libraries = messages.filter_map(|message| match message {
        Ok(Message::CompilerArtifact(built)) if built.target.crate_types.contains(&CrateType::CDyLib) => {
            built.filenames.into_iter().next()
        }
        _ => None,
    });
    let library = libraries.last();
    let succeeded = cargo.wait().is_ok_and(|status| status.success());
    let library = library.filter(|_| succeeded);
    let library = library.ok_or("cargo could not build this folder's crate as a plugin; its errors are above")?;
    match Manifest::read(library.as_std_path()) {
        Ok(_) => crate::print(&format!("{library}\n")),
        Err(error) if matches!(*error.problem, Problem::NotAPlugin) => {
            Err("this crate registers nothing; call `terrace_ir::register!(...)` once in it".into())
        }
        Err(error) => Err(error.into()),
    }
}
