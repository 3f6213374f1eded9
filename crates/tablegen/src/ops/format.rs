//! Checks an op's assembly format with the grammar that `#[op]` uses, to see whether it can be turned on.

use terrace_format::{Arity, Exact, OpFormat, OpShape, Origin, PartField, PropertyField, Rule, Slot, ValueField};

use super::fields::{Field, Role};
use crate::kinds::stock;
use crate::records::Record;
use crate::source::regex;
use crate::syntax;

fn shape<'f>(fields: &'f [Field], traits: &[String]) -> OpShape<'f> {
    let has = |name: &str| traits.iter().any(|each| each == name);
    let mut shape = OpShape {
        same_operand_types: has("SameTypeOperands"),
        same_operand_and_result_types: has("SameOperandsAndResultType"),
        ..OpShape::default()
    };
    for field in fields {
        let name = &*field.name;
        let is_known =
            field.is_inferred() || field.value().is_some_and(|it| stock::PLAIN_TYPES.get(&it.1.path).is_some());
        let value =
            |arity| ValueField { name, arity, exact: if is_known { Exact::Yes } else { Exact::Unknown }, rule: None };
        let mut properties = fields.iter().filter(|it| matches!(it.role, Role::Property(_)));
        match field.role {
            Role::Operand(arity, _) => {
                shape
                    .operands
                    .push(value(properties.position(|it| it.name == field.grouped_by).map_or(arity, Arity::Grouped)));
            }
            Role::Result(arity, _) => shape.results.push(value(arity)),
            Role::Property(presence) => shape.properties.push(PropertyField { name, presence }),
            Role::Region { variadic } => shape.regions.push(PartField { name, variadic }),
            Role::Successor { variadic } => shape.successors.push(PartField { name, variadic }),
        }
    }
    for slot in shape.slots() {
        let rule = fields.iter().find(|field| field.name == shape.value(slot).name).and_then(|field| field.rule);
        let rule = rule.and_then(|(other, function)| {
            shape.source(&fields[other].name).map(if function.is_some() { Rule::DerivedFrom } else { Rule::SameAs })
        });
        match slot {
            Slot::Operand(index) => shape.operands[index].rule = rule,
            Slot::Result(index) => shape.results[index].rule = rule,
        }
    }
    shape
}

/// What keeps `format` from compiling, if anything does.
fn obstacle(format: &str, fields: &[Field], traits: &[String]) -> Option<String> {
    let shape = shape(fields, traits);
    let format = match OpFormat::compile(format, &shape) {
        Ok(format) => format,
        Err(error) => return Some(format!("its syntax ({error})")),
    };
    let relied_on = format.types.steps.iter().filter(|step| step.origin == Origin::Exact);
    let is_exact = |name: &str| fields.iter().any(|it| it.name == name && it.value().is_some_and(|it| it.1.is_exact));
    let unknown = relied_on.map(|step| shape.value(step.target).name).find(|name| !is_exact(name));
    unknown.map(|name| format!("what gives the type of `{name}`"))
}

/// The op's `#[syntax]`, as a comment if it waits for anything, and what it waits for.
pub(super) fn spelling(op: Record, fields: &[Field], traits: &[String]) -> (String, Vec<String>) {
    if op.text("assemblyFormat").is_empty() {
        return (String::new(), Vec::from_iter(op.flag("hasCustomAssemblyFormat").then(|| "parse and print".into())));
    }
    // A native property may write a keyword of its own around its value.
    let format = regex!(r"\$(\w+)\^?").replace_all(op.text("assemblyFormat"), |found: &regex_lite::Captures| {
        match fields.iter().find(|field| field.name == found[1] && !field.keyword.is_empty()) {
            Some(field) => format!("`{}` `` `<` {} `>`", field.keyword, &found[0]),
            None => found[0].into(),
        }
    });
    let index_list = regex!(r"custom<DynamicIndexList>\(\s*\$(\w+),\s*\$(\w+)\s*\)");
    let format = index_list.replace_all(&format, |found: &regex_lite::Captures| {
        let has = |name: &str, ty: &str| fields.iter().any(|it| it.name == name && it.ty.starts_with(ty));
        let has_numbers = ["Property", "Defaulted"].iter().any(|it| has(&found[2], &format!("{it}<DenseI64Array")));
        match has(&found[1], "Operands<") && has_numbers {
            true => format!("custom<IndexList>(${}, ${})", &found[1], &found[2]),
            false => found[0].into(),
        }
    });
    // The stock directive needs no hook, though one of the dialect's own may have its name.
    let mut needs = syntax::directives(&format);
    needs.retain(|need| need != "the directive `IndexList`" || op.text("assemblyFormat").contains("<IndexList>"));
    needs.extend(obstacle(&format, fields, traits));
    let (names, idents): (Vec<_>, Vec<_>) = fields.iter().map(|field| (&*field.name, field.ident.clone())).unzip();
    let attribute = syntax::attribute(&format, &names, &idents);
    (if needs.is_empty() { attribute } else { syntax::held_back(&attribute) }, needs)
}
