//! How generic passes see calls and control flow in a script.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::{Alternatives, Foreach, Include, NamedSequence, Sequence};

impl FunctionLike for NamedSequence {
    fn argument_types(&self, ir: &Ir) -> List<Type> {
        FunctionType::assume(self.function_type(ir)).inputs(ir).into()
    }

    fn returned_types(&self, ir: &Ir) -> List<Type> {
        FunctionType::assume(self.function_type(ir)).results(ir).into()
    }

    fn argument_attrs(&self, ir: &Ir) -> Option<List<DictAttr>> {
        self.arg_attrs(ir)
    }

    fn result_attrs(&self, ir: &Ir) -> Option<List<DictAttr>> {
        self.res_attrs(ir)
    }

    fn allows_public_declarations(&self) -> bool {
        true
    }
}

impl CallLike for Include {
    fn target(&self, ir: &Ir) -> Callee {
        Callee::Symbol(self.callee(ir))
    }

    fn passed_arguments(&self, ir: &Ir) -> List<Value> {
        self.inputs(ir)
    }
}

/// Implements [`RegionBranch`] for ops that pass all their operands to a region, given where control goes next.
macro_rules! region_branches {
    ($($op:ty: $successors:expr,)*) => {$(
        impl RegionBranch for $op {
            fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
                $successors(**self, ir, point)
            }

            fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
                inputs(**self, ir, target)
            }

            fn entry_operands(&self, ir: &Ir, _: RegionPoint) -> Range<usize> {
                0..self.operand_count(ir)
            }
        }
    )*};
}

region_branches! {
    Sequence: in_turn,
    Alternatives: in_turn,
    Foreach: repeatedly,
}

/// Without operands, a region's arguments come from the interpreter.
fn inputs(op: Op, ir: &Ir, target: RegionPoint) -> List<Value> {
    match target {
        RegionPoint::Parent => op.results(ir).collect(),
        RegionPoint::Region(region) if op.operand_count(ir) > 0 => region.arguments(ir),
        RegionPoint::Region(_) => List::new(),
    }
}

fn in_turn(op: Op, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
    match point {
        RegionPoint::Parent => op.regions(ir).map(RegionPoint::Region).collect(),
        RegionPoint::Region(region) => {
            region.next(ir).map(RegionPoint::Region).into_iter().chain([RegionPoint::Parent]).collect()
        }
    }
}

fn repeatedly(op: Op, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
    let body = RegionPoint::Region(op.region(ir, 0));
    if point == RegionPoint::Parent { list![body] } else { list![body, RegionPoint::Parent] }
}
