//! How generic passes see the ops.

use std::iter::repeat_n;
use std::ops::Range;

use terrace_ir::prelude::*;
use terrace_ir::{Attachment, Identified, implementation};

use crate::indexing::loops_of_output;
use crate::*;

/// Gives all structured ops one copy of the code that they share.
pub(crate) fn of_structured_ops() -> Vec<Attachment> {
    let common = &[
        implementation!(StructuredOp as dyn DestinationStyle),
        implementation!(StructuredOp as dyn MemoryEffects),
        implementation!(StructuredOp as dyn ConditionallySpeculatable),
        implementation!(StructuredOp as dyn PartialSyntax),
    ][..];
    let named = &[implementation!(NamedOp as dyn LoopNest), implementation!(NamedOp as dyn DerivesAttr)];
    // The dialect lists the ops that are not structured, then the general ones, then the named ones.
    let from = |first| DIALECT.ops.iter().skip_while(move |op| op.identity != first);
    let mut attachments = Vec::new();
    for (ops, implementations) in [(from(Generic::IDENTITY), common), (from(Exp::IDENTITY), named)] {
        for op in ops {
            attachments
                .extend(implementations.iter().map(|&implementation| Attachment { to: op.identity, implementation }));
        }
    }
    attachments
}

impl DestinationStyle for StructuredOp {
    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        // All of this dialect's have two groups of operands, as this one has.
        self.operand_range(ir, Generic::OUTPUTS.0)
    }
}

impl MemoryEffects for StructuredOp {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        let (inits, mut effects) = (self.init_range(ir), List::new());
        for (at, buffer) in self.operands(ir).enumerate().filter(|(_, operand)| operand.ty(ir).is::<MemRefType>(ir)) {
            let (effect, is_init) = (|kind| Effect { kind, on: Some(buffer) }, inits.contains(&at));
            effects.extend((!is_init || self.reads_operand(ir, at)).then(|| effect(EffectKind::Read)));
            effects.extend(is_init.then(|| effect(EffectKind::Write)));
        }
        effects
    }
}

impl ConditionallySpeculatable for StructuredOp {
    fn is_speculatable(&self, ir: &Ir) -> bool {
        self.is_on_tensors(ir)
    }
}

impl PartialSyntax for StructuredOp {
    fn has_room_for_attrs(&self, _: &Ir) -> bool {
        true
    }

    fn hides_regions(&self, ir: &Ir) -> bool {
        self.is::<NamedOp>(ir) || self.is::<Transpose>(ir) || self.is::<Broadcast>(ir)
    }
}

impl LoopNest for Generic {
    fn indexing_maps(&self, ir: &Ir) -> List<AffineMapAttr> {
        Self::indexing_maps(*self, ir)
    }

    fn iterator_types(&self, ir: &Ir) -> List<IteratorType> {
        Self::iterator_types(*self, ir)
    }
}

fn identity_of(ir: &Ir, shaped: Value) -> AffineMapAttr {
    AffineMapAttr::get(ir, AffineMap::identity(shaped.shape(ir).len()))
}

/// The map from the dimensions of `shaped` to those that are not `dropped`.
fn dropping(ir: &Ir, shaped: Value, dropped: &[i64]) -> AffineMapAttr {
    let rank = shaped.shape(ir).len();
    AffineMapAttr::get(ir, AffineMap::projection(rank, (0..rank).filter(|&dim| !dropped.contains(&(dim as i64)))))
}

fn parallel_over(ir: &Ir, shaped: Value) -> List<IteratorType> {
    List::from_elem(IteratorType::Parallel, shaped.shape(ir).len())
}

impl LoopNest for Map {
    fn indexing_maps(&self, ir: &Ir) -> List<AffineMapAttr> {
        List::from_elem(identity_of(ir, self.init(ir)), self.operand_count(ir))
    }

    fn iterator_types(&self, ir: &Ir) -> List<IteratorType> {
        parallel_over(ir, self.init(ir))
    }
}

impl LoopNest for Reduce {
    fn indexing_maps(&self, ir: &Ir) -> List<AffineMapAttr> {
        let inputs = self.inputs(ir);
        let Some(&first) = inputs.first() else { return List::new() };
        let maps = [identity_of(ir, first), dropping(ir, first, &self.dimensions(ir))];
        maps.into_iter().flat_map(|map| repeat_n(map, inputs.len())).collect()
    }

    fn iterator_types(&self, ir: &Ir) -> List<IteratorType> {
        self.indexing_maps(ir).last().map(|map| loops_of_output(map.value(ir))).unwrap_or_default()
    }
}

impl LoopNest for Transpose {
    fn indexing_maps(&self, ir: &Ir) -> List<AffineMapAttr> {
        let permutation = self.permutation(ir);
        let mut inverse: List<_> = (0..permutation.len()).collect();
        inverse.sort_by_key(|&dim| permutation[dim]);
        list![AffineMapAttr::get(ir, AffineMap::permutation(&inverse)), identity_of(ir, self.init(ir))]
    }

    fn iterator_types(&self, ir: &Ir) -> List<IteratorType> {
        parallel_over(ir, self.init(ir))
    }
}

impl LoopNest for Broadcast {
    fn indexing_maps(&self, ir: &Ir) -> List<AffineMapAttr> {
        list![dropping(ir, self.init(ir), &self.dimensions(ir)), identity_of(ir, self.init(ir))]
    }

    fn iterator_types(&self, ir: &Ir) -> List<IteratorType> {
        parallel_over(ir, self.init(ir))
    }
}

macro_rules! destinations {
    ($($op:ty => $init:ident),* $(,)?) => {$(
        impl DestinationStyle for $op {
            fn init_operands(&self, ir: &Ir) -> Range<usize> {
                self.operand_range(ir, Self::$init.0)
            }
        }
    )*};
}

destinations! {
    Pack => DEST,
    UnPack => DEST,
    Softmax => OUTPUT,
    WinogradFilterTransform => OUTPUT,
    WinogradInputTransform => OUTPUT,
    WinogradOutputTransform => OUTPUT,
}

impl MemoryEffects for Softmax {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        use EffectKind::{Read, Write};
        let effects = [(Read, self.input(ir)), (Read, self.output(ir)), (Write, self.output(ir))].into_iter();
        effects
            .filter(|(_, on)| on.ty(ir).is::<MemRefType>(ir))
            .map(|(kind, on)| Effect { kind, on: Some(on) })
            .collect()
    }
}

/// Whether the sizes of the tiles are constants, which the type of `packed` knows too.
fn is_static(ir: &Ir, packed: Value, tiles: &[Mixed]) -> bool {
    let mut sizes = packed.shape(ir).iter().rev().take(tiles.len());
    tiles.iter().all(|tile| tile.constant(ir).is_some()) && sizes.all(|&size| size != DYNAMIC)
}

impl ConditionallySpeculatable for Pack {
    fn is_speculatable(&self, ir: &Ir) -> bool {
        let is_known = |&dim: &i64| self.source(ir).shape(ir)[dim as usize] != DYNAMIC;
        self.padding_value(ir).is_some()
            || (is_static(ir, self.dest(ir), &self.tiles(ir)) && self.inner_dims_pos(ir).iter().all(is_known))
    }
}

impl ConditionallySpeculatable for UnPack {
    fn is_speculatable(&self, ir: &Ir) -> bool {
        is_static(ir, self.source(ir), &self.tiles(ir))
    }
}
