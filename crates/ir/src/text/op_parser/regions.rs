//! Regions, blocks and their arguments.

use rustc_hash::FxHashMap;

use super::locations::WrittenLocation;
use super::{NameKey, OpParser, Unresolved};
use crate::{
    Block, Delimiter, Diagnostic, InsertPoint, List, Location, OpState, ParseLists, Region, Result, TokenKind, Type,
    Value, limits,
};

/// An argument of a region's first block that the op's own syntax declares.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// Its name.
    pub name: Unresolved,
    /// Its type.
    pub ty: Type,
    location: Option<WrittenLocation>,
}

impl Argument {
    /// An argument that is located where its name is.
    pub fn new(name: Unresolved, ty: Type) -> Self {
        Self { name, ty, location: None }
    }

    /// This argument with another type, for syntax that gives that later.
    #[must_use]
    pub fn with_type(self, ty: Type) -> Self {
        Self { ty, ..self }
    }
}

/// The blocks of one region.
#[derive(Default)]
pub(super) struct BlockNames {
    by_name: FxHashMap<NameKey, Label>,
    undefined: usize,
}

struct Label {
    block: Block,
    /// Where the block was first referred to, until it is defined.
    awaited_at: Option<(usize, Location)>,
}

impl BlockNames {
    /// Reports the blocks that were never defined.
    pub(super) fn finish(&self) -> Result<()> {
        if self.undefined == 0 {
            return Ok(());
        }
        let mut undefined: Vec<_> = self.by_name.values().filter_map(|label| label.awaited_at).collect();
        undefined.sort_by_key(|(offset, _)| *offset);
        let error = |(_, location)| Err(Diagnostic::error(location, "reference to an undefined block"));
        Diagnostic::gather(undefined.into_iter().map(error))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }
}

impl OpParser<'_> {
    /// Reads `^name`.
    pub fn successor(&mut self) -> Result<Block> {
        if self.peek() != TokenKind::CaretId {
            return Err(self.expected("block name"));
        }
        let key = self.key(self.span());
        let (tokens, rw, undefined) = (&self.tokens, &mut self.rw, &mut self.blocks.undefined);
        let label = self.blocks.by_name.entry(key).or_insert_with(|| {
            *undefined += 1;
            Label { block: rw.new_block(&[]), awaited_at: Some((tokens.token().start, tokens.location())) }
        });
        let block = label.block;
        self.advance();
        Ok(block)
    }

    /// Reads a successor if one is next.
    pub fn optional_successor(&mut self) -> Result<Option<Block>> {
        (self.peek() == TokenKind::CaretId).then(|| self.successor()).transpose()
    }

    /// Reads `^name` or `^name(%a, %b : i32, i32)`.
    pub fn successor_with_operands(&mut self) -> Result<(Block, List<Value>)> {
        let block = self.successor()?;
        if !self.eat("(") {
            return Ok((block, List::new()));
        }
        let (location, operands) = (self.location(), self.operands()?);
        let types = if operands.is_empty() { List::new() } else { self.expect(":").and_then(|()| self.types())? };
        self.expect(")")?;
        Ok((block, self.resolve_all(&operands, &types, location)?))
    }

    /// Reads `%name`, and then any `loc(...)`. The syntax implies the type, or gives it later.
    pub fn argument_of_type(&mut self, ty: Type) -> Result<Argument> {
        let name = self.value_name()?;
        self.finish_argument(name, ty)
    }

    /// Reads `%name: type`, and then any `loc(...)`.
    pub fn argument(&mut self) -> Result<Argument> {
        let name = self.value_name()?;
        self.expect_in(":", "and type for SSA operand")?;
        let ty = self.ty()?;
        self.finish_argument(name, ty)
    }

    /// Reads any `loc(...)` at the end of an argument.
    pub fn finish_argument(&mut self, name: Unresolved, ty: Type) -> Result<Argument> {
        Ok(Argument { name, ty, location: self.optional_written_location()? })
    }

    /// Reads `(%a = %x, %b = %y)`. The arguments have the type `none`, until the syntax gives theirs.
    pub fn assignments(&mut self) -> Result<(List<Argument>, List<Unresolved>)> {
        let pairs = self.delimited(Delimiter::Paren, |p| {
            let argument = p.argument_of_type(Type::NONE)?;
            p.expect("=")?;
            Ok((argument, p.operand()?))
        })?;
        Ok(pairs.into_iter().unzip())
    }

    /// A region with no blocks, for one that the syntax leaves out.
    pub fn empty_region(&mut self) -> Region {
        self.rw.new_region()
    }

    /// Adds the implicit terminator of the op in `state` to `region`, if it has one and that is missing.
    pub fn ensure_terminator(&mut self, state: &OpState, region: Region) {
        self.rw.set_location(state.location);
        self.rw.ensure_terminator(state.name, region);
    }

    /// Reads the next region of the op in `state`, and adds the terminator that it may leave out.
    pub fn body(&mut self, state: &mut OpState, arguments: &[Argument]) -> Result<()> {
        let region = self.region(arguments)?;
        self.ensure_terminator(state, region);
        state.regions.push(region);
        Ok(())
    }

    /// Reads `{ ... }` and any `else { ... }` as two [bodies](Self::body). Without `else`, the second is empty.
    pub fn then_else(&mut self, state: &mut OpState) -> Result<()> {
        self.body(state, &[])?;
        if self.eat("else") {
            return self.body(state, &[]);
        }
        state.regions.push(self.empty_region());
        Ok(())
    }

    /// Gives `region` a block if it has none.
    pub fn ensure_block(&mut self, region: Region) {
        if region.is_empty(&self.rw) {
            self.rw.append_block(region, &[]);
        }
    }

    /// Reads a region if one is next.
    pub fn optional_region(&mut self, arguments: &[Argument]) -> Result<Option<Region>> {
        self.at("{").then(|| self.region(arguments)).transpose()
    }

    /// Reads `{ ... }` into a detached region. Its first block gets `arguments`, or declares its own.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region> {
        if self.depth == limits::REGION_DEPTH {
            return Err(self.error(format_args!("regions can be nested at most {} deep", limits::REGION_DEPTH)));
        }
        self.expect_in("{", "to begin a region")?;
        let region = self.rw.new_region();
        if !arguments.is_empty() || !self.at("}") {
            let (point, values, blocks) =
                (self.rw.insert_point(), self.values.mark(), std::mem::take(&mut self.blocks));
            self.depth += 1;
            self.cx().with_stack(|| self.blocks_of(region, arguments))?;
            self.depth -= 1;
            std::mem::replace(&mut self.blocks, blocks).finish()?;
            self.values.forget_since(values);
            self.rw.set_insert_point(point);
        }
        self.advance();
        Ok(region)
    }

    fn blocks_of(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        if self.peek() != TokenKind::CaretId {
            let entry = self.rw.append_block(region, &[]);
            for &argument in arguments {
                if self.is_awaited(argument.name) {
                    let message = format!("region entry argument '{}' is already in use", self.spelled(argument.name));
                    return Err(Diagnostic::error(argument.name.location, message));
                }
                self.add_argument(entry, argument)?;
            }
            self.ops_of(entry)?;
        } else if !arguments.is_empty() {
            return Err(self.error("invalid block name in region with named arguments"));
        }
        while !self.at("}") {
            let block = self.label(region)?;
            self.ops_of(block)?;
        }
        Ok(())
    }

    /// Reads `^name(%a: i32):`, and adds the block to `region`.
    fn label(&mut self, region: Region) -> Result<Block> {
        let (start, key) = (self.token(), self.key(self.span()));
        let block = self.successor()?;
        let name = self.spelling_of(start);
        if self.blocks.by_name.get_mut(&key).and_then(|label| label.awaited_at.take()).is_none() {
            return Err(self.error_at(start, format_args!("redefinition of block '{}'", String::from_utf8_lossy(name))));
        }
        self.blocks.undefined -= 1;
        self.rw.move_block(block, region, None);
        self.optional_delimited(Delimiter::Paren, |p| {
            p.argument().and_then(|argument| p.add_argument(block, argument))
        })?;
        self.expect_in(":", "after block name")?;
        Ok(block)
    }

    fn add_argument(&mut self, block: Block, argument: Argument) -> Result<()> {
        let value = self.rw.add_argument(block, argument.ty, argument.name.location);
        if let Some(location) = argument.location {
            self.locate_argument(value, location);
        }
        self.define(argument.name, value, 1)
    }

    fn ops_of(&mut self, block: Block) -> Result<()> {
        self.rw.set_insert_point(InsertPoint::End(block));
        self.read_ahead_in_parallel();
        while !matches!(self.peek(), TokenKind::CaretId | TokenKind::RBrace) {
            self.operation()?;
        }
        Ok(())
    }
}
