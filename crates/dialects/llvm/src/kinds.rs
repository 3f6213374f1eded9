//! What fields accept, beyond the stock kinds.

use terrace_ir::prelude::*;

use crate::{
    AccessGroupAttr, AliasScopeAttr, ArrayType, LlvmFunctionType, PointerType, RoundingMode, StructType, TbaaTagAttr,
    VoidType, types,
};

type_kind!(
    /// Any type that LLVM has.
    pub LlvmType: AnyType, "LLVM dialect-compatible type", |ty, cx| types::is_compatible_outside(ty, cx)
);

type_kind!(
    /// A type that a value can have: not `void`, nor a function.
    pub PrimitiveType: LlvmType, "primitive LLVM type", |ty, cx| !ty.is::<VoidType>(cx) && !ty.is::<LlvmFunctionType>(cx)
);

type_kind!(
    /// A type that memory can hold.
    pub LoadableType: AnyType, "LLVM type with size", |ty, cx| types::is_loadable(ty, cx)
);

type_kind!(
    /// A struct or an array.
    pub AnyAggregate: Either<StructType, ArrayType>, "LLVM aggregate type"
);

type_kind!(
    /// Neither a struct nor an array.
    pub AnyNonAggregate: LlvmType,
    "LLVM-compatible non-aggregate type",
    |ty, cx| !ty.is::<StructType>(cx) && !ty.is::<ArrayType>(cx)
);

type_kind!(
    /// One of LLVM's floats.
    pub LlvmAnyFloat: AnyType, "floating point LLVM type", |ty, cx| types::is_float(ty, cx)
);

type_kind!(
    /// A pointer in address space 0.
    pub DefaultPointer: PointerType, "LLVM pointer in address space 0", exactly |cx| PointerType::get(cx, 0)
);

type_kind!(
    /// One of LLVM's vectors.
    pub LlvmAnyVector: VectorType, "LLVM dialect-compatible vector type", |ty, cx| types::is_vector(ty, cx)
);

type_kind!(
    /// A vector whose length does not depend on the hardware.
    pub LlvmAnyFixedVector: LlvmAnyVector,
    "LLVM dialect-compatible fixed-length vector type",
    |ty, cx| !VectorType::assume(ty).is_scalable(cx)
);

/// One of LLVM's vectors, with elements of the kind `K`.
pub struct LlvmVectorOf<K>(std::marker::PhantomData<K>);

type_kind!(
    impl[K: terrace_ir::spec::TypeKind] LlvmVectorOf<K>: Holding<LlvmAnyVector, K>,
    format!("LLVM dialect-compatible vector of {}", (K::CONSTRAINT.summary)())
);

/// A scalar of the kind `K`, or one of LLVM's vectors of them.
pub type ScalarOrVectorOf<K> = Either<K, LlvmVectorOf<K>>;

/// Signless integers, one or a vector.
pub type Integers = ScalarOrVectorOf<AnySignlessInteger>;

/// Floats, one or a vector.
pub type Floats = ScalarOrVectorOf<LlvmAnyFloat>;

/// Pointers, one or a vector.
pub type Pointers = ScalarOrVectorOf<PointerType>;

attr_kind!(
    /// The groups that an access belongs to.
    pub AccessGroupArrayAttr: ArrayOf<AccessGroupAttr>, "LLVM dialect access group metadata array"
);

attr_kind!(
    /// A list of alias scopes.
    pub AliasScopeArrayAttr: ArrayOf<AliasScopeAttr>, "LLVM dialect alias scope array"
);

attr_kind!(
    /// The source types that an access may be to.
    pub TbaaTagArrayAttr: ArrayOf<TbaaTagAttr>, "LLVM dialect TBAA tag metadata array"
);

attr_kind!(
    /// Any rounding mode but `invalid`.
    pub ValidRoundingMode: RoundingMode, "valid LLVM rounding mode", |mode, _cx| mode != RoundingMode::Invalid
);
