//! Attributes, and dictionaries of them.

use super::{PrintLists, Printer};
use crate::{Attr, AttrData, NamedAttr, SubElement, Type};

/// When an attribute is followed by `: type`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TypeSuffix {
    Always,
    /// Not where a number would be read as that type anyway.
    UnlessDefault,
    Never,
}

impl Printer<'_> {
    /// Prints an attribute, or its alias.
    #[inline]
    pub fn attr(&mut self, attr: impl Into<Attr>) -> &mut Self {
        self.attr_with(attr.into(), TypeSuffix::Always)
    }

    /// Prints an attribute without the `: type` that would follow it, or its alias.
    #[inline]
    pub fn attr_without_type(&mut self, attr: impl Into<Attr>) -> &mut Self {
        self.attr_with(attr.into(), TypeSuffix::Never)
    }

    pub(super) fn attr_with(&mut self, attr: Attr, suffix: TypeSuffix) -> &mut Self {
        let element = match *attr.data(self.cx) {
            AttrData::Unit | AttrData::Integer { .. } | AttrData::Float { .. } | AttrData::SymbolRef { .. } => {
                if !self.is_surveying() {
                    self.attr_body(attr, suffix);
                }
                return self;
            }
            AttrData::Location(location) => SubElement::Location(location),
            _ => SubElement::Attr(attr),
        };
        if self.noted(element, suffix) || self.alias(element) {
            return self;
        }
        self.nested(|p| p.attr_body(attr, suffix))
    }

    /// Prints an attribute, even if it has an alias.
    pub(super) fn attr_body(&mut self, attr: Attr, suffix: TypeSuffix) {
        let cx = self.cx;
        let mut default_type = Type::NONE;
        match *attr.data(cx) {
            AttrData::Unit => self.str("unit"),
            AttrData::Integer { ty: Type::I1, .. } => {
                self.str(if attr == Attr::TRUE { "true" } else { "false" });
                return;
            }
            AttrData::Integer { ref value, ty } => {
                default_type = Type::I64;
                self.ap_int(value, !ty.is_unsigned_integer(cx))
            }
            AttrData::Float { ref value, .. } => {
                // Without its type, a float in hexadecimal would be read as an integer.
                if !self.float(value) {
                    default_type = Type::F64;
                }
                &mut *self
            }
            AttrData::String { value, .. } => self.string(value.bytes(cx)),
            AttrData::Type(ty) => self.ty(ty),
            AttrData::Array(ref elements) => {
                self.str("[").separated(elements, |p, &it| _ = p.attr_with(it, TypeSuffix::UnlessDefault)).str("]")
            }
            AttrData::Dict(ref entries) => self.dict(entries),
            AttrData::SymbolRef { root, ref nested } => {
                nested.iter().fold(self.symbol_name(root), |p, &name| p.str("::").symbol_name(name))
            }
            AttrData::AffineMap(ref map) => self.str("affine_map<").affine_map(map).str(">"),
            AttrData::IntegerSet(ref set) => self.str("affine_set<").integer_set(set).str(">"),
            AttrData::StridedLayout { offset, ref strides } => {
                self.str("strided<[").separated(strides, |p, &stride| _ = p.size(stride)).str("]");
                if offset == 0 { self.str(">") } else { self.str(", offset: ").size(offset).str(">") }
            }
            AttrData::DenseArray(ref array) => self.dense_array(array),
            AttrData::DenseElements(_) | AttrData::SparseElements(_) | AttrData::DenseResource(_) => {
                self.elements(attr)
            }
            AttrData::Distinct { referenced, .. } => self.distinct(attr, referenced),
            AttrData::Location(location) => self.unaliased_location(location),
            AttrData::Opaque { dialect, body, .. } => self.opaque("#", dialect, body),
            AttrData::Dialect(ref instance) => self.instance("#", instance),
        };
        match (attr.ty(cx), suffix) {
            (None | Some(Type::NONE), _) | (_, TypeSuffix::Never) => {}
            (Some(ty), TypeSuffix::UnlessDefault) if ty == default_type => {}
            (Some(ty), _) => _ = self.str(" : ").ty(ty),
        }
    }

    fn distinct(&mut self, attr: Attr, referenced: Attr) -> &mut Self {
        let next = self.distinct_numbers.len();
        let number = *self.distinct_numbers.entry(attr).or_insert(next);
        self.str("distinct[").int(number).str("]<");
        if referenced != Attr::UNIT {
            self.attr(referenced);
        }
        self.str(">")
    }

    /// Prints `name = value`, or for a unit attribute only `name`.
    pub fn named_attr(&mut self, entry: NamedAttr) -> &mut Self {
        self.keyword_or_string(entry.name.bytes(self.cx));
        if entry.value == Attr::UNIT { self } else { self.str(" = ").attr(entry.value) }
    }

    /// Prints `{name = value, ...}`, in the order given.
    pub fn dict(&mut self, entries: &[NamedAttr]) -> &mut Self {
        self.str("{").separated(entries, |p, &entry| _ = p.named_attr(entry)).str("}")
    }

    /// Prints a space and `{name = value, ...}`, unless there are no entries.
    #[inline]
    pub fn attr_dict(&mut self, entries: &[NamedAttr]) -> &mut Self {
        if entries.is_empty() { self } else { self.str(" ").dict(entries) }
    }
}
