//! Links every dialect, extension and pass into a program: write `use terrace_register_everything as _;`.
//!
//! Each crate registers what it holds. Naming it here is what keeps it in the link.

#[cfg(feature = "affine")]
use terrace_affine as _;
#[cfg(feature = "amx")]
use terrace_amx as _;
#[cfg(feature = "arith")]
use terrace_arith as _;
#[cfg(feature = "arm_neon")]
use terrace_arm_neon as _;
#[cfg(feature = "arm_sme")]
use terrace_arm_sme as _;
#[cfg(feature = "arm_sve")]
use terrace_arm_sve as _;
#[cfg(feature = "async")]
use terrace_async as _;
#[cfg(feature = "bufferization")]
use terrace_bufferization as _;
#[cfg(feature = "cf")]
use terrace_cf as _;
#[cfg(feature = "complex")]
use terrace_complex as _;
#[cfg(feature = "dlti")]
use terrace_dlti as _;
#[cfg(feature = "emitc")]
use terrace_emitc as _;
#[cfg(feature = "func")]
use terrace_func as _;
#[cfg(feature = "index")]
use terrace_index as _;
#[cfg(feature = "irdl")]
use terrace_irdl as _;
#[cfg(feature = "linalg")]
use terrace_linalg as _;
#[cfg(feature = "llvm")]
use terrace_llvm as _;
#[cfg(feature = "math")]
use terrace_math as _;
#[cfg(feature = "memref")]
use terrace_memref as _;
#[cfg(feature = "ml_program")]
use terrace_ml_program as _;
#[cfg(feature = "mpi")]
use terrace_mpi as _;
#[cfg(feature = "nvvm")]
use terrace_nvvm as _;
#[cfg(feature = "pdl")]
use terrace_pdl as _;
#[cfg(feature = "pdl_interp")]
use terrace_pdl_interp as _;
#[cfg(feature = "ptr")]
use terrace_ptr as _;
#[cfg(feature = "quant")]
use terrace_quant as _;
#[cfg(feature = "rocdl")]
use terrace_rocdl as _;
#[cfg(feature = "scf")]
use terrace_scf as _;
#[cfg(feature = "shape")]
use terrace_shape as _;
#[cfg(feature = "shard")]
use terrace_shard as _;
#[cfg(feature = "smt")]
use terrace_smt as _;
#[cfg(feature = "sparse_tensor")]
use terrace_sparse_tensor as _;
#[cfg(feature = "tensor")]
use terrace_tensor as _;
#[cfg(feature = "tosa")]
use terrace_tosa as _;
#[cfg(feature = "transform")]
use terrace_transform as _;
#[cfg(feature = "transform")]
use terrace_transform_general as _;
#[cfg(feature = "transform")]
use terrace_transform_gpu as _;
#[cfg(feature = "transform")]
use terrace_transform_loops as _;
#[cfg(feature = "transform")]
use terrace_transform_memory as _;
#[cfg(feature = "transform")]
use terrace_transform_structured as _;
#[cfg(feature = "transform")]
use terrace_transform_vector as _;
use terrace_transforms_generic as _;
#[cfg(feature = "ub")]
use terrace_ub as _;
#[cfg(feature = "vector")]
use terrace_vector as _;
#[cfg(feature = "x86vector")]
use terrace_x86vector as _;
