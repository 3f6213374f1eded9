//! The syntax that the declarations cannot give.

use terrace_ir::prelude::*;

use crate::{Variadicity, VariadicityArray};

const KEYWORDS: [(&str, Variadicity); 3] =
    [("single", Variadicity::Single), ("optional", Variadicity::Optional), ("variadic", Variadicity::Variadic)];

fn optional_variadicity(p: &mut Parser) -> Option<Variadicity> {
    KEYWORDS.into_iter().find_map(|(keyword, variadicity)| p.eat(keyword).then_some(variadicity))
}

fn keyword(variadicity: Variadicity) -> &'static str {
    KEYWORDS[variadicity as usize].0
}

pub(crate) fn parse_variadicities(p: &mut Parser) -> Result<VariadicityArray> {
    let one = |p: &mut Parser| optional_variadicity(p).ok_or_else(|| p.expected("'single', 'optional' or 'variadic'"));
    let elements = p.delimited(Delimiter::Square, one)?;
    Ok(VariadicityArray::get(p, &elements))
}

pub(crate) fn print_variadicities(array: VariadicityArray, p: &mut Printer) {
    let elements = array.value(p.cx());
    p.str("[").separated(elements, |p, each| _ = p.str(" ").str(keyword(each))).str("]");
}

/// A region of one block, which is left out if that is empty.
pub(crate) struct DefinitionBody;

impl DefinitionBody {
    pub(crate) fn parse(p: &mut OpParser) -> Result<Region> {
        let region = p.optional_region(&[])?.unwrap_or_else(|| p.empty_region());
        p.ensure_block(region);
        Ok(region)
    }

    pub(crate) fn print(p: &mut OpPrinter, region: Region) {
        if region.ops(p.ir()).next().is_some() || !region.arguments(p.ir()).is_empty() {
            p.region(region);
        }
    }
}

fn label(p: &mut OpParser) -> Result<Name> {
    let name = p.keyword()?;
    p.expect(":")?;
    Ok(Name::get(p.cx(), name))
}

/// `(name: %value, ...)`
pub(crate) struct NamedValues;

impl NamedValues {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, List<Name>)> {
        let entries = p.delimited(Delimiter::Paren, |p| Ok((label(p)?, p.operand()?)))?;
        Ok(entries.into_iter().map(|(name, value)| (value, name)).unzip())
    }

    pub(crate) fn print(p: &mut OpPrinter, values: &[Value], names: &[Name]) {
        print_labelled(p, values, names, &[]);
    }
}

/// `(name: variadic %value, ...)`
pub(crate) struct Groups;

impl Groups {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, List<Name>, VariadicityArray)> {
        let (mut names, mut variadicities) = (List::new(), List::new());
        let values = p.delimited(Delimiter::Paren, |p| {
            names.push(label(p)?);
            variadicities.push(optional_variadicity(p).unwrap_or(Variadicity::Single));
            p.operand()
        })?;
        Ok((values, names, VariadicityArray::get(p.cx(), &variadicities)))
    }

    pub(crate) fn print(p: &mut OpPrinter, values: &[Value], names: &[Name], variadicities: VariadicityArray) {
        print_labelled(p, values, names, &variadicities.value(p.ir()));
    }
}

fn print_labelled(p: &mut OpPrinter, values: &[Value], names: &[Name], variadicities: &[Variadicity]) {
    let ir = p.ir();
    p.str("(").separated(names.iter().zip(values).enumerate(), |p, (position, (name, &value))| {
        p.str(&name.text(ir)).str(": ");
        if let Some(&variadicity) = variadicities.get(position).filter(|each| **each != Variadicity::Single) {
            p.str(keyword(variadicity)).str(" ");
        }
        p.value(value);
    });
    p.str(")");
}

/// `{"name" = %value, ...}`, or nothing.
pub(crate) struct AttributeEntries;

impl AttributeEntries {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, List<Name>)> {
        if !p.at("{") {
            return Ok(Default::default());
        }
        let entries = p.delimited(Delimiter::Brace, |p| {
            let name = p.string()?;
            p.expect("=")?;
            Ok((p.operand()?, name))
        })?;
        Ok(entries.into_iter().unzip())
    }

    pub(crate) fn print(p: &mut OpPrinter, values: &[Value], names: &[Name]) {
        let ir = p.ir();
        if !names.is_empty() {
            p.str("{").separated(names.iter().zip(values), |p, (name, &value)| {
                p.string(name.bytes(ir));
                p.str(" = ").value(value);
            });
            p.str("}");
        }
    }
}
