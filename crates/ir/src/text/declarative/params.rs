//! Reads and writes the parameters of a type or an attribute by its syntax.

use terrace_format::{DefFormat, DefItem, Element, Error};

use super::shape::def_shape;
use super::steps::{Step, last_run};
use crate::spec::{AttrConstraint, Def, DefSpec, Instance, Params, Presence};
use crate::{Attr, Context, List, Parser, Printer, Result, TokenKind};

/// The declarative syntax of a type or an attribute, compiled.
pub struct ParamSyntax {
    steps: Vec<Step<Item>>,
}

enum Item {
    /// Values with commas between them, each after its name if they are `named`.
    Values {
        values: Vec<Value>,
        named: bool,
        spaced: bool,
    },
    Custom {
        index: usize,
        params: Vec<usize>,
        spaced: bool,
    },
    Group {
        anchor: Vec<usize>,
        inverted: bool,
        then: Vec<Step<Item>>,
        otherwise: Vec<Step<Item>>,
    },
}

struct Value {
    param: usize,
    constraint: AttrConstraint,
    /// The directive that spells it, if one does.
    custom: Option<usize>,
}

impl ParamSyntax {
    /// Compiles the syntax of `spec`, which is known to be valid.
    pub(crate) fn compile(spec: &DefSpec) -> Self {
        Self::try_compile(spec).unwrap_or_else(|error| panic!("the syntax of '{}' is not valid: {error}", spec.name))
    }

    /// Compiles the syntax of `spec`. Check one that is defined at run time with this before registering it.
    pub fn try_compile(spec: &DefSpec) -> Result<Self, Error> {
        if spec.hooks.parse.is_some() {
            return Ok(Self { steps: Vec::new() });
        }
        let format = DefFormat::compile(spec.syntax.as_deref().unwrap_or_default(), &def_shape(spec))?;
        if format.customs.len() != spec.directives.len() {
            return Err(Error { offset: 0, message: "each custom directive needs an implementation".into() });
        }
        Ok(Self { steps: compile(&format.elements, &format, spec) })
    }

    /// Whether the current token starts what follows the name of `spec`.
    pub(super) fn is_next(&self, p: &Parser, spec: &DefSpec) -> bool {
        if spec.hooks.parse.is_some() { p.at("<") } else { is_next(&self.steps, p, spec) }
    }
}

fn compile(elements: &[Element<DefItem>], format: &DefFormat, spec: &DefSpec) -> Vec<Step<Item>> {
    let value = |param: terrace_format::Param, custom| Value {
        param: param.index,
        constraint: spec.params[param.index].constraint.qualified(param.qualified),
        custom,
    };
    let mut steps = Vec::new();
    for element in elements {
        match *element {
            Element::Literal { text, spaced } => last_run(&mut steps).push(text, spaced),
            Element::Space => last_run(&mut steps).text.push(' '),
            Element::Newline => last_run(&mut steps).text.push('\n'),
            Element::Item { ref item, spaced } => steps.push(Step::Item(match item {
                DefItem::Params(params) => {
                    Item::Values { values: params.iter().map(|&it| value(it, None)).collect(), named: false, spaced }
                }
                DefItem::Struct(entries) => Item::Values {
                    values: entries.iter().map(|it| value(it.param, it.custom)).collect(),
                    named: true,
                    spaced,
                },
                DefItem::Custom(index) => Item::Custom { index: *index, params: format.params(item), spaced },
            })),
            Element::Group(ref group) => steps.push(Step::Item(Item::Group {
                anchor: format.params(&group.anchor),
                inverted: group.inverted,
                then: compile(&group.then, format, spec),
                otherwise: compile(&group.otherwise, format, spec),
            })),
            Element::Clauses(_) => unreachable!("the grammar allows `oilist` only for ops"),
        }
    }
    steps
}

/// The first of `steps` that reads anything, and those after it.
fn from_lead(steps: &[Step<Item>]) -> &[Step<Item>] {
    let is_blank = |step: &&Step<Item>| matches!(step, Step::Run(run) if run.literals.is_empty());
    &steps[steps.iter().take_while(is_blank).count()..]
}

fn is_next(steps: &[Step<Item>], p: &Parser, spec: &DefSpec) -> bool {
    match from_lead(steps) {
        [Step::Run(run), ..] => run.literals[0].is_next(p),
        [Step::Item(Item::Values { values, named: false, .. }), ..] => {
            values.first().is_some_and(|it| it.constraint.is_next(p))
        }
        [Step::Item(Item::Values { values, .. }), ..] => values.iter().any(|it| p.at(&spec.params[it.param].name)),
        [Step::Item(Item::Group { then, otherwise, .. }), rest @ ..] => {
            is_next(then, p, spec) || is_next(if otherwise.is_empty() { rest } else { otherwise }, p, spec)
        }
        [Step::Item(Item::Custom { .. }), ..] | [] => false,
    }
}

fn default(spec: &DefSpec, param: usize, cx: &Context) -> Option<Attr> {
    match spec.params[param].presence {
        Presence::Defaulted(default) | Presence::Implied(default) => Some(default(cx)),
        _ => None,
    }
}

/// Whether `param` has a value other than its default.
fn is_present(spec: &DefSpec, params: &[Option<Attr>], param: usize, cx: &Context) -> bool {
    params[param].is_some() && params[param] != default(spec, param, cx)
}

/// Reads what follows the name of a type or an attribute of the definition `def`.
pub fn parse_params(p: &mut Parser, def: Def) -> Result<Params> {
    let cx = p.cx();
    let spec = def.spec(cx);
    if let Some(parse) = spec.hooks.parse {
        return parse(p);
    }
    let initial = |param| default(spec, param, cx).filter(|_| spec.self_type != Some(param));
    let mut reader = Reader { spec, params: (0..spec.params.len()).map(initial).collect() };
    reader.steps(p, &def.syntax(cx).steps)?;
    Ok(reader.params)
}

struct Reader<'a> {
    spec: &'a DefSpec,
    params: Params,
}

impl Reader<'_> {
    fn steps(&mut self, p: &mut Parser, steps: &[Step<Item>]) -> Result<()> {
        for step in steps {
            match step {
                Step::Run(run) => run.parse(p)?,
                Step::Item(Item::Values { values, named: false, .. }) => self.positional(p, values)?,
                Step::Item(Item::Values { values, .. }) => self.named(p, values)?,
                Step::Item(Item::Custom { index, .. }) => self.directive(p, *index)?,
                Step::Item(Item::Group { then, otherwise, .. }) => self.group(p, from_lead(then), otherwise)?,
            }
        }
        Ok(())
    }

    fn group(&mut self, p: &mut Parser, then: &[Step<Item>], otherwise: &[Step<Item>]) -> Result<()> {
        let [Step::Item(Item::Custom { params, .. }), rest @ ..] = then else {
            return self.steps(p, if is_next(then, p, self.spec) { then } else { otherwise });
        };
        self.steps(p, &then[..1])?;
        let found = params.iter().any(|&param| is_present(self.spec, &self.params, param, p));
        self.steps(p, if found { rest } else { otherwise })
    }

    /// A directive may be given the values of earlier parameters, so those are checked first.
    fn directive(&mut self, p: &mut Parser, index: usize) -> Result<()> {
        for (param, declared) in self.params.iter().zip(&self.spec.params) {
            param.map_or(Ok(()), |attr| declared.check_param(attr, p)).map_err(|message| p.error(message))?;
        }
        (self.spec.directives[index].parse)(p, &mut self.params)
    }

    fn is_required(&self, value: &Value) -> bool {
        matches!(self.spec.params[value.param].presence, Presence::Required)
    }

    fn value(&mut self, p: &mut Parser, value: &Value) -> Result<()> {
        match value.custom {
            Some(index) => self.directive(p, index)?,
            None => self.params[value.param] = Some(value.constraint.parse(p)?),
        }
        Ok(())
    }

    fn positional(&mut self, p: &mut Parser, values: &[Value]) -> Result<()> {
        let mut after_comma = false;
        for (index, value) in values.iter().enumerate() {
            let rest = &values[index + 1..];
            let is_last_chance = after_comma && rest.is_empty();
            if !(self.is_required(value) || is_last_chance || value.constraint.is_next(p)) {
                continue;
            }
            self.value(p, value)?;
            if rest.iter().any(|value| self.is_required(value)) {
                p.expect(",")?;
            } else if rest.is_empty() || !p.eat(",") {
                break;
            }
            after_comma = true;
        }
        Ok(())
    }

    fn named(&mut self, p: &mut Parser, values: &[Value]) -> Result<()> {
        let mut left: List<&Value> = values.iter().collect();
        let all_required = values.iter().all(|value| self.is_required(value));
        let mut more = p.peek() == TokenKind::BareId || values.iter().any(|value| self.is_required(value));
        while more {
            let token = p.token();
            let name = p.optional_keyword().ok_or_else(|| p.expected_here("a parameter name in struct"))?;
            let Some(position) = left.iter().position(|value| self.spec.params[value.param].name == name) else {
                return Err(p.error_at(token, format_args!("duplicate or unknown struct parameter name: {name}")));
            };
            p.expect("=")?;
            self.value(p, left.remove(position))?;
            more = match (all_required, left.is_empty()) {
                (true, true) => false,
                (true, false) => p.expect(",").map(|()| true)?,
                (false, _) => p.eat(","),
            };
        }
        match left.iter().find(|value| self.is_required(value)) {
            Some(value) => Err(
                p.error(format_args!("struct is missing required parameter: {}", self.spec.params[value.param].name))
            ),
            None => Ok(()),
        }
    }
}

/// Writes what follows the name of a type or an attribute.
pub fn print_params(p: &mut Printer, instance: &Instance) {
    let cx = p.cx();
    let spec = instance.def.spec(cx);
    match spec.hooks.print {
        Some(print) => print(instance, p),
        None => print_steps(p, &instance.def.syntax(cx).steps, spec, &instance.params),
    }
}

fn print_steps(p: &mut Printer, steps: &[Step<Item>], spec: &DefSpec, params: &[Option<Attr>]) {
    let cx = p.cx();
    for step in steps {
        match step {
            Step::Run(run) => _ = p.str(&run.text),
            Step::Item(Item::Values { values, named, spaced }) => {
                let present = |value: &Value| is_present(spec, params, value.param, cx);
                // Without names, a default before a value that is shown has to hold its place.
                let last_shown = values.iter().rposition(present).unwrap_or(0);
                let shown =
                    values.iter().enumerate().filter(|&(index, value)| present(value) || !named && index < last_shown);
                let mut separator = if *spaced { " " } else { "" };
                for (_, value) in shown {
                    let Some(attr) = params[value.param] else { continue };
                    p.str(std::mem::replace(&mut separator, ", "));
                    if *named {
                        p.str(&spec.params[value.param].name).str(" = ");
                    }
                    match value.custom {
                        Some(index) => (spec.directives[index].print)(params, p),
                        None => value.constraint.print(attr, p),
                    }
                }
            }
            Step::Item(Item::Custom { index, spaced, .. }) => {
                p.str(if *spaced { " " } else { "" });
                (spec.directives[*index].print)(params, p);
            }
            Step::Item(Item::Group { anchor, inverted, then, otherwise }) => {
                let present = anchor.iter().any(|&param| is_present(spec, params, param, cx));
                print_steps(p, if present != *inverted { then } else { otherwise }, spec, params);
            }
        }
    }
}
