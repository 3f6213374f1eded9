//! The properties that bytecode does not hold as attributes.

use terrace_ir::prelude::*;

use crate::LinearizeIndex;

pub(crate) struct Encoding;

impl BytecodeEncoding for Encoding {
    fn native_properties(&self, op: &str) -> &'static [NativeProperty] {
        if op == LinearizeIndex::NAME { const { &[NativeProperty::flag("disjoint")] } } else { &[] }
    }
}
