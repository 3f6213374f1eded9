//! What fields accept, beyond the stock kinds.

use terrace_ir::prelude::*;
use terrace_llvm::PointerType;

type_kind!(
    /// LLVM pointer in address space 0.
    pub GenericPointer: PointerType,
    "LLVM pointer in address space 0",
    exactly |cx| PointerType::get(cx, 0)
);

type_kind!(
    /// LLVM pointer in address space 3.
    pub SharedPointer: PointerType,
    "LLVM pointer in address space 3",
    exactly |cx| PointerType::get(cx, 3)
);

type_kind!(
    /// LLVM pointer in address space 7.
    pub SharedClusterPointer: PointerType,
    "LLVM pointer in address space 7",
    exactly |cx| PointerType::get(cx, 7)
);

type_kind!(
    /// LLVM pointer in address space 3 or LLVM pointer in address space 7.
    pub AnySharedPointer: Either<SharedPointer, SharedClusterPointer>,
    "LLVM pointer in address space 3 or LLVM pointer in address space 7"
);

type_kind!(
    /// LLVM pointer in address space 0 or LLVM pointer in address space 3 or LLVM pointer in address space 7.
    pub MBarrierArriveAddr: OneOf<(GenericPointer, SharedPointer, SharedClusterPointer)>,
    "LLVM pointer in address space 0 or LLVM pointer in address space 3 or LLVM pointer in address space 7"
);

type_kind!(
    /// LLVM pointer in address space 1.
    pub GlobalPointer: PointerType,
    "LLVM pointer in address space 1",
    exactly |cx| PointerType::get(cx, 1)
);

type_kind!(
    /// Vector of 8-bit signless integer values of length 2.
    pub VectorOfI8Length2: VectorOfNonZeroRankOf<I8>,
    "vector of 8-bit signless integer values of length 2",
    |ty, cx| ty.known_element_count(cx) == Some(2)
);

type_kind!(
    /// Vector of 16-bit float values of length 2.
    pub VectorOfF16Length2: VectorOfNonZeroRankOf<F16>,
    "vector of 16-bit float values of length 2",
    |ty, cx| ty.known_element_count(cx) == Some(2)
);

type_kind!(
    /// Vector of bfloat16 type values of length 2.
    pub VectorOfBF16Length2: VectorOfNonZeroRankOf<BF16>,
    "vector of bfloat16 type values of length 2",
    |ty, cx| ty.known_element_count(cx) == Some(2)
);

type_kind!(
    /// Vector of 32-bit float values of length 4.
    pub VectorOfF32Length4: VectorOfNonZeroRankOf<F32>,
    "vector of 32-bit float values of length 4",
    |ty, cx| ty.known_element_count(cx) == Some(4)
);

type_kind!(
    /// Vector of 8-bit signless integer values of length 4.
    pub VectorOfI8Length4: VectorOfNonZeroRankOf<I8>,
    "vector of 8-bit signless integer values of length 4",
    |ty, cx| ty.known_element_count(cx) == Some(4)
);

type_kind!(
    /// LLVM pointer in address space 5.
    pub LocalPointer: PointerType,
    "LLVM pointer in address space 5",
    exactly |cx| PointerType::get(cx, 5)
);

type_kind!(
    /// LLVM pointer in address space 4.
    pub ConstPointer: PointerType,
    "LLVM pointer in address space 4",
    exactly |cx| PointerType::get(cx, 4)
);

type_kind!(
    /// LLVM pointer in address space 1 or LLVM pointer in address space 5 or LLVM pointer in address space 0 or
    /// LLVM pointer in address space 4.
    pub PrefetchAddr: OneOf<(GlobalPointer, LocalPointer, GenericPointer, ConstPointer)>,
    "LLVM pointer in address space 1 or LLVM pointer in address space 5 or LLVM pointer in address space 0 or LLVM pointer in address space 4"
);

type_kind!(
    /// LLVM pointer in address space 0 or LLVM pointer in address space 7.
    pub GenericOrClusterPointer: Either<GenericPointer, SharedClusterPointer>,
    "LLVM pointer in address space 0 or LLVM pointer in address space 7"
);

type_kind!(
    /// LLVM pointer type or LLVM pointer in address space 3.
    pub AnyPointer: Either<PointerType, SharedPointer>,
    "LLVM pointer type or LLVM pointer in address space 3"
);

type_kind!(
    /// LLVM pointer in address space 6.
    pub TensorPointer: PointerType,
    "LLVM pointer in address space 6",
    exactly |cx| PointerType::get(cx, 6)
);

type_kind!(
    /// Vector of 32-bit signless integer values of length 2/4/8/16/32/64/128.
    pub VectorOfI32: VectorOfNonZeroRankOf<I32>,
    "vector of 32-bit signless integer values of length 2/4/8/16/32/64/128",
    |ty, cx| matches!(ty.known_element_count(cx), Some(2 | 4 | 8 | 16 | 32 | 64 | 128))
);

type_kind!(
    /// Vector of 16-bit signless integer values of length 2.
    pub VectorOfI16Length2: VectorOfNonZeroRankOf<I16>,
    "vector of 16-bit signless integer values of length 2",
    |ty, cx| ty.known_element_count(cx) == Some(2)
);

type_kind!(
    /// Fixed-length vector of 32-bit signless integer values of length 4/8.
    pub VectorOfI32Length4Or8: Holding<AnyFixedVector, I32>,
    "fixed-length vector of 32-bit signless integer values of length 4/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(4 | 8))
);
