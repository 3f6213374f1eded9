//! Control flow between an op and its regions.

use std::ops::Range;

use crate::traits::ReturnLike;
use crate::{Dyn, Ir, List, Op, Region, Result, Type, Value, ensure, interface};

/// Where control can be in an op with regions.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum RegionPoint {
    /// Outside the op: before it as a source, after it as a target.
    Parent,
    /// In one of its regions.
    Region(Region),
}

/// An op that passes control, and values, into, between and out of its regions.
pub trait RegionBranch {
    /// Where control may go from `point`.
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint>;

    /// The values that are given one when control arrives at `target`: some of its arguments, or of the results.
    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value>;

    /// Which of the op's operands are passed when it is entered and goes to `target`.
    fn entry_operands(&self, _ir: &Ir, _target: RegionPoint) -> Range<usize> {
        0..0
    }

    /// Where control may go when the op is entered, given what its constant operands decide.
    fn entry_successors(&self, ir: &Ir) -> List<RegionPoint> {
        self.successors(ir, RegionPoint::Parent)
    }

    /// Whether a value of type `from` may be passed to one of type `to`.
    fn accepts_type(&self, _ir: &Ir, from: Type, to: Type) -> bool {
        from == to
    }
}
interface!(dyn RegionBranch for Op, verify_regions = verify_edges);

/// A terminator in a [`RegionBranch`] that does not simply pass on all its operands, as a [`ReturnLike`] one does.
pub trait RegionTerminator {
    /// Which operands are passed to `target`.
    fn passed_operands(&self, ir: &Ir, target: RegionPoint) -> Range<usize>;
}
interface!(dyn RegionTerminator for Op);

/// One way in which values flow in a [`RegionBranch`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct RegionEdge {
    /// The op itself, or a terminator in it.
    pub source: Op,
    /// Which operands of the source are passed.
    pub operands: Range<usize>,
    /// Where they go.
    pub target: RegionPoint,
}

impl Dyn<dyn RegionBranch> {
    /// Every edge: those from outside, and then those from each region's terminators.
    pub fn edges(self, ir: &Ir) -> List<RegionEdge> {
        let op = Op::from(self);
        let entry = |target| RegionEdge { source: op, operands: self.entry_operands(ir, target), target };
        let mut edges: List<_> = self.successors(ir, RegionPoint::Parent).into_iter().map(entry).collect();
        for region in op.regions(ir) {
            let targets = self.successors(ir, RegionPoint::Region(region));
            for source in region.blocks(ir).filter_map(|block| block.last_op(ir)) {
                let edge =
                    |&target| Some(RegionEdge { source, operands: passed_operands(source, ir, target)?, target });
                edges.extend(targets.iter().filter_map(edge));
            }
        }
        edges
    }
}

fn passed_operands(terminator: Op, ir: &Ir, target: RegionPoint) -> Option<Range<usize>> {
    match terminator.interface::<dyn RegionTerminator>(ir) {
        Some(terminator) => Some(terminator.passed_operands(ir, target)),
        None => terminator.has::<ReturnLike>(ir).then(|| 0..terminator.operand_count(ir)),
    }
}

fn verify_edges(branch: Dyn<dyn RegionBranch>, ir: &Ir) -> Result<()> {
    let op = Op::from(branch);
    for edge in branch.edges(ir) {
        let inputs = branch.successor_inputs(ir, edge.target);
        let along = || describe(op, ir, &edge);
        let (passed, taken) = (edge.operands.len(), inputs.len());
        ensure!(
            op,
            ir,
            passed == taken,
            "{}: source has {passed} operands, but target successor needs {taken}",
            along()
        );
        for (position, (operand, input)) in edge.operands.clone().zip(inputs).enumerate() {
            let (from, to) = (edge.source.operand(ir, operand).ty(ir), input.ty(ir));
            ensure!(
                op,
                ir,
                branch.accepts_type(ir, from, to),
                "{}: source type #{position} '{}' should match input type #{position} '{}'",
                along(),
                from.display(ir),
                to.display(ir)
            );
        }
    }
    Ok(())
}

fn describe(op: Op, ir: &Ir, edge: &RegionEdge) -> String {
    let source = if edge.source == op { "its operands".into() } else { format!("'{}'", edge.source.name(ir).text(ir)) };
    let target = match edge.target {
        RegionPoint::Parent => "its results".into(),
        RegionPoint::Region(region) => format!("region #{}", region.position(ir).unwrap_or_default()),
    };
    format!("along control flow edge from {source} to {target}")
}
