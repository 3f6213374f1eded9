//! The types.

use terrace_ir::prelude::*;

/// A constraint variable, which stands for one attribute or type.
#[type_def("irdl.attribute")]
pub struct AttributeType {}

/// A constraint on a region.
#[type_def("irdl.region")]
pub struct RegionType {}
