//! Plain Rust values as kinds, mostly for the parameters of types and attributes.

use std::marker::PhantomData;

use super::numbers::signed_bits;
use super::{AnyAttr, I64Attr};
use crate::spec::{AttrConstraint, AttrForm, AttrKind, Enumeration, enum_in};
use crate::{
    AffineMap, AffineMapAttr, Attr, BoolAttr, Context, Handle, IntegerSet, IntegerSetAttr, Name, Parser, Printer,
    Result, StringAttr, TokenKind, Type, TypeAttr, attr_kind, copied_attr_kind,
};

attr_kind!(impl[] Attr: AnyAttr, "any attribute");
attr_kind!(impl[] Name: StringAttr, "string");

copied_attr_kind!(
    impl[] Type => Type,
    AttrConstraint::new(
        || "type".into(),
        TypeAttr::matches,
        AttrForm::Own {
            starts: |p| p.at_type(),
            parse: |p| p.ty().map(|ty| Self::make(ty, p)),
            print: |attr, p| {
                p.ty(Self::read(attr, p.cx()));
            },
        },
    ),
    |attr, cx| TypeAttr::read(attr, cx),
    |ty, cx| TypeAttr::make(ty, cx),
);

pub(super) fn parse_bool(p: &mut Parser) -> Result<bool> {
    let token = p.token();
    match p.integer::<i64>()? {
        value @ (0 | 1) => Ok(value == 1),
        _ => Err(p.error_at(token, "expected 'true' or 'false'")),
    }
}

pub(super) fn print_bool(p: &mut Printer, value: bool) {
    p.str(if value { "true" } else { "false" });
}

pub(super) fn print_integer(p: &mut Printer, value: impl itoa::Integer) {
    p.int(value);
}

fn at_integer(p: &Parser) -> bool {
    matches!(p.peek(), TokenKind::Integer | TokenKind::Minus)
}

copied_attr_kind!(
    impl[] bool => bool,
    AttrConstraint {
        form: AttrForm::Own {
            starts: |p| p.at("true") || p.at("false") || at_integer(p),
            parse: |p| parse_bool(p).map(|value| Self::make(value, p)),
            print: |attr, p| print_bool(p, attr == Attr::TRUE),
        },
        ..*BoolAttr::CONSTRAINT
    },
    |attr, cx| BoolAttr::read(attr, cx),
    |value, cx| BoolAttr::make(value, cx),
);

/// Makes Rust's integers kinds. Each is stored as an `i64`, and written as a bare number.
macro_rules! integers {
    ($($integer:ident),*) => {$(
        copied_attr_kind!(
            impl[] $integer => $integer,
            AttrConstraint {
                summary: || concat!("integer that fits in ", stringify!($integer)).into(),
                accepts: |attr, cx| {
                    (I64Attr::CONSTRAINT.accepts)(attr, cx) && Self::read(attr, cx) as i64 == signed_bits(attr, cx)
                },
                form: AttrForm::Own {
                    starts: at_integer,
                    parse: |p| p.integer().map(|value| Self::make(value, p)),
                    print: |attr, p| print_integer(p, Self::read(attr, p.cx())),
                },
                ..*I64Attr::CONSTRAINT
            },
            |attr, cx| signed_bits(attr, cx) as $integer,
            |value, cx| I64Attr::make(value as i64, cx),
        );
    )*};
}

integers!(u8, u16, u32, u64, i32, i64);

/// Makes a value that is too large to copy the kind of the attribute that holds it.
macro_rules! cloned {
    ($($value:ident in $handle:ident),*) => {$(
        impl AttrKind for $value {
            type Value = Self;
            type Input<'a> = &'a Self;
            const CONSTRAINT: &'static AttrConstraint = $handle::CONSTRAINT;

            fn read(attr: Attr, cx: &Context) -> Self {
                $handle(attr).value(cx).clone()
            }

            fn make(value: &Self, cx: &Context) -> Attr {
                $handle::get(cx, value.clone()).into()
            }

            #[inline]
            fn lend(value: &Self) -> &Self {
                value
            }
        }
    )*};
}

cloned!(AffineMap in AffineMapAttr, IntegerSet in IntegerSetAttr);

/// The enum `E`, stored as an integer and written as a bare keyword, even if `E` has an attribute of its own.
pub struct Keyword<E>(PhantomData<E>);

copied_attr_kind!(
    impl[E: Enumeration] Keyword<E> => E,
    AttrConstraint::new(
        || E::SPEC.integer_summary(),
        |attr, cx| E::SPEC.is_stored_in(attr, cx),
        AttrForm::Keyword(E::SPEC),
    ),
    |attr, cx| enum_in(attr, cx),
    |value, cx| E::SPEC.to_integer(value.bits(), cx),
);

/// The same as [`Keyword<E>`], except that an op's syntax writes several flags without quotes around them.
pub struct Unquoted<E>(PhantomData<E>);

copied_attr_kind!(
    impl[E: Enumeration] Unquoted<E> => E,
    AttrConstraint {
        form: AttrForm::Own {
            starts: |p| Keyword::<E>::CONSTRAINT.is_next(p),
            parse: |p| Keyword::<E>::CONSTRAINT.parse(p),
            print: |attr, p| Keyword::<E>::CONSTRAINT.print(attr, p),
        },
        ..*Keyword::<E>::CONSTRAINT
    },
    |attr, cx| enum_in(attr, cx),
    |value, cx| Keyword::make(value, cx),
);
