//! How generic passes see the ops.

use terrace_ir::prelude::*;

use crate::*;

macro_rules! views {
    ($($op:ty => $source:ident),* $(,)?) => {$(
        impl ViewLike for $op {
            fn view_source(&self, ir: &Ir) -> Value {
                self.$source(ir)
            }
        }
    )*};
}

views! {
    AssumeAlignment => memref,
    Cast => source,
    CollapseShape => source,
    ExpandShape => source,
    ExtractStridedMetadata => source,
    MemorySpaceCast => source,
    ReinterpretCast => source,
    Reshape => source,
    SubView => source,
    View => source,
}

slice_like!(SubView, |op, ir| [op.source(ir).shape(ir).len(); 3]);
slice_like!(ReinterpretCast, |op, ir| {
    let rank = op.result(ir).shape(ir).len();
    [1, rank, rank]
});

reshape_ops! {
    /// The reshapes of memrefs.
    pub struct MemRefs(ExpandShape, CollapseShape);
    cast = Cast::if_needed,
    multiply = |rw, a, b| {
        let b = terrace_arith::index_value(rw, b);
        terrace_arith::MulI::build(rw, a, b).result(rw)
    },
}

terrace_ir::dim_like!(Dim);

impl ReifyShapes for AssumeAlignment {
    fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
        Some(size(rw, self.memref(rw), dim))
    }
}

impl ReifyShapes for ExpandShape {
    fn reify_dynamic_size(&self, rw: &mut Rewriter, _: usize, dim: usize) -> Option<Mixed> {
        Some(self.output_sizes(rw)[dim])
    }
}

impl RegionBranch for AllocaScope {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        list![if point == RegionPoint::Parent { RegionPoint::Region(self.body(ir)) } else { RegionPoint::Parent }]
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        if target == RegionPoint::Parent { self.outputs(ir) } else { List::new() }
    }
}

impl MemoryEffects for DmaStart {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        use EffectKind::{Read, Write};
        let Transfer { source, target, tag, .. } = self.transfer(ir);
        let effects = [(Read, source.memref), (Write, target.memref), (Read, tag.memref), (Write, tag.memref)];
        effects.into_iter().map(|(kind, on)| Effect { kind, on: Some(on) }).collect()
    }
}
