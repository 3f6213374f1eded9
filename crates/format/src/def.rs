//! The format of a type or an attribute.

use crate::element::{Element, Group};
use crate::error::{Error, Result, fail};
use crate::shape::{Presence, PropertyField};
use crate::spacing::Spacing;
use crate::tree::{self, Kind, Node, only};

/// What a format needs to know about a type or an attribute.
#[derive(Clone, Debug, Default)]
pub struct DefShape<'a> {
    /// The parameters.
    pub params: Vec<PropertyField<'a>>,
    /// The parameter that holds an attribute's own type, which follows the format after a colon.
    pub self_type: Option<usize>,
}

/// A parameter in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Param {
    /// Its index.
    pub index: usize,
    /// Whether it is written with its dialect and mnemonic.
    pub qualified: bool,
}

/// One `name = value` pair of a `struct` directive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The parameter.
    pub param: Param,
    /// The directive in [`DefFormat::customs`] that spells the value, if one does.
    pub custom: Option<usize>,
}

/// An argument of a custom directive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefArgument<'a> {
    /// A parameter that the directive parses and prints.
    Bound(usize),
    /// `ref(...)`: a parameter that was parsed earlier.
    Ref(usize),
    /// A string that holds an expression.
    Code(&'a str),
}

/// `custom<Name>(arguments)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefCustom<'a> {
    /// The path between the angle brackets.
    pub name: &'a str,
    /// The arguments.
    pub arguments: Vec<DefArgument<'a>>,
}

impl DefCustom<'_> {
    /// The parameters that the directive parses.
    pub fn bound(&self) -> impl Iterator<Item = usize> {
        self.arguments.iter().filter_map(|argument| match argument {
            DefArgument::Bound(index) => Some(*index),
            DefArgument::Ref(_) | DefArgument::Code(_) => None,
        })
    }
}

/// A variable or directive in the format of a type or an attribute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DefItem {
    /// `$param`, or `params`: values with commas between them.
    Params(Vec<Param>),
    /// `struct(...)`: named values in any order.
    Struct(Vec<Entry>),
    /// The directive at this index in [`DefFormat::customs`].
    Custom(usize),
}

/// The checked format of a type or an attribute.
#[derive(Clone, Debug)]
pub struct DefFormat<'a> {
    /// What follows the mnemonic. It holds no `oilist`.
    pub elements: Vec<Element<'a, DefItem>>,
    /// The custom directives, in order of appearance.
    pub customs: Vec<DefCustom<'a>>,
}

impl<'a> DefFormat<'a> {
    /// Checks `source` against the parameters.
    pub fn compile(source: &'a str, shape: &DefShape) -> std::result::Result<Self, Error> {
        let nodes = tree::read(source)?;
        let bound = (0..shape.params.len()).map(|index| shape.self_type == Some(index)).collect();
        let mut checker = Checker { shape, bound, customs: Vec::new(), spacing: Spacing::AFTER_WORD };
        let (elements, _) = checker.sequence(&nodes, false)?;
        let is_missing = |&index: &usize| !checker.bound[index];
        if let Some(index) = (0..shape.params.len()).find(is_missing) {
            let name = shape.params[index].name;
            return fail(source.len(), format!("`${name}` is missing from the format"));
        }
        Ok(DefFormat { elements, customs: checker.customs })
    }

    /// The parameters that `item` parses and prints.
    pub fn params(&self, item: &DefItem) -> Vec<usize> {
        params(&self.customs, item)
    }
}

fn params(customs: &[DefCustom], item: &DefItem) -> Vec<usize> {
    match item {
        DefItem::Params(params) => params.iter().map(|param| param.index).collect(),
        DefItem::Struct(entries) => entries.iter().map(|entry| entry.param.index).collect(),
        DefItem::Custom(index) => customs[*index].bound().collect(),
    }
}

type Elements<'a> = Vec<Element<'a, DefItem>>;

struct Checker<'s, 'a> {
    shape: &'s DefShape<'s>,
    bound: Vec<bool>,
    customs: Vec<DefCustom<'a>>,
    spacing: Spacing,
}

impl<'a> Checker<'_, 'a> {
    /// Gives the elements, and the anchor if it is among them.
    fn sequence(&mut self, nodes: &[Node<'a>], in_group: bool) -> Result<(Elements<'a>, Option<DefItem>)> {
        let mut elements = Vec::new();
        let mut anchor = None;
        for node in nodes {
            elements.push(match &node.kind {
                Kind::Literal(text) => self.spacing.literal_element(text),
                Kind::Glue => {
                    self.spacing.glue();
                    continue;
                }
                Kind::Space | Kind::Newline => {
                    self.spacing.whitespace();
                    if let Kind::Space = node.kind { Element::Space } else { Element::Newline }
                }
                Kind::Group(then, otherwise) => self.group(node.offset, then, otherwise)?,
                _ => {
                    let item = self.item(node)?;
                    if in_group {
                        self.check_optional(node, &item)?;
                    }
                    if node.anchor {
                        anchor = Some(item.clone());
                    }
                    Element::Item { item, spaced: self.spacing.item() }
                }
            });
        }
        Ok((elements, anchor))
    }

    fn group(&mut self, offset: usize, then: &[Node<'a>], otherwise: &[Node<'a>]) -> Result<Element<'a, DefItem>> {
        let inverted = tree::check_group(offset, then, otherwise)?;
        let before = self.spacing;
        let (then, then_anchor) = self.sequence(then, true)?;
        self.spacing = before;
        let (otherwise, other_anchor) = self.sequence(otherwise, true)?;
        let anchor = then_anchor.or(other_anchor).expect("the group was checked to have an anchor");
        Ok(Element::Group(Group { then, otherwise, anchor, inverted }))
    }

    fn check_optional(&self, node: &Node, item: &DefItem) -> Result<()> {
        let params = params(&self.customs, item);
        if node.anchor && params.is_empty() {
            return fail(node.offset, "an anchor must bind something that may be absent");
        }
        let mut fields = params.into_iter().map(|index| &self.shape.params[index]);
        match fields.find(|field| field.presence == Presence::Required) {
            Some(PropertyField { name, .. }) => {
                fail(node.offset, format!("`${name}` is always present, so it cannot be optional here"))
            }
            None => Ok(()),
        }
    }

    fn item(&mut self, node: &Node<'a>) -> Result<DefItem> {
        match &node.kind {
            Kind::Custom(name, arguments) => self.custom(name, arguments).map(DefItem::Custom),
            Kind::Directive("struct", arguments) => {
                let mut entries = Vec::new();
                for node in arguments {
                    self.entries(node, &mut entries)?;
                }
                Ok(DefItem::Struct(entries))
            }
            _ => self.params(node).map(DefItem::Params),
        }
    }

    fn entries(&mut self, node: &Node<'a>, entries: &mut Vec<Entry>) -> Result<()> {
        let Kind::Custom(name, arguments) = &node.kind else {
            entries.extend(self.params(node)?.into_iter().map(|param| Entry { param, custom: None }));
            return Ok(());
        };
        let custom = self.custom(name, arguments)?;
        let [index] = self.customs[custom].bound().collect::<Vec<_>>()[..] else {
            return fail(node.offset, "a custom directive in `struct` binds exactly one parameter");
        };
        entries.push(Entry { param: Param { index, qualified: false }, custom: Some(custom) });
        Ok(())
    }

    fn custom(&mut self, name: &'a str, nodes: &[Node<'a>]) -> Result<usize> {
        let mut arguments = Vec::new();
        for node in nodes {
            match &node.kind {
                Kind::Code(code) => arguments.push(DefArgument::Code(code)),
                Kind::Directive("ref", inner) => {
                    let index = self.variable(only(node, inner)?)?;
                    if !self.bound[index] {
                        let name = self.shape.params[index].name;
                        let message = format!("`${name}` must be in the format before `ref` names it");
                        return fail(node.offset, message);
                    }
                    arguments.push(DefArgument::Ref(index));
                }
                _ => arguments.extend(self.params(node)?.iter().map(|p| DefArgument::Bound(p.index))),
            }
        }
        self.customs.push(DefCustom { name, arguments });
        Ok(self.customs.len() - 1)
    }

    /// Binds `$param`, `params`, or either inside `qualified`.
    fn params(&mut self, node: &Node) -> Result<Vec<Param>> {
        let (node, qualified) = match &node.kind {
            Kind::Directive("qualified", arguments) => (only(node, arguments)?, true),
            _ => (node, false),
        };
        let shape = self.shape;
        let indices = match node.kind {
            Kind::Directive("params", _) => {
                (0..shape.params.len()).filter(|&index| shape.self_type != Some(index)).collect()
            }
            _ => vec![self.variable(node)?],
        };
        let bind = |index: usize| {
            if std::mem::replace(&mut self.bound[index], true) {
                let name = shape.params[index].name;
                return fail(node.offset, format!("`${name}` is already in the format"));
            }
            Ok(Param { index, qualified })
        };
        indices.into_iter().map(bind).collect()
    }

    fn variable(&self, node: &Node) -> Result<usize> {
        let Kind::Variable(name) = node.kind else {
            return fail(node.offset, "expected a parameter, `params`, `struct` or `custom`");
        };
        let index = self.shape.params.iter().position(|field| field.name == name);
        index.map_or_else(|| fail(node.offset, format!("unknown variable `${name}`")), Ok)
    }
}
