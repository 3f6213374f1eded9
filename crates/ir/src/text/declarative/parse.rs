//! Reads an op by its syntax.

use terrace_format::{Part, Select, Values};

use super::ParsedFields;
use super::forms::parse_enum_property;
use super::op::{Clause, Group, Item, Lead, Syntax};
use super::steps::Step;
use crate::spec::{Arity, AttrConstraint, AttrForm, TypeKind, list_sizes};
use crate::traits::SingleBlock;
use crate::{
    Attr, Delimiter, Diagnostic, FunctionType, List, OpParser, OpState, ParseLists, Region, Result, TokenKind, Type,
};

impl Syntax {
    /// Reads what follows the name of an op into `state`.
    pub fn parse(&self, p: &mut OpParser, state: &mut OpState) -> Result<()> {
        let mut fields = ParsedFields::new(state.name.info(p.cx()), state);
        fields.steps(p, &self.steps)?;
        fields.resolve(p, self)
    }
}

impl ParsedFields<'_> {
    fn steps(&mut self, p: &mut OpParser, steps: &[Step<Item>]) -> Result<()> {
        for step in steps {
            match step {
                Step::Run(run) => run.parse(p)?,
                Step::Item(Item::Operand(single)) => self.set_operands(Select::Field(single.field), &[p.operand()?]),
                Step::Item(Item::Type(single, constraint)) => {
                    self.set_field_types(single.field, &[constraint.parse(p)?])
                }
                Step::Item(Item::AttrDict { keyword: false }) if p.peek() != TokenKind::LBrace => {}
                Step::Item(Item::Group(group)) => self.group(p, group)?,
                Step::Item(item) => self.item(p, item)?,
            }
        }
        Ok(())
    }

    /// Reads one of the items that `steps` has no short way for.
    #[inline(never)]
    fn item(&mut self, p: &mut OpParser, item: &Item) -> Result<()> {
        match *item {
            Item::Newline | Item::Operand(_) | Item::Type(..) | Item::Group(_) => {}
            Item::Operands(select) => self.read_operands(p, select)?,
            Item::Types { of, needed } => self.read_types(p, of, needed)?,
            Item::Property { position, ref constraint, needed } => {
                if needed || constraint.is_next(p) {
                    self.set_property(position, Some(self.read_property(p, position, constraint)?));
                }
            }
            Item::Flag(position) => self.state.properties[position] = Some(Attr::UNIT),
            Item::Regions(select) => {
                let is_single =
                    matches!(select, Select::Field(index) if self.info.spec.regions[index].arity == Arity::One);
                let regions = one_or_list(p, is_single, TokenKind::LBrace, |p| self.read_region(p))?;
                self.set_regions(select, &regions);
            }
            Item::Successors(select) => {
                let is_single =
                    matches!(select, Select::Field(index) if self.info.spec.successors[index].arity == Arity::One);
                self.set_successors(select, &one_or_list(p, is_single, TokenKind::CaretId, |p| p.successor())?);
            }
            Item::AttrDict { keyword } => self.read_attr_dict(p, keyword)?,
            Item::PropDict => p.prop_dict(self.state)?,
            Item::FunctionalType(inputs, results) => {
                let (input_types, result_types) = read_function_type(p)?;
                self.set_types(inputs, &input_types);
                self.set_types(results, &result_types);
            }
            Item::Custom(index) => (self.info.spec.directives[index].parse)(p, self)?,
            Item::Clauses(ref clauses) => self.clauses(p, clauses)?,
        }
        Ok(())
    }

    #[inline]
    fn group(&mut self, p: &mut OpParser, group: &Group) -> Result<()> {
        let mut then = &group.then[..];
        let found = match &group.lead {
            Lead::Literal(literal) => literal.is_next(p),
            Lead::Property(constraint) => constraint.is_next(p),
            Lead::Part(part) => self.is_next(p, *part),
            Lead::Custom(index, parts) => {
                let read;
                (read, then) = then.split_at(index + 1);
                self.steps(p, read)?;
                parts.iter().any(|&part| self.has(part, p.ir()))
            }
        };
        match if found { then } else { &group.otherwise } {
            [] => Ok(()),
            steps => self.steps(p, steps),
        }
    }

    fn is_next(&self, p: &OpParser, part: Part) -> bool {
        let is_grouped = |values| matches!(self.info.spec.arity(values), Arity::Grouped(_));
        match part {
            Part::Operands(select) if is_grouped(Values::Operands(select)) => p.at("("),
            Part::Operands(_) => p.peek() == TokenKind::PercentId,
            Part::Types(_) => p.at_type(),
            Part::Successors(_) => p.peek() == TokenKind::CaretId,
            _ => p.at("{"),
        }
    }

    fn clauses(&mut self, p: &mut OpParser, clauses: &[Clause]) -> Result<()> {
        let mut seen = List::new();
        while let Some(index) = clauses.iter().position(|clause| clause.keyword.is_next(p)) {
            if seen.contains(&index) {
                let keyword = &clauses[index].keyword.text;
                let message =
                    format!("`{keyword}` clause can appear at most once in the expansion of the oilist directive");
                return Err(Diagnostic::error(self.state.location, message));
            }
            seen.push(index);
            self.steps(p, &clauses[index].steps)?;
        }
        Ok(())
    }

    fn read_operands(&mut self, p: &mut OpParser, select: Select) -> Result<()> {
        match self.info.spec.arity(Values::Operands(select)) {
            Arity::One | Arity::Optional => self.set_operands(select, p.optional_operand()?.as_slice()),
            Arity::Variadic => self.set_operands(select, &p.operands()?),
            Arity::Grouped(sizes) => {
                let lists =
                    one_or_list(p, false, TokenKind::LParen, |p| p.delimited(Delimiter::Paren, |p| p.operand()))?;
                self.set_operands(select, &lists.concat());
                self.state.properties[sizes] = Some(list_sizes(&lists, p));
            }
        }
        Ok(())
    }

    fn read_types(&mut self, p: &mut OpParser, of: Values, needed: bool) -> Result<()> {
        let has_operands = matches!(of, Values::Operands(select) if self.use_span(select).len > 0);
        let types = match self.info.spec.arity(of) {
            Arity::Grouped(_) => {
                let lists = one_or_list(p, false, TokenKind::LParen, |p| p.delimited(Delimiter::Paren, |p| p.ty()))?;
                lists.into_iter().flatten().collect()
            }
            _ if !(needed || has_operands || p.at_type()) => List::new(),
            Arity::One | Arity::Optional => List::from_elem(p.ty()?, 1),
            Arity::Variadic => p.types()?,
        };
        self.set_types(of, &types);
        Ok(())
    }

    fn read_property(&self, p: &mut OpParser, position: usize, constraint: &AttrConstraint) -> Result<Attr> {
        match constraint.form {
            AttrForm::Keyword(cases) => parse_enum_property(p, cases, &self.info.spec.properties[position].name),
            _ => constraint.parse(p),
        }
    }

    /// Its entries overrule the properties that the rest of the syntax gives.
    fn read_attr_dict(&mut self, p: &mut OpParser, keyword: bool) -> Result<()> {
        let spelled: List<_> = self.state.properties.iter_mut().map(Option::take).collect();
        if keyword { p.attr_dict_with_keyword(self.state) } else { p.checked_attr_dict(self.state) }?;
        for (position, value) in spelled.into_iter().enumerate() {
            self.set_property(position, value);
        }
        Ok(())
    }

    fn read_region(&self, p: &mut OpParser) -> Result<Region> {
        let region = p.region(&[])?;
        p.ensure_terminator(self.state, region);
        if self.info.has::<SingleBlock>() {
            p.ensure_block(region);
        }
        Ok(region)
    }
}

/// Reads one item, or else any number that each start with a token of the kind `first`.
fn one_or_list<'a, T>(
    p: &mut OpParser<'a>,
    is_single: bool,
    first: TokenKind,
    mut item: impl FnMut(&mut OpParser<'a>) -> Result<T>,
) -> Result<List<T>> {
    match is_single {
        true => Ok([item(p)?].into_iter().collect()),
        false if p.peek() == first => p.separated(item),
        false => Ok(List::new()),
    }
}

/// Reads the two sides of a function type, which may be given by an alias.
fn read_function_type(p: &mut OpParser) -> Result<(List<Type>, List<Type>)> {
    if p.at("(") {
        return p.function_type();
    }
    let ty = FunctionType(FunctionType::CONSTRAINT.parse(p)?);
    Ok((ty.inputs(p).into(), ty.results(p).into()))
}
