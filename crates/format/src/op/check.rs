//! Gives meaning to the tree of an op's format.

use super::bindings::Bindings;
use super::{Argument, Custom, OpFormat, OpItem, Part, Select, Values, parts};
use crate::element::{Clause, Element, Group};
use crate::error::{Result, fail};
use crate::shape::{Arity, OpShape, PartField, Presence, Slot, Source};
use crate::spacing::Spacing;
use crate::tree::{self, Kind, Node, only};

type Elements<'a> = Vec<Element<'a, OpItem>>;

pub(super) fn check<'a>(source: &'a str, shape: &OpShape) -> Result<OpFormat<'a>> {
    let nodes = tree::read(source)?;
    let mut checker =
        Checker { shape, bindings: Bindings::new(shape), customs: Vec::new(), spacing: Spacing::AFTER_WORD };
    let (elements, _) = checker.sequence(&nodes, Place::Top)?;
    let types = checker.bindings.finish(source.len())?;
    Ok(OpFormat { elements, customs: checker.customs, types })
}

/// What a sequence of elements is part of.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    Then,
    Otherwise,
    Clause,
}

struct Checker<'s, 'a> {
    shape: &'s OpShape<'s>,
    bindings: Bindings<'s>,
    customs: Vec<Custom<'a>>,
    spacing: Spacing,
}

impl<'a> Checker<'_, 'a> {
    /// Gives the elements, and the anchor if it is among them.
    fn sequence(&mut self, nodes: &[Node<'a>], place: Place) -> Result<(Elements<'a>, Option<OpItem>)> {
        let mut elements = Vec::new();
        let mut anchor = None;
        let first = nodes.iter().position(|node| !node.is_whitespace());
        for (position, node) in nodes.iter().enumerate() {
            elements.push(match &node.kind {
                Kind::Literal(text) => self.spacing.literal_element(text),
                Kind::Glue => {
                    self.spacing.glue();
                    continue;
                }
                Kind::Space => {
                    self.spacing.whitespace();
                    self.spacing.word();
                    Element::Space
                }
                Kind::Newline => Element::Newline,
                Kind::Group(then, otherwise) => self.group(node.offset, then, otherwise)?,
                Kind::Clauses(clauses) => self.clauses(node.offset, clauses)?,
                _ => {
                    let mut item = self.item(node)?;
                    let leads = place == Place::Then && first == Some(position);
                    if place != Place::Top {
                        self.check_optional(node, item, place, leads)?;
                    }
                    let implied = node.anchor && !leads || place == Place::Clause && nodes.len() == 1;
                    if let OpItem::Part(Part::Property(index)) = item
                        && implied
                        && self.shape.properties[index].presence == Presence::Flag
                    {
                        item = OpItem::Flag(index);
                    }
                    if node.anchor {
                        anchor = Some(item);
                    }
                    Element::Item { item, spaced: self.space_before(item) }
                }
            });
        }
        Ok((elements, anchor))
    }

    fn space_before(&mut self, item: OpItem) -> bool {
        match item {
            OpItem::Flag(_) => false,
            // A dictionary brings its own space.
            OpItem::Part(Part::AttrDict | Part::PropDict) | OpItem::Qualified(Part::AttrDict) => {
                self.spacing.word();
                false
            }
            _ => self.spacing.item(),
        }
    }

    fn group(&mut self, offset: usize, then: &[Node<'a>], otherwise: &[Node<'a>]) -> Result<Element<'a, OpItem>> {
        let inverted = tree::check_group(offset, then, otherwise)?;
        let (then, then_anchor) = self.sequence(then, Place::Then)?;
        let (otherwise, other_anchor) = self.sequence(otherwise, Place::Otherwise)?;
        let anchor = then_anchor.or(other_anchor).expect("the group was checked to have an anchor");
        Ok(Element::Group(Group { then, otherwise, anchor, inverted }))
    }

    fn clauses(&mut self, offset: usize, clauses: &[Vec<Node<'a>>]) -> Result<Element<'a, OpItem>> {
        let mut checked: Vec<Clause<OpItem>> = Vec::new();
        for nodes in clauses {
            let [Node { kind: Kind::Literal(keyword), offset, .. }, rest @ ..] = &nodes[..] else {
                let offset = nodes.first().map_or(offset, |node| node.offset);
                return fail(offset, "a clause of an oilist must start with a literal");
            };
            if checked.iter().any(|clause| clause.keyword == *keyword) {
                return fail(*offset, format!("two clauses start with `{keyword}`"));
            }
            let spaced = self.spacing.literal(keyword);
            checked.push(Clause { keyword, spaced, elements: self.sequence(rest, Place::Clause)?.0 });
        }
        Ok(Element::Clauses(checked))
    }

    /// Checks an item that the text may leave out.
    fn check_optional(&self, node: &Node, item: OpItem, place: Place, leads: bool) -> Result<()> {
        let parts = parts(&self.customs, item);
        let must_be_absentable = node.anchor || place == Place::Clause;
        let fits = |part: Part| match part {
            Part::Property(_) if !must_be_absentable => true,
            _ => self.may_be_absent(part),
        };
        let misfit = match item {
            // A directive is free to fill in what the text leaves out.
            OpItem::Custom(_) if !node.anchor || parts.iter().any(|&part| fits(part)) => None,
            OpItem::Custom(_) => {
                return fail(node.offset, "an anchor must bind something that may be absent");
            }
            OpItem::FunctionalType(..) if leads => {
                return fail(node.offset, "`functional-type` cannot start an optional group");
            }
            _ => parts.into_iter().find(|&part| !fits(part)),
        };
        match misfit {
            Some(part) => {
                let part = self.bindings.describe(part);
                fail(node.offset, format!("{part} is always present, so it cannot be optional here"))
            }
            None => Ok(()),
        }
    }

    fn may_be_absent(&self, part: Part) -> bool {
        let shape = self.shape;
        match part {
            Part::Operands(Select::Field(index)) | Part::Types(Values::Operands(Select::Field(index))) => {
                shape.operands[index].arity != Arity::One
            }
            Part::Types(Values::Results(Select::Field(i))) => shape.results[i].arity != Arity::One,
            Part::Property(index) => shape.properties[index].presence != Presence::Required,
            Part::Successors(Select::Field(index)) => shape.successors[index].variadic,
            Part::AttrDict | Part::PropDict => false,
            _ => true,
        }
    }

    fn item(&mut self, node: &Node<'a>) -> Result<OpItem> {
        match &node.kind {
            Kind::Custom(name, arguments) => {
                let arguments = arguments.iter().map(|node| self.argument(node));
                let arguments = arguments.collect::<Result<_>>()?;
                self.customs.push(Custom { name, arguments });
                Ok(OpItem::Custom(self.customs.len() - 1))
            }
            Kind::Directive("functional-type", arguments) => {
                let [inputs, results] = &arguments[..] else {
                    return fail(node.offset, "`functional-type` takes two arguments");
                };
                let (inputs, results) = (self.values(inputs)?, self.values(results)?);
                self.bindings.bind(node.offset, Part::Types(inputs))?;
                self.bindings.bind(node.offset, Part::Types(results))?;
                Ok(OpItem::FunctionalType(inputs, results))
            }
            Kind::Directive("qualified", arguments) => match self.bind(only(node, arguments)?)? {
                part @ (Part::Property(_) | Part::Types(_)) => Ok(OpItem::Qualified(part)),
                _ => fail(node.offset, "`qualified` takes a property or a `type` directive"),
            },
            Kind::Directive("attr-dict-with-keyword", _) => {
                self.bindings.bind(node.offset, Part::AttrDict).map(OpItem::Qualified)
            }
            _ => self.bind(node).map(OpItem::Part),
        }
    }

    fn argument(&mut self, node: &Node<'a>) -> Result<Argument<'a>> {
        match &node.kind {
            Kind::Code(code) => Ok(Argument::Code(code)),
            Kind::Directive("ref", arguments) => {
                let part = self.part(only(node, arguments)?)?;
                self.bindings.refer(node.offset, part).map(Argument::Ref)
            }
            Kind::Directive("qualified", arguments) => self.argument(only(node, arguments)?),
            _ => self.bind(node).map(Argument::Bound),
        }
    }

    fn bind(&mut self, node: &Node) -> Result<Part> {
        let part = self.part(node)?;
        self.bindings.bind(node.offset, part)
    }

    fn part(&self, node: &Node) -> Result<Part> {
        Ok(match &node.kind {
            Kind::Variable(name) => return self.variable(node.offset, name),
            Kind::Directive("type", arguments) => Part::Types(self.values(only(node, arguments)?)?),
            Kind::Directive("operands", _) => Part::Operands(Select::All),
            Kind::Directive("regions", _) => Part::Regions(Select::All),
            Kind::Directive("successors", _) => Part::Successors(Select::All),
            Kind::Directive("attr-dict", _) => Part::AttrDict,
            Kind::Directive("prop-dict", _) => Part::PropDict,
            Kind::Directive("results", _) => {
                return fail(node.offset, "`results` belongs in `type` or `functional-type`");
            }
            Kind::Directive(name, _) => {
                return fail(node.offset, format!("`{name}` cannot be used here"));
            }
            _ => return fail(node.offset, "expected a variable or a directive"),
        })
    }

    fn variable(&self, offset: usize, name: &str) -> Result<Part> {
        let find = |fields: &[PartField]| fields.iter().position(|f| f.name == name).map(Select::Field);
        match self.shape.source(name) {
            Some(Source::Value(Slot::Operand(index))) => Ok(Part::Operands(Select::Field(index))),
            Some(Source::Property(index)) => Ok(Part::Property(index)),
            Some(Source::Value(Slot::Result(_))) => {
                fail(offset, format!("only the type of a result is written; use `type(${name})`"))
            }
            None => (find(&self.shape.regions).map(Part::Regions))
                .or_else(|| find(&self.shape.successors).map(Part::Successors))
                .map_or_else(|| fail(offset, format!("unknown variable `${name}`")), Ok),
        }
    }

    fn values(&self, node: &Node) -> Result<Values> {
        if let Kind::Variable(name) = node.kind
            && let Some(Source::Value(Slot::Result(index))) = self.shape.source(name)
        {
            return Ok(Values::Results(Select::Field(index)));
        }
        if let Kind::Directive("results", _) = node.kind {
            return Ok(Values::Results(Select::All));
        }
        match self.part(node)? {
            Part::Operands(select) => Ok(Values::Operands(select)),
            _ => fail(node.offset, "expected an operand, a result, `operands` or `results`"),
        }
    }
}
