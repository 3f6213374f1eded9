//! What the ops accept.

use terrace_ir::prelude::*;

use crate::{
    ArrayType, LValueType, PointerDifferenceType, PointerType, SignedSizeType, SizeType, VerbatimAttr, VerbatimType,
    held_type, is_supported,
};

type_kind!(
    /// A type that C or C++ can spell.
    pub CType: AnyType, "type supported by EmitC", |ty, cx| is_supported(ty, cx)
);

type_kind!(
    /// An integer of a width that C has.
    pub FixedInteger: AnyInteger, "integer type supported by EmitC",
    |ty, cx| matches!(ty.int_or_float_width(cx), Some(1 | 8 | 16 | 32 | 64))
);

/// An integer as wide as a pointer.
pub type PointerWide = OneOf<(Index, SizeType, SignedSizeType, PointerDifferenceType)>;

type_kind!(
    /// An integer, or a type that may be one.
    pub CInteger: OneOf<(FixedInteger, PointerWide, VerbatimType)>, "integer, index or opaque type supported by EmitC"
);

type_kind!(
    /// A number, or a type that may be one.
    pub CNumber: OneOf<(CInteger, F16, BF16, F32, F64)>,
    "floating-point type supported by EmitC or integer, index or opaque type supported by EmitC"
);

type_kind!(
    /// A place that may hold a struct.
    pub StructPlace: LValueType, "emitc.lvalue of EmitC opaque type values",
    |ty, cx| held_type(ty, cx).is_some_and(|held| held.is::<VerbatimType>(cx))
);

type_kind!(
    /// A place that may hold a pointer.
    pub PointerPlace: LValueType, "emitc.lvalue of EmitC opaque type or EmitC pointer type values",
    |ty, cx| held_type(ty, cx).is_some_and(|held| is_of_kind::<Either<VerbatimType, PointerType>>(held, cx))
);

/// What a variable's name stands for.
pub type Place = Either<ArrayType, LValueType>;

attr_kind!(
    /// What a constant or a variable starts as.
    pub Initializer: EitherAttr<VerbatimAttr, TypedAttr>, "An opaque attribute or TypedAttr instance"
);
