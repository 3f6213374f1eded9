//! Translates an op's traits, type rules and effects.

use std::collections::HashSet;

use terrace_format::Arity;

use super::fields::{Field, Role};
use crate::Importer;
use crate::defs::interface_name;
use crate::kinds::stock;
use crate::layout::Item;
use crate::names::camel;
use crate::records::Record;
use crate::source::{indented, plain_cpp, regex, unqualified};

/// Traits that follow from an op's fields or from other traits, or that only C++ needs.
const IMPLIED: &str = "AttrSizedOperandSegments AttrSizedResultSegments Scalarizable Vectorizable Tensorizable \
    RegionKindInterface InferTypeOpAdaptor CallableOpInterface ArgAndResultAttrsOpInterface";

/// Adds `traits`, and the traits that they stand for, to `all`.
fn flatten<'a>(traits: Vec<Record<'a>>, seen: &mut HashSet<&'a str>, all: &mut Vec<Record<'a>>) {
    for each in traits {
        if seen.insert(each.name) {
            all.extend((!each.is("TraitList")).then_some(each));
            flatten(each.defs("traits"), seen, all);
        }
    }
}

/// The function for a rule's C++, which is `None` if the types are equal.
fn rule_function(transformer: &str) -> Option<Option<&'static str>> {
    let code = plain_cpp(transformer);
    let element = regex!(
        r"^(cast<(Shaped|Vector|Tensor|RankedTensor|MemRef)Type>\(\$_self\)\.getElementType\(\)|getElementTypeOrSelf\(\$_self\))$"
    );
    let mask = regex!(
        r"^(::)?getI1SameShape\(\$_self\)$|^cast<\w+>\(\$_self\)\.clone(With)?\((\{\},|nullopt,)?IntegerType::get\([^,]*,1\)\)$"
    );
    match &*code {
        "$_self" | "cast<Type>($_self)" => Some(None),
        _ if element.is_match(&code) => Some(Some("type_rule::element")),
        _ if mask.is_match(&code) => Some(Some("type_rule::mask")),
        _ => None,
    }
}

/// Says that `target` has its type from `source`. It fails if that needs a second rule on one field.
fn relate(fields: &mut [Field], source: &str, target: &str, function: Option<&'static str>) -> Option<()> {
    let position = |name: &str| fields.iter().position(|field| field.name == name);
    let (source, target) = (position(source)?, position(target)?);
    let is_free = |index: usize| fields[index].value().is_some() && fields[index].rule.is_none();
    let is_said = |from: usize, to: usize| function.is_none() && fields[to].rule == Some((from, None));
    match () {
        () if source == target || is_said(source, target) || is_said(target, source) => {}
        () if is_free(target) => fields[target].rule = Some((source, function)),
        () if is_free(source) && function.is_none() => fields[source].rule = Some((target, None)),
        () => return None,
    }
    Some(())
}

fn apply_rule(rule: Record, fields: &mut [Field]) -> Option<()> {
    if rule.is("AllTypesMatch") {
        let names: Vec<_> = rule.texts("values").collect();
        let is_single =
            |name: &&str| fields.iter().any(|it| it.name == *name && it.value().is_none_or(|it| it.0 == Arity::One));
        let source = names.iter().copied().find(is_single).or(names.first().copied())?;
        return names.iter().try_for_each(|target| relate(fields, source, target, None));
    }
    if rule.name == "FirstAttrDerivedResultType" {
        let source = fields.iter().find(|field| matches!(field.role, Role::Property(_)))?.name.clone();
        let target = fields.iter().find(|field| matches!(field.role, Role::Result(..)))?.name.clone();
        return relate(fields, &source, &target, None);
    }
    relate(fields, rule.text("lhs"), rule.text("rhs"), rule_function(rule.text("transformer"))?)
}

impl<'a> Importer<'a> {
    /// The traits to list. Type rules go onto `fields`.
    pub(super) fn traits(&mut self, op: Record<'a>, fields: &mut [Field], needs: &mut Vec<String>) -> Vec<String> {
        let (mut all, mut listed) = (Vec::new(), Vec::new());
        flatten(op.defs("traits"), &mut HashSet::new(), &mut all);
        let is_speculatable = all.iter().any(|each| each.name.ends_with("SpeculatableImplTrait"));
        for each in all {
            let name = interface_name(each);
            let is_implied = IMPLIED.split(' ').any(|implied| implied == each.name || implied == name);
            if let Some(path) = stock::TRAITS.get(each.name) {
                listed.push(path.to_owned());
            } else if is_implied || is_speculatable && name == "ConditionallySpeculatable" {
            } else if each.is("MemoryEffects") {
                listed.extend(effects(each, needs));
            } else if each.is("PredOpTrait") || each.name == "FirstAttrDerivedResultType" {
                if apply_rule(each, fields).is_none() {
                    let rule = Some(each.text("transformer")).filter(|code| !code.is_empty() && code.len() < 160);
                    let rule = rule.map(|code| {
                        format!(" (`{}` is `{}` of `{}`)", each.text("rhs"), plain_cpp(code), each.text("lhs"))
                    });
                    needs.push(format!("the check that {}{}", each.text("summary"), rule.unwrap_or_default()));
                }
            } else if each.is("Interface") {
                let name = stock::INTERFACES.get(name).unwrap_or(name);
                match name {
                    "infer" | "names" => needs.push(name.into()),
                    "SymbolOpInterface" => listed.push("Symbol".into()),
                    "CastLike" => {
                        listed.push(name.into());
                        needs.push("the check of the cast".into());
                    }
                    _ => needs.push(format!("`{name}`")),
                }
            } else {
                match self.native_trait(name) {
                    Some(path) => listed.push(path),
                    None => needs.push(format!("`{}`", name.trim_end_matches("::Impl"))),
                }
            }
        }
        tidy(listed)
    }

    fn native_trait(&mut self, cpp: &str) -> Option<String> {
        if let Some(found) = regex!(r"^(HasParent|SingleBlockImplicitTerminator)<(.*)>::Impl$").captures(cpp) {
            let path = |class: &str| match &*plain_cpp(class) {
                "ModuleOp" if self.catalog.class(class).is_none() => Some("terrace_ir::builtin::Module".into()),
                _ => self.catalog.class(class).filter(|it| it.is("Op")).map(|op| self.catalog.path(op).to_owned()),
            };
            let ops: Vec<String> =
                found[2].split(',').map(path).collect::<Option<_>>().filter(|ops: &Vec<_>| ops.len() <= 8)?;
            let name = if &found[1] == "HasParent" { "HasParent" } else { "ImplicitTerminator" };
            return Some(if let [only] = &ops[..] {
                format!("{name}<{only}>")
            } else {
                format!("{name}<({})>", ops.join(", "))
            });
        }
        if cpp.contains('<') || self.catalog.is_extension() {
            return None;
        }
        if !self.kinds.trait_names.contains_key(cpp) {
            let stem = unqualified(cpp).trim_end_matches("Trait").trim_end_matches("Op");
            let name = self.catalog.scope.claim(&camel(stem), "Trait");
            let needs = self.require(&name, &["what the trait checks".into()]);
            let text =
                format!("{needs}op_trait! {{\n{}}}\n", indented(&format!("{}pub struct {name};", self.doc(&name))));
            self.kinds.traits.push(Item { names: vec![name.clone()], text });
            self.kinds.trait_names.insert(cpp.into(), name);
        }
        self.kinds.trait_names.get(cpp).cloned()
    }
}

/// The traits for effects on no value in particular. Only all of them, or none, is safe to declare.
fn effects(record: Record, needs: &mut Vec<String>) -> Vec<String> {
    let translate =
        |effect: &Record| Some(stock::TRAITS.get(&format!("Mem{}", unqualified(effect.text("effect"))))?.into());
    match record.defs("effects").iter().map(translate).collect::<Option<Vec<String>>>() {
        Some(traits) if traits.is_empty() => vec!["NoMemoryEffect".into()],
        Some(traits) => traits,
        None => {
            needs.push("`MemoryEffects`".into());
            Vec::new()
        }
    }
}

/// Drops what is repeated or implied, and says `Pure` where that is meant.
fn tidy(mut traits: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    traits.retain(|each| seen.insert(each.clone()));
    if traits.iter().any(|each| each.starts_with("ImplicitTerminator<")) {
        traits.retain(|each| each != "SingleBlock");
    }
    let pure = ["NoMemoryEffect", "AlwaysSpeculatable"];
    if pure.iter().all(|part| seen.contains(*part)) {
        traits.retain(|each| !pure.contains(&&**each));
        traits.insert(0, "Pure".into());
    }
    traits
}
