//! Loads, and copies to and from local memory.

use terrace_ir::prelude::*;
use terrace_llvm::{AliasScopeArrayAttr, DefaultPointer, LlvmType, PointerType, TbaaTagArrayAttr};

use crate::{GlobalPointer, LocalPointer, Packed};

/// Copies from any memory to local memory.
#[op("rocdl.load.to.lds")]
#[syntax("$global_ptr `,` $lds_ptr `,` $size `,` $offset `,` $aux attr-dict `:` type($global_ptr)")]
pub struct LoadToLds {
    #[name("globalPtr")]
    #[reads]
    global_ptr: Operand<PointerType>,
    #[name("ldsPtr")]
    #[writes]
    lds_ptr: Operand<LocalPointer>,
    size: Property<I32Attr>,
    offset: Property<I32Attr>,
    aux: Property<I32Attr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
}

/// Copies from global to local memory.
#[op("rocdl.global.load.lds")]
#[syntax("$global_ptr `,` $lds_ptr `,` $size `,` $offset `,` $aux attr-dict")]
pub struct GlobalLoadLds {
    #[name("globalPtr")]
    #[reads]
    global_ptr: Operand<GlobalPointer>,
    #[name("ldsPtr")]
    #[writes]
    lds_ptr: Operand<LocalPointer>,
    size: Property<I32Attr>,
    offset: Property<I32Attr>,
    aux: Property<I32Attr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict operands `cachepolicy` $cache_policy `:` type($dgroup0) `,` type($dgroup1)")]
    struct _ {
        dgroup0: Operand<Packed<I32, 4>>,
        dgroup1: Operand<Packed<I32, 8>>,
        dgroup2: Operand<Packed<I32, 4>>,
        dgroup3: Operand<Packed<I32, 4>>,
        #[name("cachePolicy")]
        cache_policy: Property<I32Attr>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
    }

    /// Copies a tile of a tensor to local memory.
    TensorLoadToLds("rocdl.tensor.load.to.lds");
    /// Copies a tile of a tensor from local memory.
    TensorStoreFromLds("rocdl.tensor.store.from.lds");
}

op_family! {
    #[op()]
    #[syntax("attr-dict operands `cachepolicy` $cache_policy `:` type($dgroup0) `,` type($dgroup1)")]
    struct _ {
        dgroup0: Operand<Packed<I32, 4>>,
        dgroup1: Operand<Packed<I32, 8>>,
        #[name("cachePolicy")]
        cache_policy: Property<I32Attr>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
    }

    /// Copies a tile of at most two dimensions to local memory.
    TensorLoadToLdsd2("rocdl.tensor.load.to.lds.d2");
    /// Copies a tile of at most two dimensions from local memory.
    TensorStoreFromLdsd2("rocdl.tensor.store.from.lds.d2");
}

/// Brings a generic address into the cache.
#[op("rocdl.flat.prefetch")]
#[syntax("$ptr `,` `scope` $scope attr-dict `:` qualified(type($ptr))")]
pub struct FlatPrefetch {
    #[reads]
    ptr: Operand<DefaultPointer>,
    scope: Property<I32Attr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
}

/// Brings a global address into the cache.
#[op("rocdl.global.prefetch")]
#[syntax("$ptr `,` `scope` $scope attr-dict `:` qualified(type($ptr))")]
pub struct GlobalPrefetch {
    #[reads]
    ptr: Operand<GlobalPointer>,
    scope: Property<I32Attr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
}

op_family! {
    #[op()]
    #[syntax("$ptr attr-dict `:` type($ptr) `->` type($res)")]
    struct _ {
        #[reads]
        ptr: Operand<LocalPointer>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
        res: Output<LlvmType>,
    }

    /// Reads 64 bits a lane from local memory, as a transposed matrix of 4-bit elements.
    DsReadTr4B64("rocdl.ds.read.tr4.b64");
    /// Reads 64 bits a lane from local memory, as a transposed matrix of 8-bit elements.
    DsReadTr8B64("rocdl.ds.read.tr8.b64");
    /// Reads 96 bits a lane from local memory, as a transposed matrix of 6-bit elements.
    DsReadTr6B96("rocdl.ds.read.tr6.b96");
    /// Reads 64 bits a lane from local memory, as a transposed matrix of 16-bit elements.
    DsReadTr16B64("rocdl.ds.read.tr16.b64");
}

op_family! {
    #[op()]
    #[syntax("$ptr attr-dict `:` qualified(type($ptr)) `->` type($res)")]
    struct _ {
        #[reads]
        ptr: Operand<LocalPointer>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
        res: Output<LlvmType>,
    }

    /// Reads 64 bits a lane from local memory, as a transposed matrix of 4-bit elements.
    DsLoadTr4B64("rocdl.ds.load.tr4.b64");
    /// Reads 64 bits a lane from local memory, as a transposed matrix of 8-bit elements.
    DsLoadTr8B64("rocdl.ds.load.tr8.b64");
    /// Reads 96 bits a lane from local memory, as a transposed matrix of 6-bit elements.
    DsLoadTr6B96("rocdl.ds.load.tr6.b96");
    /// Reads 128 bits a lane from local memory, as a transposed matrix of 16-bit elements.
    DsLoadTr16B128("rocdl.ds.load.tr16.b128");
}

op_family! {
    #[op()]
    #[syntax(
        "$global_ptr `,` $lds_ptr `,` $offset `,` $cpol `,` $mask attr-dict `:` qualified(type($global_ptr))",
        "`,` qualified(type($lds_ptr))"
    )]
    struct _ {
        #[name("globalPtr")]
        #[reads]
        global_ptr: Operand<GlobalPointer>,
        #[name("ldsPtr")]
        #[writes]
        lds_ptr: Operand<LocalPointer>,
        offset: Property<I32Attr>,
        cpol: Property<I32Attr>,
        mask: Operand<I32>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
    }

    /// Starts to copy 128 bits a lane to the local memory of several workgroups of the cluster.
    ClusterLoadAsyncToLdsb128("rocdl.cluster.load.async.to.lds.b128");
    /// Starts to copy 32 bits a lane to the local memory of several workgroups of the cluster.
    ClusterLoadAsyncToLdsb32("rocdl.cluster.load.async.to.lds.b32");
    /// Starts to copy 64 bits a lane to the local memory of several workgroups of the cluster.
    ClusterLoadAsyncToLdsb64("rocdl.cluster.load.async.to.lds.b64");
    /// Starts to copy 8 bits a lane to the local memory of several workgroups of the cluster.
    ClusterLoadAsyncToLdsb8("rocdl.cluster.load.async.to.lds.b8");
}

op_family! {
    #[op()]
    #[syntax("$ptr attr-dict `:` qualified(type($ptr)) `->` type($res)")]
    struct _ {
        #[reads]
        ptr: Operand<GlobalPointer>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
        res: Output<LlvmType>,
    }

    /// Reads 64 bits a lane from global memory, as a transposed matrix of 4-bit elements.
    GlobalLoadTr4B64("rocdl.global.load.tr4.b64");
    /// Reads 64 bits a lane from global memory, as a transposed matrix.
    GlobalLoadTr8B64("rocdl.global.load.tr.b64");
    /// Reads 96 bits a lane from global memory, as a transposed matrix of 6-bit elements.
    GlobalLoadTr6B96("rocdl.global.load.tr6.b96");
    /// Reads 128 bits a lane from global memory, as a transposed matrix.
    GlobalLoadTr8B128("rocdl.global.load.tr.b128");
}

op_family! {
    #[op()]
    #[syntax(
        "$global_ptr `,` $lds_ptr `,` $offset `,` $aux attr-dict `:` qualified(type($global_ptr)) `,`",
        "qualified(type($lds_ptr))"
    )]
    struct _ {
        #[name("globalPtr")]
        #[reads]
        global_ptr: Operand<GlobalPointer>,
        #[name("ldsPtr")]
        #[writes]
        lds_ptr: Operand<LocalPointer>,
        offset: Property<I32Attr>,
        aux: Property<I32Attr>,
        alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
        tbaa: OptionalProperty<TbaaTagArrayAttr>,
    }

    /// Starts to copy 128 bits a lane to the local memory of this workgroup.
    GlobalLoadAsyncToLdsb128("rocdl.global.load.async.to.lds.b128");
    /// Starts to copy 32 bits a lane to the local memory of this workgroup.
    GlobalLoadAsyncToLdsb32("rocdl.global.load.async.to.lds.b32");
    /// Starts to copy 64 bits a lane to the local memory of this workgroup.
    GlobalLoadAsyncToLdsb64("rocdl.global.load.async.to.lds.b64");
    /// Starts to copy 8 bits a lane to the local memory of this workgroup.
    GlobalLoadAsyncToLdsb8("rocdl.global.load.async.to.lds.b8");
}
