//! Reads an op's operands, results, properties, regions and successors.

use terrace_format::{Arity, Presence};

use crate::Importer;
use crate::kinds::{AttrKind, Sort, TypeKind, stock};
use crate::names::{camel, field_idents, name_attribute};
use crate::records::{Argument, Record};

pub(super) enum Role {
    Operand(Arity, TypeKind),
    Result(Arity, TypeKind),
    Property(Presence),
    Region { variadic: bool },
    Successor { variadic: bool },
}

pub(super) struct Field<'a> {
    pub(super) name: String,
    pub(super) ident: String,
    pub(super) role: Role,
    /// The field that gives its type, and the function that does so unless the two are equal.
    pub(super) rule: Option<(usize, Option<&'static str>)>,
    /// The keyword that custom syntax writes before the value of a native property.
    pub(super) keyword: &'a str,
    /// The property that holds the sizes of its groups.
    pub(super) grouped_by: &'a str,
    pub(super) ty: String,
    marks: Vec<String>,
}

impl Field<'_> {
    fn new(role: Role, ty: String) -> Self {
        Self {
            name: String::new(),
            ident: String::new(),
            role,
            rule: None,
            keyword: "",
            grouped_by: "",
            ty,
            marks: Vec::new(),
        }
    }

    pub(super) fn value(&self) -> Option<(Arity, &TypeKind)> {
        match &self.role {
            Role::Operand(arity, kind) | Role::Result(arity, kind) => Some((*arity, kind)),
            _ => None,
        }
    }

    /// Whether it is a result whose type `build` need not be told, though `#[op]` cannot see that.
    pub(super) fn is_inferred(&self) -> bool {
        matches!(&self.role, Role::Result(Arity::One, kind) if kind.is_exact && stock::PLAIN_TYPES.get(&kind.path).is_none())
    }

    pub(super) fn text(&self, all: &[Field]) -> String {
        let mut marks = self.marks.clone();
        marks.extend(all.iter().find(|it| it.name == self.grouped_by).map(|it| format!("grouped_by({})", it.ident)));
        marks.extend(self.is_inferred().then(|| "inferred".into()));
        marks.extend(self.rule.map(|(other, function)| match function {
            Some(function) => format!("type_from({}, {function})", all[other].ident),
            None => format!("same_type({})", all[other].ident),
        }));
        let marks: String = marks.iter().map(|mark| format!("#[{mark}]\n")).collect();
        format!("{}{marks}{}: {},\n", name_attribute(&self.name, &self.ident), self.ident, self.ty)
    }
}

/// The attribute that declares an effect on a field.
fn effect_mark(effect: Record) -> Option<&'static str> {
    match effect.text("effect").strip_prefix("::mlir::MemoryEffects::")? {
        "Read" => Some("reads"),
        "Write" => Some("writes"),
        "Allocate" if effect.text("resource").ends_with("AutomaticAllocationScopeResource") => {
            Some("allocates_on_stack")
        }
        "Allocate" => Some("allocates"),
        "Free" => Some("frees"),
        _ => None,
    }
}

impl<'a> Importer<'a> {
    pub(super) fn fields(&mut self, op: Record<'a>, needs: &mut Vec<String>) -> Vec<Field<'a>> {
        let mut fields: Vec<Field> = Vec::new();
        for (dag, noun) in
            [("arguments", "operand"), ("results", "result"), ("regions", "body"), ("successors", "successor")]
        {
            let arguments = op.dag(dag);
            for (position, argument) in arguments.iter().enumerate() {
                let mut name = match argument.name {
                    "" if arguments.len() == 1 => noun.into(),
                    "" => format!("{noun}{position}"),
                    name => name.to_owned(),
                };
                while fields.iter().any(|field| field.name == name) {
                    name += "_";
                }
                self.kinds.context = format!("{}{}", self.catalog.path(op), camel(&name));
                fields.extend(self.field(dag, argument, needs).map(|field| Field { name, ..field }));
            }
        }
        let idents = field_idents(&fields.iter().map(|field| &*field.name).collect::<Vec<_>>());
        fields.into_iter().zip(idents).map(|(field, ident)| Field { ident, ..field }).collect()
    }

    fn field(&mut self, dag: &str, argument: &Argument<'a>, needs: &mut Vec<String>) -> Option<Field<'a>> {
        let written = argument.record?;
        let constraint = written.def("constraint").unwrap_or(written);
        let mut field = match dag {
            "regions" => region(constraint, needs),
            "successors" if constraint.is("VariadicSuccessor") => {
                Field::new(Role::Successor { variadic: true }, "Successors".into())
            }
            "successors" => Field::new(Role::Successor { variadic: false }, "Successor".into()),
            _ if constraint.is("TypeConstraint") => self.value(constraint, dag == "results"),
            _ => self.property(argument.name, constraint, needs),
        };
        for effect in written.defs("decorators") {
            match effect_mark(effect).filter(|_| field.value().is_some()) {
                Some(mark) if field.marks.iter().any(|it| it == mark) => {}
                Some(mark) => field.marks.push(mark.into()),
                None => needs.push(format!("the effect `{}` on `{}`", effect.label(), argument.name)),
            }
        }
        Some(field)
    }

    fn value(&mut self, constraint: Record<'a>, is_result: bool) -> Field<'a> {
        let kind = self.type_kind(constraint.def("baseType").unwrap_or(constraint));
        let noun = if is_result { "Output" } else { "Operand" };
        let (arity, ty) = match constraint {
            _ if constraint.is("Variadic") => (Arity::Variadic, format!("{noun}s<{}>", kind.path)),
            _ if constraint.is("Optional") => (Arity::Optional, format!("Optional{noun}<{}>", kind.path)),
            _ => (Arity::One, format!("{noun}<{}>", kind.path)),
        };
        let role = if is_result { Role::Result(arity, kind) } else { Role::Operand(arity, kind) };
        Field { grouped_by: constraint.text("segmentAttrName"), ..Field::new(role, ty) }
    }

    fn property(&mut self, name: &str, constraint: Record<'a>, needs: &mut Vec<String>) -> Field<'a> {
        let kind =
            if constraint.is("Property") { self.property_kind(constraint) } else { Some(self.attr_kind(constraint)) };
        let kind = kind.unwrap_or_else(|| {
            needs.push(format!("a kind for the property `{name}`"));
            AttrKind::new("AnyAttr", Sort::Handle)
        });
        if kind.path == "UnitAttr" {
            return Field::new(Role::Property(Presence::Flag), "Flag".into());
        }
        let code = Some(constraint.text("defaultValue")).filter(|code| !code.is_empty() && !code.ends_with("nullopt"));
        let default = code.and_then(|code| self.default_value(code, &kind));
        if let (Some(code), None) = (code, &default) {
            needs.push(format!("the default of `{name}`, `{code}`"));
        }
        let is_optional = constraint.flag("isOptional") || constraint.is("OptionalProp");
        let (presence, wrapper) = match (code, &default) {
            (None, _) if !is_optional => (Presence::Required, "Property"),
            (_, Some(_)) if !is_optional => (Presence::Optional, "Defaulted"),
            _ => (Presence::Optional, "OptionalProperty"),
        };
        let is_implied = |value: &String| !is_optional && ["0", "false", "&[]"].contains(&&**value);
        let marks = default.filter(|value| !is_implied(value)).map(|value| format!("default({value})"));
        let native = Some(constraint.def("baseProperty").unwrap_or(constraint)).filter(|it| it.is("Property"));
        let keyword = native.map_or("", |native| native.text("mnemonic"));
        Field {
            keyword,
            marks: Vec::from_iter(marks),
            ..Field::new(Role::Property(presence), format!("{wrapper}<{}>", kind.path))
        }
    }
}

fn region<'a>(constraint: Record, needs: &mut Vec<String>) -> Field<'a> {
    let summary = constraint.text("summary");
    let sized = crate::source::regex!(r"^region with (at least |at most |)(\d{1,9}) blocks$").captures(summary);
    let kind = match sized.as_ref().map(|found| (&found[1], &found[2])) {
        Some(("", "1")) => "SingleBlockRegion".into(),
        Some(("", count)) => format!("SizedRegion<{count}>"),
        Some(("at least ", count)) => format!("MinSizedRegion<{count}>"),
        Some((_, count)) => format!("MaxSizedRegion<{count}>"),
        None => {
            needs.extend((summary != "any region").then(|| format!("the region constraint `{}`", constraint.label())));
            "AnyRegion".into()
        }
    };
    let variadic = constraint.is("VariadicRegion");
    Field::new(Role::Region { variadic }, format!("{}<{kind}>", if variadic { "Bodies" } else { "Body" }))
}
