//! The debug info for types.

use terrace_ir::prelude::*;

use crate::{
    DiExpressionAttr, DiFileAttr, DiFlags, DiNode, DiScope, DiType, DiVariable, Distinct, DwarfConvention,
    DwarfEncoding, DwarfTag, QuotedDiFlags,
};

/// The place of a type where there is none, such as a `void` result.
#[attr_def("llvm.di_null_type", alias = super::mnemonic)]
pub struct DiNullTypeAttr;

/// A number, character or boolean type.
#[attr_def("llvm.di_basic_type", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiBasicTypeAttr {
    tag: Defaulted<DwarfTag>,
    name: StrAttr,
    #[name("sizeInBits")]
    size_in_bits: Defaulted<u64>,
    encoding: Defaulted<DwarfEncoding>,
}

/// A type that is made from one other: a pointer, a typedef, a qualified type or a member.
#[attr_def("llvm.di_derived_type", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiDerivedTypeAttr {
    tag: Defaulted<DwarfTag>,
    name: Option<StrAttr>,
    #[name("baseType")]
    base_type: Option<DiType>,
    #[name("sizeInBits")]
    size_in_bits: Defaulted<u64>,
    #[name("alignInBits")]
    align_in_bits: Defaulted<u32>,
    #[name("offsetInBits")]
    offset_in_bits: Defaulted<u64>,
    #[name("dwarfAddressSpace")]
    dwarf_address_space: Option<u32>,
    #[name("extraData")]
    extra_data: Option<DiNode>,
}

/// A record, union, enum or array. One that holds itself does so by a node with the same `recId`.
#[attr_def("llvm.di_composite_type", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiCompositeTypeAttr {
    #[name("recId")]
    rec_id: Option<Distinct>,
    #[name("isRecSelf")]
    is_rec_self: Defaulted<bool>,
    tag: Defaulted<DwarfTag>,
    name: Option<StrAttr>,
    file: Option<DiFileAttr>,
    line: Defaulted<u32>,
    scope: Option<DiScope>,
    #[name("baseType")]
    base_type: Option<DiType>,
    #[default(DiFlags::ZERO)]
    flags: QuotedDiFlags,
    #[name("sizeInBits")]
    size_in_bits: Defaulted<u64>,
    #[name("alignInBits")]
    align_in_bits: Defaulted<u64>,
    #[name("dataLocation")]
    data_location: Option<DiExpressionAttr>,
    rank: Option<DiExpressionAttr>,
    allocated: Option<DiExpressionAttr>,
    associated: Option<DiExpressionAttr>,
    elements: Defaulted<List<DiNode>>,
}

/// A Fortran character type.
#[attr_def("llvm.di_string_type", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiStringTypeAttr {
    tag: Defaulted<DwarfTag>,
    name: StrAttr,
    #[name("sizeInBits")]
    size_in_bits: Defaulted<u64>,
    #[name("alignInBits")]
    align_in_bits: Defaulted<u32>,
    #[name("stringLength")]
    string_length: Option<DiVariable>,
    #[name("stringLengthExp")]
    string_length_exp: Option<DiExpressionAttr>,
    #[name("stringLocationExp")]
    string_location_exp: Option<DiExpressionAttr>,
    encoding: Defaulted<DwarfEncoding>,
}

/// A function's type: its result, and then its parameters.
#[attr_def("llvm.di_subroutine_type", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiSubroutineTypeAttr {
    #[name("callingConvention")]
    calling_convention: Defaulted<DwarfConvention>,
    types: Defaulted<List<DiType>>,
}

/// The bounds of one dimension of an array.
#[attr_def("llvm.di_subrange")]
#[syntax("`<` struct(params) `>`")]
pub struct DiSubrangeAttr {
    count: Option<Attr>,
    #[name("lowerBound")]
    lower_bound: Option<Attr>,
    #[name("upperBound")]
    upper_bound: Option<Attr>,
    stride: Option<Attr>,
}

/// The bounds of every dimension of an array whose rank is known only at run time.
#[attr_def("llvm.di_generic_subrange")]
#[syntax("`<` struct(params) `>`")]
pub struct DiGenericSubrangeAttr {
    count: Option<Attr>,
    #[name("lowerBound")]
    lower_bound: Attr,
    #[name("upperBound")]
    upper_bound: Option<Attr>,
    stride: Attr,
}
