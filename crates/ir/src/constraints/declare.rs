//! The macros that declare kinds.

use crate::spec::{AttrConstraint, AttrForm, Defined, TypeClass, TypeConstraint, is_instance};
use crate::{Attr, Context, Handle, Type};

/// Declares a kind of type: a wider kind, what messages call it, and perhaps a further condition,
/// or `exactly` and the one type that it holds.
///
/// ```
/// # use terrace_ir::{type_kind, constraints::*};
/// type_kind!(
///     /// An integer of whole bytes.
///     pub Bytes: AnyInteger, "whole bytes", |ty, cx| ty.int_or_float_width(cx).is_some_and(|bits| bits % 8 == 0)
/// );
/// type_kind!(Number: Either<AnyInteger, AnyFloat>, "number");
/// ```
#[macro_export]
macro_rules! type_kind {
    (impl[$($generics:tt)*] $name:ty: $wider:ty, $summary:expr, exactly |$cx:pat_param| $only:expr $(,)?) => {
        impl<$($generics)*> $crate::spec::TypeKind for $name {
            const CONSTRAINT: &'static $crate::spec::TypeConstraint = &$crate::spec::TypeConstraint {
                summary: || ::std::string::String::from($summary),
                accepts: |ty, $cx| ty == $crate::Type::from($only),
                exact: Some(|$cx| $crate::Type::from($only)),
                ..*<$wider as $crate::spec::TypeKind>::CONSTRAINT
            };
        }
    };
    (
        impl[$($generics:tt)*] $name:ty: $wider:ty,
        $summary:expr $(, |$ty:pat_param, $cx:pat_param| $condition:expr)? $(,)?
    ) => {
        impl<$($generics)*> $crate::spec::TypeKind for $name {
            const CONSTRAINT: &'static $crate::spec::TypeConstraint = &$crate::spec::TypeConstraint {
                summary: || ::std::string::String::from($summary),
                $(accepts: |ty, cx| {
                    (<$wider as $crate::spec::TypeKind>::CONSTRAINT.accepts)(ty, cx) && {
                        let ($ty, $cx) = (ty, cx);
                        $condition
                    }
                },)?
                ..*<$wider as $crate::spec::TypeKind>::CONSTRAINT
            };
        }
    };
    ($(#[$doc:meta])* $vis:vis $name:ident: $($rest:tt)+) => {
        $(#[$doc])*
        $vis enum $name {}
        $crate::type_kind!(impl[] $name: $($rest)+);
    };
}

/// Declares a kind of attribute: a wider kind, whose Rust value and syntax it shares, what messages call it,
/// and perhaps a further condition on the value.
///
/// ```
/// # use terrace_ir::{attr_kind, constraints::*};
/// attr_kind!(
///     /// A number of lanes.
///     pub Lanes: I32Attr, "even number of lanes", |lanes, _cx| lanes % 2 == 0
/// );
/// attr_kind!(Names: ArrayOf<StrAttr>, "list of names");
/// ```
#[macro_export]
macro_rules! attr_kind {
    (
        impl[$($generics:tt)*] $name:ty: $wider:ty,
        $summary:expr $(, |$value:pat_param, $cx:pat_param| $condition:expr)? $(,)?
    ) => {
        impl<$($generics)*> $crate::spec::AttrKind for $name {
            type Value = <$wider as $crate::spec::AttrKind>::Value;
            type Input<'a> = <$wider as $crate::spec::AttrKind>::Input<'a>;
            const CONSTRAINT: &'static $crate::spec::AttrConstraint = &$crate::spec::AttrConstraint {
                summary: || ::std::string::String::from($summary),
                $(accepts: |attr, cx| {
                    (<$wider as $crate::spec::AttrKind>::CONSTRAINT.accepts)(attr, cx) && {
                        let ($value, $cx) = (<$wider as $crate::spec::AttrKind>::read(attr, cx), cx);
                        $condition
                    }
                },)?
                ..*<$wider as $crate::spec::AttrKind>::CONSTRAINT
            };

            #[inline]
            fn read(attr: $crate::Attr, cx: &$crate::Context) -> Self::Value {
                <$wider as $crate::spec::AttrKind>::read(attr, cx)
            }

            #[inline]
            fn make(value: Self::Input<'_>, cx: &$crate::Context) -> $crate::Attr {
                <$wider as $crate::spec::AttrKind>::make(value, cx)
            }

            #[inline]
            fn lend(value: &Self::Value) -> Self::Input<'_> {
                <$wider as $crate::spec::AttrKind>::lend(value)
            }
        }
    };
    ($(#[$doc:meta])* $vis:vis $name:ident: $($rest:tt)+) => {
        $(#[$doc])*
        $vis enum $name {}
        $crate::attr_kind!(impl[] $name: $($rest)+);
    };
}

/// Implements `AttrKind` for a kind whose value is `Copy`.
#[doc(hidden)]
#[macro_export]
macro_rules! copied_attr_kind {
    (
        impl[$($generics:tt)*] $name:ty => $value:ty, $constraint:expr,
        |$attr:pat_param, $read_cx:pat_param| $read:expr, |$input:pat_param, $make_cx:pat_param| $make:expr $(,)?
    ) => {
        impl<$($generics)*> $crate::spec::AttrKind for $name {
            type Value = $value;
            type Input<'a> = $value;
            const CONSTRAINT: &'static $crate::spec::AttrConstraint = &$constraint;

            #[inline]
            fn read($attr: $crate::Attr, $read_cx: &$crate::Context) -> $value {
                $read
            }

            #[inline]
            fn make($input: $value, $make_cx: &$crate::Context) -> $crate::Attr {
                $make
            }

            #[inline]
            fn lend(value: &$value) -> $value {
                *value
            }
        }
    };
}

/// Makes the handle of a dialect's attribute a kind.
#[doc(hidden)]
#[macro_export]
macro_rules! defined_attr_kind {
    ($name:ident, $summary:expr) => {
        $crate::copied_attr_kind!(
            impl[] $name => $name,
            $crate::spec::AttrConstraint::defined::<$name>(|| $summary.into()),
            |attr, _| $name(attr),
            |value, _| value.0,
        );
    };
}

/// Makes the handle of a dialect's type a kind of type, and the kind of a parameter that holds one.
#[doc(hidden)]
#[macro_export]
macro_rules! defined_type_kind {
    ($name:ident, $summary:expr, $exact:expr) => {
        impl $crate::spec::TypeKind for $name {
            const CONSTRAINT: &'static $crate::spec::TypeConstraint = &$crate::spec::TypeConstraint {
                exact: $exact,
                def: Some(<$name as $crate::spec::Defined>::DEF),
                ..$crate::spec::TypeConstraint::of::<$name>(None, || $summary.into())
            };
        }

        $crate::copied_attr_kind!(
            impl[] $name => $name,
            $crate::spec::AttrConstraint {
                form: $crate::spec::AttrForm::StrippedType(<$name as $crate::spec::Defined>::DEF),
                ..*<$crate::constraints::TypeAttrOf<$name> as $crate::spec::AttrKind>::CONSTRAINT
            },
            |attr, cx| $name(<$crate::Type as $crate::spec::AttrKind>::read(attr, cx)),
            |value, cx| <$crate::Type as $crate::spec::AttrKind>::make(value.0, cx),
        );
    };
}

impl TypeConstraint {
    /// All types that the handle `H` matches. `name` is that of their definition, if they share one.
    pub const fn of<H: Handle<Base = Type>>(name: Option<&'static str>, summary: fn() -> String) -> Self {
        let class = Some(TypeClass { name, matches: H::matches });
        Self { summary, accepts: H::matches, exact: None, def: None, class }
    }
}

impl AttrConstraint {
    /// All attributes of one sort.
    pub const fn new(summary: fn() -> String, class: fn(Attr, &Context) -> bool, form: AttrForm) -> Self {
        Self { summary, accepts: class, class, form }
    }

    /// All attributes of the definition `D`.
    pub const fn defined<D: Defined>(summary: fn() -> String) -> Self {
        Self::new(summary, |attr, cx| is_instance(attr.instance(cx), D::DEF.identity, cx), AttrForm::Stripped(D::DEF))
    }
}
