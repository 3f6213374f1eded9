//! Reads the fields of an op's declaration.

use syn::parse::ParseStream;
use syn::{Attribute, Error, Expr, Ident, Result, Token, Type};
use terrace_format::{Arity, Exact, OpShape, PartField, Rule, Slot, Source, ValueField};

use crate::annotations::{Docs, take, take_argument, take_name};
use crate::header::Header;
use crate::property::Property;
use crate::tokens::{last_segment, name_of, type_argument};

/// The stock kinds that hold one type, so that `build` need not be told it.
const EXACT_KINDS: [&str; 10] = ["Index", "I1", "I8", "I16", "I32", "I64", "F16", "BF16", "F32", "F64"];

/// Each attribute that declares an effect, with its `EffectKind`.
const EFFECTS: [(&str, &str); 5] = [
    ("reads", "Read"),
    ("writes", "Write"),
    ("allocates", "Allocate"),
    ("allocates_on_stack", "AllocateOnStack"),
    ("frees", "Free"),
];

const FIELD_TYPES: &str = "expected `Operand<K>`, `OptionalOperand<K>`, `Operands<K>`, `Output<K>`, \
    `OptionalOutput<K>`, `Outputs<K>`, `Property<K>`, `OptionalProperty<K>`, `Defaulted<K>`, `Flag`, \
    `Body<K>`, `Bodies<K>`, `Successor` or `Successors`";

/// A field, with what its sort of field declares.
pub(super) struct Field<T> {
    pub(super) ident: Ident,
    /// The name in the spec.
    pub(super) name: String,
    pub(super) docs: Docs,
    /// Its place among all fields.
    pub(super) order: usize,
    pub(super) is: T,
}

/// An operand or a result.
pub(super) struct Value {
    pub(super) kind: Type,
    pub(super) arity: Arity,
    pub(super) effects: Vec<Ident>,
    pub(super) inferred: bool,
    /// The field that gives its type, and the function that does so unless the two are equal.
    pub(super) type_from: Option<(Ident, Option<Expr>)>,
    grouped_by: Option<Ident>,
}

/// A region or a successor.
pub(super) struct Part {
    /// Only a region has one.
    pub(super) kind: Option<Type>,
    pub(super) variadic: bool,
}

#[derive(Default)]
pub(super) struct Fields {
    pub(super) operands: Vec<Field<Value>>,
    pub(super) results: Vec<Field<Value>>,
    pub(super) properties: Vec<Field<Property>>,
    pub(super) regions: Vec<Field<Part>>,
    pub(super) successors: Vec<Field<Part>>,
    /// Each field's identifier, and its name in the spec.
    names: Vec<(String, String)>,
}

impl Fields {
    pub(super) fn read(declared: Vec<syn::Field>) -> Result<Self> {
        let mut fields = Self::default();
        for field in declared {
            fields.add(field)?;
        }
        for index in 0..fields.operands.len() {
            let Some(sizes) = &fields.operands[index].is.grouped_by else { continue };
            let position = fields.properties.iter().position(|field| field.ident == *sizes);
            let missing = || Error::new(sizes.span(), format!("the op has no property `{sizes}`"));
            fields.operands[index].is.arity = Arity::Grouped(position.ok_or_else(missing)?);
        }
        for parts in [&fields.regions, &fields.successors] {
            if let Some(early) = parts.iter().rev().skip(1).find(|field| field.is.variadic) {
                let message = "a list of regions or successors must be the last of its sort";
                return Err(Error::new(early.ident.span(), message));
            }
        }
        Ok(fields)
    }

    fn add(&mut self, field: syn::Field) -> Result<()> {
        let (ty, mut attrs) = (field.ty, field.attrs);
        let ident = field.ident.expect("the fields were checked to have names");
        let name = take_name(&mut attrs, name_of(&ident))?;
        if self.names.iter().any(|(own, public)| *own == name_of(&ident) || *public == name) {
            return Err(Error::new(ident.span(), format!("two fields are called `{name}`")));
        }
        let order = self.names.len();
        self.names.push((name_of(&ident), name.clone()));
        let head = Head { ident, name, order };

        if let Some(property) = Property::read(&ty, &mut attrs)? {
            self.properties.push(head.with(property, &attrs)?);
            return Ok(());
        }
        let unknown = || Error::new_spanned(&ty, FIELD_TYPES);
        let segment = last_segment(&ty).ok_or_else(unknown)?;
        let sort = segment.ident.to_string();
        let arity = match &*sort {
            "Operands" | "Outputs" | "Bodies" | "Successors" => Arity::Variadic,
            "OptionalOperand" | "OptionalOutput" => Arity::Optional,
            _ => Arity::One,
        };
        let variadic = arity == Arity::Variadic;
        match (&*sort, type_argument(segment).cloned()) {
            ("Operand" | "OptionalOperand" | "Operands", Some(kind)) => {
                let mut value = Value::read(kind, arity, &mut attrs)?;
                if variadic {
                    value.grouped_by = take_argument(&mut attrs, "grouped_by")?;
                }
                self.operands.push(head.with(value, &attrs)?);
            }
            ("Output" | "OptionalOutput" | "Outputs", Some(kind)) => {
                let value = Value::read(kind, arity, &mut attrs)?;
                self.results.push(head.with(value, &attrs)?);
            }
            ("Body" | "Bodies", kind @ Some(_)) => {
                self.regions.push(head.with(Part { kind, variadic }, &attrs)?);
            }
            ("Successor" | "Successors", None) => {
                self.successors.push(head.with(Part { kind: None, variadic }, &attrs)?);
            }
            _ => return Err(unknown()),
        }
        Ok(())
    }

    /// The name in the spec of the field whose identifier is `ident`.
    pub(super) fn public_name(&self, ident: &str) -> Option<&str> {
        self.names.iter().find(|(own, _)| own == ident).map(|(_, public)| &**public)
    }

    pub(super) fn value(&self, slot: Slot) -> &Field<Value> {
        match slot {
            Slot::Operand(index) => &self.operands[index],
            Slot::Result(index) => &self.results[index],
        }
    }

    /// Whether the property at `index` holds the sizes of an operand field's groups.
    pub(super) fn holds_sizes(&self, index: usize) -> bool {
        self.operands.iter().any(|field| field.is.arity == Arity::Grouped(index))
    }

    /// The description that formats and type plans are checked against.
    pub(super) fn shape(&self, header: &Header) -> Result<OpShape<'_>> {
        let infers_results = header.keys.get("infer").is_some();
        let mut shape = OpShape {
            operands: self.operands.iter().map(|field| field.shape(false)).collect(),
            results: self.results.iter().map(|field| field.shape(infers_results)).collect(),
            properties: self.properties.iter().map(|field| field.is.shape(&field.name)).collect(),
            regions: self.regions.iter().map(Field::part_shape).collect(),
            successors: self.successors.iter().map(Field::part_shape).collect(),
            same_operand_types: header.has_trait("SameTypeOperands"),
            same_operand_and_result_types: header.has_trait("SameOperandsAndResultType"),
            infers_results,
        };
        for slot in shape.slots() {
            let Some((other, derive)) = &self.value(slot).is.type_from else { continue };
            let source = self.public_name(&name_of(other)).and_then(|name| shape.source(name));
            let Some(source) = source.filter(|&source| source != Source::Value(slot)) else {
                let message = format!("`{other}` is not another operand, result or property of this op");
                return Err(Error::new(other.span(), message));
            };
            let field = match slot {
                Slot::Operand(index) => &mut shape.operands[index],
                Slot::Result(index) => &mut shape.results[index],
            };
            field.rule = Some(if derive.is_some() { Rule::DerivedFrom(source) } else { Rule::SameAs(source) });
        }
        Ok(shape)
    }
}

struct Head {
    ident: Ident,
    name: String,
    order: usize,
}

impl Head {
    fn with<T>(self, is: T, left_over: &[Attribute]) -> Result<Field<T>> {
        let Head { ident, name, order } = self;
        Ok(Field { ident, name, order, is, docs: Docs::only(left_over)? })
    }
}

impl Value {
    fn read(kind: Type, arity: Arity, attrs: &mut Vec<Attribute>) -> Result<Self> {
        let mut effects = Vec::new();
        for (name, effect) in EFFECTS {
            if let Some(attr) = take(attrs, name)? {
                effects.push(Ident::new(effect, attr.pound_token.span));
            }
        }
        let mut type_from = take_argument(attrs, "same_type")?.map(|other| (other, None));
        if let Some(attr) = take(attrs, "type_from")? {
            if type_from.is_some() {
                return Err(Error::new_spanned(attr, "give `#[same_type]` or `#[type_from]`, not both"));
            }
            type_from = Some(attr.parse_args_with(|input: ParseStream| {
                let (other, _, derive) = (input.parse()?, input.parse::<Token![,]>()?, input.parse()?);
                Ok((other, Some(derive)))
            })?);
        }
        let inferred = take(attrs, "inferred")?.is_some();
        Ok(Self { kind, arity, effects, inferred, type_from, grouped_by: None })
    }
}

impl Field<Value> {
    fn shape(&self, inferred_by_hook: bool) -> ValueField<'_> {
        let is_stock =
            last_segment(&self.is.kind).is_some_and(|kind| EXACT_KINDS.iter().any(|name| kind.ident == name));
        let exact = if is_stock || self.is.inferred && !inferred_by_hook { Exact::Yes } else { Exact::Unknown };
        ValueField { name: &self.name, arity: self.is.arity, exact, rule: None }
    }
}

impl Field<Part> {
    fn part_shape(&self) -> PartField<'_> {
        PartField { name: &self.name, variadic: self.is.variadic }
    }
}
