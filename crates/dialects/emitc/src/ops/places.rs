//! Ops on variables and other places that hold values.

use terrace_ir::prelude::*;

use crate::{
    ArrayType, CExpression, CType, Initializer, LValueType, Place, PointerPlace, PointerType, StructPlace,
    VerbatimType, held_type, verify,
};

/// A local variable.
#[op("emitc.variable", verify = verify::variable)]
pub struct Variable {
    value: Property<Initializer>,
    #[allocates]
    result: Output<Place>,
}

/// What a place holds now.
#[op("emitc.load", dyn CExpression)]
#[syntax("$place attr-dict `:` type($place)")]
pub struct Load {
    #[name("operand")]
    #[reads]
    place: Operand<LValueType>,
    #[type_from(place, held_type)]
    result: Output<AnyType>,
}

/// `place = value;`.
#[op("emitc.assign", verify = verify::assign)]
#[syntax("$value `:` type($value) `to` $place `:` type($place) attr-dict")]
pub struct Assign {
    #[name("var")]
    #[writes]
    place: Operand<LValueType>,
    value: Operand<CType>,
}

/// `&place`.
#[op("emitc.address_of", dyn CExpression)]
#[syntax("$place `:` qualified(type($place)) attr-dict")]
pub struct AddressOf {
    #[name("reference")]
    place: Operand<LValueType>,
    #[type_from(place, |ty, cx| Some(PointerType::try_get(cx, held_type(ty, cx)?).ok()?.into()))]
    result: Output<PointerType>,
}

/// `*pointer`.
#[op("emitc.dereference")]
#[syntax("$pointer `:` qualified(type($pointer)) attr-dict")]
pub struct Dereference {
    pointer: Operand<PointerType>,
    #[type_from(pointer, place_behind)]
    result: Output<LValueType>,
}

fn place_behind(pointer: Type, cx: &Context) -> Option<Type> {
    LValueType::try_get(cx, pointer.cast::<PointerType>(cx)?.pointee(cx)).ok().map(Type::from)
}

/// `value[i][j]`.
#[op("emitc.subscript", verify = verify::subscript)]
#[syntax("$value `[` $indices `]` attr-dict `:` functional-type(operands, results)")]
pub struct Subscript {
    value: Operand<OneOf<(ArrayType, VerbatimType, PointerType)>>,
    indices: Operands<CType>,
    result: Output<LValueType>,
}

/// `owner.member`.
#[op("emitc.member")]
pub struct Member {
    member: Property<StrAttr>,
    #[name("operand")]
    owner: Operand<StructPlace>,
    result: Output<Place>,
}

/// `owner->member`.
#[op("emitc.member_of_ptr")]
pub struct MemberOfPointer {
    member: Property<StrAttr>,
    #[name("operand")]
    owner: Operand<PointerPlace>,
    result: Output<Place>,
}

/// The place of a [`Global`].
#[op("emitc.get_global", Pure, dyn SymbolUser)]
#[syntax("$global `:` type($result) attr-dict")]
pub struct GetGlobal {
    #[name("name")]
    global: Property<FlatSymbolRefAttr>,
    result: Output<Place>,
}

/// A [`Field`] of the class around it.
#[op("emitc.get_field", Pure, dyn SymbolUser, verify = verify::get_field)]
#[syntax("$field_name `:` type($result) attr-dict")]
pub struct GetField {
    field_name: Property<FlatSymbolRefAttr>,
    result: Output<CType>,
}
