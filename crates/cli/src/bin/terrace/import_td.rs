//! `terrace import-td`: turns a TableGen dialect into Rust definitions.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use terrace_tablegen::{Draft, Options, SourceFile};

use crate::Outcome;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The output of `llvm-tblgen --dump-json`, or - for standard input
    json: PathBuf,
    /// Write a crate's source files into this folder, in place of one file to standard output
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Replace files that are already in the folder
    #[arg(long, requires = "output")]
    force: bool,
    /// The dialect to import, where the input defines ops of several
    #[arg(long, value_name = "NAME")]
    dialect: Option<String>,
    /// Import only what this file defines, as an extension of its dialect; may be repeated
    #[arg(long, value_name = "FILE.td")]
    extension: Vec<PathBuf>,
    /// Leave out the summaries that would become doc comments
    #[arg(long)]
    no_prose: bool,
}

pub(crate) fn run(arguments: Arguments) -> Outcome {
    let input = arguments.json.display();
    let json = read(&arguments.json).map_err(|error| format!("cannot read {input}: {error}"))?;
    let extension = arguments.extension.iter().map(|path| path.file_name().unwrap_or_default().display().to_string());
    let options = Options { dialect: arguments.dialect, extension: extension.collect(), no_prose: arguments.no_prose };
    let draft = terrace_tablegen::import(&json, &options).map_err(|error| format!("{input}: {error}"))?;
    match &arguments.output {
        Some(folder) => write_files(folder, &draft.files(), arguments.force)?,
        None => crate::print(&draft.single_file())?,
    }
    Ok(report(&draft, &mut io::stderr().lock())?)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path != "-" {
        return fs::read(path);
    }
    let mut json = Vec::new();
    io::stdin().read_to_end(&mut json).map(|_| json)
}

/// Writes every file beside its place before it moves any there, so that a failed write replaces nothing.
fn write_files(folder: &Path, files: &[SourceFile], force: bool) -> Outcome {
    let paths: Vec<_> = files.iter().map(|file| folder.join(&file.path)).collect();
    if let Some(path) = paths.iter().find(|path| !force && path.symlink_metadata().is_ok()) {
        return Err(
            format!("{} already exists; choose another folder, or replace it with --force", path.display()).into()
        );
    }
    let stage = || {
        fs::create_dir_all(folder)?;
        let staging = tempfile::tempdir_in(folder)?;
        let staged = |index: usize| staging.path().join(index.to_string());
        for (index, (file, path)) in files.iter().zip(&paths).enumerate() {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(staged(index), &file.text)?;
        }
        paths.iter().enumerate().try_for_each(|(index, path)| fs::rename(staged(index), path))
    };
    Ok(stage().map_err(|error| format!("cannot write into {}: {error}", folder.display()))?)
}

fn report(draft: &Draft, out: &mut impl Write) -> io::Result<()> {
    let (name, count, waiting) = (&draft.dialect, draft.op_count, draft.ops_awaiting_syntax);
    writeln!(out, "{name}: {count} ops, {waiting} of them in the generic form until a hook is written")?;
    let crates: String = draft.dependencies.iter().map(|name| format!(", {name}")).collect();
    writeln!(out, "depends on: terrace-ir{crates}")?;
    if !draft.hooks.is_empty() {
        writeln!(out, "to write:")?;
    }
    for hooks in draft.hooks.chunk_by(|a, b| a.owner == b.owner) {
        let needs: Vec<_> = hooks.iter().map(|hook| &*hook.what).collect();
        writeln!(out, "  {}: {}", hooks[0].owner, needs.join("; "))?;
    }
    Ok(())
}
