//! Result types. A result can hold an error if an operand can, and may be declared so even if none does.

use terrace_ir::prelude::*;

use crate::{
    Add, AnySize, ConstShape, Dim, Div, GetExtent, Meet, Mul, NumElements, Rank, ShapeOf, ShapeType, SizeType,
    ValueShapeType, can_hold_error,
};

type Inferred = Result<List<Type>, String>;

fn extent_tensor(cx: &Context, rank: i64) -> Type {
    RankedTensorType::get(cx, &[rank], Type::INDEX).into()
}

pub(crate) fn size(state: &OpState, ir: &Ir) -> Inferred {
    let may_fail = state.operands.iter().any(|operand| can_hold_error(operand.ty(ir), ir));
    Ok(list![if may_fail { SizeType::get(ir).into() } else { Type::INDEX }])
}

pub(crate) fn extreme(state: &OpState, ir: &Ir) -> Inferred {
    let are_shapes = state.operands.iter().all(|operand| operand.ty(ir).is::<ShapeType>(ir));
    Ok(list![if are_shapes { ShapeType::get(ir).into() } else { SizeType::get(ir).into() }])
}

pub(crate) fn const_shape(state: &OpState, ir: &Ir) -> Inferred {
    let sizes = state.get(ir, ConstShape::SHAPE).ok_or("'shape' is missing")?;
    Ok(list![extent_tensor(ir, sizes.count(ir) as i64)])
}

pub(crate) fn shape_of(state: &OpState, ir: &Ir) -> Inferred {
    let ty = state.operands.first().ok_or("there is no operand")?.ty(ir);
    if ty.is::<ValueShapeType>(ir) {
        return Ok(list![ShapeType::get(ir).into()]);
    }
    Ok(list![extent_tensor(ir, ty.known_rank(ir).map_or(DYNAMIC, |rank| rank as i64))])
}

pub(crate) fn meet(state: &OpState, ir: &Ir) -> Inferred {
    let [lhs, rhs] = *state.operands else { return Err("there must be two operands".into()) };
    let (lhs, rhs) = (lhs.ty(ir), rhs.ty(ir));
    let is_size = |ty| is_of_kind::<AnySize>(ty, ir);
    match (lhs.ranked_shape(ir), rhs.ranked_shape(ir)) {
        _ if lhs == rhs => Ok(list![lhs]),
        (Some([DYNAMIC]), Some(_)) => Ok(list![lhs]),
        (Some(_), Some([DYNAMIC])) => Ok(list![rhs]),
        (Some(_), Some(_)) => Err("unequal shape cardinality".into()),
        _ if is_size(lhs) && is_size(rhs) => size(state, ir),
        _ => Err("requires all sizes or shapes".into()),
    }
}

fn is_same_sort(cx: &Context, a: Type, b: Type) -> bool {
    let is_size = |ty| is_of_kind::<AnySize>(ty, cx);
    is_size(a) == is_size(b) && (can_hold_error(a, cx) || can_hold_error(b, cx) || a.has_compatible_shape(cx, b))
}

macro_rules! accept_same_sort {
    ($($op:ty),*) => {$(
        impl CompatibleResults for $op {
            fn is_compatible_result(&self, ir: &Ir, inferred: Type, declared: Type) -> bool {
                is_same_sort(ir, inferred, declared)
            }
        }
    )*};
}

accept_same_sort!(Add, Mul, Div, Rank, NumElements, GetExtent, Dim, ShapeOf, Meet);

impl CompatibleResults for ConstShape {
    fn is_compatible_result(&self, ir: &Ir, _: Type, declared: Type) -> bool {
        declared.is::<ShapeType>(ir)
    }
}
