//! `--irdl-file`: dialects that a file describes.

use std::io::{self, Write};
use std::path::Path;

use terrace_ir::spec::DescribesDialects;
use terrace_ir::{Diagnostic, Ir, Location, ParseOptions, Rewriter};

use crate::diagnostics;
use crate::failure::Failure;
use crate::input::Input;

/// The file, which is kept because each part of the input gets a context of its own.
pub(crate) struct Definitions(Option<Input>);

impl Definitions {
    /// Reads the file, if there is one, and defines its dialects in `ir`.
    pub(crate) fn load(path: Option<&Path>, ir: &mut Ir, stderr: &mut dyn Write) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        if path == Path::new("-") {
            return Err(Failure::Message("--irdl-file takes a file, not the standard input".into()));
        }
        let input = Input::read(path, &mut io::empty())?;
        if let Err(error) = define(&input, ir) {
            diagnostics::show_plainly(&error, ir, &input, stderr);
            return Err(Failure::Reported);
        }
        Ok(Self(Some(input)))
    }

    /// Gives `ir`, which is new, the same dialects.
    pub(crate) fn added_to(&self, mut ir: Ir) -> Ir {
        if let Some(input) = &self.0 {
            define(input, &mut ir).expect("the file has loaded once");
        }
        ir
    }
}

fn define(input: &Input, ir: &mut Ir) -> terrace_ir::Result<()> {
    let loader = ir.registry().dialects().iter().find_map(|dialect| dialect.interface::<dyn DescribesDialects>(ir));
    let missing = || Diagnostic::error(Location::UNKNOWN, "--irdl-file needs a program built with the irdl dialect");
    let loader = loader.ok_or_else(missing)?;
    let root = terrace_ir::parse(ir, input.text(), &ParseOptions { file_name: &input.name, ..Default::default() })?;
    root.verify(ir)?;
    loader.define_dialects(root, ir)?;
    Rewriter::new(ir).erase(root);
    Ok(())
}
