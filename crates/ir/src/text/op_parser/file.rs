//! The top level of a file.

use super::OpParser;
use crate::builtin::Module;
use crate::{Diagnostic, InsertPoint, Ir, Location, Name, Op, Parser, Result, Rewriter, TokenKind};

/// How to read a text.
#[derive(Clone, Copy, Debug)]
pub struct ParseOptions<'a> {
    /// The file name that locations get.
    pub file_name: &'a str,
    /// The line number of the text's first line.
    pub first_line: u32,
    /// Put the ops into a module unless they are one. Without this, there must be exactly one op.
    pub implicit_module: bool,
}

impl Default for ParseOptions<'_> {
    fn default() -> Self {
        Self { file_name: "-", first_line: 1, implicit_module: true }
    }
}

/// Reads a file into one detached op, which is not yet [verified](Op::verify).
pub fn parse(ir: &mut Ir, text: &[u8], options: &ParseOptions) -> Result<Op> {
    read_top_level(ir, options, |rw, file| {
        OpParser::new(Parser::new(rw.cx(), text, file, options.first_line), rw).top_level()
    })
}

/// Gives the one op that a file stands for. `read` gets the file's name, and creates the ops at its top level.
pub fn read_top_level(
    ir: &mut Ir,
    options: &ParseOptions,
    read: impl FnOnce(Rewriter, Name) -> Result<()>,
) -> Result<Op> {
    let mut rw = Rewriter::new(ir);
    let file = Name::get(&rw, options.file_name);
    let location = Location::file(&rw, file, 0, 0);
    rw.set_location(location);
    let module = Module::empty(&mut rw);
    let body = module.body(&rw);
    rw.set_insert_point(InsertPoint::End(body));

    read(rw, file)?;
    let mut rw = Rewriter::new(ir);

    match (body.op_count(&rw), body.first_op(&rw)) {
        (1, Some(only)) if only.is::<Module>(&rw) || !options.implicit_module => {
            rw.move_op(only, InsertPoint::Detached);
            rw.erase(module);
            Ok(only)
        }
        _ if options.implicit_module => Ok(module.into()),
        (count, _) => Err(Diagnostic::error(
            location,
            format!("source must contain a single top-level operation, found: {count}"),
        )),
    }
}

impl Ir {
    /// Reads and verifies a module.
    pub fn parse(&mut self, text: impl AsRef<[u8]>) -> Result<Module> {
        let module = parse(self, text.as_ref(), &ParseOptions::default())?;
        module.verify(self)?;
        Ok(crate::Handle::assume(module))
    }
}

impl OpParser<'_> {
    fn top_level(&mut self) -> Result<()> {
        self.splits_left = super::parallel::MOST_SPLITS;
        let mut has_ops = false;
        loop {
            match self.peek() {
                TokenKind::Eof => break,
                TokenKind::HashId | TokenKind::BangId => self.alias_definition()?,
                TokenKind::MetadataBegin => self.file_metadata()?,
                _ if !std::mem::replace(&mut has_ops, true) => self.read_ahead_in_parallel(),
                _ => _ = self.operation()?,
            }
        }
        self.blocks.finish()?;
        self.finish_values()?;
        self.resolve_deferred_locations()
    }
}
