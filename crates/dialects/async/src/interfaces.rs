//! How generic passes see functions, calls and bodies.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::{Call, Execute, Func, payload_of};

terrace_ir::function_like!(Func);

impl CallLike for Call {
    fn target(&self, ir: &Ir) -> Callee {
        Callee::Symbol(SymbolRefAttr::flat(ir, self.callee(ir)))
    }

    fn passed_arguments(&self, ir: &Ir) -> List<Value> {
        self.arguments(ir)
    }
}

impl RegionBranch for Execute {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        list![if point == RegionPoint::Parent { RegionPoint::Region(self.body(ir)) } else { RegionPoint::Parent }]
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        if target == RegionPoint::Parent { self.outputs(ir) } else { self.body(ir).arguments(ir) }
    }

    fn entry_operands(&self, ir: &Ir, _: RegionPoint) -> Range<usize> {
        self.operand_range(ir, Self::INPUTS.0)
    }

    fn accepts_type(&self, ir: &Ir, from: Type, to: Type) -> bool {
        payload_of(from, ir).unwrap_or(from) == payload_of(to, ir).unwrap_or(to)
    }
}
