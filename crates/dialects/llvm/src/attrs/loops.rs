//! The metadata that steers LLVM's loop passes.

use terrace_ir::prelude::*;

use crate::{AccessGroupAttr, FusedLocation};

/// All the hints for one loop, kept on the branch that closes it.
#[attr_def("llvm.loop_annotation", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopAnnotationAttr {
    #[name("disableNonforced")]
    disable_nonforced: Option<BoolAttr>,
    vectorize: Option<LoopVectorizeAttr>,
    interleave: Option<LoopInterleaveAttr>,
    unroll: Option<LoopUnrollAttr>,
    #[name("unrollAndJam")]
    unroll_and_jam: Option<LoopUnrollAndJamAttr>,
    licm: Option<LoopLicmAttr>,
    distribute: Option<LoopDistributeAttr>,
    pipeline: Option<LoopPipelineAttr>,
    peeled: Option<LoopPeeledAttr>,
    unswitch: Option<LoopUnswitchAttr>,
    #[name("mustProgress")]
    must_progress: Option<BoolAttr>,
    #[name("isVectorized")]
    is_vectorized: Option<BoolAttr>,
    #[name("startLoc")]
    start_loc: Option<FusedLocation>,
    #[name("endLoc")]
    end_loc: Option<FusedLocation>,
    #[name("parallelAccesses")]
    parallel_accesses: Defaulted<List<AccessGroupAttr>>,
}

/// Whether and how widely to vectorize.
#[attr_def("llvm.loop_vectorize", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopVectorizeAttr {
    disable: Option<BoolAttr>,
    #[name("predicateEnable")]
    predicate_enable: Option<BoolAttr>,
    #[name("scalableEnable")]
    scalable_enable: Option<BoolAttr>,
    width: Option<IntegerAttr>,
    #[name("followupVectorized")]
    followup_vectorized: Option<LoopAnnotationAttr>,
    #[name("followupEpilogue")]
    followup_epilogue: Option<LoopAnnotationAttr>,
    #[name("followupAll")]
    followup_all: Option<LoopAnnotationAttr>,
}

/// How many iterations to run side by side.
#[attr_def("llvm.loop_interleave", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopInterleaveAttr {
    count: IntegerAttr,
}

/// Whether and how often to repeat the body.
#[attr_def("llvm.loop_unroll", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopUnrollAttr {
    disable: Option<BoolAttr>,
    count: Option<IntegerAttr>,
    #[name("runtimeDisable")]
    runtime_disable: Option<BoolAttr>,
    full: Option<BoolAttr>,
    #[name("followupUnrolled")]
    followup_unrolled: Option<LoopAnnotationAttr>,
    #[name("followupRemainder")]
    followup_remainder: Option<LoopAnnotationAttr>,
    #[name("followupAll")]
    followup_all: Option<LoopAnnotationAttr>,
}

/// Whether and how often to repeat the body and fuse the inner loops that this gives.
#[attr_def("llvm.loop_unroll_and_jam", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopUnrollAndJamAttr {
    disable: Option<BoolAttr>,
    count: Option<IntegerAttr>,
    #[name("followupOuter")]
    followup_outer: Option<LoopAnnotationAttr>,
    #[name("followupInner")]
    followup_inner: Option<LoopAnnotationAttr>,
    #[name("followupRemainderOuter")]
    followup_remainder_outer: Option<LoopAnnotationAttr>,
    #[name("followupRemainderInner")]
    followup_remainder_inner: Option<LoopAnnotationAttr>,
    #[name("followupAll")]
    followup_all: Option<LoopAnnotationAttr>,
}

/// Whether to move invariant code out.
#[attr_def("llvm.loop_licm", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopLicmAttr {
    disable: Option<BoolAttr>,
    #[name("versioningDisable")]
    versioning_disable: Option<BoolAttr>,
}

/// Whether to split the loop into several.
#[attr_def("llvm.loop_distribute", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopDistributeAttr {
    disable: Option<BoolAttr>,
    #[name("followupCoincident")]
    followup_coincident: Option<LoopAnnotationAttr>,
    #[name("followupSequential")]
    followup_sequential: Option<LoopAnnotationAttr>,
    #[name("followupFallback")]
    followup_fallback: Option<LoopAnnotationAttr>,
    #[name("followupAll")]
    followup_all: Option<LoopAnnotationAttr>,
}

/// Whether to overlap iterations, and how many cycles apart they start.
#[attr_def("llvm.loop_pipeline", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopPipelineAttr {
    disable: Option<BoolAttr>,
    initiationinterval: Option<IntegerAttr>,
}

/// How many iterations have been split off already.
#[attr_def("llvm.loop_peeled", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopPeeledAttr {
    count: Option<IntegerAttr>,
}

/// Whether to duplicate the loop for a condition that is invariant on some paths.
#[attr_def("llvm.loop_unswitch", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct LoopUnswitchAttr {
    #[name("partialDisable")]
    partial_disable: Option<BoolAttr>,
}
