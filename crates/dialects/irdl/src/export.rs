//! From specs to IRDL.

use rustc_hash::{FxHashMap, FxHashSet};
use terrace_ir::builtin::Module;
use terrace_ir::prelude::*;
use terrace_ir::spec::{
    Arity, AttrConstraint, AttrForm, AttrKind, DefSpec, OpSpec, Presence, RegionKind, TypeConstraint, TypeKind,
    TypedField, ValueSpec,
};
use terrace_ir::{Identity, Lazy};

use crate::load::is_builtin_base;
use crate::ops::*;
use crate::{Variadicity, VariadicityArray};

/// A dialect as IRDL.
pub struct Export {
    /// A module that holds the description.
    pub module: Module,
    /// A line for each thing that it says less exactly than the specs do.
    pub differences: Vec<String>,
}

/// Describes `dialect`, under `name`, at the insertion point.
pub fn export(rw: &mut Rewriter, dialect: &'static Dialect, name: &str) -> Export {
    let (cx, registry) = (rw.cx(), rw.cx().registry());
    let name = Name::get(cx, name);
    let mut exporter = Exporter { symbols: FxHashMap::default(), subject: String::new(), differences: Vec::new() };
    let mut taken = FxHashSet::default();
    let mnemonic = |full: &str| snake_case(&full[dialect.name.len() + 1..]);
    let mut symbol = |full: &str| Name::get(cx, unique(mnemonic(full), &mut taken));
    let ops: Vec<_> = registry.ops(dialect).map(|op| (op.spec)()).map(|spec| (symbol(&spec.name), spec)).collect();
    let lazy_defs = registry.types(dialect).map(|it| (true, it)).chain(registry.attrs(dialect).map(|it| (false, it)));
    let mut defs = Vec::new();
    for (is_type, lazy) in lazy_defs {
        let spec = (lazy.spec)();
        let symbol = symbol(&spec.name);
        exporter.symbols.insert(lazy.identity, SymbolRefAttr::get(cx, name, &[symbol]));
        defs.push((is_type, symbol, spec));
    }

    let module = Module::empty(rw);
    let described = rw.at(InsertPoint::End(module.body(rw)), |rw| DialectDef::build(rw, name));
    fill(rw, *described, |rw| {
        for (is_type, symbol, spec) in &defs {
            exporter.start(cx, &format!("{}{}", if *is_type { '!' } else { '#' }, spec.name), *symbol);
            let op = if *is_type { *TypeDef::build(rw, *symbol) } else { *AttributeDef::build(rw, *symbol) };
            fill(rw, op, |rw| exporter.parameters(rw, spec));
        }
        for (symbol, spec) in &ops {
            exporter.start(cx, &spec.name, *symbol);
            let op = OperationDef::build(rw, *symbol);
            fill(rw, *op, |rw| exporter.operation(rw, spec));
        }
    });
    Export { module, differences: exporter.differences }
}

fn fill(rw: &mut Rewriter, op: Op, build: impl FnOnce(&mut Rewriter)) {
    let block = rw.append_block(op.region(rw, 0), &[]);
    rw.at(InsertPoint::End(block), |rw| build(rw));
}

struct Exporter {
    /// The dialect's own types and attributes.
    symbols: FxHashMap<Identity, SymbolRefAttr>,
    /// The name of what is being described.
    subject: String,
    differences: Vec<String>,
}

impl Exporter {
    fn start(&mut self, cx: &Context, name: &str, symbol: Name) {
        name.clone_into(&mut self.subject);
        if name.split_once('.').is_some_and(|(_, mnemonic)| mnemonic != symbol.text(cx)) {
            self.note(&format!("is called '{}'", symbol.text(cx)));
        }
    }

    fn note(&mut self, difference: &str) {
        self.differences.push(format!("{}: {difference}", self.subject));
    }

    fn parameters(&mut self, rw: &mut Rewriter, spec: &DefSpec) {
        let (mut taken, mut names, mut values) = (FxHashSet::default(), Vec::new(), Vec::new());
        for param in &spec.params {
            names.push(Name::get(rw, unique(snake_case(&param.name), &mut taken)));
            values.push(self.attr(rw, &param.name, param.constraint));
            if !matches!(param.presence, Presence::Required) {
                self.note(&format!("'{}' cannot be left out", param.name));
            }
        }
        if !values.is_empty() {
            Parameters::build(rw, &values, &names);
        }
        if spec.hooks.verify.is_some() {
            self.note("loses its verifier");
        }
    }

    fn operation(&mut self, rw: &mut Rewriter, spec: &OpSpec) {
        let (cx, mut taken) = (rw.cx(), FxHashSet::default());
        let mut label = |name: &str| Name::get(cx, unique(snake_case(name), &mut taken));
        let groups: Vec<_> = spec.operands.iter().chain(&spec.results).collect();
        let variables = self.variables(rw, spec, &groups);
        let names: Vec<_> = groups.iter().map(|group| label(&group.name)).collect();
        let (split, sizes) = (spec.operands.len(), |groups| variadicities(cx, groups));
        if split > 0 {
            OperandList::build(rw, &variables[..split], &names[..split], sizes(&spec.operands));
        }
        if split < groups.len() {
            ResultList::build(rw, &variables[split..], &names[split..], sizes(&spec.results));
        }
        self.properties(rw, spec);

        let (mut names, mut shapes) = (Vec::new(), Vec::new());
        for region in &spec.regions {
            let (name, summary) = (&region.name, (region.constraint.summary)());
            if region.arity != Arity::One {
                self.note(&format!("cannot have its variadic regions '{name}'"));
                continue;
            }
            let is_single = summary == (SingleBlockRegion::CONSTRAINT.summary)();
            if !is_single && summary != (AnyRegion::CONSTRAINT.summary)() {
                self.note(&format!("'{name}' is not held to: {summary}"));
            }
            names.push(label(name));
            shapes.push(RegionShape::build(rw, &[]).set_number_of_blocks(rw, is_single.then_some(1)).output(rw));
        }
        if !shapes.is_empty() {
            RegionList::build(rw, &shapes, &names);
        }
        self.note_losses(spec);
    }

    fn note_losses(&mut self, spec: &OpSpec) {
        let (hooks, traits) = (&spec.hooks, spec.traits.iter().map(|each| each.name));
        let is_verified = hooks.verify.or(hooks.verify_regions).is_some() || hooks.infer.is_some();
        let others = [(is_verified, "its verifier"), (!spec.successors.is_empty(), "its successors")];
        let lost = traits.chain(spec.interfaces.iter().map(|each| each.name()));
        let lost: Vec<_> = lost.chain(others.into_iter().filter_map(|(has, what)| has.then_some(what))).collect();
        if !lost.is_empty() {
            self.note(&format!("loses {}", lost.join(", ")));
        }
    }

    fn properties(&mut self, rw: &mut Rewriter, spec: &OpSpec) {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        for property in &spec.properties {
            if matches!(property.presence, Presence::Required) {
                names.push(Name::get(rw, &*property.name));
                values.push(self.attr(rw, &property.name, property.constraint));
            } else {
                self.note(&format!("'{}' is optional, and so not checked", property.name));
            }
        }
        if !values.is_empty() {
            AttributeList::build(rw, &values, &names);
        }
    }

    /// A variable for each of `groups`, the operands and then the results. Those of one type share theirs.
    fn variables(&mut self, rw: &mut Rewriter, spec: &OpSpec, groups: &[&ValueSpec]) -> Vec<Value> {
        let has = |name| spec.traits.iter().any(|each| each.name == name);
        let position = |field| match field {
            TypedField::Operand(position) => Some(position),
            TypedField::Result(position) => Some(spec.operands.len() + position),
            TypedField::Property(_) => None,
        };
        let mut leaders: Vec<_> = (0..groups.len()).collect();
        if has(SameOperandsAndResultType::SPEC.name) {
            leaders.fill(0);
        } else if has(SameTypeOperands::SPEC.name) {
            leaders[..spec.operands.len()].fill(0);
        }
        for rule in &spec.type_rules {
            match (position(rule.from), position(rule.to), rule.derive) {
                (Some(from), Some(to), None) => {
                    let (first, second) = (leaders[from].min(leaders[to]), leaders[from].max(leaders[to]));
                    leaders.iter_mut().filter(|leader| **leader == second).for_each(|leader| *leader = first);
                }
                (_, Some(to), _) => self.note(&format!("the type of '{}' follows from no other", groups[to].name)),
                (_, None, _) => self.note("the type of an attribute follows from no other"),
            }
        }
        let mut variables = Vec::new();
        for (group, leader) in groups.iter().zip(leaders) {
            let shared = variables.get(leader).copied();
            let summary = (group.constraint.summary)();
            if summary != (groups[leader].constraint.summary)()
                && summary != (<AnyType as TypeKind>::CONSTRAINT.summary)()
            {
                self.note(&format!("'{}' is not held to: {summary}", group.name));
            }
            variables.push(shared.unwrap_or_else(|| self.ty(rw, &group.name, group.constraint)));
            if !matches!(group.arity, Arity::One | Arity::Optional) && group.constraint.exact.is_none() {
                self.note(&format!("all of '{}' must have one type", group.name));
            }
        }
        variables
    }

    fn ty(&mut self, rw: &mut Rewriter, field: &str, constraint: &TypeConstraint) -> Value {
        let cx = rw.cx();
        if let Some(ty) = constraint.exact.map(|exact| exact(cx)).filter(|ty| ty.instance(cx).is_none()) {
            return Is::build(rw, TypeAttr::get(cx, ty).into()).output(rw);
        }
        let builtin =
            constraint.class.and_then(|class| class.name).map(|it| format!("!{}", it.trim_start_matches('!')));
        let summaries = [(constraint.summary)(), (<AnyType as TypeKind>::CONSTRAINT.summary)()];
        self.base(rw, field, constraint.def, builtin.as_deref(), summaries)
    }

    fn attr(&mut self, rw: &mut Rewriter, field: &str, constraint: &AttrConstraint) -> Value {
        let (def, builtin) = match constraint.form {
            AttrForm::Stripped(def) | AttrForm::StrippedType(def) => (Some(def), None),
            AttrForm::Keyword(_) => (None, Some("#builtin.integer")),
            AttrForm::Separated(_) => (None, Some("#builtin.array")),
            AttrForm::OfType(ty) => match ty(rw).data(rw) {
                TypeData::Integer { .. } | TypeData::Index => (None, Some("#builtin.integer")),
                TypeData::Float(_) => (None, Some("#builtin.float")),
                _ => (None, None),
            },
            _ => (None, None),
        };
        let summaries = [(constraint.summary)(), (<AnyAttr as AttrKind>::CONSTRAINT.summary)()];
        self.base(rw, field, def, builtin, summaries)
    }

    /// The base that all values of a field share, or else anything. Other dialects may be missing where it is loaded.
    fn base(
        &mut self,
        rw: &mut Rewriter,
        field: &str,
        def: Option<Lazy<DefSpec>>,
        builtin: Option<&str>,
        [summary, unconstrained]: [String; 2],
    ) -> Value {
        let own = def.and_then(|def| self.symbols.get(&def.identity).copied());
        let builtin = builtin.filter(|name| own.is_none() && is_builtin_base(name)).map(|name| Name::get(rw, name));
        if own.is_some() || builtin.is_some() {
            self.note(&format!("'{field}' is held only to the base of: {summary}"));
            return Base::build(rw).set_base_ref(rw, own).set_base_name(rw, builtin).output(rw);
        }
        if summary != unconstrained {
            self.note(&format!("'{field}' is not held to: {summary}"));
        }
        Any::build(rw).output(rw)
    }
}

fn variadicities(cx: &Context, groups: &[ValueSpec]) -> VariadicityArray {
    let variadicity = |group: &ValueSpec| match group.arity {
        Arity::One => Variadicity::Single,
        Arity::Optional => Variadicity::Optional,
        Arity::Variadic | Arity::Grouped(_) => Variadicity::Variadic,
    };
    VariadicityArray::get(cx, &groups.iter().map(variadicity).collect::<List<_>>())
}

/// `name` in the lowercase words and single underscores that IRDL allows.
fn snake_case(name: &str) -> String {
    let spaced: String =
        name.chars().flat_map(|it| [it.is_ascii_uppercase().then_some(' '), Some(it)]).flatten().collect();
    let words: Vec<_> = spaced.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("_").to_ascii_lowercase()
}

/// `name`, with a number after it if it is taken.
fn unique(name: String, taken: &mut FxHashSet<String>) -> String {
    let numbered = (2..).map(|number| format!("{name}_{number}"));
    std::iter::once(name.clone()).chain(numbered).find(|it| taken.insert(it.clone())).unwrap_or_default()
}
