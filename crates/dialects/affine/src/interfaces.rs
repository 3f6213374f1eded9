//! How passes see the ops.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::*;

/// An op with one map, which it applies to its last operands.
pub trait MapApplication {
    /// The map.
    fn applied_map(&self, ir: &Ir) -> AffineMapAttr;

    /// The map and its operands.
    fn applied(&self, ir: &Ir) -> AppliedMap;

    /// Changes the map and its operands.
    fn set_applied(&self, rw: &mut Rewriter, applied: &AppliedMap);
}
interface!(dyn MapApplication for Op);

/// A [`MapApplication`] whose results are indices into a buffer.
pub trait AffineAccess {
    /// The buffer.
    fn accessed_memref(&self, ir: &Ir) -> Value;
}
interface!(dyn AffineAccess for Op);

macro_rules! map_applications {
    ($($op:ty),+: $operands:ident, $set_operands:ident) => {$(
        impl MapApplication for $op {
            fn applied_map(&self, ir: &Ir) -> AffineMapAttr {
                self.map(ir)
            }

            fn applied(&self, ir: &Ir) -> AppliedMap {
                AppliedMap { map: self.map(ir).value(ir).clone(), operands: self.$operands(ir) }
            }

            fn set_applied(&self, rw: &mut Rewriter, applied: &AppliedMap) {
                self.$set_operands(rw, &applied.operands).set_map(rw, applied.attr(rw));
            }
        }
    )+};
}

macro_rules! accesses {
    ($($op:ty),+) => {$(
        map_applications!($op: indices, set_indices);

        impl AffineAccess for $op {
            fn accessed_memref(&self, ir: &Ir) -> Value {
                self.memref(ir)
            }
        }
    )+};
}

map_applications!(Apply, Min, Max: map_operands, set_map_operands);
accesses!(Load, Store, VectorLoad, VectorStore, Prefetch);

impl ConditionallySpeculatable for For {
    /// With a larger step, the counter could overflow, and so never reach the upper bound.
    fn is_speculatable(&self, ir: &Ir) -> bool {
        self.step(ir) == 1
    }
}

impl LoopLike for For {
    fn loop_regions(&self, ir: &Ir) -> List<Region> {
        list![self.body(ir)]
    }

    fn dimensions(&self, ir: &Ir) -> List<LoopDimension> {
        list![LoopDimension {
            variable: self.induction_variable(ir),
            lower: self.lower_bound(ir).as_mixed(),
            upper: self.upper_bound(ir).as_mixed(),
            step: self.step(ir).into(),
        }]
    }

    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::INITS.0)
    }

    fn carried_arguments(&self, ir: &Ir) -> List<Value> {
        self.iter_args(ir)
    }

    fn yielded_values(&self, ir: &Ir) -> Option<List<Value>> {
        Some(self.block(ir).last_op(ir)?.cast::<Yield>(ir)?.values(ir))
    }

    fn carried_results(&self, ir: &Ir) -> Option<List<Value>> {
        Some(self.outputs(ir))
    }
}

impl RegionBranch for For {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        let body = RegionPoint::Region(self.body(ir));
        match (point, self.trip_count(ir)) {
            (RegionPoint::Parent, Some(0)) | (RegionPoint::Region(_), Some(0 | 1)) => list![RegionPoint::Parent],
            (RegionPoint::Parent, Some(_)) => list![body],
            _ => list![body, RegionPoint::Parent],
        }
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        if target == RegionPoint::Parent { self.outputs(ir) } else { self.iter_args(ir) }
    }

    fn entry_operands(&self, ir: &Ir, _: RegionPoint) -> Range<usize> {
        self.init_operands(ir)
    }
}

impl LoopLike for Parallel {
    fn loop_regions(&self, ir: &Ir) -> List<Region> {
        list![self.body(ir)]
    }

    fn dimensions(&self, ir: &Ir) -> List<LoopDimension> {
        let simple = |bounds: Bounds| -> List<Option<Mixed>> {
            let only = |group: &[AffineExpr]| <&[_; 1]>::try_from(group).ok().and_then(|[it]| bounds.all.mixed_of(it));
            bounds.by_dimension().map(only).collect()
        };
        let bounds = simple(self.lower_bounds(ir)).into_iter().zip(simple(self.upper_bounds(ir)));
        let counters = self.induction_variables(ir).into_iter().zip(self.steps(ir));
        let dimension =
            |((variable, step), (lower, upper))| LoopDimension { variable, lower, upper, step: Mixed::Static(step) };
        counters.zip(bounds).map(dimension).collect()
    }
}

impl RegionBranch for If {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        let entered =
            |region: Region| if region.is_empty(ir) { RegionPoint::Parent } else { RegionPoint::Region(region) };
        if point == RegionPoint::Parent { self.regions(ir).map(entered).collect() } else { list![RegionPoint::Parent] }
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        if target == RegionPoint::Parent { self.outputs(ir) } else { List::new() }
    }
}
