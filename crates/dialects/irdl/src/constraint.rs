//! Constraint variables, and matching attributes against them.

use rustc_hash::FxHashMap;
use terrace_ir::Identity;
use terrace_ir::prelude::*;

/// How many steps one op, type or attribute may take for each constraint and each matched value.
const STEPS_EACH: usize = 64;

/// The position of a constraint in its definition.
pub(crate) type Variable = usize;

/// What a variable may stand for. A type is matched as a type attribute.
pub(crate) enum Constraint {
    Any,
    Is(Attr),
    /// Every instance of the definition with this name, which starts with its sigil.
    Base(String),
    /// The instances of a builtin definition that shares its identity with others.
    Builtin(String, fn(Attr, &Context) -> bool),
    Parametric(String, Vec<Variable>),
    AnyOf(Vec<Variable>),
    AllOf(Vec<Variable>),
}

/// The constraints of one definition. Each refers only to earlier ones.
#[derive(Default)]
pub(crate) struct Constraints {
    all: Vec<Constraint>,
    /// The number of constraints and of references between them.
    size: usize,
}

impl Constraints {
    pub(crate) fn push(&mut self, constraint: Constraint) -> Variable {
        self.size += match &constraint {
            Constraint::Parametric(_, parts) | Constraint::AnyOf(parts) | Constraint::AllOf(parts) => parts.len() + 1,
            _ => 1,
        };
        self.all.push(constraint);
        self.all.len() - 1
    }
}

/// Why an attribute does not match.
enum Mismatch {
    /// The variable's constraint refuses the attribute.
    Refused(Variable, Attr),
    /// The variable already stands for the first attribute.
    Differs(Attr, Attr),
    OutOfSteps,
}

/// The values of the variables, while one op, type or attribute is checked.
pub(crate) struct Matcher<'a> {
    cx: &'a Context,
    constraints: &'a [Constraint],
    bound: List<Option<Attr>>,
    /// The variables in the order in which they were bound.
    trail: List<Variable>,
    admitted: FxHashMap<(Variable, Attr), bool>,
    steps_left: usize,
}

impl<'a> Matcher<'a> {
    pub(crate) fn new(cx: &'a Context, Constraints { all, size }: &'a Constraints) -> Self {
        let (bound, steps_left) = (list![None; all.len()], size * STEPS_EACH);
        Self { cx, constraints: all, bound, trail: List::new(), admitted: FxHashMap::default(), steps_left }
    }

    /// Makes `variable` stand for `attr`, or says why it cannot.
    pub(crate) fn attr(&mut self, variable: Variable, attr: Attr) -> Result<(), String> {
        self.steps_left += STEPS_EACH;
        self.bind(variable, attr).map_err(|mismatch| self.explain(&mismatch))
    }

    /// The same for a type.
    pub(crate) fn ty(&mut self, variable: Variable, ty: Type) -> Result<(), String> {
        self.attr(variable, TypeAttr::get(self.cx, ty).into())
    }

    fn bind(&mut self, variable: Variable, attr: Attr) -> Result<(), Mismatch> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Mismatch::OutOfSteps)?;
        if let Some(bound) = self.bound[variable] {
            return if bound == attr { Ok(()) } else { Err(Mismatch::Differs(bound, attr)) };
        }
        let (cx, refused) = (self.cx, Mismatch::Refused(variable, attr));
        match &self.constraints[variable] {
            Constraint::AllOf(parts) => cx.with_stack(|| parts.iter().try_for_each(|&part| self.bind(part, attr)))?,
            Constraint::AnyOf(parts) => cx.with_stack(|| self.bind_first(parts, attr, refused))?,
            Constraint::Parametric(name, parts) => {
                let mut pairs = parameters(cx, attr, name, parts).ok_or(refused)?;
                cx.with_stack(|| pairs.try_for_each(|(part, param)| self.bind(part, param)))?;
            }
            _ if self.admits(variable, attr) => {}
            _ => return Err(refused),
        }
        self.bound[variable] = Some(attr);
        self.trail.push(variable);
        Ok(())
    }

    /// Takes the first alternative that fits what is bound so far. One that fails binds nothing.
    fn bind_first(&mut self, alternatives: &[Variable], attr: Attr, mut mismatch: Mismatch) -> Result<(), Mismatch> {
        let mark = self.trail.len();
        for &alternative in alternatives {
            if self.admits(alternative, attr) {
                match self.bind(alternative, attr) {
                    end @ (Ok(()) | Err(Mismatch::OutOfSteps)) => return end,
                    Err(other) => mismatch = other,
                }
                self.trail.drain(mark..).for_each(|variable| self.bound[variable] = None);
            }
        }
        Err(mismatch)
    }

    /// Whether `attr` would match if no variable had to keep its value. Answers are kept, as graphs share parts.
    fn admits(&mut self, variable: Variable, attr: Attr) -> bool {
        if let Some(&known) = self.admitted.get(&(variable, attr)) {
            return known;
        }
        let cx = self.cx;
        let answer = match &self.constraints[variable] {
            Constraint::Any => return true,
            Constraint::Is(expected) => return *expected == attr,
            Constraint::Base(name) => return has_base(cx, attr, name),
            Constraint::Builtin(_, matches) => return matches(attr, cx),
            Constraint::AnyOf(parts) => cx.with_stack(|| parts.iter().any(|&part| self.admits(part, attr))),
            Constraint::AllOf(parts) => cx.with_stack(|| parts.iter().all(|&part| self.admits(part, attr))),
            Constraint::Parametric(name, parts) => parameters(cx, attr, name, parts)
                .is_some_and(|mut pairs| cx.with_stack(|| pairs.all(|(part, param)| self.admits(part, param)))),
        };
        self.admitted.insert((variable, attr), answer);
        answer
    }

    fn explain(&self, mismatch: &Mismatch) -> String {
        let cx = self.cx;
        let unequal = |expected: Attr, found: Attr| {
            format!("expected '{}' but got '{}'", expected.display(cx), found.display(cx))
        };
        match *mismatch {
            Mismatch::OutOfSteps => {
                "the constraints take too many steps to check; simplify their 'irdl.any_of's".into()
            }
            Mismatch::Differs(expected, found) => unequal(expected, found),
            Mismatch::Refused(variable, found) => match &self.constraints[variable] {
                Constraint::Is(expected) => unequal(*expected, found),
                Constraint::Parametric(name, parts) if has_base(cx, found, name) => {
                    format!("expected {} parameters in '{}'", parts.len(), found.display(cx))
                }
                Constraint::Base(name) | Constraint::Builtin(name, _) | Constraint::Parametric(name, _) => {
                    let sort = if name.starts_with('!') { "type" } else { "attribute" };
                    format!("expected base {sort} '{}' but got '{}'", &name[1..], found.display(cx))
                }
                _ => format!("'{}' does not satisfy the constraint", found.display(cx)),
            },
        }
    }
}

fn held_type(cx: &Context, attr: Attr) -> Option<Type> {
    Some(attr.cast::<TypeAttr>(cx)?.value(cx))
}

fn has_base(cx: &Context, attr: Attr, name: &str) -> bool {
    let base = Identity::of(name);
    attr.identity(cx) == base || held_type(cx, attr).is_some_and(|ty| ty.identity(cx) == base)
}

/// Each of `parts` with its parameter, if `attr` is an instance of `name` that has as many.
fn parameters<'a>(
    cx: &'a Context,
    attr: Attr,
    name: &str,
    parts: &'a [Variable],
) -> Option<impl Iterator<Item = (Variable, Attr)> + use<'a>> {
    let instance = held_type(cx, attr).map_or(attr.instance(cx), |ty| ty.instance(cx))?;
    let fits = has_base(cx, attr, name) && instance.params.len() == parts.len();
    fits.then(|| parts.iter().copied().zip(instance.params.iter().copied().flatten()))
}
