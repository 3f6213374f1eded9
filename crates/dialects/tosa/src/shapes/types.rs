//! The whole result types of the ops whose element types follow too.

use super::{broadcast, concat, reduction, reshape};

use terrace_ir::prelude::*;

use crate::{Concat, Equal, ReduceAll, ReduceAny, ReduceMax, ReduceMin, ReduceProduct, ReduceSum, Reshape, Shape};

type Inferred = Result<List<Type>, String>;

fn tensor(cx: &Context, shape: Shape, element: Type) -> Inferred {
    Ok(list![match shape {
        Some(shape) => RankedTensorType::try_get(cx, &shape, element, None)?.into(),
        None => UnrankedTensorType::try_get(cx, element)?.into(),
    }])
}

fn first_operand(state: &OpState) -> Result<Value, String> {
    state.operands.first().copied().ok_or_else(|| "expect at least one input".into())
}

fn with_elements_of_input(state: &OpState, ir: &Ir, shape: Shape) -> Inferred {
    tensor(ir, shape, first_operand(state)?.ty(ir).element_type_or_self(ir))
}

pub(crate) fn comparison_type(state: &OpState, ir: &Ir) -> Inferred {
    tensor(ir, broadcast(&state.operands, ir)?, Type::I1)
}

pub(crate) fn reduction_type(state: &OpState, ir: &Ir) -> Inferred {
    // Every reduction keeps its axis in the same place.
    let axis = state.get(ir, ReduceSum::AXIS).ok_or("'axis' is missing")?;
    with_elements_of_input(state, ir, reduction(first_operand(state)?, axis, ir)?)
}

pub(crate) fn concat_type(state: &OpState, ir: &Ir) -> Inferred {
    let axis = state.get(ir, Concat::AXIS).ok_or("'axis' is missing")?;
    with_elements_of_input(state, ir, concat(&state.operands, axis, ir)?)
}

pub(crate) fn reshape_type(state: &OpState, ir: &Ir) -> Inferred {
    let [input, shape] = *state.operands else { return Err("there must be two operands".into()) };
    with_elements_of_input(state, ir, reshape(input, shape, ir)?)
}

macro_rules! accept_compatible_shapes {
    ($($op:ty),*) => {$(
        impl CompatibleResults for $op {
            fn is_compatible_result(&self, ir: &Ir, inferred: Type, declared: Type) -> bool {
                inferred.element_type_or_self(ir) == declared.element_type_or_self(ir)
                    && inferred.has_compatible_shape(ir, declared)
            }
        }
    )*};
}

accept_compatible_shapes!(Equal, ReduceAll, ReduceAny, ReduceProduct, ReduceSum, ReduceMax, ReduceMin, Concat, Reshape);
