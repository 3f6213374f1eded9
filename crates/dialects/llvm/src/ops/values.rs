//! Constants, and the ops that build values and take them apart.

use terrace_ir::prelude::*;

use crate::{
    AddressOf, AnyAggregate, FastmathFlags, LlvmAnyVector, LlvmType, PointerType, PoisonAttr, PrimitiveType,
    ScalarOrVectorOf, TokenType, UndefAttr, ZeroAttr, types, verify,
};

use crate::syntax::{MemberType, ShuffledType};

/// A number, or a string, vector or aggregate of numbers.
#[op("llvm.mlir.constant", Pure, ConstantLike, verify = verify::constant)]
#[syntax("`(` $value `)` attr-dict `:` type($res)")]
pub struct Constant {
    value: Property<AnyAttr>,
    res: Output<LlvmType>,
}

op_family! {
    #[op(Pure, ConstantLike, dyn ImpliedConstant)]
    #[syntax("attr-dict `:` type($res)")]
    struct _ {
        res: Output<LlvmType>,
    }

    /// A value whose bits may be anything.
    Undef("llvm.mlir.undef");
    /// A value that spoils whatever depends on it.
    Poison("llvm.mlir.poison");
    /// The value whose bits are all zero.
    Zero("llvm.mlir.zero", verify = verify::zero);
}

/// The token that stands for none.
#[op("llvm.mlir.none", Pure)]
#[syntax("attr-dict `:` type($res)")]
pub struct NoneToken {
    res: Output<TokenType>,
}

/// Its operand, or some fixed value if that is undefined or poison.
#[op("llvm.freeze", Pure, SameOperandsAndResultType)]
#[syntax("$val attr-dict `:` type($val)")]
pub struct Freeze {
    val: Operand<LlvmType>,
    res: Output<LlvmType>,
}

/// One of two values, by a condition.
#[op("llvm.select", Pure)]
#[syntax("operands attr-dict `:` type($condition) `,` type($res)")]
pub struct Select {
    condition: Operand<ScalarOrVectorOf<I1>>,
    #[name("trueValue")]
    true_value: Operand<LlvmType>,
    #[name("falseValue")]
    #[same_type(true_value)]
    false_value: Operand<LlvmType>,
    #[name("fastmathFlags")]
    fastmath_flags: Defaulted<FastmathFlags>,
    #[same_type(true_value)]
    res: Output<LlvmType>,
}

/// One member of a struct or array.
#[op("llvm.extractvalue", Pure, verify = verify::extract_value)]
#[syntax(
    "$container `` $position attr-dict `:` type($container)",
    "custom<MemberType>(type($res), ref(type($container)), ref($position))"
)]
pub struct ExtractValue {
    container: Operand<AnyAggregate>,
    position: Property<DenseI64ArrayAttr>,
    res: Output<LlvmType>,
}

/// A struct or array with one member replaced.
#[op("llvm.insertvalue", Pure, verify = verify::insert_value)]
#[syntax(
    "$value `,` $container `` $position attr-dict `:` type($container)",
    "custom<MemberType>(type($value), ref(type($container)), ref($position))"
)]
pub struct InsertValue {
    container: Operand<AnyAggregate>,
    value: Operand<PrimitiveType>,
    position: Property<DenseI64ArrayAttr>,
    #[same_type(container)]
    res: Output<AnyAggregate>,
}

/// One element of a vector.
#[op("llvm.extractelement", Pure)]
#[syntax("$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")]
pub struct ExtractElement {
    vector: Operand<LlvmAnyVector>,
    position: Operand<AnySignlessInteger>,
    #[type_from(vector, type_rule::element)]
    res: Output<LlvmType>,
}

/// A vector with one element replaced.
#[op("llvm.insertelement", Pure)]
#[syntax("$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")]
pub struct InsertElement {
    #[same_type(res)]
    vector: Operand<LlvmAnyVector>,
    #[type_from(vector, type_rule::element)]
    value: Operand<PrimitiveType>,
    position: Operand<AnySignlessInteger>,
    res: Output<LlvmAnyVector>,
}

/// The elements of `v1` followed by `v2` that the mask picks.
#[op("llvm.shufflevector", Pure, verify = verify::shuffle_vector)]
#[syntax("$v1 `,` $v2 $mask attr-dict `:` type($v1) custom<ShuffledType>(ref(type($v1)), type($res),", "ref($mask))")]
pub struct ShuffleVector {
    v1: Operand<LlvmAnyVector>,
    #[same_type(v1)]
    v2: Operand<LlvmAnyVector>,
    mask: Property<DenseI32ArrayAttr>,
    res: Output<LlvmAnyVector>,
}

impl Constant {
    /// Builds whichever op of this dialect gives `value` as a `ty`.
    pub fn materialize(rw: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
        if !types::is_compatible_outside(ty, rw) {
            None
        } else if let Some(symbol) = value.cast::<SymbolRefAttr>(rw) {
            let name = (symbol.is_flat(rw) && ty.is::<PointerType>(rw)).then(|| symbol.root(rw))?;
            Some(AddressOf::build(rw, name, ty).res(rw))
        } else if value.is::<UndefAttr>(rw) {
            Some(Undef::build(rw, ty).res(rw))
        } else if value.is::<PoisonAttr>(rw) {
            Some(Poison::build(rw, ty).res(rw))
        } else if value.is::<ZeroAttr>(rw) {
            Some(Zero::build(rw, ty).res(rw))
        } else {
            verify::check_constant(rw, value, ty).ok()?;
            Some(Self::build(rw, value, ty).res(rw))
        }
    }
}
