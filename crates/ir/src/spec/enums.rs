//! Enums and sets of flags, as `#[enumeration]` declares them.

use std::borrow::Cow;

use super::{DefSpec, Instance, params, required};
use crate::{ApInt, Attr, Context, IntegerAttr, IntegerType, Lazy, List, Type};

/// The cases of an enum, or the flags of a set.
pub struct EnumSpec {
    /// The name of the Rust type.
    pub name: &'static str,
    /// What messages call it. If this is empty, they list the cases or give the name.
    pub summary: &'static str,
    /// The width of the integer that stores it.
    pub width: u32,
    /// Each case's keyword and value. A flag with several bits stands for a group.
    pub cases: &'static [(&'static str, u64)],
    /// For a set of flags, what is printed between two.
    pub separator: Option<&'static str>,
}

/// An enum or a set of flags.
pub trait Enumeration: Copy + 'static {
    /// The cases.
    const SPEC: &'static EnumSpec;

    /// The integer that stands for this value.
    fn bits(self) -> u64;

    /// The value that `bits` stands for.
    fn from_bits(bits: u64) -> Option<Self>;

    /// How this value is written.
    #[inline]
    fn keyword(self) -> Cow<'static, str> {
        Self::SPEC.spell(self.bits())
    }

    /// The value that is written as `text`.
    #[inline]
    fn from_keyword(text: &str) -> Option<Self> {
        Self::from_bits(Self::SPEC.value_of(text.as_bytes())?)
    }
}

impl EnumSpec {
    /// The value of the one case that is written as `keyword`.
    #[inline]
    pub fn case(&self, keyword: &[u8]) -> Option<u64> {
        self.cases.iter().find(|case| case.0.as_bytes() == keyword).map(|case| case.1)
    }

    /// The keyword of the one case with the value `bits`.
    #[inline]
    pub fn keyword(&self, bits: u64) -> Option<&'static str> {
        self.cases.iter().find(|case| case.1 == bits).map(|case| case.0)
    }

    /// The value that is written as `text`, which may join several flags.
    pub fn value_of(&self, text: &[u8]) -> Option<u64> {
        let Some(separator) = self.separator else { return self.case(text) };
        if text.is_empty() {
            return Some(0);
        }
        let mut flags = str::from_utf8(text).ok()?.split(separator.trim());
        flags.try_fold(0, |bits, flag| Some(bits | self.case(flag.trim().as_bytes())?))
    }

    /// How `bits` is written. A group of flags that is all there goes by its own keyword.
    pub fn spell(&self, bits: u64) -> Cow<'static, str> {
        if let Some(keyword) = self.keyword(bits) {
            return keyword.into();
        }
        let groups = self.cases.iter().rev().filter(|case| case.1.count_ones() > 1);
        let singles = self.cases.iter().filter(|case| case.1.count_ones() == 1);
        let mut left = bits;
        let mut keywords = List::new();
        for &(keyword, value) in groups.chain(singles) {
            if left & value == value {
                left &= !value;
                keywords.push(keyword);
            }
        }
        keywords.join(self.separator.unwrap_or_default()).into()
    }

    /// All keywords, for a message.
    pub(crate) fn keywords(&self) -> String {
        self.cases.iter().map(|case| case.0).collect::<Vec<_>>().join(", ")
    }

    /// Completes "failed to satisfy constraint: ..." for the integer that stores it.
    pub fn integer_summary(&self) -> String {
        if !self.summary.is_empty() {
            return self.summary.into();
        }
        let values: Vec<_> = self.cases.iter().map(|case| case.1.to_string()).collect();
        format!("allowed {}-bit signless integer cases: {}", self.width, values.join(", "))
    }

    /// The same for the dialect attribute that stores it.
    pub fn attr_summary(&self) -> String {
        if self.summary.is_empty() { self.name } else { self.summary }.into()
    }

    /// Whether `attr` is an integer that stores a value of this enum.
    pub fn is_stored_in(&self, attr: Attr, cx: &Context) -> bool {
        let Some(integer) = attr.cast::<IntegerAttr>(cx) else { return false };
        let is_known = |bits: u64| match self.separator {
            Some(_) => self.cases.iter().fold(bits, |unknown, case| unknown & !case.1) == 0,
            None => self.keyword(bits).is_some(),
        };
        integer.ty(cx) == self.storage(cx) && integer.value(cx).to_u64().is_some_and(is_known)
    }

    #[inline]
    fn storage(&self, cx: &Context) -> Type {
        match self.width {
            32 => Type::I32,
            64 => Type::I64,
            width => IntegerType::get(cx, width).into(),
        }
    }

    /// The integer attribute for `bits`.
    pub fn to_integer(&self, bits: u64, cx: &Context) -> Attr {
        IntegerAttr::get(cx, self.storage(cx), ApInt::from_u64(self.width, bits)).into()
    }

    /// The attribute of the definition `def` for `bits`.
    pub fn to_attr(&self, def: &Lazy<DefSpec>, bits: u64, cx: &Context) -> Attr {
        Instance::unchecked(cx, def, &[Some(self.to_integer(bits, cx))]).into_attr(cx)
    }

    /// The bits in an attribute that `to_integer` or `to_attr` made.
    pub fn bits_in(attr: Attr, cx: &Context) -> u64 {
        let integer = attr.instance(cx).map_or(attr, |instance| required(params(Some(instance))[0]));
        IntegerAttr(integer).value(cx).to_u64().expect("an enum has at most 64 bits")
    }
}

/// The value of `E` in an attribute that was checked to hold one.
#[doc(hidden)]
#[inline]
pub fn enum_in<E: Enumeration>(attr: Attr, cx: &Context) -> E {
    E::from_bits(EnumSpec::bits_in(attr, cx)).unwrap_or_else(|| crate::handle::wrong_kind())
}

/// Makes an enum the kind of the integer, or of the dialect attribute, that stores it.
#[doc(hidden)]
#[macro_export]
macro_rules! enum_kind {
    ($name:ident as integer) => {
        $crate::enum_kind!(
            $name,
            <$crate::constraints::Keyword<$name> as $crate::spec::AttrKind>::CONSTRAINT,
            |spec, bits, cx| { spec.to_integer(bits, cx) }
        );
    };
    ($name:ident as attribute) => {
        $crate::enum_kind!(
            $name,
            &$crate::spec::AttrConstraint::defined::<$name>(
                || <$name as $crate::spec::Enumeration>::SPEC.attr_summary()
            ),
            |spec, bits, cx| spec.to_attr(&<$name as $crate::spec::Defined>::DEF, bits, cx)
        );
    };
    ($name:ident, $constraint:expr, |$spec:ident, $bits:ident, $cx:ident| $make:expr) => {
        impl $crate::spec::AttrKind for $name {
            type Value = Self;
            type Input<'a> = Self;
            const CONSTRAINT: &'static $crate::spec::AttrConstraint = $constraint;

            #[inline]
            fn read(attr: $crate::Attr, cx: &$crate::Context) -> Self {
                $crate::spec::enum_in(attr, cx)
            }

            #[inline]
            fn make(value: Self, $cx: &$crate::Context) -> $crate::Attr {
                let $spec = <Self as $crate::spec::Enumeration>::SPEC;
                let $bits = $crate::spec::Enumeration::bits(value);
                $make
            }

            #[inline]
            fn lend(value: &Self) -> Self {
                *value
            }
        }
    };
}

/// Gives a set of flags its operations.
#[doc(hidden)]
#[macro_export]
macro_rules! flag_set {
    ($name:ident) => {
        #[allow(dead_code)]
        impl $name {
            /// Whether every flag of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether no flag is set.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// This set, less the flags of `other`.
            #[inline]
            #[must_use]
            pub const fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl ::core::ops::BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl ::core::ops::BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }
    };
}
