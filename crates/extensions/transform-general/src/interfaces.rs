//! The effects and the control flow of the ops that run their regions, and `!pdl.operation` as a handle.

use terrace_ir::prelude::*;
use terrace_ir::{Attachment, Identified, Implementation};
use terrace_transform::{HandleSort, HandleType, body_effects};

use crate::{TuneAlternatives, WithPdlPatterns};

impl MemoryEffects for WithPdlPatterns {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        body_effects(**self, ir)
    }
}

impl MemoryEffects for TuneAlternatives {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        body_effects(**self, ir)
    }
}

impl RegionBranch for TuneAlternatives {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        match point {
            RegionPoint::Parent => self.regions(ir).map(RegionPoint::Region).collect(),
            RegionPoint::Region(_) => list![RegionPoint::Parent],
        }
    }

    fn successor_inputs(&self, ir: &Ir, target: RegionPoint) -> List<Value> {
        if target == RegionPoint::Parent { self.outputs(ir) } else { List::new() }
    }
}

/// What `!pdl.operation` is to a script: a handle to ops of any name.
struct PdlOperation;

impl HandleType for PdlOperation {
    fn sort(&self) -> HandleSort {
        HandleSort::Ops
    }
}

pub(crate) fn attachments() -> Vec<Attachment> {
    let implementation = Implementation::new::<dyn HandleType>(|_| &PdlOperation);
    vec![Attachment { to: terrace_pdl::OperationType::IDENTITY, implementation }]
}
