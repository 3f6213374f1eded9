//! The enums, and what fields accept.

use terrace_ir::prelude::*;

/// Which layout the buffers that a function takes and returns get.
#[enumeration(i32, summary = "option for map layout")]
pub enum LayoutMapOption {
    #[name("InferLayoutMap")]
    Inferred,
    #[name("IdentityLayoutMap")]
    Identity,
    #[name("FullyDynamicLayoutMap")]
    FullyDynamic,
}

terrace_transform::handles_to! {
    EmptyHandle: "tensor.empty",
    AllocTensorHandle: "bufferization.alloc_tensor",
    AllocHandle: "memref.alloc",
    AllocaHandle: "memref.alloca",
}
