//! Kinds of types that have no shape, and ways to combine kinds.

use std::marker::PhantomData;

use crate::spec::{TypeConstraint, TypeKind};
use crate::{
    ComplexType, Context, FloatType, FunctionType, IndexType, IntegerType, NoneType, TupleType, Type, type_kind,
};

/// Whether `ty` is of the kind `K`.
#[inline]
pub fn is_of_kind<K: TypeKind>(ty: Type, cx: &Context) -> bool {
    (K::CONSTRAINT.accepts)(ty, cx)
}

pub(super) fn summary<K: TypeKind>() -> String {
    (K::CONSTRAINT.summary)()
}

/// Makes builtin handles kinds.
macro_rules! handle_kinds {
    ($($handle:ident: $name:expr, $summary:literal;)*) => {$(
        impl TypeKind for $handle {
            const CONSTRAINT: &'static TypeConstraint = &TypeConstraint::of::<Self>($name, || $summary.into());
        }
    )*};
}
pub(super) use handle_kinds;

handle_kinds! {
    IntegerType: Some("builtin.integer"), "integer";
    FloatType: None, "floating-point";
    ComplexType: Some("builtin.complex"), "complex-type";
    FunctionType: Some("builtin.function"), "function type";
    TupleType: Some("builtin.tuple"), "tuple";
}

/// Declares kinds that hold one type.
macro_rules! exact_kinds {
    ($($(#[$doc:meta])* $name:ident = $ty:expr, $class:expr, $summary:literal;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        impl TypeKind for $name {
            const CONSTRAINT: &'static TypeConstraint = &TypeConstraint {
                summary: || $summary.into(),
                accepts: |ty, _| ty == $ty,
                exact: Some(|_| $ty),
                ..$class
            };
        }
    )*};
}

const INTEGER: TypeConstraint = *<IntegerType as TypeKind>::CONSTRAINT;
const FLOAT: TypeConstraint = *<FloatType as TypeKind>::CONSTRAINT;

exact_kinds! {
    /// `index`.
    Index = Type::INDEX, TypeConstraint::of::<IndexType>(Some("builtin.index"), String::new), "index";
    /// `i1`.
    I1 = Type::I1, INTEGER, "1-bit signless integer";
    /// `i8`.
    I8 = Type::I8, INTEGER, "8-bit signless integer";
    /// `i16`.
    I16 = Type::I16, INTEGER, "16-bit signless integer";
    /// `i32`.
    I32 = Type::I32, INTEGER, "32-bit signless integer";
    /// `i64`.
    I64 = Type::I64, INTEGER, "64-bit signless integer";
    /// `f16`.
    F16 = Type::F16, FLOAT, "16-bit float";
    /// `bf16`.
    BF16 = Type::BF16, *AnyType::CONSTRAINT, "bfloat16 type";
    /// `f32`.
    F32 = Type::F32, FLOAT, "32-bit float";
    /// `f64`.
    F64 = Type::F64, FLOAT, "64-bit float";
}

impl TypeKind for NoneType {
    const CONSTRAINT: &'static TypeConstraint = &TypeConstraint {
        exact: Some(|_| Type::NONE),
        ..TypeConstraint::of::<Self>(Some("builtin.none"), || "none type".into())
    };
}

/// Every type.
pub enum AnyType {}

impl TypeKind for AnyType {
    const CONSTRAINT: &'static TypeConstraint =
        &TypeConstraint { summary: || "any type".into(), accepts: |_, _| true, exact: None, def: None, class: None };
}

/// An integer of any width and signedness.
pub type AnyInteger = IntegerType;
/// A float of any format.
pub type AnyFloat = FloatType;
/// A complex number.
pub type AnyComplex = ComplexType;
/// A tuple.
pub type AnyTuple = TupleType;

type_kind!(
    /// `i32` and the like.
    pub AnySignlessInteger: IntegerType, "signless integer", |ty, cx| ty.is_signless_integer(cx)
);
type_kind!(
    /// `si32` and the like.
    pub AnySignedInteger: AnyType, "signed integer", |ty, cx| ty.is_signed_integer(cx)
);
type_kind!(
    /// `ui32` and the like.
    pub AnyUnsignedInteger: AnyType, "unsigned integer", |ty, cx| ty.is_unsigned_integer(cx)
);
type_kind!(
    /// A signless integer or `index`.
    pub SignlessIntegerOrIndex: AnyType, "signless integer or index", |ty, cx| ty.is_signless_int_or_index(cx)
);

/// A type of either kind. Nest it for more than two.
pub struct Either<A, B>(PhantomData<(A, B)>);
type_kind!(
    impl[A: TypeKind, B: TypeKind] Either<A, B>: AnyType,
    format!("{} or {}", summary::<A>(), summary::<B>()),
    |ty, cx| is_of_kind::<A>(ty, cx) || is_of_kind::<B>(ty, cx)
);

/// A complex number whose parts are of the kind `K`.
pub struct ComplexOf<K>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind] ComplexOf<K>: ComplexType,
    format!("complex type with {} elements", summary::<K>()),
    |ty, cx| is_of_kind::<K>(ComplexType(ty).element_type(cx), cx)
);
