//! The ops.

use terrace_ir::prelude::*;

use crate::{
    AtomicOrdering, Lanes, MaybeBytes, MetadataType, OffsetLike, PtrAddFlags, PtrDiffFlags, PtrLike, PtrOrMemRef,
    PtrType, Switch, verify,
};

/// A pointer that an attribute gives.
#[op("ptr.constant", Pure, ConstantLike)]
#[syntax("attr-dict $value")]
pub struct Constant {
    value: Property<TypedAttr>,
    #[same_type(value)]
    result: Output<PtrType>,
}

/// Rebuilds a memref from an address and, if given, the rest of its descriptor.
#[op("ptr.from_ptr", Pure, verify = verify::from_ptr)]
#[syntax("$ptr (`metadata` $metadata^)? attr-dict `:` type($ptr) `->` type($result)")]
pub struct FromPtr {
    ptr: Operand<PtrType>,
    #[type_from(result, MetadataType::of)]
    metadata: OptionalOperand<MetadataType>,
    result: Output<PtrOrMemRef>,
}

/// The address of a memref.
#[op("ptr.to_ptr", Pure, verify = verify::to_ptr)]
#[syntax("$ptr attr-dict `:` type($ptr) `->` type($result)")]
pub struct ToPtr {
    ptr: Operand<PtrOrMemRef>,
    result: Output<PtrType>,
}

/// What a memref holds besides its address.
#[op("ptr.get_metadata", Pure)]
#[syntax("$ptr attr-dict `:` type($ptr)")]
pub struct GetMetadata {
    ptr: Operand<PtrOrMemRef>,
    #[type_from(ptr, MetadataType::of)]
    result: Output<MetadataType>,
}

/// How many bytes lie between two neighbouring values of a type.
#[op("ptr.type_offset", Pure)]
#[syntax("$element_type attr-dict `:` type($result)")]
pub struct TypeOffset {
    #[name("elementType")]
    element_type: Property<TypeAttr>,
    result: Output<SignlessIntegerOrIndex>,
}

/// Moves a pointer by a number of bytes.
#[op("ptr.ptr_add", Pure, dyn ViewLike, infer = verify::infer_add)]
#[syntax("($flags^)? $base `,` $offset attr-dict `:` type($base) `,` type($offset)")]
pub struct Add {
    base: Operand<PtrLike>,
    offset: Operand<OffsetLike>,
    #[default(PtrAddFlags::None)]
    flags: Defaulted<PtrAddFlags>,
    result: Output<PtrLike>,
}

/// How many bytes `lhs` lies after `rhs`.
#[op("ptr.ptr_diff", Pure, SameOperandsAndResultShape, verify = verify::diff)]
#[syntax("($flags^)? $lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)")]
pub struct Diff {
    lhs: Operand<PtrLike>,
    #[same_type(lhs)]
    rhs: Operand<PtrLike>,
    #[default(PtrDiffFlags::NONE)]
    flags: Defaulted<Unquoted<PtrDiffFlags>>,
    result: Output<OffsetLike>,
}

/// Reads one value.
#[op("ptr.load", dyn MemoryEffects, verify = verify::load)]
#[syntax(
    "(`volatile` `` $volatile^)? $ptr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? oilist(",
    "`nontemporal` `` $nontemporal | `invariant` `` $invariant | `invariant_group` `` $invariant_group |",
    "`alignment` `=` $alignment ) attr-dict `:` qualified(type($ptr)) `->` type($value)"
)]
pub struct Load {
    ptr: Operand<PtrType>,
    alignment: Defaulted<MaybeBytes>,
    #[name("volatile_")]
    volatile: Defaulted<Switch>,
    nontemporal: Defaulted<Switch>,
    invariant: Defaulted<Switch>,
    #[name("invariantGroup")]
    invariant_group: Defaulted<Switch>,
    #[default(AtomicOrdering::NotAtomic)]
    ordering: Defaulted<AtomicOrdering>,
    syncscope: OptionalProperty<StrAttr>,
    value: Output<AnyType>,
}

/// Writes one value.
#[op("ptr.store", dyn MemoryEffects, verify = verify::store)]
#[syntax(
    "(`volatile` `` $volatile^)? $value `,` $ptr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?",
    "oilist( `nontemporal` `` $nontemporal | `invariant_group` `` $invariant_group | `alignment` `=` $alignment",
    ") attr-dict `:` type($value) `,` qualified(type($ptr))"
)]
pub struct Store {
    value: Operand<AnyType>,
    ptr: Operand<PtrType>,
    alignment: Defaulted<MaybeBytes>,
    #[name("volatile_")]
    volatile: Defaulted<Switch>,
    nontemporal: Defaulted<Switch>,
    #[name("invariantGroup")]
    invariant_group: Defaulted<Switch>,
    #[default(AtomicOrdering::NotAtomic)]
    ordering: Defaulted<AtomicOrdering>,
    syncscope: OptionalProperty<StrAttr>,
}

/// Reads consecutive elements where the mask is set, and takes `passthrough` elsewhere.
#[op("ptr.masked_load", verify = verify::masked_load)]
#[syntax(
    "$ptr `,` $mask `,` $passthrough (`alignment` `=` $alignment^)? attr-dict `:` qualified(type($ptr))",
    "`->` type($result)"
)]
pub struct MaskedLoad {
    #[reads]
    ptr: Operand<PtrType>,
    #[type_from(result, type_rule::mask)]
    mask: Operand<Holding<Lanes, I1>>,
    #[same_type(result)]
    passthrough: Operand<Lanes>,
    alignment: Defaulted<MaybeBytes>,
    result: Output<Lanes>,
}

/// Writes consecutive elements where the mask is set.
#[op("ptr.masked_store", verify = verify::masked_store)]
#[syntax(
    "$value `,` $ptr `,` $mask (`alignment` `=` $alignment^)? attr-dict `:` type($value) `,`",
    "qualified(type($ptr))"
)]
pub struct MaskedStore {
    value: Operand<Lanes>,
    #[writes]
    ptr: Operand<PtrType>,
    #[type_from(value, type_rule::mask)]
    mask: Operand<Holding<Lanes, I1>>,
    alignment: Defaulted<MaybeBytes>,
}

/// Reads through each pointer where the mask is set, and takes `passthrough` elsewhere.
#[op("ptr.gather", verify = verify::gather)]
#[syntax(
    "$ptrs `,` $mask `,` $passthrough (`alignment` `=` $alignment^)? attr-dict `:` type($ptrs) `->`",
    "type($result)"
)]
pub struct Gather {
    #[reads]
    ptrs: Operand<Holding<Lanes, PtrType>>,
    #[type_from(result, type_rule::mask)]
    mask: Operand<Holding<Lanes, I1>>,
    #[same_type(result)]
    passthrough: Operand<Lanes>,
    alignment: Defaulted<MaybeBytes>,
    result: Output<Lanes>,
}

/// Writes through each pointer where the mask is set.
#[op("ptr.scatter", verify = verify::scatter)]
#[syntax("$value `,` $ptrs `,` $mask (`alignment` `=` $alignment^)? attr-dict `:` type($value) `,` type($ptrs)")]
pub struct Scatter {
    value: Operand<Lanes>,
    #[writes]
    ptrs: Operand<Holding<Lanes, PtrType>>,
    #[type_from(value, type_rule::mask)]
    mask: Operand<Holding<Lanes, I1>>,
    alignment: Defaulted<MaybeBytes>,
}
