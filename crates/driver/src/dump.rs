//! Printing the IR before and after passes.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use terrace_ir::{Diagnostic, Ir, Op, PrintOptions, Result};
use terrace_pass::{Instrumentation, Pass};

use crate::args::{DumpFlags, Flags};

/// Serves the `--mlir-print-ir-*` flags.
pub(crate) struct Dumper<'a> {
    flags: &'a DumpFlags,
    options: PrintOptions,
    stderr: &'a mut dyn Write,
    version_before: u64,
    /// How many files have been written for each op.
    file_counts: HashMap<Op, usize>,
}

impl<'a> Dumper<'a> {
    /// A dumper, if the flags ask for any dump.
    pub(crate) fn new(all: &'a Flags, stderr: &'a mut dyn Write) -> Option<Self> {
        let flags = &all.dump;
        let is_named = !flags.mlir_print_ir_before.is_empty() || !flags.mlir_print_ir_after.is_empty();
        let is_wanted = is_named
            || flags.mlir_print_ir_before_all
            || flags.mlir_print_ir_after_all
            || flags.mlir_print_ir_after_failure;
        let options = all.print.options(false);
        is_wanted.then(|| Self { flags, options, stderr, version_before: 0, file_counts: HashMap::new() })
    }

    fn dump(&mut self, heading: &str, pass: &dyn Pass, op: Op, ir: &Ir) -> Result<()> {
        let name = pass.definition().name;
        let mut text = format!("// -----// IR Dump {heading} ({name})");
        let mut shown = op;
        if self.flags.mlir_print_ir_module_scope {
            let symbol = op.symbol_name(ir).map(|symbol| format!(": @{}", symbol.text(ir))).unwrap_or_default();
            text += &format!(" ('{}' operation{symbol})", op.name(ir).text(ir));
            shown = op.ancestors(ir).last().unwrap_or(op);
        }
        let local_scope = self.options.local_scope || shown.parent_block(ir).is_some();
        let mut text = (text + " //----- //\n").into_bytes();
        let printed = shown.print(ir, &PrintOptions { local_scope, ..self.options.clone() }, &mut text);
        text.extend(b"\n\n");
        let written = printed.and_then(|()| match &self.flags.mlir_print_ir_tree_dir {
            Some(root) => write_file(&self.next_path(root, name, op, ir), &text),
            None => self.stderr.write_all(&text),
        });
        written.map_err(|error| Diagnostic::error(op.location(ir), format!("cannot write the IR dump: {error}")))
    }

    /// A folder for each op from the top down to `op`, and a file whose name sorts in the order of the dumps.
    fn next_path(&mut self, root: &Path, pass: &str, op: Op, ir: &Ir) -> PathBuf {
        let (mut path, mut file) = (root.to_owned(), String::new());
        for level in op.ancestors(ir).collect::<Vec<_>>().into_iter().rev() {
            let symbol = level.symbol_name(ir).map_or("no-symbol-name".into(), |symbol| symbol.text(ir));
            let folder = format!("{}_{symbol}", level.name(ir).text(ir).replace('.', "_"));
            path.push(folder.replace(['/', '\\', '\0'], "_"));
            let count = self.file_counts.entry(level).or_default();
            file += &format!("{count}_");
            *count += usize::from(level == op);
        }
        path.join(format!("{file}{pass}.mlir"))
    }
}

fn write_file(path: &Path, text: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

impl Instrumentation for Dumper<'_> {
    fn before_pass(&mut self, pass: &dyn Pass, op: Op, ir: &Ir) -> Result<()> {
        self.version_before = ir.version();
        let definition = pass.definition();
        if self.flags.mlir_print_ir_before_all
            || self.flags.mlir_print_ir_before.iter().any(|name| name == definition.name)
        {
            self.dump(&format!("Before {}", definition.title), pass, op, ir)?;
        }
        Ok(())
    }

    fn after_pass(&mut self, pass: &dyn Pass, op: Op, ir: &Ir, failed: bool) -> Result<()> {
        let (flags, definition) = (self.flags, pass.definition());
        let is_chosen = flags.mlir_print_ir_after_all
            || flags.mlir_print_ir_after.iter().any(|name| name == definition.name)
            || flags.mlir_print_ir_after_failure && flags.mlir_print_ir_after.is_empty();
        let is_dull = flags.mlir_print_ir_after_failure
            || flags.mlir_print_ir_after_change && ir.version() == self.version_before;
        if is_chosen && (failed || !is_dull) {
            self.dump(&format!("After {}{}", definition.title, if failed { " Failed" } else { "" }), pass, op, ir)?;
        }
        Ok(())
    }
}
