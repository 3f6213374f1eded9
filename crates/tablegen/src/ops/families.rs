//! Writes ops: those of one shape as a family, and the families into modules of a readable size.

use std::collections::HashMap;
use std::hash::Hash;

use super::Op;
use crate::layout::{Item, MAX_LINES, Module};
use crate::names::snake;
use crate::source::{WIDTH, indented, list, literal, one_line, struct_body};

/// In a long file, ops whose names start alike get a module once they fill this many lines.
const MIN_LINES: usize = 70;

/// `items` by key, in the order in which the keys first appear.
fn group<T, K: Hash + Eq + Clone>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<(K, Vec<T>)> {
    let (mut groups, mut positions) = (Vec::<(K, Vec<T>)>::new(), HashMap::new());
    for item in items {
        let key = key(&item);
        let position = *positions.entry(key.clone()).or_insert(groups.len());
        if position == groups.len() {
            groups.push((key, Vec::new()));
        }
        groups[position].1.push(item);
    }
    groups
}

fn arguments(op: &Op, shared: &[String]) -> Vec<String> {
    [literal(&op.name)].into_iter().chain(op.arguments.iter().filter(|it| !shared.contains(it)).cloned()).collect()
}

fn family(ops: &[&Op]) -> Item {
    let (first, names) = (ops[0], ops.iter().map(|op| op.ident.clone()).collect());
    if ops.len() == 1 {
        let header = list("#[op(", &arguments(first, &[]), ")]", WIDTH);
        let text = format!(
            "{}{header}{}pub struct {}{}",
            first.comments,
            first.syntax,
            first.ident,
            struct_body(&first.fields)
        );
        return Item { names, text };
    }
    let shared: Vec<_> =
        first.arguments.iter().filter(|it| ops.iter().all(|op| op.arguments.contains(it))).cloned().collect();
    let fields = if first.fields.is_empty() { " {}\n".into() } else { struct_body(&first.fields) };
    // What all of them need is said once.
    let needs = |op: &Op| op.comments.split_inclusive('\n').filter(|line| !line.starts_with("///")).collect::<String>();
    let common = Some(needs(first)).filter(|common| ops.iter().all(|op| needs(op) == *common)).unwrap_or_default();
    let mut body = format!("{common}{}{}struct _{fields}\n", list("#[op(", &shared, ")]", WIDTH - 4), first.syntax);
    for op in ops {
        body += &op.comments[common.len()..];
        body += &list(&format!("{}(", op.ident), &arguments(op, &shared), ");", WIDTH - 4);
    }
    Item { names, text: format!("op_family! {{\n{}}}\n", indented(&body)) }
}

/// `arithmetic` for `ToyArithmeticOps.td`.
fn module_name(file: &str, prefix: &str) -> String {
    let stem = file.split('.').next().unwrap_or_default().trim_end_matches("Ops");
    let has_prefix = stem.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    match if has_prefix { &stem[prefix.len()..] } else { stem } {
        "" => "general".into(),
        stem => snake(stem),
    }
}

/// The word that an op's name starts with.
fn topic<'a>(op: &Op<'a>) -> &'a str {
    op.mnemonic
        .trim_start_matches("intr.")
        .trim_start_matches("structured.")
        .split(['.', '_'])
        .next()
        .unwrap_or_default()
}

pub(crate) fn modules(ops: &[Op], prefix: &str) -> Vec<Module> {
    let mut parts = Vec::new();
    for (file, ops) in group(ops, |op| module_name(op.file, prefix)) {
        let families = group(ops, |op| (&op.syntax, &op.fields));
        let items: Vec<_> = families.iter().map(|(_, ops)| (topic(ops[0]), family(ops))).collect();
        let is_long = items.iter().map(|(_, item)| item.lines()).sum::<usize>() > MAX_LINES;
        let mut lines = HashMap::<_, usize>::new();
        items.iter().for_each(|(topic, item)| *lines.entry(*topic).or_default() += item.lines());
        let name = |topic: &str| if is_long && lines[topic] >= MIN_LINES { snake(topic) } else { file.clone() };
        parts.extend(items.into_iter().map(|(topic, item)| (name(topic), item)));
    }
    let parts = group(parts, |(name, _)| name.clone());
    let part = |(name, items): (String, Vec<(String, Item)>)| {
        let doc = format!("The {} ops.", one_line(&name.replace('_', " ")));
        (name, doc, items.into_iter().map(|(_, item)| item).collect())
    };
    Module::folder("ops", "The ops.", parts.into_iter().map(part).collect())
}
