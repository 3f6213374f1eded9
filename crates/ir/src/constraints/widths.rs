//! Kinds of integers of a given width, and of the less usual float formats.

use super::{AnyFloat, AnyInteger, AnyType};
use crate::spec::{TypeConstraint, TypeKind};
use crate::{FloatFormat, FloatType, IntegerType, Signedness, type_kind};

/// Declares kinds that hold the one integer type with a signedness and a width.
macro_rules! integers {
    ($($(#[$doc:meta])* $name:ident: $signedness:ident, $summary:literal;)*) => {$(
        $(#[$doc])*
        pub struct $name<const WIDTH: u32>;

        impl<const WIDTH: u32> TypeKind for $name<WIDTH> {
            const CONSTRAINT: &'static TypeConstraint = &TypeConstraint {
                summary: || format!($summary, WIDTH),
                accepts: |ty, cx| {
                    let integer = ty.cast::<IntegerType>(cx);
                    integer.is_some_and(|it| it.width(cx) == WIDTH && it.signedness(cx) == Signedness::$signedness)
                },
                exact: Some(|cx| IntegerType::with_signedness(cx, WIDTH, Signedness::$signedness).into()),
                ..*AnyInteger::CONSTRAINT
            };
        }
    )*};
}

integers! {
    /// The signless integer of `WIDTH` bits.
    Int: Signless, "{}-bit signless integer";
    /// The signed integer of `WIDTH` bits.
    SInt: Signed, "{}-bit signed integer";
    /// The unsigned integer of `WIDTH` bits.
    UInt: Unsigned, "{}-bit unsigned integer";
}

/// An integer of `WIDTH` bits and any signedness.
pub struct AnyInt<const WIDTH: u32>;
type_kind!(
    impl[const WIDTH: u32] AnyInt<WIDTH>: AnyInteger,
    format!("{WIDTH}-bit integer"),
    |ty, cx| ty.int_or_float_width(cx) == Some(WIDTH)
);

/// Declares kinds that hold the float type whose format has their name.
macro_rules! floats {
    ($($name:ident: $wider:ty, $summary:literal;)*) => {$(
        type_kind!(
            #[doc = concat!("The ", $summary, ".")]
            pub $name: $wider, $summary, exactly |cx| FloatType::get(cx, FloatFormat::$name)
        );
    )*};
}

floats! {
    F80: AnyFloat, "80-bit float";
    F128: AnyFloat, "128-bit float";
    TF32: AnyType, "tf32 type";
    F8E5M2: AnyType, "f8E5M2 type";
    F8E4M3: AnyType, "f8E4M3 type";
    F8E4M3FN: AnyType, "f8E4M3FN type";
    F8E5M2FNUZ: AnyType, "f8E5M2FNUZ type";
    F8E4M3FNUZ: AnyType, "f8E4M3FNUZ type";
    F8E4M3B11FNUZ: AnyType, "f8E4M3B11FNUZ type";
    F8E3M4: AnyType, "f8E3M4 type";
    F8E8M0FNU: AnyType, "f8E8M0FNU type";
    F6E2M3FN: AnyType, "f6E2M3FN type";
    F6E3M2FN: AnyType, "f6E3M2FN type";
    F4E2M1FN: AnyType, "f4E2M1FN type";
}
