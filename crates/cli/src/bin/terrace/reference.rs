//! Describes definitions in Markdown that also reads well in a terminal.

use std::fmt::{self, Write};

use terrace_ir::interfaces::EffectKind;
use terrace_ir::spec::{Arity, DefSpec, OpSpec, Presence, PropertySpec, ValueSpec};
use terrace_ir::{Context, Dialect, Implementation, OpName};
use terrace_pass::Definition;

/// The description of one op, type, attribute or pass.
pub(crate) struct Entry {
    /// The name as text spells it: `arith.addi`, `!llvm.ptr`, `--cse`.
    pub name: String,
    pub text: String,
}

impl Entry {
    fn new(name: String, doc: &str, details: impl FnOnce(&mut String) -> fmt::Result) -> Self {
        let mut text = format!("## `{name}`\n\n");
        if !doc.trim().is_empty() {
            text += &format!("{}\n\n", doc.trim());
        }
        details(&mut text).expect("a string takes any write");
        Self { name, text: text.trim_end().to_owned() + "\n" }
    }
}

/// The ops, then the types, then the attributes of `dialect`, each sorted by name.
pub(crate) fn of_dialect(cx: &Context, dialect: &'static Dialect) -> Vec<Entry> {
    let registry = cx.registry();
    let ops = registry.op_names(dialect).map(|name| op(cx, &OpName::get(cx, name).info(cx).spec)).collect();
    let types = registry.types(dialect).map(|lazy| def(cx, '!', &(lazy.spec)())).collect();
    let attrs = registry.attrs(dialect).map(|lazy| def(cx, '#', &(lazy.spec)())).collect();
    let mut groups: [Vec<Entry>; 3] = [ops, types, attrs];
    groups.iter_mut().for_each(|group| group.sort_by(|a, b| a.name.cmp(&b.name)));
    groups.into_iter().flatten().collect()
}

/// All passes and named pipelines.
pub(crate) fn of_passes() -> Vec<Entry> {
    Definition::all().into_iter().map(pass).collect()
}

fn op(cx: &Context, spec: &OpSpec) -> Entry {
    Entry::new(spec.name.to_string(), &spec.doc, |out| {
        syntax(out, &spec.name, spec.syntax.as_deref(), spec.hooks.parse.is_some())?;
        spec.operands.iter().try_for_each(|operand| values(out, "operand", operand))?;
        spec.properties.iter().try_for_each(|each| property(out, cx, "property", each))?;
        for region in &spec.regions {
            writeln!(out, "- {}region `{}`: {}", count(region.arity), region.name, (region.constraint.summary)())?;
        }
        spec.successors
            .iter()
            .try_for_each(|each| writeln!(out, "- {}successor `{}`", count(each.arity), each.name))?;
        spec.results.iter().try_for_each(|result| values(out, "result", result))?;
        names(out, "traits", spec.traits.iter().map(|each| each.name))?;
        names(out, "interfaces", spec.interfaces.iter().map(Implementation::name))
    })
}

fn def(cx: &Context, sigil: char, spec: &DefSpec) -> Entry {
    let name = format!("{sigil}{}", spec.name);
    Entry::new(name.clone(), &spec.doc, |out| {
        syntax(out, &name, spec.syntax.as_deref(), spec.hooks.parse.is_some())?;
        spec.params.iter().try_for_each(|each| property(out, cx, "parameter", each))?;
        names(out, "interfaces", spec.interfaces.iter().map(Implementation::name))
    })
}

fn pass(definition: &Definition) -> Entry {
    let doc = definition.doc.iter().map(|line| line.trim()).collect::<Vec<_>>().join("\n");
    Entry::new(format!("--{}", definition.name), &doc, |out| {
        writeln!(out, "- runs on {}", definition.anchor)?;
        for (option, default) in definition.options.iter().zip(definition.default_options()) {
            let default =
                default.filter(|it| !it.is_empty()).map(|it| format!(" By default `{it}`.")).unwrap_or_default();
            writeln!(out, "- option `{}=<{}>`: {}{default}", option.name(), (option.placeholder)(), option.doc)?;
        }
        Ok(())
    })
}

fn syntax(out: &mut String, name: &str, declared: Option<&str>, has_parser: bool) -> fmt::Result {
    match declared {
        Some(format) => writeln!(out, "    {name} {}\n", format.split_whitespace().collect::<Vec<_>>().join(" ")),
        None if has_parser => writeln!(out, "- syntax: its own, written in Rust"),
        None => Ok(()),
    }
}

fn count(arity: Arity) -> &'static str {
    match arity {
        Arity::One => "",
        Arity::Optional => "optional ",
        Arity::Variadic | Arity::Grouped(_) => "variadic ",
    }
}

fn values(out: &mut String, noun: &str, spec: &ValueSpec) -> fmt::Result {
    write!(out, "- {}{noun} `{}`: {}", count(spec.arity), spec.name, (spec.constraint.summary)())?;
    for effect in spec.effects {
        out.push_str(match effect {
            EffectKind::Read => "; read",
            EffectKind::Write => "; written",
            EffectKind::Allocate => "; allocated",
            EffectKind::AllocateOnStack => "; allocated on the stack",
            EffectKind::Free => "; freed",
        });
    }
    writeln!(out)
}

fn property(out: &mut String, cx: &Context, noun: &str, spec: &PropertySpec) -> fmt::Result {
    let optional = if matches!(spec.presence, Presence::Required) { "" } else { "optional " };
    write!(out, "- {optional}{noun} `{}`: {}", spec.name, (spec.constraint.summary)())?;
    if let Presence::Defaulted(default) | Presence::Implied(default) = spec.presence {
        write!(out, "; by default `{}`", default(cx).display(cx))?;
    }
    writeln!(out)
}

fn names<'a>(out: &mut String, title: &str, names: impl Iterator<Item = &'a str>) -> fmt::Result {
    let names: Vec<_> = names.collect();
    if names.is_empty() { Ok(()) } else { writeln!(out, "- {title}: {}", names.join(", ")) }
}
