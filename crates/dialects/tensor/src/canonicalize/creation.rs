//! Canonical forms of the ops that make tensors.

use terrace_ir::prelude::*;

use super::replace_with_cast;
use crate::*;

/// empty(%c4) : tensor<?xf32>  =>  cast(empty() : tensor<4xf32>)
pub(crate) fn empty_with_constant_sizes(op: Empty, rw: &mut Rewriter) -> Option<()> {
    let ty = type_of(op.result(rw), rw);
    let (shape, sizes) = fold_dynamic_sizes(rw, ty.shape(rw), &op.dynamic_sizes(rw))?;
    let refined = Empty::build(rw, &sizes, ty.with_shape(rw, &shape));
    replace_with_cast(op, rw, refined)
}

/// generate %c4 : tensor<?xf32>  =>  cast(generate : tensor<4xf32>)
pub(crate) fn generate_with_constant_sizes(op: Generate, rw: &mut Rewriter) -> Option<()> {
    let ty = type_of(op.result(rw), rw);
    let (shape, sizes) = fold_dynamic_sizes(rw, ty.shape(rw), &op.dynamic_sizes(rw))?;
    let refined = Generate::build(rw, &sizes, ty.with_shape(rw, &shape));
    rw.move_blocks(op.body(rw), refined.body(rw), None);
    replace_with_cast(op, rw, refined)
}

/// concat(x)  =>  cast(x)
pub(crate) fn concat_of_one(op: Concat, rw: &mut Rewriter) -> Option<()> {
    let [input] = *op.inputs(rw) else { return None };
    replace_with_cast(op, rw, input)
}

/// concat(x : ?x?, y : ?x4) along 0  =>  concat(cast(x) : ?x4, y)
pub(crate) fn refine_concat_inputs(op: Concat, rw: &mut Rewriter) -> Option<()> {
    let (along, mut inputs) = (op.dim(rw) as usize, op.inputs(rw));
    let mut shape = Concat::joined_shape(rw, along, &inputs).ok()?;
    for input in &mut inputs {
        shape[along] = input.shape(rw)[along];
        if *shape != *input.shape(rw) {
            *input = Cast::if_needed(rw, *input, type_of(*input, rw).with_shape(rw, &shape));
        }
    }
    (!op.operands(rw).eq(inputs.iter().copied())).then(|| _ = op.set_inputs(rw, &inputs))
}

/// concat(x : 2, y : 3) : ?  =>  cast(concat(x, y) : 5)
pub(crate) fn refine_concat_result(op: Concat, rw: &mut Rewriter) -> Option<()> {
    let (along, inputs, ty) = (op.dim(rw), op.inputs(rw), type_of(op.result(rw), rw));
    let shape = Concat::joined_shape(rw, along as usize, &inputs).ok()?;
    if keeps_static_sizes(&shape, ty.shape(rw)) {
        return None;
    }
    let refined = Concat::build(rw, along, &inputs, ty.with_shape(rw, &shape));
    replace_with_cast(op, rw, refined)
}
