//! The attributes.

use terrace_ir::prelude::*;
use terrace_llvm::{NumberedSpace, verify_access};

use crate::{NvvmMemorySpace, verify};

/// The sizes of a product of `m` by `k` and `k` by `n`.
#[attr_def("nvvm.shape", summary = "Attribute for MMA operation shape.")]
#[syntax("`<` struct(params) `>`")]
pub struct MmaShapeAttr {
    m: i32,
    n: i32,
    k: i32,
}

/// The sizes of a small matrix.
#[attr_def("nvvm.ld_st_matrix_shape", summary = "Matrix shape for ldmatrix and stmatrix")]
#[syntax("`<` struct(params) `>`")]
pub struct LdStMatrixShapeAttr {
    m: i32,
    n: i32,
}

/// The NVIDIA GPU that a module is compiled for, and how.
#[attr_def("nvvm.target", verify = verify::target)]
#[syntax("(`<` struct($opt_level, $triple, $chip, $features, $flags, $link, $verify_target)^ `>`)?")]
pub struct TargetAttr {
    #[name("O")]
    #[default(2)]
    opt_level: i32,
    #[default(|cx| Name::get(cx, "nvptx64-nvidia-cuda"))]
    triple: Name,
    #[default(|cx| Name::get(cx, "sm_50"))]
    chip: Name,
    #[default(|cx| Name::get(cx, ""))]
    features: Name,
    flags: Option<DictAttr>,
    link: Option<ArrayAttr>,
    #[name("verifyTarget")]
    #[default(true)]
    verify_target: bool,
}

/// An address space, as the memory space of a memref or a `!ptr.ptr`.
#[attr_def("nvvm.memory_space", dyn NumberedSpace, dyn terrace_ptr::MemorySpace)]
#[syntax("`<` $space `>`")]
pub struct MemorySpaceAttr {
    space: NvvmMemorySpace,
}

impl NumberedSpace for MemorySpaceAttr {
    fn number(&self, cx: &Context) -> u32 {
        self.space(cx) as u32
    }
}

impl terrace_ptr::MemorySpace for MemorySpaceAttr {
    fn verify_access(&self, ir: &Ir, op: Op, ty: Type, is_atomic: bool) -> Result<(), String> {
        verify_access(ir, op, ty, is_atomic)
    }
}
