//! What all structured ops have in common. Tiling, fusion and lowering need nothing else.

use std::ops::Range;

use terrace_ir::handle;
use terrace_ir::prelude::*;

use crate::{IteratorType, verify};

/// An op that runs its one block at each point of a perfect nest of loops.
///
/// The block takes an element of each operand, and yields a new one for each init. The op must also be
/// [`DestinationStyle`], with its inits last. Use it through [`StructuredOp`].
pub trait LoopNest {
    /// For each operand, the map from the positions of the loops to the element that is used there.
    fn indexing_maps(&self, ir: &Ir) -> List<AffineMapAttr>;

    /// The kind of each loop, from the outermost.
    fn iterator_types(&self, ir: &Ir) -> List<IteratorType>;
}
interface!(dyn LoopNest for Op, verify_regions = verify::loop_nest);

handle! {
    /// Any op that is a [`LoopNest`]. Its methods expect it to be valid.
    pub struct StructuredOp(Op) if |op, ir| op.interface::<dyn LoopNest>(ir).is_some()
}

/// One dimension of one operand.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct OperandDim {
    /// The position of the operand.
    pub operand: usize,
    /// Its dimension.
    pub dim: usize,
}

impl StructuredOp {
    /// See [`LoopNest::indexing_maps`].
    pub fn indexing_maps(self, ir: &Ir) -> List<AffineMapAttr> {
        self.interface::<dyn LoopNest>(ir).map(|nest| nest.indexing_maps(ir)).unwrap_or_default()
    }

    /// See [`LoopNest::iterator_types`].
    pub fn iterator_types(self, ir: &Ir) -> List<IteratorType> {
        self.interface::<dyn LoopNest>(ir).map(|nest| nest.iterator_types(ir)).unwrap_or_default()
    }

    /// The positions of the operands that are written into.
    pub fn init_range(self, ir: &Ir) -> Range<usize> {
        self.interface::<dyn DestinationStyle>(ir).map(|op| op.init_operands(ir)).unwrap_or_default()
    }

    /// The operands that are only read.
    pub fn inputs(self, ir: &Ir) -> List<Value> {
        self.operands(ir).take(self.init_range(ir).start).collect()
    }

    /// The operands that are written into.
    pub fn inits(self, ir: &Ir) -> List<Value> {
        self.init_range(ir).map(|at| self.operand(ir, at)).collect()
    }

    /// The block that computes one point, unless it is yet to be built.
    pub fn body(self, ir: &Ir) -> Option<Block> {
        self.region(ir, 0).entry(ir)
    }

    /// Whether the body uses the element of the operand at `position`.
    pub fn reads_operand(self, ir: &Ir, position: usize) -> bool {
        self.body(ir).and_then(|body| body.arguments(ir).nth(position)).is_some_and(|element| element.is_used(ir))
    }

    /// Whether some operands are tensors, and none is a memref.
    pub fn is_on_tensors(self, ir: &Ir) -> bool {
        self.tensors_and_buffers(ir) == (true, false)
    }

    /// Whether some operands are memrefs, and none is a tensor.
    pub fn is_on_buffers(self, ir: &Ir) -> bool {
        self.tensors_and_buffers(ir) == (false, true)
    }

    fn tensors_and_buffers(self, ir: &Ir) -> (bool, bool) {
        let mut types = self.operand_types(ir);
        (types.clone().any(|ty| ty.is::<TensorType>(ir)), types.any(|ty| ty.is::<BaseMemRefType>(ir)))
    }

    /// For each loop, the first dimension that it alone indexes, whose size is the loop's number of iterations.
    pub fn loop_extents(self, ir: &Ir) -> Option<List<OperandDim>> {
        extents_in(ir, &self.indexing_maps(ir), self.iterator_types(ir).len())
    }

    /// The number of iterations of each loop, which may be [`DYNAMIC`].
    pub fn static_loop_sizes(self, ir: &Ir) -> Option<List<i64>> {
        Some(self.loop_extents(ir)?.iter().map(|extent| self.size(ir, *extent)).collect())
    }

    /// The size in the type of an operand.
    pub fn size(self, ir: &Ir, at: OperandDim) -> i64 {
        self.operand(ir, at.operand).shape(ir)[at.dim]
    }
}

/// [`StructuredOp::loop_extents`], for `maps` that each have `loops` dimensions.
pub(crate) fn extents_in(cx: &Context, maps: &[AffineMapAttr], loops: usize) -> Option<List<OperandDim>> {
    let mut extents = List::from_elem(None, loops);
    for (operand, map) in maps.iter().enumerate() {
        for (dim, result) in map.value(cx).results().iter().enumerate() {
            if let Some(at) = result.as_dim() {
                extents[at].get_or_insert(OperandDim { operand, dim });
            }
        }
    }
    extents.into_iter().collect()
}

/// The shape that is indexed in an operand of type `ty`, and the type that the body gets from it.
pub fn shape_and_element(cx: &Context, ty: Type) -> (&[i64], Type) {
    match ty.ranked_shape(cx) {
        Some(shape) if !ty.is::<VectorType>(cx) => (shape, ty.element_type_or_self(cx)),
        _ => (&[], ty),
    }
}
