//! The types, which are the sorts of SMT-LIB.

use terrace_ir::prelude::*;

/// True or false.
#[type_def("smt.bool")]
pub struct BoolType;

/// An integer without bounds.
#[type_def("smt.int")]
pub struct IntType;

/// A fixed number of bits.
#[type_def("smt.bv", verify = verify_bit_vector)]
#[syntax("`<` $width `>`")]
pub struct BitVectorType {
    width: i64,
}

/// A map that has an element for every index.
#[type_def("smt.array", verify = verify_array)]
#[syntax("`<` `[` $domain_type `->` $range_type `]` `>`")]
pub struct ArrayType {
    #[name("domainType")]
    domain_type: Type,
    #[name("rangeType")]
    range_type: Type,
}

/// A total function of one argument or more.
#[type_def("smt.func", verify = verify_func)]
#[syntax("`<` `(` $domain_types `)` ` ` $range_type `>`")]
pub struct FuncType {
    #[name("domainTypes")]
    domain_types: List<Type>,
    #[name("rangeType")]
    range_type: Type,
}

/// A sort of which only the name and the parameters are known.
#[type_def("smt.sort", verify = verify_sort)]
#[syntax("`<` $identifier (`[` $sort_params^ `]`)? `>`")]
pub struct SortType {
    identifier: StrAttr,
    #[name("sortParams")]
    sort_params: Defaulted<List<Type>>,
}

/// Whether `ty` is a type of this dialect, and no function.
pub(crate) fn is_plain(ty: Type, cx: &Context) -> bool {
    ty.is::<BoolType>(cx)
        || ty.is::<IntType>(cx)
        || ty.is::<BitVectorType>(cx)
        || ty.is::<ArrayType>(cx)
        || ty.is::<SortType>(cx)
}

fn is_smt(ty: Type, cx: &Context) -> bool {
    is_plain(ty, cx) || ty.is::<FuncType>(cx)
}

type_kind!(
    /// Any type of this dialect.
    pub AnySmtType: AnyType, "any SMT value type", |ty, cx| is_smt(ty, cx)
);

type_kind!(
    /// Any type of another dialect.
    pub AnyNonSmtType: AnyType, "any non-smt type", |ty, cx| !is_smt(ty, cx)
);

type_kind!(
    /// Any type of this dialect but a function.
    pub AnyNonFuncSmtType: AnyType, "any non-function SMT value type", |ty, cx| is_plain(ty, cx)
);

fn require(holds: bool, message: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(message.into()) }
}

fn verify_bit_vector(ty: BitVectorType, cx: &Context) -> Result<(), String> {
    require(ty.width(cx) > 0, "bit-vector must have at least a width of one")
}

fn verify_array(ty: ArrayType, cx: &Context) -> Result<(), String> {
    require(is_smt(ty.domain_type(cx), cx), "domain must be any SMT value type")?;
    require(is_smt(ty.range_type(cx), cx), "range must be any SMT value type")
}

fn verify_func(ty: FuncType, cx: &Context) -> Result<(), String> {
    let domain = ty.domain_types(cx);
    require(!domain.is_empty(), "domain must not be empty")?;
    require(domain.iter().all(|&ty| is_plain(ty, cx)), "domain types must be any non-function SMT type")?;
    require(is_plain(ty.range_type(cx), cx), "range type must be any non-function SMT type")
}

fn verify_sort(ty: SortType, cx: &Context) -> Result<(), String> {
    let are_plain = ty.sort_params(cx).iter().all(|&ty| is_plain(ty, cx));
    require(are_plain, "sort parameter types must be any non-function SMT type")
}

pub(crate) fn array_index(array: Type, cx: &Context) -> Option<Type> {
    Some(array.cast::<ArrayType>(cx)?.domain_type(cx))
}

pub(crate) fn array_element(array: Type, cx: &Context) -> Option<Type> {
    Some(array.cast::<ArrayType>(cx)?.range_type(cx))
}

pub(crate) fn func_result(func: Type, cx: &Context) -> Option<Type> {
    Some(func.cast::<FuncType>(cx)?.range_type(cx))
}
