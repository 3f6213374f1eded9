//! Kinds of arrays, read as lists.

use std::marker::PhantomData;

use super::attrs::attr_summary;
use super::params::{parse_bool, print_bool, print_integer};
use super::{FlatSymbolRefAttr, I32Attr, I64Attr, StrAttr};
use crate::spec::{AttrConstraint, AttrForm, AttrKind};
use crate::{
    AffineMapAttr, ArrayAttr, Attr, BoolAttr, Context, Delimiter, DenseArrayAttr, DictAttr, Handle, List, ParseLists,
    PrintLists, SymbolRefAttr, Type, TypeAttr, attr_kind,
};

/// Declares kinds of dense arrays, which custom syntax writes as `[1, 2]`.
macro_rules! dense_arrays {
    ($($(#[$doc:meta])* $name:ident => $element:ty, $ty:expr, $summary:literal, $parse:expr, $print:expr;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        impl AttrKind for $name {
            type Value = List<$element>;
            type Input<'a> = &'a [$element];
            const CONSTRAINT: &'static AttrConstraint = &AttrConstraint::new(
                || $summary.into(),
                |attr, cx| attr.cast::<DenseArrayAttr>(cx).is_some_and(|array| array.element_type(cx) == $ty),
                AttrForm::Own {
                    starts: |p| p.at("["),
                    parse: |p| p.delimited(Delimiter::Square, $parse).map(|values| Self::make(&values, p)),
                    print: |attr, p| {
                        let values = Self::read(attr, p.cx());
                        p.str("[").separated(values, $print);
                        p.str("]");
                    },
                },
            );

            #[inline]
            fn read(attr: Attr, cx: &Context) -> Self::Value {
                DenseArrayAttr::assume(attr).values(cx).unwrap_or_else(|| crate::handle::wrong_kind())
            }

            #[inline]
            fn make(values: &[$element], cx: &Context) -> Attr {
                DenseArrayAttr::get(cx, values).into()
            }

            #[inline]
            fn lend(values: &Self::Value) -> &[$element] {
                values
            }
        }
    )*};
}

dense_arrays! {
    /// `array<i1: true>`.
    DenseBoolArrayAttr => bool, Type::I1, "i1 dense array attribute", parse_bool, print_bool;
    /// `array<i8: 1, 2>`.
    DenseI8ArrayAttr => i8, Type::I8, "i8 dense array attribute", |p| p.integer(), print_integer;
    /// `array<i16: 1, 2>`.
    DenseI16ArrayAttr => i16, Type::I16, "i16 dense array attribute", |p| p.integer(), print_integer;
    /// `array<i32: 1, 2>`.
    DenseI32ArrayAttr => i32, Type::I32, "i32 dense array attribute", |p| p.integer(), print_integer;
    /// `array<i64: 1, 2>`.
    DenseI64ArrayAttr => i64, Type::I64, "i64 dense array attribute", |p| p.integer(), print_integer;
}

/// Declares a kind of array whose elements are all of the kind `K`.
macro_rules! array_of {
    ($name:ty, $form:expr) => {
        impl<K: AttrKind<Value: 'static>> AttrKind for $name {
            type Value = List<K::Value>;
            type Input<'a> = &'a [K::Value];
            const CONSTRAINT: &'static AttrConstraint = &AttrConstraint {
                accepts: |attr, cx| is_array_of(K::CONSTRAINT, attr, cx),
                ..AttrConstraint::new(|| format!("array of {}", attr_summary::<K>()), ArrayAttr::matches, $form)
            };

            fn read(attr: Attr, cx: &Context) -> Self::Value {
                ArrayAttr(attr).elements(cx).iter().map(|&element| K::read(element, cx)).collect()
            }

            fn make(values: &[K::Value], cx: &Context) -> Attr {
                ArrayAttr::collect(cx, values.iter().map(|value| K::make(K::lend(value), cx))).into()
            }

            #[inline]
            fn lend(values: &Self::Value) -> &[K::Value] {
                values
            }
        }
    };
}

fn is_array_of(element: &AttrConstraint, attr: Attr, cx: &Context) -> bool {
    attr.cast::<ArrayAttr>(cx).is_some_and(|array| array.elements(cx).iter().all(|&it| (element.accepts)(it, cx)))
}

/// An array of `K`: `[a, b]`. As a kind, [`List<K>`](List) is the same without the brackets.
pub struct ArrayOf<K>(PhantomData<K>);
array_of!(ArrayOf<K>, AttrForm::Opening(crate::TokenKind::LSquare));
array_of!(List<K>, AttrForm::Separated(K::CONSTRAINT));

/// Declares the arrays that have a summary of their own.
macro_rules! named_arrays {
    ($($(#[$doc:meta])* $name:ident: $element:ty, $summary:literal;)*) => {
        $(attr_kind!($(#[$doc])* pub $name: ArrayOf<$element>, $summary);)*
    };
}

named_arrays! {
    /// `[true, false]`.
    BoolArrayAttr: BoolAttr, "1-bit boolean array attribute";
    /// `[1 : i32, 2 : i32]`.
    I32ArrayAttr: I32Attr, "32-bit integer array attribute";
    /// `[1, 2]`.
    I64ArrayAttr: I64Attr, "64-bit integer array attribute";
    /// `[[0, 1], [2]]`.
    IndexListArrayAttr: I64ArrayAttr, "Array of 64-bit integer array attributes";
    /// `["a", "b"]`.
    StrArrayAttr: StrAttr, "string array attribute";
    /// `[i32, f32]`.
    TypeArrayAttr: TypeAttr, "type array attribute";
    /// `[{a}, {}]`.
    DictArrayAttr: DictAttr, "Array of dictionary attributes";
    /// An array of affine maps.
    AffineMapArrayAttr: AffineMapAttr, "AffineMap array attribute";
    /// `[@a, @b::@c]`.
    SymbolRefArrayAttr: SymbolRefAttr, "symbol ref array attribute";
    /// `[@a, @b]`.
    FlatSymbolRefArrayAttr: FlatSymbolRefAttr, "flat symbol ref array attribute";
}
