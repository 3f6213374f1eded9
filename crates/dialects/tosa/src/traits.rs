//! The traits.

use terrace_ir::prelude::*;

use crate::shape_length;

op_trait! {
    /// Each element of the result depends only on the elements at its position, after broadcasting.
    pub struct ElementwiseOperator;
}

op_trait! {
    /// The op computes a shape, at compile time.
    pub struct ShapeOperator;
}

op_trait! {
    /// Every shape that the op takes comes from a [`ShapeOperator`].
    pub struct ResolvableShapes { verify: verify_resolvable }
}

fn verify_resolvable(op: Op, ir: &Ir) -> Result<()> {
    for shape in op.operands(ir).filter(|operand| shape_length(operand.ty(ir), ir).is_some()) {
        let is_resolvable = shape.defining_op(ir).is_some_and(|source| source.has::<ShapeOperator>(ir));
        ensure!(op, ir, is_resolvable, "shape operand is not compile time resolvable");
    }
    Ok(())
}
