//! Writes ops, blocks and regions.

mod attrs;
mod file;
mod namer;
mod names;
mod operation;
mod output;
mod regions;
mod users;

use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashMap;

pub use self::namer::ValueNamer;
use self::names::{Names, Scope, write_numbered};
use self::output::Output;
pub use self::regions::RegionStyle;
use crate::{Attr, Block, Ir, PrintLists, Printer, Region, Type, Value};

/// Writes the part of the text format that needs IR. It dereferences to a [`Printer`] for the rest.
pub struct OpPrinter<'a> {
    text: Printer<'a>,
    ir: &'a Ir,
    names: Names<'a>,
    /// Whether regions are named as they are reached. Otherwise all have been, or none needs to be.
    names_on_the_way: bool,
    /// The scope of the region that is being printed.
    scope: Scope,
    /// The scopes of the regions that have been named but not yet printed.
    upcoming: FxHashMap<Region, Scope>,
    indent: usize,
    /// The dialect whose ops need no namespace here.
    default_dialect: &'a str,
    /// Where finished text goes. Without one it stays in the buffer.
    output: Option<&'a Output<'a>>,
}

impl<'a> OpPrinter<'a> {
    fn new(text: Printer<'a>, ir: &'a Ir) -> Self {
        Self {
            text,
            ir,
            names: Names::default(),
            names_on_the_way: false,
            scope: Scope::default(),
            upcoming: FxHashMap::default(),
            indent: 0,
            default_dialect: "builtin",
            output: None,
        }
    }

    /// A printer that goes on from here on another thread.
    fn fork(&self) -> OpPrinter<'_> {
        OpPrinter {
            names: Names::over(&self.names),
            names_on_the_way: self.names_on_the_way,
            scope: self.scope.clone(),
            indent: self.indent,
            default_dialect: self.default_dialect,
            ..OpPrinter::new(self.text.fork(), self.ir)
        }
    }

    /// The IR that is being printed.
    #[inline]
    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn str(&mut self, text: &str) -> &mut Self {
        self.text.str(text);
        self
    }

    /// Writes a type.
    #[inline]
    pub fn ty(&mut self, ty: impl Into<Type>) -> &mut Self {
        self.text.ty(ty.into());
        self
    }

    /// Writes types with commas between them.
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.text.types(types);
        self
    }

    /// Writes an attribute.
    #[inline]
    pub fn attr(&mut self, attr: impl Into<Attr>) -> &mut Self {
        self.text.attr(attr.into());
        self
    }

    /// Writes the name of a value.
    #[inline]
    pub fn value(&mut self, value: Value) -> &mut Self {
        self.names.write_value(value, true, &mut self.text.out);
        self
    }

    /// Writes the names of values, with commas between them.
    #[inline]
    pub fn values(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        self.separated(values, |p, value| _ = p.value(value))
    }

    /// Writes the types of values, with commas between them.
    pub fn types_of(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        let ir = self.ir;
        self.types(values.into_iter().map(|value| value.ty(ir)))
    }

    /// Writes the name of a block.
    #[inline]
    pub fn successor(&mut self, block: Block) -> &mut Self {
        match self.names.block_number(block) {
            Some(number) => write_numbered(b"^bb", number, &mut self.text.out),
            None => _ = self.str("^INVALIDBLOCK"),
        }
        self
    }

    /// Writes `^name`, or `^name(%a, %b : i32, i32)` if there are operands.
    pub fn successor_with_operands(&mut self, block: Block, operands: &[Value]) -> &mut Self {
        self.successor(block);
        if !operands.is_empty() {
            self.str("(").values(operands.iter().copied()).str(" : ").types_of(operands.iter().copied()).str(")");
        }
        self
    }

    /// Writes `(%a = %x, %b = %y)`.
    pub fn assignments(&mut self, pairs: impl IntoIterator<Item = (Value, Value)>) -> &mut Self {
        self.str("(").separated(pairs, |p, (argument, value)| _ = p.value(argument).str(" = ").value(value)).str(")")
    }

    /// Starts a new line, at the indentation of the op.
    #[inline]
    pub fn newline(&mut self) -> &mut Self {
        self.str("\n").write_indent()
    }

    /// Runs `print` with the lines that it starts indented one step more.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) -> &mut Self {
        self.indent += INDENT;
        print(self);
        self.indent -= INDENT;
        self
    }

    #[inline]
    fn write_indent(&mut self) -> &mut Self {
        self.text.out.extend(std::iter::repeat_n(b' ', self.indent));
        self
    }
}

const INDENT: usize = 2;

impl<'a> Deref for OpPrinter<'a> {
    type Target = Printer<'a>;

    #[inline(always)]
    fn deref(&self) -> &Printer<'a> {
        &self.text
    }
}

impl DerefMut for OpPrinter<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.text
    }
}

impl<'a> PrintLists<'a> for OpPrinter<'a> {
    #[inline(always)]
    fn printer(&mut self) -> &mut Printer<'a> {
        &mut self.text
    }
}
