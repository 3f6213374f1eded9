//! Translates type constraints. Most keep nothing of their arguments but a predicate, so that is what is read.

use super::predicates::{cpp, element_predicate};
use super::{Declaration, closure, conditions, stock};
use crate::Importer;
use crate::records::Record;
use crate::source::{plain_cpp, regex};

/// The most kinds that one `OneOf` takes, and the longest kind that is spelled out where it is used.
const MAX_CHOICES: usize = 16;
const MAX_SPELLED: usize = 50;

#[derive(Clone)]
pub(crate) struct TypeKind {
    pub(crate) path: String,
    /// Whether it holds one type.
    pub(crate) is_exact: bool,
    /// Whether it refuses all that the constraint does.
    is_complete: bool,
}

/// What a predicate asks of a type: all of these.
#[derive(Default)]
struct Test {
    kinds: Vec<TypeKind>,
    element: Option<TypeKind>,
    conditions: Vec<String>,
    untranslated: Vec<String>,
}

impl TypeKind {
    fn new(path: impl Into<String>, is_exact: bool) -> Self {
        Self { path: path.into(), is_exact, is_complete: true }
    }

    fn around(path: String, parts: &[TypeKind]) -> Self {
        Self { path, is_exact: false, is_complete: parts.iter().all(|part| part.is_complete) }
    }

    fn one_of(kinds: &[TypeKind]) -> Self {
        let paths = kinds.iter().map(|kind| &*kind.path).collect::<Vec<_>>().join(", ");
        match kinds {
            [only] => only.clone(),
            [_, _] => Self::around(format!("Either<{paths}>"), kinds),
            _ if kinds.len() <= MAX_CHOICES => Self::around(format!("OneOf<({paths})>"), kinds),
            _ => Self::one_of(&kinds.chunks(MAX_CHOICES).map(Self::one_of).collect::<Vec<_>>()),
        }
    }

    fn condition(&self) -> String {
        format!("is_of_kind::<{}>(ty, cx)", self.path)
    }
}

impl Test {
    fn of(kind: TypeKind) -> Self {
        Self { kinds: vec![kind], ..Self::default() }
    }

    fn is_complete(&self) -> bool {
        self.untranslated.is_empty() && self.kinds.iter().chain(&self.element).all(|kind| kind.is_complete)
    }

    fn and(mut self, other: Self) -> Self {
        self.kinds.extend(other.kinds);
        self.conditions.extend(other.conditions);
        self.untranslated.extend(other.untranslated);
        if let Some(element) = other.element {
            match &self.element {
                Some(_) => {
                    self.conditions.push(format!("is_of_kind::<{}>(ty.element_type_or_self(cx), cx)", element.path))
                }
                None => self.element = Some(element),
            }
        }
        self
    }

    /// One kind, and the conditions that narrow it.
    fn settle(&self) -> (TypeKind, Vec<String>) {
        let mut kinds = self.kinds.iter().filter(|kind| kind.path != "AnyType");
        let mut kind = kinds.next().cloned().unwrap_or(TypeKind::new("AnyType", false));
        let mut conditions: Vec<String> = Vec::new();
        let others = kinds.filter(|other| other.path != kind.path).map(TypeKind::condition);
        for condition in others.chain(self.conditions.iter().cloned()) {
            if !conditions.contains(&condition) {
                conditions.push(condition);
            }
        }
        let mut drop = |condition: &str| conditions.extract_if(.., |it| it == condition).count() > 0;
        if kind.path == "VectorType" {
            drop("ty.known_rank(cx).is_some()");
            if drop("ty.known_rank(cx) > Some(0)") {
                kind.path = "AnyVectorOfNonZeroRank".into();
            }
        }
        if conditions.iter().any(|it| regex!(r"^(matches!\()?ty.known_rank\(cx\)[ ,]").is_match(it)) {
            conditions.retain(|it| it != "ty.known_rank(cx).is_some()");
        }
        if let Some(element) = self.element.as_ref().filter(|element| element.path != "AnyType") {
            kind.path = match stock::CONTAINERS.iter().find(|container| container.0 == kind.path) {
                Some((_, container, _)) => format!("{container}<{}>", element.path),
                None => format!("Holding<{}, {}>", kind.path, element.path),
            };
        }
        kind.is_complete = self.is_complete();
        kind.is_exact &= conditions.is_empty();
        (kind, conditions)
    }

    /// The test as a kind, if it needs no declaration.
    fn as_kind(&self) -> Option<TypeKind> {
        let (kind, conditions) = self.settle();
        (conditions.is_empty() && self.untranslated.is_empty()).then_some(kind)
    }

    fn as_condition(&self) -> String {
        let (kind, mut conditions) = self.settle();
        if kind.path != "AnyType" || conditions.is_empty() {
            conditions.insert(0, kind.condition());
        }
        closure("ty", &conditions).and_then(|text| Some(text.split_once("| ")?.1.into())).unwrap_or_default()
    }
}

impl<'a> Importer<'a> {
    pub(crate) fn type_kind(&mut self, constraint: Record<'a>) -> TypeKind {
        if let Some(known) = self.kinds.types.get(constraint.name) {
            return known.clone();
        }
        self.kinds.open.insert(constraint.name);
        let kind = self.translate_type(constraint);
        self.kinds.open.remove(constraint.name);
        self.kinds.types.insert(constraint.name, kind.clone());
        kind
    }

    fn defined_type(&self, def: Record) -> TypeKind {
        TypeKind::new(self.catalog.path(def), def.dag("parameters").is_empty())
    }

    fn translate_type(&mut self, constraint: Record<'a>) -> TypeKind {
        if let Some(path) = stock::PLAIN_TYPES.get(constraint.name).or(stock::EXACT_TYPES.get(constraint.name)) {
            return TypeKind::new(path, true);
        }
        if let Some(path) = stock::TYPES.get(constraint.name) {
            return TypeKind::new(path, false);
        }
        if constraint.is("TypeDef") && !self.catalog.is_builtin(constraint) {
            return self.defined_type(constraint);
        }
        let test = constraint.def("predicate").map(|predicate| self.test(predicate)).unwrap_or_default();
        let summary = constraint.verbatim("summary");
        if let Some(kind) = test.as_kind().filter(|kind| self.says(kind, &test, summary, constraint)) {
            return kind;
        }
        let (mut kind, conditions) = test.settle();
        let name = self.type_kind_name(constraint, &kind.path, &conditions, test.untranslated.is_empty());
        kind.is_exact &= test.untranslated.is_empty();
        let built = self.built_type(&plain_cpp(constraint.text("builderCall"))).filter(|_| !kind.is_exact);
        if let Some(built) = built {
            let test = Some(format!("exactly |cx| {built}"));
            let declaration =
                Declaration { form: ("type_kind", "Kind"), wider: &kind.path, summary, test, untranslated: &[] };
            return TypeKind::new(self.declare(&name, declaration), true);
        }
        let declaration = Declaration {
            form: ("type_kind", "Kind"),
            wider: &kind.path,
            summary,
            test: closure("ty", &conditions),
            untranslated: &test.untranslated,
        };
        TypeKind { path: self.declare(&name, declaration), ..kind }
    }

    /// Whether `kind` has this summary as it is, so that it needs no declaration.
    fn says(&self, kind: &TypeKind, test: &Test, summary: &str, constraint: Record) -> bool {
        let is_sized_integer = ["I", "SI", "UI", "AnyI", "F"].contains(&constraint.label());
        let is_sized_integer = is_sized_integer || regex!(r"^(I|SI|UI|AnyI)\d+$").is_match(constraint.name);
        if constraint.is_named() && !is_sized_integer || kind.path.len() > MAX_SPELLED {
            return false;
        }
        let container = stock::CONTAINERS.iter().find(|it| kind.path.starts_with(&format!("{}<", it.1)));
        let choices = constraint.defs("allowedTypes");
        let joined = choices.iter().map(|choice| choice.verbatim("summary")).collect::<Vec<_>>().join(" or ");
        let is_container = |noun: &str| summary.starts_with(&format!("{noun} of ")) && summary.ends_with(" values");
        is_sized_integer
            || constraint.label() == "AnyTypeOf" && summary == joined
            || test.element.is_some() && container.is_some_and(|container| is_container(container.2))
    }

    /// The kind of the constraint that `predicate` was made for.
    pub(super) fn owner_kind(&mut self, predicate: Record<'a>) -> Option<TypeKind> {
        let owner = *self.kinds.owners.get(predicate.name).filter(|owner| !self.kinds.open.contains(owner.name))?;
        Some(self.type_kind(owner))
    }

    /// A predicate that is a choice or an element, whose own summary is part of that of the whole.
    fn part(&mut self, predicate: Record<'a>) -> Test {
        self.owner_kind(predicate).map_or_else(|| self.test(predicate), Test::of)
    }

    fn test(&mut self, predicate: Record<'a>) -> Test {
        let children = predicate.defs("children");
        let is_named =
            |importer: &Self, child: Record| importer.kinds.owners.get(child.name).is_some_and(|it| it.is_named());
        match (predicate.def("kind").map(|kind| kind.name), &children[..]) {
            (None, _) => self.leaf(predicate.text("predExpr")),
            (Some("PredCombinerAnd"), _) => children.iter().fold(Test::default(), |all, &child| {
                let is_whole = is_named(self, child) && !stock::is_stock(self.kinds.owners[child.name].name);
                all.and(if is_whole { self.part(child) } else { self.test(child) })
            }),
            (Some("PredCombinerOr"), [_, ..]) => self.any(predicate, &children),
            (Some("PredCombinerNot"), &[child]) => match self.test(child) {
                test if test.is_complete() => {
                    let condition = test.as_condition();
                    let negated = if condition.contains(['=', '&', '|']) || condition.contains(" > ") {
                        format!("!({condition})")
                    } else {
                        format!("!{condition}")
                    };
                    Test { conditions: vec![negated], ..Test::default() }
                }
                _ => untranslated(predicate),
            },
            (_, &[child]) => match element_predicate(predicate, child).and_then(|inner| self.part(inner).as_kind()) {
                Some(element) => Test { element: Some(element), ..Test::default() },
                None => untranslated(predicate),
            },
            _ => untranslated(predicate),
        }
    }

    fn any(&mut self, predicate: Record<'a>, children: &[Record<'a>]) -> Test {
        let mut choices: Vec<_> = children.iter().map(|&child| self.part(child)).collect();
        if choices.len() == 1 {
            return choices.remove(0);
        }
        if let Some(kinds) = choices.iter().map(Test::as_kind).collect::<Option<Vec<_>>>() {
            return Test::of(TypeKind::one_of(&kinds));
        }
        if choices.iter().any(|choice| !choice.untranslated.is_empty()) {
            return untranslated(predicate);
        }
        let conditions = vec![conditions::any(&choices.iter().map(Test::as_condition).collect::<Vec<_>>())];
        let marker = TypeKind { is_complete: choices.iter().all(Test::is_complete), ..TypeKind::new("AnyType", false) };
        Test { conditions, ..Test::of(marker) }
    }

    fn leaf(&self, written: &str) -> Test {
        let plain = plain_cpp(written);
        let code = plain.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&plain);
        let def = conditions::tested_class(code).and_then(|class| self.catalog.class(class));
        if let Some((path, is_exact)) = conditions::stock_kind(code) {
            Test::of(TypeKind::new(path, is_exact))
        } else if let Some(def) = def.filter(|def| def.is("TypeDef")) {
            Test::of(self.defined_type(def))
        } else if let Some(condition) = conditions::on_shape(code) {
            Test { conditions: vec![condition], ..Test::default() }
        } else {
            Test { untranslated: vec![written.into()], ..Test::default() }
        }
    }
}

fn untranslated(predicate: Record) -> Test {
    Test { untranslated: vec![cpp(predicate)], ..Test::default() }
}
