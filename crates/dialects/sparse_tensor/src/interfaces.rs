//! How generic passes see the ops.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::{EncodingAttr, Iterate, LevelSize, verify};

impl ConditionallySpeculatable for LevelSize {
    fn is_speculatable(&self, ir: &Ir) -> bool {
        let rank = EncodingAttr::of(self.source_type(ir), ir).map_or(0, |encoding| encoding.level_rank(ir));
        self.index(ir).constant_i64(ir).is_some_and(|level| (0..rank as i64).contains(&level))
    }
}

impl LoopLike for Iterate {
    fn loop_regions(&self, ir: &Ir) -> List<Region> {
        list![self.body(ir)]
    }

    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        1..self.operand_count(ir)
    }

    fn carried_arguments(&self, ir: &Ir) -> List<Value> {
        self.body(ir).arguments(ir).into_iter().take(self.init_operands(ir).len()).collect()
    }

    fn yielded_values(&self, ir: &Ir) -> Option<List<Value>> {
        Some(verify::terminator(self.body(ir), ir)?.values(ir))
    }

    fn carried_results(&self, ir: &Ir) -> Option<List<Value>> {
        Some(self.outputs(ir))
    }
}

impl RegionBranch for Iterate {
    fn successors(&self, ir: &Ir, _: RegionPoint) -> List<RegionPoint> {
        list![RegionPoint::Region(self.body(ir)), RegionPoint::Parent]
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        match target {
            RegionPoint::Parent => self.outputs(ir),
            RegionPoint::Region(_) => self.carried_arguments(ir),
        }
    }

    fn entry_operands(&self, ir: &Ir, _: RegionPoint) -> Range<usize> {
        self.init_operands(ir)
    }
}
