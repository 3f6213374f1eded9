//! The terms over arrays.

use terrace_ir::prelude::*;

use crate::{AnySmtType, ArrayType, types};

/// The array that has one element at every index.
#[op("smt.array.broadcast", Pure)]
#[syntax("$value attr-dict `:` qualified(type($result))")]
pub struct ArrayBroadcast {
    #[type_from(result, types::array_element)]
    value: Operand<AnySmtType>,
    result: Output<ArrayType>,
}

/// The element at an index.
#[op("smt.array.select", Pure)]
#[syntax("$array `[` $index `]` attr-dict `:` qualified(type($array))")]
pub struct ArraySelect {
    array: Operand<ArrayType>,
    #[type_from(array, types::array_index)]
    index: Operand<AnySmtType>,
    #[type_from(array, types::array_element)]
    result: Output<AnySmtType>,
}

/// The array that differs from another at one index.
#[op("smt.array.store", Pure)]
#[syntax("$array `[` $index `]` `,` $value attr-dict `:` qualified(type($array))")]
pub struct ArrayStore {
    array: Operand<ArrayType>,
    #[type_from(array, types::array_index)]
    index: Operand<AnySmtType>,
    #[type_from(array, types::array_element)]
    value: Operand<AnySmtType>,
    #[same_type(array)]
    result: Output<ArrayType>,
}
