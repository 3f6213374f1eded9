//! The custom directives. `pdl_interp` shares the public ones.

use terrace_ir::prelude::*;

use crate::{RangeType, ValueType, element_or_self};

/// The directive `custom<NamedValues>($values, $names)`: `{"name" = %value, ...}`, or nothing.
pub struct NamedValues;

impl NamedValues {
    /// Reads the pairs.
    pub fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, List<Name>)> {
        // The op's own attributes may come next, and also start with a brace.
        let start = p.token();
        let are_pairs =
            p.eat("{") && p.optional_string_bytes().is_some() && p.eat("=") && p.peek() == TokenKind::PercentId;
        p.rewind(start);
        if !are_pairs {
            return Ok(Default::default());
        }
        let pairs = p.delimited(Delimiter::Brace, |p| {
            let name = p.string()?;
            p.expect("=")?;
            Ok((p.operand()?, name))
        })?;
        Ok(pairs.into_iter().unzip())
    }

    /// Writes the pairs.
    pub fn print(p: &mut OpPrinter, values: &[Value], names: &[Name]) {
        if names.is_empty() {
            return;
        }
        let ir = p.ir();
        p.str(" {").separated(names.iter().zip(values), |p, (name, &value)| {
            p.string(name.bytes(ir));
            p.str(" = ").value(value);
        });
        p.str("}");
    }
}

/// The directive `custom<JoinedType>(ref(type($parts)), type($range))`: the type of a range without parts.
pub struct JoinedType;

impl JoinedType {
    /// Reads the type, or derives it from the first part.
    pub fn parse(p: &mut OpParser, parts: &[Type]) -> Result<Type> {
        let Some(&first) = parts.first() else { return p.colon_type() };
        RangeType::try_get(p.cx(), element_or_self(first, p.cx())).map(Type::from).map_err(|problem| p.error(problem))
    }

    /// Writes the type if there are no parts.
    pub fn print(p: &mut OpPrinter, parts: &[Type], range: Type) {
        if parts.is_empty() {
            p.str(": ").ty(range);
        }
    }
}

/// `-> type` for one group of results. All of them are always a range.
pub(crate) struct GroupType;

impl GroupType {
    pub(crate) fn parse(p: &mut OpParser, index: Option<i32>) -> Result<Type> {
        if index.is_none() {
            return Ok(RangeType::get(p.cx(), ValueType::get(p.cx()).into()).into());
        }
        p.expect("->")?;
        p.ty()
    }

    pub(crate) fn print(p: &mut OpPrinter, index: Option<i32>, ty: Type) {
        if index.is_some() {
            p.str(" -> ").ty(ty);
        }
    }
}
