//! Writes the enums.

use terrace_format::{DefFormat, DefShape, PropertyField, snake_case};

use crate::layout::Item;
use crate::names::{camel, name_attribute};
use crate::records::Record;
use crate::source::{WIDTH, list, literal, one_line, struct_body};
use crate::{Importer, defs, syntax};

pub(crate) struct Case<'a> {
    pub(crate) symbol: &'a str,
    pub(crate) value: u64,
    ident: String,
    keyword: &'a str,
}

fn is_flags(info: Record) -> bool {
    info.is("BitEnumBase")
}

fn width(info: Record) -> u32 {
    [8, 16, 32].into_iter().find(|&width| info.int("bitwidth").unwrap_or(32) <= width.into()).unwrap_or(64)
}

impl Case<'_> {
    /// What Rust code calls it.
    pub(crate) fn constant(&self, info: Record) -> String {
        if is_flags(info) { snake_case(&self.ident).to_uppercase() } else { self.ident.clone() }
    }
}

/// The cases, less any that repeat the value or keyword of an earlier one.
pub(crate) fn cases(info: Record<'_>) -> Vec<Case<'_>> {
    let mut cases: Vec<Case> = Vec::new();
    for case in info.defs("enumerants") {
        let (symbol, keyword) = (case.text("symbol"), case.verbatim("str"));
        let value = match case.int("value") {
            Some(value) => value as u64 & u64::MAX >> (64 - width(info)),
            None => cases.len() as u64,
        };
        let mut ident = camel(symbol);
        while ident == "Self" || cases.iter().any(|earlier| earlier.ident.eq_ignore_ascii_case(&ident)) {
            ident += "Case";
        }
        if !cases.iter().any(|earlier| earlier.value == value || earlier.keyword == keyword) {
            cases.push(Case { symbol, value, ident, keyword });
        }
    }
    cases
}

fn variants(info: Record, cases: &[Case]) -> String {
    let counts_up = !is_flags(info) && cases.iter().zip(0..).all(|(case, position)| case.value == position);
    let variant = |case: &Case| {
        let value = match case.value {
            _ if counts_up => String::new(),
            bit if is_flags(info) && bit > 1 && bit.is_power_of_two() => format!(" = 1 << {}", bit.ilog2()),
            bits if is_flags(info) && bits > 1 => format!(" = {bits:#x}"),
            value => format!(" = {value}"),
        };
        format!("{}{}{value},\n", name_attribute(case.keyword, &snake_case(&case.ident)), case.ident)
    };
    cases.iter().map(variant).collect()
}

impl<'a> Importer<'a> {
    /// The dialect's enums. Call it last: one that belongs to no dialect is written only if a field uses it.
    pub(crate) fn enums(&mut self) -> Vec<Item> {
        let mut enums = self.catalog.own("EnumInfo");
        enums.retain(|&info| {
            !self.catalog.is_stray(info)
                || self.kinds.used_enums.contains(info.name)
                || self.catalog.wrapper(info).is_some()
        });
        enums.into_iter().map(|info| self.enumeration(info)).collect()
    }

    fn enumeration(&mut self, info: Record<'a>) -> Item {
        let (name, cases, wrapper) = (self.catalog.path(info).to_owned(), cases(info), self.catalog.wrapper(info));
        let mut needs = Vec::new();
        for case in info.defs("enumerants") {
            if cases.iter().all(|kept| kept.keyword != case.verbatim("str")) {
                needs.push(format!("the second spelling `{}`", case.text("str")));
            }
        }
        let mut arguments = Vec::from_iter(wrapper.map(|attr| literal(&defs::full_name(attr))));
        if wrapper.is_none() || width(info) != 32 {
            arguments.push(format!("i{}", width(info)));
        }
        if is_flags(info) {
            arguments.push("flags".into());
            let separator = info.verbatim("separator");
            arguments.extend((!["", "|"].contains(&separator)).then(|| format!("separator = {}", literal(separator))));
        }
        let summary = wrapper.unwrap_or(info).text("summary");
        let is_written = !summary.is_empty() && !summary.starts_with("allowed ");
        arguments.extend(is_written.then(|| format!("summary = {}", literal(summary))));
        let spelling = wrapper.map(|attr| enum_syntax(attr, &mut needs)).unwrap_or_default();
        let text = [
            self.require(&name, &needs),
            self.doc(if is_written { summary } else { &name }),
            list("#[enumeration(", &arguments, ")]", WIDTH),
            spelling,
            format!("pub enum {name}{}", struct_body(&variants(info, &cases))),
        ];
        Item { names: vec![name], text: text.concat() }
    }
}

fn enum_syntax(attr: Record, needs: &mut Vec<String>) -> String {
    let format = attr.text("assemblyFormat");
    let shape = DefShape { params: vec![PropertyField { name: "value", ..Default::default() }], self_type: None };
    let attribute = syntax::attribute(format, &[], &[]);
    if one_line(format).replace(' ', "") == "`<`$value`>`" {
        return String::new();
    }
    if DefFormat::compile(format, &shape).is_ok_and(|format| format.customs.is_empty()) {
        return attribute;
    }
    needs.push("its syntax".into());
    if format.is_empty() { String::new() } else { syntax::held_back(&attribute) }
}
