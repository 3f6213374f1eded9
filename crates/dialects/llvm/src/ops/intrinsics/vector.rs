//! The intrinsics on whole vectors and on matrices.

use terrace_ir::prelude::*;

use crate::{FastmathFlags, LlvmAnyVector, LlvmType, LlvmVectorOf, PointerType, verify};

op_family! {
    #[op(Pure, SameOperandsAndResultElementType)]
    struct _ {
        #[name("in")]
        input: Operand<LlvmVectorOf<AnySignlessInteger>>,
        res: Output<LlvmType>,
    }

    /// The sum of the elements.
    VectorReduceAdd("llvm.intr.vector.reduce.add");
    /// The product of the elements.
    VectorReduceMul("llvm.intr.vector.reduce.mul");
    /// The bits that all elements have.
    VectorReduceAnd("llvm.intr.vector.reduce.and");
    /// The bits that any element has.
    VectorReduceOr("llvm.intr.vector.reduce.or");
    /// The bits that an odd number of elements have.
    VectorReduceXor("llvm.intr.vector.reduce.xor");
    /// The greatest element, read as signed.
    VectorReduceSmax("llvm.intr.vector.reduce.smax");
    /// The least element, read as signed.
    VectorReduceSmin("llvm.intr.vector.reduce.smin");
    /// The greatest element, read as unsigned.
    VectorReduceUmax("llvm.intr.vector.reduce.umax");
    /// The least element, read as unsigned.
    VectorReduceUmin("llvm.intr.vector.reduce.umin");
}

op_family! {
    #[op(Pure, SameOperandsAndResultElementType)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        #[name("in")]
        input: Operand<LlvmVectorOf<AnyFloat>>,
        #[name("fastmathFlags")]
        fastmath_flags: Defaulted<FastmathFlags>,
        res: Output<LlvmType>,
    }

    /// The greatest element that is not NaN.
    VectorReduceFmax("llvm.intr.vector.reduce.fmax");
    /// The least element that is not NaN.
    VectorReduceFmin("llvm.intr.vector.reduce.fmin");
    /// The greatest element, or NaN if any is.
    VectorReduceFmaximum("llvm.intr.vector.reduce.fmaximum");
    /// The least element, or NaN if any is.
    VectorReduceFminimum("llvm.intr.vector.reduce.fminimum");
}

op_family! {
    #[op(Pure, SameOperandsAndResultElementType)]
    struct _ {
        start_value: Operand<AnyFloat>,
        input: Operand<LlvmVectorOf<AnyFloat>>,
        #[name("fastmathFlags")]
        fastmath_flags: Defaulted<FastmathFlags>,
        res: Output<LlvmType>,
    }

    /// Adds the elements to a start value, in order unless `reassoc` is set.
    VectorReduceFadd("llvm.intr.vector.reduce.fadd");
    /// Multiplies a start value by the elements, in order unless `reassoc` is set.
    VectorReduceFmul("llvm.intr.vector.reduce.fmul");
}

/// A vector with a run of its elements replaced by a shorter vector.
#[op("llvm.intr.vector.insert", Pure, verify = verify::vector_insert)]
#[syntax("$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)")]
pub struct VectorInsert {
    dstvec: Operand<LlvmAnyVector>,
    srcvec: Operand<LlvmAnyVector>,
    pos: Property<I64Attr>,
    #[same_type(dstvec)]
    res: Output<LlvmAnyVector>,
}

/// A run of a vector's elements.
#[op("llvm.intr.vector.extract", Pure, verify = verify::vector_extract)]
#[syntax("$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)")]
pub struct VectorExtract {
    srcvec: Operand<LlvmAnyVector>,
    pos: Property<I64Attr>,
    res: Output<LlvmAnyVector>,
}

/// The elements of two vectors by turns.
#[op("llvm.intr.vector.interleave2", Pure, verify = verify::interleave)]
pub struct VectorInterleave2 {
    vec1: Operand<LlvmAnyVector>,
    #[same_type(vec1)]
    vec2: Operand<LlvmAnyVector>,
    res: Output<LlvmType>,
}

/// The even and the odd elements, as a pair of vectors.
#[op("llvm.intr.vector.deinterleave2", Pure)]
pub struct VectorDeinterleave2 {
    vec: Operand<LlvmAnyVector>,
    res: Output<LlvmType>,
}

/// The factor by which the hardware multiplies scalable vectors.
#[op("llvm.intr.vscale")]
pub struct Vscale {
    res: Output<LlvmType>,
}

/// The vector 0, 1, 2 and so on.
#[op("llvm.intr.stepvector", Pure)]
#[syntax("attr-dict `:` type($res)")]
pub struct StepVector {
    res: Output<LlvmVectorOf<AnySignlessInteger>>,
}

/// For each lane `i`, whether `base + i` is below `n`.
#[op("llvm.intr.get.active.lane.mask", Pure)]
#[syntax("$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)")]
pub struct GetActiveLaneMask {
    base: Operand<AnySignlessInteger>,
    n: Operand<AnySignlessInteger>,
    res: Output<LlvmType>,
}

/// Reads consecutive elements where the mask is set.
#[op("llvm.intr.masked.load")]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct MaskedLoad {
    data: Operand<PointerType>,
    mask: Operand<LlvmVectorOf<I1>>,
    pass_thru: OptionalOperand<LlvmAnyVector>,
    alignment: Property<I32Attr>,
    nontemporal: Flag,
    res: Output<LlvmAnyVector>,
}

/// Writes consecutive elements where the mask is set.
#[op("llvm.intr.masked.store")]
#[syntax("$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` qualified(type($data))")]
pub struct MaskedStore {
    value: Operand<LlvmAnyVector>,
    data: Operand<PointerType>,
    mask: Operand<LlvmVectorOf<I1>>,
    alignment: Property<I32Attr>,
}

/// Reads through each pointer where the mask is set.
#[op("llvm.intr.masked.gather", verify = verify::gather)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct MaskedGather {
    ptrs: Operand<LlvmVectorOf<PointerType>>,
    mask: Operand<LlvmVectorOf<I1>>,
    pass_thru: Operands<LlvmAnyVector>,
    alignment: Property<I32Attr>,
    res: Output<LlvmAnyVector>,
}

/// Writes through each pointer where the mask is set.
#[op("llvm.intr.masked.scatter", verify = verify::scatter)]
#[syntax("$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)")]
pub struct MaskedScatter {
    value: Operand<LlvmAnyVector>,
    ptrs: Operand<LlvmVectorOf<PointerType>>,
    mask: Operand<LlvmVectorOf<I1>>,
    alignment: Property<I32Attr>,
}

/// Spreads consecutive elements from memory over the lanes where the mask is set.
#[op("llvm.intr.masked.expandload")]
pub struct MaskedExpandLoad {
    ptr: Operand<PointerType>,
    mask: Operand<LlvmVectorOf<I1>>,
    passthru: Operand<LlvmAnyVector>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    res: Output<LlvmType>,
}

/// Packs the lanes where the mask is set into consecutive memory.
#[op("llvm.intr.masked.compressstore")]
pub struct MaskedCompressStore {
    value: Operand<LlvmAnyVector>,
    ptr: Operand<PointerType>,
    mask: Operand<LlvmVectorOf<I1>>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
}

/// Reads a matrix whose columns lie `stride` elements apart.
#[op("llvm.intr.matrix.column.major.load")]
#[syntax(
    "$data `,` `<` `stride` `=` $stride `>` attr-dict`:` type($res) `from` qualified(type($data))",
    "`stride` type($stride)"
)]
pub struct MatrixColumnMajorLoad {
    data: Operand<PointerType>,
    stride: Operand<AnySignlessInteger>,
    #[name("isVolatile")]
    is_volatile: Property<I1Attr>,
    rows: Property<I32Attr>,
    columns: Property<I32Attr>,
    res: Output<LlvmAnyVector>,
}

/// Writes a matrix with its columns `stride` elements apart.
#[op("llvm.intr.matrix.column.major.store")]
#[syntax(
    "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict`:` type($matrix) `to`",
    "qualified(type($data)) `stride` type($stride)"
)]
pub struct MatrixColumnMajorStore {
    matrix: Operand<LlvmAnyVector>,
    data: Operand<PointerType>,
    stride: Operand<AnySignlessInteger>,
    #[name("isVolatile")]
    is_volatile: Property<I1Attr>,
    rows: Property<I32Attr>,
    columns: Property<I32Attr>,
}

/// The product of two matrices, each held by columns in a vector.
#[op("llvm.intr.matrix.multiply")]
#[syntax("$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)")]
pub struct MatrixMultiply {
    lhs: Operand<LlvmAnyVector>,
    rhs: Operand<LlvmAnyVector>,
    lhs_rows: Property<I32Attr>,
    lhs_columns: Property<I32Attr>,
    rhs_columns: Property<I32Attr>,
    res: Output<LlvmAnyVector>,
}

/// A matrix with its rows and columns swapped.
#[op("llvm.intr.matrix.transpose")]
#[syntax("$matrix attr-dict `:` type($matrix) `into` type($res)")]
pub struct MatrixTranspose {
    matrix: Operand<LlvmAnyVector>,
    rows: Property<I32Attr>,
    columns: Property<I32Attr>,
    res: Output<LlvmAnyVector>,
}
