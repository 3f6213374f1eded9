//! The intrinsics on memory, pointers and the stack.

use terrace_ir::prelude::*;

use crate::{
    AccessGroupArrayAttr, AliasScopeArrayAttr, AliasScopeAttr, DefaultPointer, LlvmType, PointerType, Pointers,
    ScalarOrVectorOf, TbaaTagArrayAttr,
};

op_family! {
    #[op()]
    struct _ {
        #[writes]
        dst: Operand<PointerType>,
        #[reads]
        src: Operand<PointerType>,
        len: Operand<AnySignlessInteger>,
        #[name("isVolatile")]
        is_volatile: Property<I1Attr>,
        access_groups: OptionalProperty<AccessGroupArrayAttr>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
        arg_attrs: OptionalProperty<DictArrayAttr>,
        res_attrs: OptionalProperty<DictArrayAttr>,
    }

    /// Copies bytes between ranges that do not overlap.
    Memcpy("llvm.intr.memcpy");
    /// Copies bytes between ranges that may overlap.
    Memmove("llvm.intr.memmove");
}

/// Copies a fixed number of bytes without calling a library.
#[op("llvm.intr.memcpy.inline")]
pub struct MemcpyInline {
    #[writes]
    dst: Operand<PointerType>,
    #[reads]
    src: Operand<PointerType>,
    len: Property<IntegerAttr>,
    #[name("isVolatile")]
    is_volatile: Property<I1Attr>,
    access_groups: OptionalProperty<AccessGroupArrayAttr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
}

/// Fills memory with one byte.
#[op("llvm.intr.memset")]
pub struct Memset {
    #[writes]
    dst: Operand<PointerType>,
    val: Operand<I8>,
    len: Operand<AnySignlessInteger>,
    #[name("isVolatile")]
    is_volatile: Property<I1Attr>,
    access_groups: OptionalProperty<AccessGroupArrayAttr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
}

/// Fills a fixed number of bytes without calling a library.
#[op("llvm.intr.memset.inline")]
pub struct MemsetInline {
    #[writes]
    dst: Operand<PointerType>,
    val: Operand<I8>,
    len: Property<IntegerAttr>,
    #[name("isVolatile")]
    is_volatile: Property<I1Attr>,
    access_groups: OptionalProperty<AccessGroupArrayAttr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
}

/// Asks the processor to bring an address into its cache.
#[op("llvm.intr.prefetch")]
pub struct Prefetch {
    addr: Operand<PointerType>,
    rw: Property<I32Attr>,
    hint: Property<I32Attr>,
    cache: Property<I32Attr>,
}

/// Clears bits of a pointer's address.
#[op("llvm.intr.ptrmask", Pure)]
#[syntax("$ptr `,` $mask attr-dict `:` functional-type(operands, results)")]
pub struct PtrMask {
    ptr: Operand<Pointers>,
    mask: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[same_type(ptr)]
    res: Output<Pointers>,
}

/// The address of this thread's copy of a global.
#[op("llvm.intr.threadlocal.address", Pure)]
pub struct ThreadlocalAddress {
    global: Operand<PointerType>,
    res: Output<LlvmType>,
}

op_family! {
    #[op()]
    #[syntax("$ptr attr-dict `:` qualified(type($ptr))")]
    struct _ {
        ptr: Operand<PointerType>,
    }

    /// Marks where a stack object begins to hold something.
    LifetimeStart("llvm.intr.lifetime.start");
    /// Marks where a stack object ceases to hold anything.
    LifetimeEnd("llvm.intr.lifetime.end");
    /// Frees all that was put on the stack since `llvm.intr.stacksave`.
    StackRestore("llvm.intr.stackrestore");
}

/// The current top of the stack.
#[op("llvm.intr.stacksave")]
#[syntax("attr-dict `:` qualified(type($res))")]
pub struct StackSave {
    res: Output<LlvmType>,
}

/// Promises that memory does not change from here on.
#[op("llvm.intr.invariant.start")]
#[syntax("$size `,` $ptr attr-dict `:` qualified(type($ptr))")]
pub struct InvariantStart {
    size: Property<I64Attr>,
    ptr: Operand<PointerType>,
    #[inferred]
    res: Output<DefaultPointer>,
}

/// Ends the promise of `llvm.intr.invariant.start`.
#[op("llvm.intr.invariant.end")]
#[syntax("$start `,` $size `,` $ptr attr-dict `:` qualified(type($ptr))")]
pub struct InvariantEnd {
    start: Operand<DefaultPointer>,
    size: Property<I64Attr>,
    ptr: Operand<PointerType>,
}

op_family! {
    #[op(SameOperandsAndResultType)]
    #[syntax("$ptr attr-dict `:` qualified(type($ptr))")]
    struct _ {
        ptr: Operand<PointerType>,
        res: Output<PointerType>,
    }

    /// The same pointer in a fresh invariant group.
    LaunderInvariantGroup("llvm.intr.launder.invariant.group");
    /// The same pointer in no invariant group.
    StripInvariantGroup("llvm.intr.strip.invariant.group");
}

/// Marks where an alias scope begins.
#[op("llvm.intr.experimental.noalias.scope.decl")]
#[syntax("$scope attr-dict")]
pub struct NoAliasScopeDecl {
    scope: Property<AliasScopeAttr>,
}

op_family! {
    #[op()]
    #[syntax("$arg_list attr-dict `:` qualified(type($arg_list))")]
    struct _ {
        arg_list: Operand<PointerType>,
    }

    /// Prepares a list to walk the variable arguments.
    VaStart("llvm.intr.vastart");
    /// Finishes with a list of variable arguments.
    VaEnd("llvm.intr.vaend");
}

/// Duplicates a list of variable arguments.
#[op("llvm.intr.vacopy")]
#[syntax("$src_list `to` $dest_list attr-dict `:` type(operands)")]
pub struct VaCopy {
    dest_list: Operand<PointerType>,
    src_list: Operand<PointerType>,
}
