//! The ops.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, NamesConversion, NamesPatterns, PayloadOps, Transform};

use crate::{ForHandle, verify};

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {}

    /// Simplifies by the known bounds of induction variables.
    ForLoopCanonicalization("transform.apply_patterns.scf.for_loop_canonicalization", NamesPatterns);
    /// Converts the types that flow through `scf` ops.
    StructuralConversions("transform.apply_conversion_patterns.scf.structural_conversions", NamesConversion);
    /// Lowers `scf` to branches.
    ScfToControlFlow("transform.apply_conversion_patterns.scf.scf_to_control_flow", NamesConversion);
}

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("$target attr-dict `:` functional-type(operands, results)")]
    struct _ {
        #[frees]
        target: Operand<PayloadOps>,
        #[allocates]
        transformed: Outputs<PayloadOps>,
    }

    /// Turns an `scf.forall` into nested sequential loops.
    ForallToFor("transform.loop.forall_to_for");
    /// Turns an `scf.forall` into an `scf.parallel`.
    ForallToParallel("transform.loop.forall_to_parallel");
    /// Turns an `scf.parallel` into nested sequential loops.
    ParallelToNestedFors("transform.loop.parallel_for_to_nested_fors");
}

/// Moves a loop into a new function, and calls that.
#[op("transform.loop.outline", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct Outline {
    #[frees]
    target: Operand<PayloadOps>,
    func_name: Property<StrAttr>,
    #[allocates]
    function: Output<PayloadOps>,
    #[allocates]
    call: Output<PayloadOps>,
}

/// Splits off a loop's first iteration, or its last partial one.
#[op("transform.loop.peel", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct Peel {
    #[frees]
    target: Operand<ForHandle>,
    peel_front: Defaulted<BoolAttr>,
    fail_if_already_divisible: Defaulted<BoolAttr>,
    #[allocates]
    peeled_loop: Output<PayloadOps>,
    #[allocates]
    remainder_loop: Output<PayloadOps>,
}

/// Overlaps the reads of later iterations with the work of earlier ones.
#[op("transform.loop.pipeline", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct Pipeline {
    #[frees]
    target: Operand<ForHandle>,
    #[default(1)]
    iteration_interval: Defaulted<I64Attr>,
    #[default(10)]
    read_latency: Defaulted<I64Attr>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("$target attr-dict `:` type($target)")]
    struct _ {
        #[frees]
        target: Operand<PayloadOps>,
    }

    /// Replaces a loop that runs once by its body.
    PromoteIfOneIteration("transform.loop.promote_if_one_iteration");
    /// Drops the terms of minima and maxima that can be shown never to win.
    SimplifyMinMaxAffineOps("transform.affine.simplify_min_max_affine_ops");
}

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("$target attr-dict `:` type($target)")]
    struct _ {
        #[frees]
        target: Operand<PayloadOps>,
        factor: Property<Positive<I64Attr>>,
    }

    /// Makes each iteration do the work of several.
    Unroll("transform.loop.unroll");
    /// Unrolls an outer loop, and merges the copies of the inner ones.
    UnrollAndJam("transform.loop.unroll_and_jam");
}

/// Turns perfectly nested loops into one.
#[op("transform.loop.coalesce", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type($target, $transformed)")]
pub struct Coalesce {
    #[frees]
    target: Operand<PayloadOps>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Merges two independent loops that have the same bounds.
#[op("transform.loop.fuse_sibling", Transform, ChangesPayload)]
#[syntax("$target `into` $source attr-dict `:` functional-type(operands, results)")]
pub struct FuseSibling {
    #[frees]
    target: Operand<PayloadOps>,
    #[frees]
    source: Operand<PayloadOps>,
    #[allocates]
    fused_loop: Output<PayloadOps>,
}

/// Moves out of a loop the extractions and insertions of a part that stays the same.
#[op("transform.loop.hoist_loop_invariant_subsets", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` type($target)")]
pub struct HoistLoopInvariantSubsets {
    #[reads]
    target: Operand<PayloadOps>,
}

/// Replaces an `scf.if` by one of its branches, whatever its condition.
#[op("transform.scf.take_assumed_branch", Transform, ChangesPayload)]
#[syntax("$target (`take_else_branch` $take_else_branch^)? attr-dict `:` functional-type(operands, results)")]
pub struct TakeAssumedBranch {
    #[reads]
    target: Operand<PayloadOps>,
    take_else_branch: Flag,
}

/// Simplifies minima and maxima, given bounds on some values.
#[op("transform.affine.simplify_bounded_affine_ops", Transform, ChangesPayload, verify = verify::bounded_ops)]
#[syntax(
    "$target `with` `[` ($bounded_values^ `:` type($bounded_values))? `]` `within` $lower_bounds `and`",
    "$upper_bounds attr-dict `:` type($target)"
)]
pub struct SimplifyBoundedAffineOps {
    #[frees]
    target: Operand<PayloadOps>,
    #[reads]
    bounded_values: Operands<PayloadOps>,
    lower_bounds: Property<DenseI64ArrayAttr>,
    upper_bounds: Property<DenseI64ArrayAttr>,
}
