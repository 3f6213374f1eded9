//! The ops that allocate, address and access memory.

use terrace_ir::prelude::*;

use crate::{
    AccessGroupArrayAttr, AliasScopeArrayAttr, AtomicBinOp, AtomicOrdering, DereferenceableAttr, GepNoWrapFlags,
    Integers, LlvmAnyFixedVector, LlvmAnyFloat, LoadableType, PointerType, Pointers, StructType, TbaaTagArrayAttr,
    syntax, verify,
};

use crate::syntax::GepIndices;

/// Reserves room on the stack for `array_size` values, until the function returns.
#[op("llvm.alloca", verify = verify::alloca, parse = syntax::parse_alloca, print = syntax::print_alloca)]
pub struct Alloca {
    #[name("arraySize")]
    array_size: Operand<AnySignlessInteger>,
    alignment: OptionalProperty<I64Attr>,
    elem_type: Property<TypeAttr>,
    inalloca: Flag,
    #[allocates_on_stack]
    res: Output<PointerType>,
}

/// The address of an element, found by stepping from `base` through values of `elem_type`.
#[op("llvm.getelementptr", Pure, dyn ViewLike, verify = verify::gep)]
#[syntax(
    "($no_wrap_flags^)? $base `[` custom<GepIndices>($dynamic_indices, $raw_constant_indices) `]`",
    "attr-dict `:` functional-type(operands, results) `,` $elem_type"
)]
pub struct Gep {
    base: Operand<Pointers>,
    #[name("dynamicIndices")]
    dynamic_indices: Operands<Integers>,
    #[name("rawConstantIndices")]
    raw_constant_indices: Property<DenseI32ArrayAttr>,
    elem_type: Property<TypeAttr>,
    #[name("noWrapFlags")]
    no_wrap_flags: Defaulted<Unquoted<GepNoWrapFlags>>,
    res: Output<Pointers>,
}

/// Reads a value.
#[op("llvm.load", dyn MemoryEffects, verify = verify::load)]
#[syntax(
    "(`volatile` $volatile^)? $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?",
    "(`invariant` $invariant^)? (`invariant_group` $invariant_group^)? (`dereferenceable` ``",
    "$dereferenceable^)? attr-dict `:` qualified(type($addr)) `->` type($res)"
)]
pub struct Load {
    addr: Operand<PointerType>,
    alignment: OptionalProperty<I64Attr>,
    #[name("volatile_")]
    volatile: Flag,
    nontemporal: Flag,
    invariant: Flag,
    #[name("invariantGroup")]
    invariant_group: Flag,
    #[default(AtomicOrdering::NotAtomic)]
    ordering: Defaulted<AtomicOrdering>,
    syncscope: OptionalProperty<StrAttr>,
    dereferenceable: OptionalProperty<DereferenceableAttr>,
    access_groups: OptionalProperty<AccessGroupArrayAttr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    res: Output<LoadableType>,
}

/// Writes a value.
#[op("llvm.store", dyn MemoryEffects, verify = verify::store)]
#[syntax(
    "(`volatile` $volatile^)? $value `,` $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?",
    "(`invariant_group` $invariant_group^)? attr-dict `:` type($value) `,` qualified(type($addr))"
)]
pub struct Store {
    value: Operand<LoadableType>,
    addr: Operand<PointerType>,
    alignment: OptionalProperty<I64Attr>,
    #[name("volatile_")]
    volatile: Flag,
    nontemporal: Flag,
    #[name("invariantGroup")]
    invariant_group: Flag,
    #[default(AtomicOrdering::NotAtomic)]
    ordering: Defaulted<AtomicOrdering>,
    syncscope: OptionalProperty<StrAttr>,
    access_groups: OptionalProperty<AccessGroupArrayAttr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
}

/// Combines a value into memory in one step, and gives what was there.
#[op("llvm.atomicrmw", verify = verify::atomic_rmw)]
#[syntax(
    "(`volatile` $volatile^)? $bin_op $ptr `,` $val (`syncscope` `(` $syncscope^ `)`)? $ordering",
    "attr-dict `:` qualified(type($ptr)) `,` type($val)"
)]
pub struct AtomicRmw {
    bin_op: Property<AtomicBinOp>,
    ptr: Operand<PointerType>,
    val: Operand<OneOf<(LlvmAnyFloat, PointerType, AnySignlessInteger, LlvmAnyFixedVector)>>,
    ordering: Property<AtomicOrdering>,
    syncscope: OptionalProperty<StrAttr>,
    alignment: OptionalProperty<I64Attr>,
    #[name("volatile_")]
    volatile: Flag,
    access_groups: OptionalProperty<AccessGroupArrayAttr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    #[same_type(val)]
    res: Output<OneOf<(LlvmAnyFloat, PointerType, AnySignlessInteger, LlvmAnyFixedVector)>>,
}

/// Stores `val` if memory holds `cmp`, in one step. Gives what was there, and whether it stored.
#[op("llvm.cmpxchg", verify = verify::cmpxchg)]
#[syntax(
    "(`weak` $weak^)? (`volatile` $volatile^)? $ptr `,` $cmp `,` $val (`syncscope` `(` $syncscope^ `)`)?",
    "$success_ordering $failure_ordering attr-dict `:` qualified(type($ptr)) `,` type($val)"
)]
pub struct AtomicCmpXchg {
    ptr: Operand<PointerType>,
    #[same_type(val)]
    cmp: Operand<Either<AnySignlessInteger, PointerType>>,
    val: Operand<Either<AnySignlessInteger, PointerType>>,
    success_ordering: Property<AtomicOrdering>,
    failure_ordering: Property<AtomicOrdering>,
    syncscope: OptionalProperty<StrAttr>,
    alignment: OptionalProperty<I64Attr>,
    weak: Flag,
    #[name("volatile_")]
    volatile: Flag,
    access_groups: OptionalProperty<AccessGroupArrayAttr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    #[type_from(val, verify::with_flag)]
    res: Output<StructType>,
}

/// Orders the accesses before it against those after it.
#[op("llvm.fence", verify = verify::fence)]
#[syntax("(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict")]
pub struct Fence {
    ordering: Property<AtomicOrdering>,
    syncscope: OptionalProperty<StrAttr>,
}

impl Gep {
    /// The entry of `raw_constant_indices` that stands for the next of the `dynamic_indices`.
    pub const DYNAMIC_INDEX: i32 = i32::MIN;
}
