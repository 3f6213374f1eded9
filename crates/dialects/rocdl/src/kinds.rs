//! What fields accept, beyond the kinds of the `llvm` dialect.

use std::marker::PhantomData;

use terrace_ir::prelude::*;
use terrace_ir::spec::TypeKind;
use terrace_llvm::{PointerType, StructType};

type_kind!(
    /// A pointer to the memory of the whole device.
    pub GlobalPointer: PointerType, "LLVM pointer in address space 1", exactly |cx| PointerType::get(cx, 1)
);

type_kind!(
    /// A pointer to the memory of one workgroup.
    pub LocalPointer: PointerType, "LLVM pointer in address space 3", exactly |cx| PointerType::get(cx, 3)
);

type_kind!(
    /// A range of memory, with its stride and flags.
    pub BufferResource: PointerType, "LLVM pointer in address space 8", exactly |cx| PointerType::get(cx, 8)
);

type_kind!(
    /// A struct of two `i32`.
    pub WordPair: StructType, "LLVM struct of two i32", |ty, cx| StructType::assume(ty).elements(cx).eq([Type::I32; 2])
);

/// A vector of `N` values of `K`, which is a kind with one type.
pub struct Packed<K, const N: i64>(PhantomData<K>);

type_kind!(
    impl[K: TypeKind, const N: i64] Packed<K, N>: VectorType,
    format!("fixed-length vector of {} values of length {N}", (K::CONSTRAINT.summary)()),
    exactly |cx| VectorType::get(cx, &[N], K::CONSTRAINT.exact.expect("the kind has one type")(cx))
);
