//! Building the small computations that other dialects and passes need.

use std::cmp::Ordering;

use terrace_ir::prelude::*;

use crate::*;

/// `index` as a value: itself, or a new constant.
pub fn index_value(rw: &mut Rewriter, index: impl Into<Mixed>) -> Value {
    match index.into() {
        Mixed::Static(number) => Constant::index(rw, number),
        Mixed::Dynamic(value) => value,
    }
}

/// Each of `indices` as a value.
pub fn index_values(rw: &mut Rewriter, indices: &[Mixed]) -> List<Value> {
    indices.iter().map(|&index| index_value(rw, index)).collect()
}

/// Builds a `T` whose two operands and whose result have one type, and whose properties have their defaults.
pub fn build_binary<T: OpHandle>(rw: &mut Rewriter, lhs: Value, rhs: Value) -> T {
    let mut state = rw.state::<T>();
    state.add_operands(&[lhs]).add_operands(&[rhs]).add_results(&[lhs.ty(rw)]);
    T::assume(rw.create(state))
}

/// Converts an integer, index or float to the type `to`, which has the same shape, if one op can.
///
/// Integers on either side are read as `signed` says.
pub fn cast_to(rw: &mut Rewriter, value: Value, to: Type, signed: bool) -> Option<Value> {
    let from = value.ty(rw);
    if from == to {
        return Some(value);
    }
    let (from, element) = (from.element_type_or_self(rw), to.element_type_or_self(rw));
    let (from_kind, to_kind) = (ScalarKind::of(rw, from)?, ScalarKind::of(rw, element)?);
    let has_index = from.is_index() || element.is_index();
    let cast: Op = match (from_kind, to_kind, from_kind.width().cmp(&to_kind.width())) {
        (ScalarKind::Int(..), ScalarKind::Int(..), _) if has_index && signed => *IndexCast::build(rw, value, to),
        (ScalarKind::Int(..), ScalarKind::Int(..), _) if has_index => *IndexCastUI::build(rw, value, to),
        _ if has_index => return None,
        (ScalarKind::Int(..), ScalarKind::Float(_), _) if signed => *SIToFP::build(rw, value, to),
        (ScalarKind::Int(..), ScalarKind::Float(_), _) => *UIToFP::build(rw, value, to),
        (ScalarKind::Float(_), ScalarKind::Int(..), _) if signed => *FPToSI::build(rw, value, to),
        (ScalarKind::Float(_), ScalarKind::Int(..), _) => *FPToUI::build(rw, value, to),
        (_, _, Ordering::Equal) => return None,
        (ScalarKind::Int(..), _, Ordering::Less) if signed => *ExtSI::build(rw, value, to),
        (ScalarKind::Int(..), _, Ordering::Less) => *ExtUI::build(rw, value, to),
        (ScalarKind::Int(..), _, Ordering::Greater) => *TruncI::build(rw, value, to),
        (ScalarKind::Float(_), _, Ordering::Less) => *ExtF::build(rw, value, to),
        (ScalarKind::Float(_), _, Ordering::Greater) => *TruncF::build(rw, value, to),
    };
    Some(cast.result(rw, 0))
}
