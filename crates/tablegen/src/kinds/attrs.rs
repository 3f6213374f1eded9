//! Translates attribute constraints and native properties.

use super::predicates::cpp;
use super::{AttrKind, Declaration, Sort, closure, conditions, stock};
use crate::Importer;
use crate::records::Record;
use crate::source::{plain_cpp, regex};

pub(super) fn stock_attr<'a>(name: &str) -> Option<AttrKind<'a>> {
    stock::ATTRS.iter().find_map(|(sort, table)| Some(AttrKind::new(table.get(name)?, *sort)))
}

/// The stock kind for a C++ class of attributes.
pub(super) fn stock_class<'a>(class: &str) -> Option<AttrKind<'a>> {
    stock_attr(stock::ATTR_CLASSES.get(class).unwrap_or(class))
}

/// The predicate that a constraint on a `TypeAttr` applies to the type in it.
fn held_type_predicate(attr: Record<'_>) -> Option<Record<'_>> {
    let substitution = attr.def("predicate")?.defs("children").into_iter().rfind(|child| child.has("replacement"))?;
    substitution.defs("children").first().copied()
}

impl<'a> Importer<'a> {
    /// An enum that is stored as an integer.
    pub(super) fn enum_as_integer(&mut self, info: Record<'a>) -> AttrKind<'a> {
        self.kinds.used_enums.insert(info.name);
        let path = self.catalog.path(info);
        let path = if self.catalog.wrapper(info).is_some() { format!("Keyword<{path}>") } else { path.into() };
        AttrKind { path, sort: Sort::Handle, cases: Some(info) }
    }

    pub(super) fn defined_attr(&self, def: Record<'a>) -> AttrKind<'a> {
        AttrKind { path: self.catalog.path(def).into(), sort: Sort::Handle, cases: self.catalog.wrapped_enum(def) }
    }

    pub(crate) fn attr_kind(&mut self, attr: Record<'a>) -> AttrKind<'a> {
        let storage = plain_cpp(attr.text("storageType"));
        // An `EnumAttr` has its enum's namespace, which need not be that of its class.
        let own_enum = Some(attr).filter(|attr| attr.is("EnumAttr"));
        let defined = own_enum.or_else(|| self.catalog.class(&storage)).filter(|def| def.is("AttrDef"));
        if let Some(kind) = stock_attr(attr.name) {
            return kind;
        }
        if attr.is("EnumInfo") {
            return match defined {
                Some(def) => self.defined_attr(def),
                None => self.enum_as_integer(attr),
            };
        }
        if let Some(base) = attr.def("baseAttr") {
            return self.confined(attr, base);
        }
        if let Some(def) = defined {
            return self.defined_attr(def);
        }
        let (mut conditions, mut untranslated) = (Vec::new(), Vec::new());
        let shape =
            regex!(r"^64-bit signless int elements attribute of shape (\[[\d, ]+\])$").captures(attr.text("summary"));
        let integer_type = attr.def("valueType").filter(|_| storage == "IntegerAttr" && attr.is("TypedAttrBase"));
        let held = held_type_predicate(attr).filter(|_| storage == "TypeAttr").and_then(|it| self.owner_kind(it));
        let wider = if let Some(element) = attr.def("elementAttr") {
            AttrKind::new(format!("ArrayOf<{}>", self.attr_kind(element).path), Sort::List)
        } else if let Some(held) = held {
            let kind = AttrKind::new(format!("TypeAttrOf<{}>", held.path), Sort::Handle);
            if attr.label() == "TypeAttrOf" {
                return kind;
            }
            kind
        } else if let Some(ty) = integer_type {
            let ty = self.type_kind(ty).path;
            let kind = AttrKind::new(format!("IntegerAttrOf<{ty}>"), Sort::Handle);
            stock_attr(&format!("{ty}Attr")).unwrap_or(kind)
        } else if let Some(shape) = shape {
            conditions.push(format!("value.shaped_type(cx).ranked_shape(cx) == Some(&{})", &shape[1]));
            AttrKind::new("I64ElementsAttr", Sort::Elements)
        } else if let Some(choices) = self.either(&attr.defs("allowedAttributes")) {
            AttrKind::new(choices, Sort::Handle)
        } else {
            let wider = stock_class(&storage);
            let code = attr.def("predicate").map(cpp).unwrap_or_default();
            if wider.is_none() || plain_cpp(&code) != format!("(isa<{storage}>($_self))") {
                untranslated.push(code);
            }
            wider.unwrap_or(AttrKind::new("AnyAttr", Sort::Handle))
        };
        self.declare_attr(attr, wider, &conditions, &untranslated)
    }

    fn either(&mut self, choices: &[Record<'a>]) -> Option<String> {
        let paths: Vec<_> = choices.iter().map(|&choice| self.attr_kind(choice).path).collect();
        paths
            .into_iter()
            .rev()
            .reduce(|rest, first| format!("EitherAttr<{first}, {rest}>"))
            .filter(|_| choices.len() > 1)
    }

    /// `base` with whatever further constraints `attr` puts on it.
    fn confined(&mut self, attr: Record<'a>, base: Record<'a>) -> AttrKind<'a> {
        let mut kind = self.attr_kind(base);
        let (mut conditions, mut untranslated) = (Vec::new(), Vec::new());
        for constraint in attr.defs("attrConstraints") {
            let summary = constraint.text("summary");
            if let Some(path) = conditions::narrowed(&kind.path, summary).filter(|_| kind.sort == Sort::Integer) {
                kind.path = path;
            } else if let Some(condition) = conditions::on_value(summary, kind.sort, &kind.path) {
                conditions.push(condition);
            } else {
                untranslated.extend(constraint.def("predicate").map(cpp));
            }
        }
        if conditions.is_empty() && untranslated.is_empty() {
            return kind;
        }
        self.declare_attr(attr, kind, &conditions, &untranslated)
    }

    fn declare_attr(
        &mut self,
        attr: Record,
        wider: AttrKind<'a>,
        conditions: &[String],
        untranslated: &[String],
    ) -> AttrKind<'a> {
        let stem = regex!(r"terrace_\w+::|Attr\b|\W").replace_all(&wider.path, "");
        let length = regex!(r"^value.len\(\) == (\d+)$|Some\(&\[(\d+)\]\)$");
        let name = match conditions {
            _ if attr.is_named() => self.kind_name(attr.name),
            [only] if let Some(found) = length.captures(only) => {
                format!("{stem}Of{}", found.get(1).or(found.get(2)).map_or("", |count| count.as_str()))
            }
            [] if wider.path.starts_with("ArrayOf") && untranslated.is_empty() => stem.into(),
            _ if attr.def("baseAttr").is_none() && attr.label().contains('_') => self.kind_name(attr.label()),
            _ => self.kinds.context.clone(),
        };
        let declaration = Declaration {
            form: ("attr_kind", "Kind"),
            wider: &wider.path,
            summary: attr.verbatim("summary"),
            test: closure("value", conditions),
            untranslated,
        };
        AttrKind { path: self.declare(&name, declaration), ..wider }
    }

    /// The kind of the attribute that stands for a native property in the generic form.
    pub(crate) fn property_kind(&mut self, property: Record<'a>) -> Option<AttrKind<'a>> {
        if let Some(base) = property.def("baseProperty") {
            return self.property_kind(base);
        }
        if let Some(info) = property.def("enum") {
            let stored = property.def("attrForm").filter(|_| property.flag("storeInCustomAttribute"));
            return Some(match stored {
                Some(attr) => self.attr_kind(attr),
                None if info.is("BitEnumBase") => {
                    AttrKind { path: format!("Unquoted<{}>", self.catalog.path(info)), ..self.enum_as_integer(info) }
                }
                None => self.enum_as_integer(info),
            });
        }
        stock_attr(match &*plain_cpp(property.text("interfaceType")) {
            _ if property.is("UnitProp") || property.name == "UnitProp" => "UnitAttr",
            "bool" => "BoolAttr",
            "int8_t" | "uint8_t" => "I8Attr",
            "int16_t" | "uint16_t" => "I16Attr",
            "int32_t" | "uint32_t" | "int" | "unsigned" => "I32Attr",
            "int64_t" | "uint64_t" | "optional<int64_t>" => "I64Attr",
            "StringRef" => "StrAttr",
            "ArrayRef<int32_t>" => "DenseI32ArrayAttr",
            "ArrayRef<int64_t>" => "DenseI64ArrayAttr",
            _ => return None,
        })
    }
}
