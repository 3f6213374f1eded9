//! Writes the types and attributes.

use terrace_format::{DefFormat, DefShape, Presence, PropertyField};

use crate::kinds::{AttrKind, Sort, argument_of};
use crate::layout::Item;
use crate::names::{field_idents, name_attribute, snake};
use crate::records::{Argument, Record};
use crate::source::{WIDTH, list, literal, plain_cpp, struct_body};
use crate::{Importer, syntax};

/// `dialect.mnemonic`.
pub(crate) fn full_name(def: Record) -> String {
    let dialect = def.def("dialect").map_or("", |dialect| dialect.text("name"));
    let mut given = ["mnemonic", "typeName", "attrName"].into_iter().map(|field| def.text(field));
    match given.find(|name| !name.is_empty()) {
        Some(name) if def.text("mnemonic").is_empty() && name.starts_with(&format!("{dialect}.")) => name.into(),
        Some(name) => format!("{dialect}.{name}"),
        None => format!("{dialect}.{}", snake(def.text("cppClassName"))),
    }
}

/// What remains to be written for a definition.
#[derive(Default)]
struct Needs {
    /// What its syntax waits for.
    syntax: Vec<String>,
    other: Vec<String>,
}

impl<'a> Importer<'a> {
    /// The dialect's definitions of `class`, less the attributes that are written as enums.
    pub(crate) fn defs(&mut self, class: &str) -> Vec<Item> {
        let mut defs = self.catalog.own(class);
        defs.retain(|&def| self.catalog.wrapped_enum(def).is_none());
        defs.into_iter().map(|def| self.def(def)).collect()
    }

    fn def(&mut self, def: Record<'a>) -> Item {
        let (name, params) = (self.catalog.path(def).to_owned(), def.dag("parameters"));
        let names: Vec<_> = params.iter().map(|param| param.name).collect();
        let idents = field_idents(&names);
        let (mut needs, mut shape, mut fields) = (Needs::default(), DefShape::default(), String::new());
        for (param, ident) in params.iter().zip(&idents) {
            let (mut marks, ty, presence) = self.param(param, &mut needs);
            if param.record.is_some_and(|record| record.is("AttributeSelfTypeParameter")) {
                shape.self_type = Some(shape.params.len());
                marks = "#[self_type]\n".into();
                fields += &format!("{}{marks}{ident}: Type,\n", name_attribute(param.name, ident));
            } else {
                fields += &format!("{}{marks}{ident}: {ty},\n", name_attribute(param.name, ident));
            }
            shape.params.push(PropertyField { name: param.name, presence });
        }

        let spelling = def_syntax(def, &shape, &idents, &mut needs.syntax);
        needs.other.extend(def.flag("genVerifyDecl").then(|| "verify".into()));
        needs.other.extend(def.flag("genMnemonicAlias").then(|| "alias".into()));
        needs.other.extend(def.defs("traits").iter().map(|it| format!("`{}`", interface_name(*it))));
        let (full_name, summary) = (full_name(def), def.text("summary"));
        let mut arguments = vec![literal(&full_name)];
        arguments
            .extend((!summary.is_empty()).then(|| format!("summary = {}", literal(&crate::source::one_line(summary)))));
        let (sigil, open) = if def.is("TypeDef") { ('!', "#[type_def(") } else { ('#', "#[attr_def(") };
        let text = [
            self.require(&format!("{sigil}{full_name}"), &[needs.syntax, needs.other].concat()),
            self.doc(&if summary.is_empty() { format!("`{sigil}{full_name}`") } else { summary.into() }),
            list(open, &arguments, ")]", WIDTH),
            spelling,
            format!("pub struct {name}{}", struct_body(&fields)),
        ];
        Item { names: vec![name], text: text.concat() }
    }

    /// A parameter's attributes, its type in Rust, and whether it must be given.
    fn param(&mut self, param: &Argument<'a>, needs: &mut Needs) -> (String, String, Presence) {
        let field = |name| param.record.map_or("", |record| record.text(name));
        let written = plain_cpp(param.record.map_or(param.text, |record| record.text("cppType")));
        let optional = argument_of(&written, "optional");
        let kind = self.value_kind(optional.unwrap_or(&written), &mut needs.other).unwrap_or_else(|| {
            needs.syntax.push(format!("a kind for `{written}`"));
            AttrKind::new("Attr", Sort::Handle)
        });
        let has_own_syntax = !field("parser").is_empty() || !field("printer").is_empty();
        if has_own_syntax && kind.sort != Sort::Name && kind.cases.is_none() {
            needs.syntax.push(format!("the syntax of `{}`", param.name));
        }
        let default = field("defaultValue");
        if default.is_empty() && optional.is_none() {
            return (String::new(), kind.path, Presence::Required);
        }
        let (marks, ty) = match self.default_value(default, &kind).filter(|_| optional.is_none()).as_deref() {
            Some("0" | "false" | "&[]") if !written.ends_with("Attr") => {
                (String::new(), format!("Defaulted<{}>", kind.path))
            }
            Some(value) if !(default.ends_with("()") && written.ends_with("Attr")) => {
                (format!("#[default({value})]\n"), kind.path)
            }
            _ => {
                let is_absence =
                    default.is_empty() || ["()", "{}", "nullopt", "nullptr"].iter().any(|it| default.ends_with(it));
                needs.other.extend((!is_absence).then(|| format!("the default of `{}`, `{default}`", param.name)));
                (String::new(), format!("Option<{}>", kind.path))
            }
        };
        (marks, ty, Presence::Optional)
    }
}

pub(crate) fn interface_name(record: Record<'_>) -> &str {
    let names = [record.text("cppInterfaceName"), record.text("trait"), record.label()];
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
}

/// The definition's `#[syntax]`. While that waits for `needs`, its parameters are written by name.
fn def_syntax(def: Record, shape: &DefShape, idents: &[String], needs: &mut Vec<String>) -> String {
    let format = def.text("assemblyFormat");
    let names: Vec<_> = shape.params.iter().map(|param| param.name).collect();
    let spelled = names.iter().enumerate().filter(|(index, _)| shape.self_type != Some(*index));
    let variables: Vec<_> = spelled.map(|(_, name)| format!("${name}")).collect();
    let stand_in = match variables.is_empty() {
        true => String::new(),
        false => syntax::attribute(&format!("`<` struct({}) `>`", variables.join(", ")), &names, idents),
    };
    if format.is_empty() {
        if def.flag("hasCustomAssemblyFormat") || !variables.is_empty() {
            needs.push("parse and print".into());
        }
        return stand_in;
    }
    needs.extend(syntax::directives(format));
    if let (true, Err(error)) = (needs.is_empty(), DefFormat::compile(format, shape)) {
        needs.push(format!("its syntax ({error})"));
    }
    let attribute = syntax::attribute(format, &names, idents);
    if needs.is_empty() { attribute } else { syntax::held_back(&attribute) + &stand_in }
}
