//! One run on one input: each part of it is read, verified, transformed and printed.

use std::num::NonZeroUsize;
use std::time::Instant;

use terrace_bytecode::{WriteOptions, is_bytecode};
use terrace_ir::builtin::Module;
use terrace_ir::{
    Context, ContextOptions, Diagnostic, Ir, Location, Name, Op, OpHandle, ParseOptions, Position, PrintOptions,
    Registry, Rewriter, Severity,
};
use terrace_pass::{PassManager, Pipeline};

use crate::Streams;
use crate::args::{Args, Flags, Format, Layout};
use crate::definitions::Definitions;
use crate::diagnostics::{Notice, Reporter};
use crate::dump::Dumper;
use crate::failure::Failure;
use crate::input::{Input, Part, Split};
use crate::output::Output;
use crate::report::{Timing, statistics};

pub(crate) struct Session<'a> {
    args: &'a Args,
    flags: &'a Flags,
    definitions: Definitions,
    bytecode: Option<WriteOptions>,
    input: Input,
    output: Output<'a>,
    reporter: Reporter<'a>,
    timing: Timing,
}

impl Session<'_> {
    pub(crate) fn run(args: &Args, streams: &mut Streams) -> Result<(), Failure> {
        let (flags, timing) = (&args.flags, Timing::start());
        let mut ir = new_ir(flags);
        let definitions = Definitions::load(flags.irdl_file.as_deref(), &mut ir, streams.stderr)?;
        // A mistake in the pipeline shows before anyone has waited for the input.
        args.pipeline(Module::NAME)?.check(&ir)?;
        let bytecode = flags.bytecode.options().map_err(|problem| Failure::Message(problem.into()))?;
        let input = Input::read(&flags.input, streams.stdin)?;
        let output = Output::open(&flags.output, streams.stdout)?;
        let reporter = Reporter::new(&flags.diagnostics, &input, streams.stderr);
        let mut session = Session { args, flags, definitions, bytecode, input, output, reporter, timing };
        let result = session.process_parts(&mut ir);
        if streams.ends_process {
            std::mem::forget(ir);
        }
        session.finish(result?)
    }

    /// Gives whether no part had an error.
    fn process_parts(&mut self, ir: &mut Ir) -> Result<bool, Failure> {
        let Split { parts, near_misses } = self.input.split(self.flags.split_input_file.as_deref().unwrap_or_default());
        for position in near_misses {
            let notice = Notice::at(&self.input, position, Severity::Warning, "near miss with file split marker");
            self.reporter.show(&notice, &self.input);
        }
        let mut is_clean = true;
        for (number, part) in parts.iter().enumerate() {
            if number > 0 {
                *ir = self.definitions.added_to(new_ir(self.flags));
                if let Err(failure) = self.output.write(|out| writeln!(out, "{}", self.flags.output_split_marker)) {
                    return Err(unless_reported(failure, is_clean));
                }
            }
            match self.process(part, number + 1 == parts.len(), ir) {
                Ok(()) => {}
                Err(Failure::Reported) => is_clean = false,
                Err(failure) => return Err(unless_reported(failure, is_clean)),
            }
        }
        Ok(is_clean)
    }

    fn finish(mut self, is_clean: bool) -> Result<(), Failure> {
        let succeeded = self.reporter.finish(is_clean, &self.input);
        let flags = &self.flags.report;
        if flags.mlir_timing {
            let layout = flags.mlir_timing_display.unwrap_or(Layout::Tree);
            self.reporter.write(&self.timing.report(layout, flags.mlir_output_format.unwrap_or(Format::Text)));
        }
        if succeeded { self.output.commit() } else { Err(Failure::Reported) }
    }

    fn process(&mut self, part: &Part, is_last: bool, ir: &mut Ir) -> Result<(), Failure> {
        let start = Instant::now();
        let parsed = self.parse(part, ir);
        let root = self.check(parsed, None, ir)?;
        if is_last {
            self.input.release();
        }
        let verified = root.verify(ir).and_then(|()| self.verify_round_trip(root, ir));
        self.timing.parser += start.elapsed();
        self.check(verified, Some(root), ir)?;

        let pipeline = self.args.pipeline(root.name(ir).text(ir))?;
        let has_passes = !pipeline.is_empty();
        let transformed = self.transform(pipeline, root, ir);
        self.check(transformed, Some(root), ir)?;

        let start = Instant::now();
        if let Some(options) = &self.bytecode {
            let encoded = terrace_bytecode::encode(root, ir, options);
            let encoded = self.check(encoded, Some(root), ir)?;
            self.output.write(|out| encoded.write_to(out))?;
        } else {
            let options = self.flags.print.options(self.flags.verify_each || !has_passes);
            self.output.write(|out| root.print(ir, &options, out).and_then(|()| out.write_all(b"\n")))?;
        }
        self.timing.output += start.elapsed();
        Ok(())
    }

    fn parse(&self, part: &Part, ir: &mut Ir) -> terrace_ir::Result<Op> {
        let (text, file_name) = (self.input.text(), &*self.input.name);
        let Position { line, column } = part.start;
        let options = ParseOptions { file_name, first_line: line, implicit_module: !self.flags.no_implicit_module };
        if is_bytecode(text) {
            return terrace_bytecode::read(ir, text, &options);
        }
        let root = terrace_ir::parse(ir, &text[part.bytes.clone()], &options)?;
        // The implicit module of a later part is where that part starts.
        let file = Name::get(ir, file_name);
        if part.bytes.start > 0 && root.location(ir) == Location::file(ir, file, 0, 0) {
            let location = Location::file(ir, file, line, column);
            Rewriter::new(ir).set_op_location(root, location);
        }
        Ok(root)
    }

    fn verify_round_trip(&self, root: Op, ir: &Ir) -> terrace_ir::Result<()> {
        if !self.flags.verify_roundtrip {
            return Ok(());
        }
        let print = |op: Op, ir: &Ir, generic: bool| {
            let mut text = Vec::new();
            op.print(ir, &PrintOptions { generic, debug_info: true, ..PrintOptions::default() }, &mut text)
                .map(|()| text)
                .ok()
        };
        let original = print(root, ir, true);
        for (form, generic) in [("custom", false), ("generic", true)] {
            let mut copy = self.definitions.added_to(new_ir(self.flags));
            let options = ParseOptions { implicit_module: false, ..ParseOptions::default() };
            let problem = match terrace_ir::parse(&mut copy, &print(root, ir, generic).unwrap_or_default(), &options) {
                Ok(op) if print(op, &copy, true) == original => continue,
                Ok(_) => "reads back as other IR".into(),
                Err(error) => format!("cannot be read back: {error}"),
            };
            return Err(Diagnostic::error(root.location(ir), format!("the {form} form {problem}")));
        }
        Ok(())
    }

    fn transform(&mut self, pipeline: Pipeline, root: Op, ir: &mut Ir) -> terrace_ir::Result<()> {
        let flags = &self.flags.report;
        if flags.dump_pass_pipeline {
            self.reporter.write(&format!("Pass Manager with {} passes:\n{pipeline:#}\n\n", pipeline.len()));
        }
        if pipeline.is_empty() && self.flags.pass_pipeline.is_none() {
            return Ok(());
        }
        let mut dumper = Dumper::new(self.flags, self.reporter.stderr);
        let mut manager = PassManager::new(pipeline).verify_each(self.flags.verify_each);
        if let Some(dumper) = &mut dumper {
            manager = manager.instrument(dumper);
        }
        let result = manager.run(root, &mut Rewriter::new(ir));
        let profile = manager.profile().clone();
        self.timing.add_passes(&profile);
        if flags.mlir_pass_statistics {
            self.reporter.write(&statistics(&profile, flags.mlir_pass_statistics_display.unwrap_or(Layout::Tree)));
        }
        result
    }

    /// Reports the warnings of a step, and its error if it has one.
    fn check<T>(&mut self, result: terrace_ir::Result<T>, root: Option<Op>, ir: &mut Ir) -> Result<T, Failure> {
        let mut has_error = false;
        for diagnostic in ir.take_diagnostics().iter().chain(result.as_ref().err()) {
            has_error |= diagnostic.messages().iter().any(|message| message.severity == Severity::Error);
            let shown = root.and_then(|root| self.with_current_op(diagnostic, root, ir));
            self.reporter.report(shown.as_ref().unwrap_or(diagnostic), ir, &self.input);
        }
        result.ok().filter(|_| !has_error).ok_or(Failure::Reported)
    }

    /// `diagnostic` with a note that shows the op at its location, if the flags ask for that.
    fn with_current_op(&self, diagnostic: &Diagnostic, root: Op, ir: &Ir) -> Option<Diagnostic> {
        let flags = &self.flags.diagnostics;
        if !flags.mlir_print_op_on_diagnostic || flags.verify_diagnostics.is_some() {
            return None;
        }
        let op = root.walk(ir).find(|op| op.location(ir) == diagnostic.location())?;
        let options = PrintOptions { generic: true, local_scope: true, ..self.flags.print.options(false) };
        Some(
            diagnostic
                .clone()
                .with_note(op.location(ir), format!("see current operation: {}", op.to_text(ir, &options))),
        )
    }
}

/// A closed pipe is no error, but it does not excuse an earlier one.
fn unless_reported(failure: Failure, is_clean: bool) -> Failure {
    if matches!(failure, Failure::ClosedPipe) && !is_clean { Failure::Reported } else { failure }
}

fn new_ir(flags: &Flags) -> Ir {
    let threads = if flags.mlir_disable_threading { Some(NonZeroUsize::MIN) } else { flags.threads };
    let options = ContextOptions { allow_unregistered_dialects: flags.allow_unregistered_dialect, threads };
    Ir::new(Context::new(Registry::linked(), options))
}
