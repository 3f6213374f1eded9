//! The effects that depend on a property.

use terrace_ir::prelude::*;
use terrace_transform::changing_effects;

use crate::BufferizeToAllocation;

impl MemoryEffects for BufferizeToAllocation {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        changing_effects(**self, ir, !self.bufferize_destination_only(ir))
    }
}
