//! Kinds of integer and float attributes, read as Rust numbers.

use std::marker::PhantomData;

use super::attrs::attr_summary;
use super::is_of_kind;
use crate::spec::{AttrConstraint, AttrForm, AttrKind, TypeKind};
use crate::{Attr, BoolAttr, Context, FloatAttr, Handle, IntegerAttr, Type, attr_kind, copied_attr_kind};

/// The bits of an integer attribute of at most 64 bits, sign-extended.
#[inline]
pub(super) fn signed_bits(attr: Attr, cx: &Context) -> i64 {
    IntegerAttr(attr).value(cx).to_i64().unwrap_or_else(|| crate::handle::wrong_kind())
}

/// Declares kinds of numbers of one type, which custom syntax leaves out.
macro_rules! numbers {
    (
        $handle:ident, $read:expr, $make:path;
        $($(#[$doc:meta])* $name:ident => $value:ty, $ty:expr, $summary:literal;)*
    ) => {$(
        $(#[$doc])*
        pub enum $name {}

        copied_attr_kind!(
            impl[] $name => $value,
            AttrConstraint {
                accepts: |attr, cx| attr.cast::<$handle>(cx).is_some_and(|number| number.ty(cx) == $ty),
                ..AttrConstraint::new(|| $summary.into(), $handle::matches, AttrForm::OfType(|_| $ty))
            },
            |attr, cx| $read(attr, cx) as $value,
            |value, cx| $make(cx, $ty, value.into()).into(),
        );
    )*};
}

numbers! {
    IntegerAttr, signed_bits, IntegerAttr::from_i64;
    /// An `i8`.
    I8Attr => i8, Type::I8, "8-bit signless integer attribute";
    /// An `i16`.
    I16Attr => i16, Type::I16, "16-bit signless integer attribute";
    /// An `i32`.
    I32Attr => i32, Type::I32, "32-bit signless integer attribute";
    /// An `i64`.
    I64Attr => i64, Type::I64, "64-bit signless integer attribute";
    /// An `index`.
    IndexAttr => i64, Type::INDEX, "index attribute";
}

attr_kind!(
    /// An `i1`.
    pub I1Attr: BoolAttr, "1-bit signless integer attribute"
);

/// An integer attribute whose type is of the kind `K`. If `K` holds one type, custom syntax leaves it out.
pub struct IntegerAttrOf<K>(PhantomData<K>);

copied_attr_kind!(
    impl[K: TypeKind] IntegerAttrOf<K> => IntegerAttr,
    AttrConstraint {
        accepts: |attr, cx| attr.cast::<IntegerAttr>(cx).is_some_and(|number| is_of_kind::<K>(number.ty(cx), cx)),
        ..AttrConstraint::new(
            || format!("{} attribute", (K::CONSTRAINT.summary)()),
            IntegerAttr::matches,
            match K::CONSTRAINT.exact {
                Some(ty) => AttrForm::OfType(ty),
                None => AttrForm::Full,
            },
        )
    },
    |attr, _| IntegerAttr(attr),
    |value, _| value.into(),
);

fn float_value(attr: Attr, cx: &Context) -> f64 {
    FloatAttr(attr).value(cx).to_f64()
}

numbers! {
    FloatAttr, float_value, FloatAttr::from_f64;
    /// An `f32`.
    F32Attr => f32, Type::F32, "32-bit float attribute";
    /// An `f64`.
    F64Attr => f64, Type::F64, "64-bit float attribute";
}

/// Declares kinds that narrow a kind of integer `K`. They nest.
macro_rules! confined {
    ($($(#[$doc:meta])* $name:ident $(<$bound:ident>)?: $phrase:literal, |$value:ident| $condition:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name<K $(, const $bound: i64)?>(PhantomData<K>);
        attr_kind!(
            impl[K: AttrKind<Value: Into<i64>> $(, const $bound: i64)?] $name<K $(, $bound)?>: K,
            format!(concat!("{} whose ", $phrase), attr_summary::<K>() $(, $bound)?),
            |value, _| {
                let $value: i64 = value.into();
                $condition
            }
        );
    )*};
}

confined! {
    /// A `K` above zero.
    Positive: "value is positive", |value| value > 0;
    /// A `K` that is not below zero.
    NonNegative: "value is non-negative", |value| value >= 0;
    /// A `K` that is a power of two.
    Alignment: "value is positive and whose value is a power of two > 0", |value| value > 0 && value.count_ones() == 1;
    /// A `K` that is at least `MIN`.
    AtLeast<MIN>: "minimum value is {}", |value| value >= MIN;
    /// A `K` that is at most `MAX`.
    AtMost<MAX>: "maximum value is {}", |value| value <= MAX;
}
