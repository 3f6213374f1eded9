//! The dynamic sizes of results, computed from operands.

use terrace_affine::folded_expr;
use terrace_ir::interfaces::reshapes::Regrouping;
use terrace_ir::prelude::*;

use crate::*;

/// The sum of `terms`, as one composed and folded `affine.apply`.
pub(crate) fn sum(rw: &mut Rewriter, terms: &[Mixed]) -> Mixed {
    let total = (0..terms.len()).fold(AffineExpr::Constant(0), |total, term| total + AffineExpr::Dim(term));
    folded_expr(rw, total, terms)
}

macro_rules! from_dynamic_sizes {
    ($($op:ty),*) => {$(
        impl ReifyShapes for $op {
            fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
                Some(dynamic_size(self.result(rw).shape(rw), &self.dynamic_sizes(rw), dim).into())
            }
        }
    )*};
}

from_dynamic_sizes!(Empty, Splat, Generate);

impl ReifyShapes for Pad {
    fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
        let terms = [size(rw, self.source(rw), dim), self.low_padding(rw)[dim], self.high_padding(rw)[dim]];
        Some(sum(rw, &terms))
    }
}

impl ReifyShapes for Concat {
    fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
        let inputs = self.inputs(rw);
        if dim as i64 == self.dim(rw) {
            let sizes: List<Mixed> = inputs.iter().map(|&input| size(rw, input, dim)).collect();
            return Some(sum(rw, &sizes));
        }
        let best_known = inputs.iter().find(|input| input.shape(rw)[dim] != DYNAMIC).unwrap_or(&inputs[0]);
        Some(size(rw, *best_known, dim))
    }
}

impl ReifyShapes for ExtractSlice {
    fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
        Some(dynamic_size(self.result(rw).shape(rw), &self.sizes(rw), dim).into())
    }
}

impl ReifyShapes for InsertSlice {
    fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
        Some(size(rw, self.dest(rw), dim))
    }
}

impl ReifyShapes for ExpandShape {
    fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
        Some(self.output_sizes(rw)[dim])
    }
}

impl ReifyShapes for CollapseShape {
    fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
        let sizes: List<Mixed> = self.groups(rw).group(dim).map(|dim| size(rw, self.source(rw), dim)).collect();
        let product =
            (0..sizes.len()).fold(AffineExpr::Constant(1), |product, size| product * AffineExpr::Symbol(size));
        Some(folded_expr(rw, product, &sizes))
    }
}
