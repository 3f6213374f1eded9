//! The names of values.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{NameKey, OpParser, Span};
use crate::{Block, Diagnostic, List, Location, Parser, Result, TokenKind, Type, Value};

/// A use of a value whose type has not been read yet.
#[derive(Clone, Copy, Debug)]
pub struct Unresolved {
    /// Where it is.
    pub location: Location,
    pub(super) name: Span,
    /// The `1` of `%name#1`.
    pub(super) member: u32,
}

/// What a name stands for: an argument, or `count` results starting with `first`.
#[derive(Clone, Copy)]
struct Definition {
    first: Value,
    count: u32,
}

/// A value that has been used but not yet defined.
struct Forward {
    placeholder: Value,
    first_use: Unresolved,
}

#[derive(Default)]
pub(super) struct ValueNames {
    visible: FxHashMap<NameKey, Definition>,
    /// The keys of `visible`, oldest first.
    in_order: Vec<NameKey>,
    forward: FxHashMap<(NameKey, u32), Forward>,
    /// A detached block whose arguments are the placeholders.
    placeholders: Option<Block>,
    /// Each placeholder that has been replaced, with its value.
    filled: Vec<(Value, Value)>,
}

impl ValueNames {
    /// Whether no name is defined or waited for.
    pub(super) fn is_empty(&self) -> bool {
        self.visible.is_empty() && self.forward.is_empty()
    }

    /// Marks the start of a scope.
    pub(super) fn mark(&self) -> usize {
        self.in_order.len()
    }

    /// Forgets the names that were defined since `mark`.
    pub(super) fn forget_since(&mut self, mark: usize) {
        // Clearing costs the table's capacity, which one large function may have made huge.
        if mark == 0 && self.in_order.len() * 16 >= self.visible.capacity() {
            self.visible.clear();
            self.in_order.clear();
        }
        for name in self.in_order.drain(mark..) {
            self.visible.remove(&name);
        }
    }
}

impl Unresolved {
    /// Whether both are spelled as the same value.
    pub fn is_same(self, other: Self, p: &Parser) -> bool {
        self.member == other.member && p.text_of(self.name) == p.text_of(other.name)
    }
}

impl Parser<'_> {
    /// Reads `%name` or `%name#1`.
    #[inline]
    pub fn value_use(&mut self) -> Result<Unresolved> {
        let mut operand = self.value_name()?;
        if self.peek() == TokenKind::HashId {
            let member = str::from_utf8(&self.spelling()[1..]).ok().and_then(|digits| digits.parse().ok());
            operand.member = member.ok_or_else(|| self.error("invalid SSA value result number"))?;
            self.advance();
        }
        Ok(operand)
    }

    /// Reads `%name`.
    #[inline]
    pub fn value_name(&mut self) -> Result<Unresolved> {
        if self.peek() != TokenKind::PercentId {
            return Err(self.expected("SSA operand"));
        }
        let name = Unresolved { location: self.location(), name: self.span(), member: 0 };
        self.advance();
        Ok(name)
    }
}

impl<'a> OpParser<'a> {
    /// Reads `%name` or `%name#1`.
    #[inline]
    pub fn operand(&mut self) -> Result<Unresolved> {
        self.value_use()
    }

    /// Reads an operand if one is next.
    #[inline]
    pub fn optional_operand(&mut self) -> Result<Option<Unresolved>> {
        (self.peek() == TokenKind::PercentId).then(|| self.operand()).transpose()
    }

    /// Reads any number of operands with commas between them.
    pub fn operands(&mut self) -> Result<List<Unresolved>> {
        use crate::ParseLists;
        if self.peek() == TokenKind::PercentId { self.separated(Self::operand) } else { Ok(List::new()) }
    }

    /// Reads a region in which no outer name can be used, so that its arguments may have such names.
    pub fn shadowing_region(&mut self, arguments: &[crate::Argument]) -> Result<crate::Region> {
        let outer = (std::mem::take(&mut self.values.visible), std::mem::take(&mut self.values.in_order));
        let region = self.region(arguments);
        (self.values.visible, self.values.in_order) = outer;
        region
    }

    /// The value that `operand` names, which must be of type `ty`. It may be defined later.
    #[inline]
    pub fn resolve(&mut self, operand: Unresolved, ty: Type) -> Result<Value> {
        let key = self.key(operand.name);
        let value = match self.values.visible.get(&key) {
            Some(definition) if operand.member == 0 => definition.first,
            Some(&definition) => self.member(definition, operand)?,
            None => self.placeholder(operand, ty),
        };
        if value.ty(&self.rw) == ty { Ok(value) } else { Err(self.conflicting_use(operand, value, ty)) }
    }

    /// Resolves each operand with its type. If their numbers differ, the error is at `location`.
    pub fn resolve_all(&mut self, operands: &[Unresolved], types: &[Type], location: Location) -> Result<List<Value>> {
        if operands.len() != types.len() {
            let (operands, types) = (operands.len(), types.len());
            let message =
                format!("number of operands and types do not match: got {operands} operands and {types} types");
            return Err(Diagnostic::error(location, message));
        }
        operands.iter().zip(types).map(|(&operand, &ty)| self.resolve(operand, ty)).collect()
    }

    /// Resolves operands that all have the type `ty`.
    pub fn resolve_each(&mut self, operands: &[Unresolved], ty: Type) -> Result<List<Value>> {
        operands.iter().map(|&operand| self.resolve(operand, ty)).collect()
    }

    fn member(&self, definition: Definition, operand: Unresolved) -> Result<Value> {
        let Definition { first, count } = definition;
        match first.defining_op(&self.rw) {
            Some(op) if operand.member < count => {
                Ok(op.result(&self.rw, first.position(&self.rw) + operand.member as usize))
            }
            _ => {
                let message = format!("reference to invalid result number: '{}' has {count}", self.spelled(operand));
                Err(Diagnostic::error(operand.location, message))
            }
        }
    }

    fn placeholder(&mut self, operand: Unresolved, ty: Type) -> Value {
        let key = (self.key(operand.name), operand.member);
        let (rw, placeholders) = (&mut self.rw, &mut self.values.placeholders);
        let forward = self.values.forward.entry(key).or_insert_with(|| {
            let block = *placeholders.get_or_insert_with(|| rw.new_block(&[]));
            Forward { placeholder: rw.add_argument(block, ty, operand.location), first_use: operand }
        });
        forward.placeholder
    }

    #[cold]
    fn conflicting_use(&self, operand: Unresolved, value: Value, ty: Type) -> Diagnostic {
        let (name, here, before) = (self.spelled(operand), ty.display(self), value.ty(&self.rw).display(self));
        let message = format!("use of value '{name}' expects different type than prior uses: '{here}' vs '{before}'");
        Diagnostic::error(operand.location, message).with_note(value.location(&self.rw), "prior use here")
    }

    pub(super) fn spelled(&self, name: Unresolved) -> std::borrow::Cow<'a, str> {
        String::from_utf8_lossy(self.text_of(name.name))
    }

    /// Makes `name` stand for `first` and the `count - 1` results after it.
    #[inline]
    pub(super) fn define(&mut self, name: Unresolved, first: Value, count: u32) -> Result<()> {
        let (key, definition) = (self.key(name.name), Definition { first, count });
        match self.values.visible.entry(key) {
            Entry::Vacant(entry) => _ = entry.insert(definition),
            Entry::Occupied(entry) => {
                let earlier = entry.get().first.location(&self.rw);
                let message = format!("redefinition of SSA value '{}'", self.spelled(name));
                return Err(Diagnostic::error(name.location, message).with_note(earlier, "previously defined here"));
            }
        }
        self.values.in_order.push(key);
        if self.values.forward.is_empty() { Ok(()) } else { self.fill_placeholders(name, definition) }
    }

    fn fill_placeholders(&mut self, name: Unresolved, definition: Definition) -> Result<()> {
        let key = self.key(name.name);
        for member in 0..definition.count {
            let Some(forward) = self.values.forward.remove(&(key, member)) else { continue };
            let value = if member == 0 { definition.first } else { self.member(definition, forward.first_use)? };
            let (defined, used) = (value.ty(&self.rw), forward.placeholder.ty(&self.rw));
            if defined != used {
                let (spelled, defined, used) = (self.spelled(name), defined.display(self), used.display(self));
                let message = format!("definition of SSA value '{spelled}#{member}' has type '{defined}'");
                let note = format!("previously used here with type '{used}'");
                return Err(Diagnostic::error(name.location, message).with_note(forward.first_use.location, note));
            }
            self.rw.replace_all_uses(forward.placeholder, value);
            self.values.filled.push((forward.placeholder, value));
        }
        Ok(())
    }

    /// Whether `name` is waited for, though it has no definition in sight.
    pub(super) fn is_awaited(&mut self, name: Unresolved) -> bool {
        let key = self.key(name.name);
        self.values.forward.contains_key(&(key, 0))
    }

    /// Reports the values that were never defined.
    pub(super) fn finish_values(&mut self) -> Result<()> {
        let mut undefined: Vec<_> = self.values.forward.values().map(|forward| forward.first_use).collect();
        undefined.sort_by_key(|operand| operand.name.start);
        Diagnostic::gather(undefined.into_iter().map(|operand| {
            let message = format!("use of undeclared SSA value name '{}'", self.spelled(operand));
            Err(Diagnostic::error(operand.location, message))
        }))?;
        // An op that names a value from its own region gets its operands only after that has been defined.
        for (placeholder, value) in std::mem::take(&mut self.values.filled) {
            if placeholder.is_used(&self.rw) {
                self.rw.replace_all_uses(placeholder, value);
            }
        }
        if let Some(placeholders) = self.values.placeholders.take() {
            self.rw.erase_block(placeholders);
        }
        Ok(())
    }
}
