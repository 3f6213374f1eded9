//! How generic passes see the ops.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::*;

slice_like!(ExtractSlice, |op, ir| [op.source(ir).shape(ir).len(); 3]);
slice_like!(InsertSlice, |op, ir| [op.dest(ir).shape(ir).len(); 3]);
slice_like!(ParallelInsertSlice, |op, ir| [op.dest(ir).shape(ir).len(); 3]);

impl DestinationStyle for Insert {
    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::DEST.0)
    }
}

impl DestinationStyle for InsertSlice {
    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::DEST.0)
    }
}

impl ParallelCombining for ParallelInsertSlice {
    fn updated_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::DEST.0)
    }
}

reshape_ops! {
    /// The reshapes of tensors.
    pub struct Tensors(ExpandShape, CollapseShape);
    cast = Cast::if_needed,
    multiply = |rw, a, b| {
        let b = terrace_arith::index_value(rw, b);
        terrace_arith::MulI::build(rw, a, b).result(rw)
    },
}

terrace_ir::dim_like!(Dim);
