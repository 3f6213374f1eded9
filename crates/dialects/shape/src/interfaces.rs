//! How generic passes see the ops with regions.

use terrace_ir::prelude::*;

use crate::{Assuming, Func};

terrace_ir::function_like!(Func);

impl RegionBranch for Assuming {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        match point {
            RegionPoint::Parent => list![RegionPoint::Region(self.body(ir))],
            RegionPoint::Region(_) => list![RegionPoint::Parent],
        }
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        match target {
            RegionPoint::Parent => self.outputs(ir),
            RegionPoint::Region(_) => List::new(),
        }
    }
}
