//! Types, and lists of them.

use std::borrow::Borrow;

use rustc_hash::FxHashMap;

use super::attrs::TypeSuffix;
use super::{PrintLists, Printer};
use crate::{Attr, FunctionType, Signedness, Type, TypeData};

/// The text of recently printed types.
#[derive(Default)]
pub(super) struct TypeTexts {
    /// Each type has one slot, chosen by its id.
    slots: Vec<TypeText>,
    /// The texts that fit no slot.
    long: FxHashMap<Type, Box<[u8]>>,
}

#[derive(Clone, Copy)]
struct TypeText {
    ty: Option<Type>,
    len: u8,
    padded: [u8; TypeTexts::LONGEST],
}

impl TypeTexts {
    const SLOTS: usize = 1024;
    /// Makes a slot one cache line.
    const LONGEST: usize = 59;
    const LONGEST_KEPT: usize = 1024;

    #[inline]
    fn slot(ty: Type) -> usize {
        ty.0.get() as usize % Self::SLOTS
    }

    #[inline]
    fn append(&self, ty: Type, out: &mut Vec<u8>) -> bool {
        let Some(text) = self.slots.get(Self::slot(ty)).filter(|text| text.ty == Some(ty)) else {
            return false;
        };
        // A copy of fixed size needs no call.
        let end = out.len() + usize::from(text.len);
        out.extend_from_slice(&text.padded);
        out.truncate(end);
        true
    }

    fn remember(&mut self, ty: Type, text: &[u8]) {
        if text.len() > Self::LONGEST {
            if self.long.len() == Self::SLOTS {
                self.long.clear();
            }
            self.long.extend((text.len() <= Self::LONGEST_KEPT).then(|| (ty, text.into())));
            return;
        }
        let slot = Self::slot(ty);
        if slot >= self.slots.len() {
            self.slots.resize(slot + 1, TypeText { ty: None, len: 0, padded: [0; Self::LONGEST] });
        }
        let slot = &mut self.slots[slot];
        (slot.ty, slot.len) = (Some(ty), text.len() as u8);
        slot.padded[..text.len()].copy_from_slice(text);
    }
}

impl Printer<'_> {
    /// Prints a type, or its alias.
    #[inline]
    pub fn ty(&mut self, ty: impl Into<Type>) -> &mut Self {
        self.any_type(ty.into())
    }

    fn any_type(&mut self, ty: Type) -> &mut Self {
        let is_known = self.open_bodies.is_empty() && self.type_texts.append(ty, &mut self.out);
        if is_known || self.noted(ty.into(), TypeSuffix::Always) {
            return self;
        }
        self.uncached_type(ty)
    }

    #[inline(never)]
    fn uncached_type(&mut self, ty: Type) -> &mut Self {
        // Inside a body, the same type may be written as a reference to what encloses it.
        let is_reusable = self.open_bodies.is_empty();
        if let Some(text) = self.type_texts.long.get(&ty).filter(|_| is_reusable) {
            self.out.extend_from_slice(text);
            return self;
        }
        let start = self.out.len();
        if !self.alias(ty.into()) {
            self.nested(|p| p.type_body(ty));
        }
        if is_reusable {
            self.type_texts.remember(ty, &self.out[start..]);
        }
        self
    }

    /// Prints a type, even if it has an alias.
    pub(super) fn type_body(&mut self, ty: Type) {
        match *ty.data(self.cx) {
            TypeData::Integer { width, signedness: Signedness::Signless } => self.str("i").int(width),
            TypeData::Integer { width, signedness: Signedness::Signed } => self.str("si").int(width),
            TypeData::Integer { width, signedness: Signedness::Unsigned } => self.str("ui").int(width),
            TypeData::Index => self.str("index"),
            TypeData::Float(format) => self.str(format.keyword()),
            TypeData::None => self.str("none"),
            TypeData::Complex(element) => self.str("complex<").ty(element).str(">"),
            TypeData::Tuple(ref types) => self.str("tuple<").types(types).str(">"),
            TypeData::Function { ref inputs, ref results } => self.function_type(inputs, results),
            TypeData::Vector { ref shape, ref scalable, element } => {
                self.str("vector<");
                for (&size, &scalable) in shape.iter().zip(scalable) {
                    match scalable {
                        true => self.str("[").int(size).str("]x"),
                        false => self.int(size).str("x"),
                    };
                }
                self.ty(element).str(">")
            }
            TypeData::RankedTensor { ref shape, element, encoding } => {
                self.str("tensor<").shape_of(shape, element).parameter(encoding, TypeSuffix::Always).str(">")
            }
            TypeData::UnrankedTensor { element } => self.str("tensor<*x").ty(element).str(">"),
            TypeData::MemRef { ref shape, element, layout, space } => {
                self.str("memref<").shape_of(shape, element);
                self.parameter(layout, TypeSuffix::UnlessDefault).parameter(space, TypeSuffix::UnlessDefault).str(">")
            }
            TypeData::UnrankedMemRef { element, space } => {
                self.str("memref<*x").ty(element).parameter(space, TypeSuffix::UnlessDefault).str(">")
            }
            TypeData::Opaque { dialect, body } => self.opaque("!", dialect, body),
            TypeData::Dialect(ref instance) => self.instance("!", instance),
        };
    }

    fn shape_of(&mut self, shape: &[i64], element: Type) -> &mut Self {
        self.dimensions(shape).str(if shape.is_empty() { "" } else { "x" }).ty(element)
    }

    fn parameter(&mut self, attr: Option<Attr>, suffix: TypeSuffix) -> &mut Self {
        match attr {
            Some(attr) => self.str(", ").attr_with(attr, suffix),
            None => self,
        }
    }

    /// Prints types with commas between them.
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = impl Borrow<Type>>) -> &mut Self {
        self.separated(types, |p, ty| _ = p.any_type(*ty.borrow()))
    }

    /// Prints what follows an arrow: one type, or any number in parentheses.
    pub fn result_types(&mut self, types: &[Type]) -> &mut Self {
        match *types {
            [only] if !only.is::<FunctionType>(self.cx) => self.ty(only),
            _ => self.str("(").types(types).str(")"),
        }
    }

    /// Prints ` -> results`.
    pub fn arrow_types(&mut self, types: &[Type]) -> &mut Self {
        self.str(" -> ").result_types(types)
    }

    /// Prints ` -> results`, unless there are none.
    pub fn optional_arrow_types(&mut self, types: &[Type]) -> &mut Self {
        if types.is_empty() { self } else { self.arrow_types(types) }
    }

    /// Prints `(inputs) -> results`.
    pub fn function_type(&mut self, inputs: &[Type], results: &[Type]) -> &mut Self {
        self.str("(").types(inputs).str(")").arrow_types(results)
    }
}
