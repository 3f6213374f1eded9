//! How generic passes see loops and conditionals.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::{Condition, ExecuteRegion, For, Forall, If, InParallelOp, IndexSwitch, Parallel, Reduce, While, Yield};

/// The results of `op`, or the arguments of a region after the `skipped` first.
fn inputs(op: Op, ir: &Ir, target: RegionPoint, skipped: usize) -> List<Value> {
    match target {
        RegionPoint::Parent => op.results(ir).collect(),
        RegionPoint::Region(region) => region.arguments(ir).into_iter().skip(skipped).collect(),
    }
}

/// Where entering `region` leads: an empty one is passed by.
fn enter(region: Region, ir: &Ir) -> RegionPoint {
    if region.is_empty(ir) { RegionPoint::Parent } else { RegionPoint::Region(region) }
}

/// The successors in an op that runs one of its regions, once.
fn one_region_once(op: Op, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
    match point {
        RegionPoint::Parent => op.regions(ir).map(|region| enter(region, ir)).collect(),
        RegionPoint::Region(_) => list![RegionPoint::Parent],
    }
}

/// The successors in a loop that runs `body` any number of times.
fn again_or_out(body: Region) -> List<RegionPoint> {
    list![RegionPoint::Region(body), RegionPoint::Parent]
}

/// The operands of the `scf.yield` that ends `block`, if one does.
fn yielded(block: Block, ir: &Ir) -> Option<List<Value>> {
    Some(block.last_op(ir)?.cast::<Yield>(ir)?.values(ir))
}

fn dimension(variable: Value, [lower, upper, step]: [Mixed; 3]) -> LoopDimension {
    LoopDimension { variable, lower: Some(lower), upper: Some(upper), step }
}

impl RegionBranch for If {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        one_region_once(**self, ir, point)
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        inputs(**self, ir, target, 0)
    }

    fn entry_successors(&self, ir: &Ir) -> List<RegionPoint> {
        match self.condition(ir).constant_bool(ir) {
            Some(outcome) => list![enter(self.region_for(ir, outcome), ir)],
            None => one_region_once(**self, ir, RegionPoint::Parent),
        }
    }
}

impl RegionBranch for IndexSwitch {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        one_region_once(**self, ir, point)
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        inputs(**self, ir, target, 0)
    }

    fn entry_successors(&self, ir: &Ir) -> List<RegionPoint> {
        match self.arg(ir).constant_i64(ir) {
            Some(value) => list![RegionPoint::Region(self.region_for(ir, value))],
            None => one_region_once(**self, ir, RegionPoint::Parent),
        }
    }
}

impl RegionBranch for ExecuteRegion {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        one_region_once(**self, ir, point)
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        inputs(**self, ir, target, 0)
    }
}

impl RegionBranch for For {
    fn successors(&self, ir: &Ir, _: RegionPoint) -> List<RegionPoint> {
        again_or_out(self.body(ir))
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        inputs(**self, ir, target, 1)
    }

    fn entry_operands(&self, ir: &Ir, _: RegionPoint) -> Range<usize> {
        self.init_operands(ir)
    }
}

impl LoopLike for For {
    fn loop_regions(&self, ir: &Ir) -> List<Region> {
        list![self.body(ir)]
    }

    fn dimensions(&self, ir: &Ir) -> List<LoopDimension> {
        let bounds = [self.lower_bound(ir), self.upper_bound(ir), self.step(ir)];
        list![dimension(self.induction_variable(ir), bounds.map(Mixed::from))]
    }

    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::INITS.0)
    }

    fn carried_arguments(&self, ir: &Ir) -> List<Value> {
        self.block(ir).arguments(ir).skip(1).collect()
    }

    fn yielded_values(&self, ir: &Ir) -> Option<List<Value>> {
        yielded(self.block(ir), ir)
    }

    fn carried_results(&self, ir: &Ir) -> Option<List<Value>> {
        Some(self.outputs(ir))
    }
}

impl ConditionallySpeculatable for For {
    /// With any other step, the induction variable might leap over the upper bound and wrap around.
    fn is_speculatable(&self, ir: &Ir) -> bool {
        self.step(ir).constant_i64(ir) == Some(1)
    }
}

impl RegionBranch for While {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        if point == RegionPoint::Region(self.before(ir)) {
            list![RegionPoint::Parent, RegionPoint::Region(self.after(ir))]
        } else {
            list![RegionPoint::Region(self.before(ir))]
        }
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        inputs(**self, ir, target, 0)
    }

    fn entry_operands(&self, ir: &Ir, _: RegionPoint) -> Range<usize> {
        self.init_operands(ir)
    }
}

impl LoopLike for While {
    fn loop_regions(&self, ir: &Ir) -> List<Region> {
        self.regions(ir).collect()
    }

    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::INITS.0)
    }

    fn carried_arguments(&self, ir: &Ir) -> List<Value> {
        self.before(ir).arguments(ir)
    }

    fn yielded_values(&self, ir: &Ir) -> Option<List<Value>> {
        yielded(self.after_block(ir), ir)
    }
}

impl RegionTerminator for Condition {
    fn passed_operands(&self, ir: &Ir, _: RegionPoint) -> Range<usize> {
        self.operand_range(ir, Self::ARGS.0)
    }
}

/// No value is passed on as it is: the results come from the reductions.
impl RegionBranch for Parallel {
    fn successors(&self, ir: &Ir, _: RegionPoint) -> List<RegionPoint> {
        again_or_out(self.body(ir))
    }

    fn successor_inputs(&self, _: &Ir, _: RegionPoint) -> List<Value> {
        List::new()
    }
}

impl LoopLike for Parallel {
    fn loop_regions(&self, ir: &Ir) -> List<Region> {
        list![self.body(ir)]
    }

    fn dimensions(&self, ir: &Ir) -> List<LoopDimension> {
        let dimensions = self.block(ir).arguments(ir).zip(self.bounds(ir));
        dimensions.map(|(variable, bounds)| dimension(variable, bounds.map(Mixed::from))).collect()
    }
}

impl RegionTerminator for Reduce {
    fn passed_operands(&self, _: &Ir, _: RegionPoint) -> Range<usize> {
        0..0
    }
}

/// No value is passed on as it is: the iterations write into the shared tensors.
impl RegionBranch for Forall {
    fn successors(&self, ir: &Ir, _: RegionPoint) -> List<RegionPoint> {
        again_or_out(self.body(ir))
    }

    fn successor_inputs(&self, _: &Ir, _: RegionPoint) -> List<Value> {
        List::new()
    }
}

impl LoopLike for Forall {
    fn loop_regions(&self, ir: &Ir) -> List<Region> {
        list![self.body(ir)]
    }

    fn dimensions(&self, ir: &Ir) -> List<LoopDimension> {
        self.block(ir)
            .arguments(ir)
            .zip(self.bounds(ir))
            .map(|(variable, bounds)| dimension(variable, bounds))
            .collect()
    }

    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::INITS.0)
    }

    fn carried_arguments(&self, ir: &Ir) -> List<Value> {
        self.shared_arguments(ir)
    }
}

impl DestinationStyle for Forall {
    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        LoopLike::init_operands(self, ir)
    }
}

impl InParallel for InParallelOp {
    fn parent_result(&self, ir: &Ir, destination: Value) -> Option<Value> {
        let forall = self.parent_op(ir)?.cast::<Forall>(ir)?;
        let position = destination.position(ir).checked_sub(forall.rank(ir))?;
        forall.results(ir).nth(position).filter(|_| destination.argument_of(ir) == Some(forall.block(ir)))
    }
}
