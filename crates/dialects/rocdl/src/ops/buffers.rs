//! Accesses through a buffer resource, which checks their bounds.

use terrace_ir::prelude::*;
use terrace_llvm::{AliasScopeArrayAttr, LlvmType, PointerType, TbaaTagArrayAttr};

use crate::{BufferResource, LocalPointer};

/// Describes a range of memory as a buffer resource.
#[op("rocdl.make.buffer.rsrc", Pure)]
#[syntax("operands attr-dict `:` type($base) `to` type($res)")]
pub struct MakeBufferRsrc {
    base: Operand<PointerType>,
    stride: Operand<I16>,
    #[name("numRecords")]
    num_records: Operand<I64>,
    flags: Operand<I32>,
    res: Output<PointerType>,
}

/// Copies from a buffer to local memory.
#[op("rocdl.raw.ptr.buffer.load.lds")]
#[syntax("operands attr-dict")]
pub struct RawPtrBufferLoadLds {
    #[reads]
    rsrc: Operand<BufferResource>,
    #[name("ldsPtr")]
    #[writes]
    lds_ptr: Operand<LocalPointer>,
    size: Operand<I32>,
    voffset: Operand<I32>,
    soffset: Operand<I32>,
    offset: Operand<I32>,
    aux: Operand<I32>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
}

/// Reads from the buffer that a pointer describes.
#[op("rocdl.raw.ptr.buffer.load")]
#[syntax("operands attr-dict `:` type($res)")]
pub struct RawPtrBufferLoad {
    #[reads]
    rsrc: Operand<BufferResource>,
    offset: Operand<I32>,
    soffset: Operand<I32>,
    aux: Operand<I32>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    res: Output<LlvmType>,
}

/// Writes to the buffer that a pointer describes.
#[op("rocdl.raw.ptr.buffer.store")]
#[syntax("operands attr-dict `:` type($vdata)")]
pub struct RawPtrBufferStore {
    vdata: Operand<LlvmType>,
    #[writes]
    rsrc: Operand<BufferResource>,
    offset: Operand<I32>,
    soffset: Operand<I32>,
    aux: Operand<I32>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
}

/// Compares and swaps, in one step, in the buffer that a pointer describes.
#[op("rocdl.raw.ptr.buffer.atomic.cmpswap")]
#[syntax("operands attr-dict `:` type($res)")]
pub struct RawPtrBufferAtomicCmpSwap {
    #[same_type(res)]
    src: Operand<LlvmType>,
    #[same_type(res)]
    cmp: Operand<LlvmType>,
    #[reads]
    #[writes]
    rsrc: Operand<BufferResource>,
    offset: Operand<I32>,
    soffset: Operand<I32>,
    aux: Operand<I32>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    res: Output<LlvmType>,
}

op_family! {
    #[op()]
    #[syntax("operands attr-dict `:` type($vdata)")]
    struct _ {
        vdata: Operand<LlvmType>,
        #[reads]
        #[writes]
        rsrc: Operand<BufferResource>,
        offset: Operand<I32>,
        soffset: Operand<I32>,
        aux: Operand<I32>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
    }

    /// Keeps the greater float, in one step, in the buffer that a pointer describes.
    RawPtrBufferAtomicFmax("rocdl.raw.ptr.buffer.atomic.fmax");
    /// Keeps the greater signed integer, in one step, in the buffer that a pointer describes.
    RawPtrBufferAtomicSmax("rocdl.raw.ptr.buffer.atomic.smax");
    /// Keeps the lesser unsigned integer, in one step, in the buffer that a pointer describes.
    RawPtrBufferAtomicUmin("rocdl.raw.ptr.buffer.atomic.umin");
    /// Adds a float, in one step, in the buffer that a pointer describes.
    RawPtrBufferAtomicFadd("rocdl.raw.ptr.buffer.atomic.fadd");
}

/// Reads from the buffer that a vector of four words describes.
#[op("rocdl.raw.buffer.load")]
#[syntax(
    "operands attr-dict `:` type($res)",
    "`` custom<Addressing>(type($rsrc), type($offset), type($soffset), type($aux))"
)]
pub struct RawBufferLoad {
    rsrc: Operand<LlvmType>,
    offset: Operand<LlvmType>,
    soffset: Operand<LlvmType>,
    aux: Operand<LlvmType>,
    res: Output<LlvmType>,
}

op_family! {
    #[op()]
    #[syntax(
        "operands attr-dict `:` type($vdata)",
        "`` custom<Addressing>(type($rsrc), type($offset), type($soffset), type($aux))"
    )]
    struct _ {
        vdata: Operand<LlvmType>,
        rsrc: Operand<LlvmType>,
        offset: Operand<LlvmType>,
        soffset: Operand<LlvmType>,
        aux: Operand<LlvmType>,
    }

    /// Writes to the buffer that a vector of four words describes.
    RawBufferStore("rocdl.raw.buffer.store");
    /// Adds a float, in one step, in the buffer that a vector of four words describes.
    RawBufferAtomicFAdd("rocdl.raw.buffer.atomic.fadd");
    /// Keeps the greater float, in one step, in the buffer that a vector of four words describes.
    RawBufferAtomicFMax("rocdl.raw.buffer.atomic.fmax");
    /// Keeps the greater signed integer, in one step, in the buffer that a vector of four words describes.
    RawBufferAtomicSMax("rocdl.raw.buffer.atomic.smax");
    /// Keeps the lesser unsigned integer, in one step, in the buffer that a vector of four words describes.
    RawBufferAtomicUMin("rocdl.raw.buffer.atomic.umin");
}

/// Compares and swaps, in one step, in the buffer that a vector of four words describes.
#[op("rocdl.raw.buffer.atomic.cmpswap")]
#[syntax("attr-dict `(` operands `)` `:` type($res) `,` type($rsrc)")]
pub struct RawBufferAtomicCmpSwap {
    #[same_type(res)]
    src: Operand<LlvmType>,
    #[same_type(res)]
    cmp: Operand<LlvmType>,
    rsrc: Operand<LlvmType>,
    offset: Operand<I32>,
    soffset: Operand<I32>,
    aux: Operand<I32>,
    res: Output<LlvmType>,
}

/// No text: the resource is four words, and the offsets and flags are one each.
struct Addressing;

impl Addressing {
    fn parse(p: &mut OpParser) -> Result<(Type, Type, Type, Type)> {
        Ok((VectorType::get(p, &[4], Type::I32).into(), Type::I32, Type::I32, Type::I32))
    }

    fn print(_: &mut OpPrinter, _resource: Type, _offset: Type, _scalar_offset: Type, _flags: Type) {}
}
