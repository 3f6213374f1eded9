//! The loops whose iterations may run in any order, or at once.

use terrace_ir::prelude::*;

use super::{block_of, types_of};
use crate::canonicalize::{forall, parallel};
use crate::syntax::parallel as syntax;
use crate::{DeviceMappingArrayAttr, verify};

op_trait! {
    /// Several runs of the op's region may be under way at once.
    pub struct HasParallelRegion;
}

/// Runs its body at each point of a grid, and combines the values that those give as its [`Reduce`] says.
#[op(
    "scf.parallel",
    ImplicitTerminator<Reduce>,
    AutomaticAllocationScope,
    HasParallelRegion,
    RecursiveEffects,
    dyn LoopLike,
    dyn RegionBranch,
    parse = syntax::parse_parallel,
    print = syntax::print_parallel,
    verify = verify::parallel,
    canonicalize = [parallel::drop_trivial_dimensions, parallel::merge_nested]
)]
pub struct Parallel {
    #[name("lowerBound")]
    lower_bounds: Operands<Index>,
    #[name("upperBound")]
    upper_bounds: Operands<Index>,
    #[name("step")]
    steps: Operands<Index>,
    #[name("initVals")]
    inits: Operands<AnyType>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("region")]
    body: Body<SizedRegion<1>>,
}

impl Parallel {
    /// Builds a loop with an empty region, from the lower bound, upper bound and step of each dimension.
    pub fn over(rw: &mut Rewriter, bounds: &[[Value; 3]], inits: &[Value]) -> Self {
        let [lower, upper, steps] = [0, 1, 2].map(|which| column(bounds, which));
        Self::build(rw, &lower, &upper, &steps, inits, &types_of(inits, rw))
    }

    /// The lower bound, upper bound and step of each dimension.
    pub fn bounds(self, ir: &Ir) -> List<[Value; 3]> {
        let columns = self.lower_bounds(ir).into_iter().zip(self.upper_bounds(ir)).zip(self.steps(ir));
        columns.map(|((lower, upper), step)| [lower, upper, step]).collect()
    }

    /// The block that runs at each point. Its arguments are the induction variables.
    pub fn block(self, ir: &Ir) -> Block {
        block_of(self.body(ir), ir)
    }

    /// The op that ends each iteration.
    pub fn terminator(self, ir: &Ir) -> Reduce {
        self.block(ir).last_op(ir).and_then(|last| last.cast(ir)).expect("the body ends with `scf.reduce`")
    }
}

/// Ends an iteration of a [`Parallel`]. Each operand has a region that combines two values of its type into one.
#[op("scf.reduce", dyn PartialSyntax, Terminator, HasParent<Parallel>, RecursiveEffects, dyn RegionTerminator, verify = verify::reduce)]
#[syntax("(`(` $values^ `:` type($values) `)`)? $reductions attr-dict")]
pub struct Reduce {
    #[name("operands")]
    values: Operands<AnyType>,
    reductions: Bodies<SizedRegion<1>>,
}

/// Ends a region of a [`Reduce`] with the combined value.
#[op("scf.reduce.return", Pure, Terminator, HasParent<Reduce>, verify = verify::reduce_return)]
#[syntax("$value attr-dict `:` type($value)")]
pub struct ReduceReturn {
    #[name("result")]
    value: Operand<AnyType>,
}

/// Runs its body at each point of a grid. Together, the iterations fill in the tensors that they share.
#[op(
    "scf.forall",
    ImplicitTerminator<InParallelOp>,
    AutomaticAllocationScope,
    HasParallelRegion,
    RecursiveEffects,
    dyn LoopLike,
    dyn RegionBranch,
    dyn DestinationStyle,
    parse = syntax::parse_forall,
    print = syntax::print_forall,
    verify = verify::forall,
    canonicalize = [
        forall::share_static_shapes,
        forall::fold_constant_bounds,
        forall::drop_idle_outputs,
        forall::drop_trivial_dimensions,
        forall::replace_constant_variables,
    ]
)]
pub struct Forall {
    #[name("dynamicLowerBound")]
    dynamic_lower_bounds: Operands<Index>,
    #[name("dynamicUpperBound")]
    dynamic_upper_bounds: Operands<Index>,
    #[name("dynamicStep")]
    dynamic_steps: Operands<Index>,
    #[name("staticLowerBound")]
    static_lower_bounds: Property<DenseI64ArrayAttr>,
    #[name("staticUpperBound")]
    static_upper_bounds: Property<DenseI64ArrayAttr>,
    #[name("staticStep")]
    static_steps: Property<DenseI64ArrayAttr>,
    #[name("outputs")]
    inits: Operands<AnyRankedTensor>,
    mapping: OptionalProperty<DeviceMappingArrayAttr>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("region")]
    body: Body<SizedRegion<1>>,
}

impl Forall {
    /// Builds a loop with an empty region, from the lower bound, upper bound and step of each dimension.
    pub fn over(rw: &mut Rewriter, bounds: &[[Mixed; 3]], inits: &[Value]) -> Self {
        Self::build(rw, &[], &[], &[], &[], &[], &[], inits, &types_of(inits, rw)).set_bounds(rw, bounds)
    }

    /// The lower bound, upper bound and step of each dimension.
    pub fn bounds(self, ir: &Ir) -> List<[Mixed; 3]> {
        let lower = Mixed::join(&self.static_lower_bounds(ir), &self.dynamic_lower_bounds(ir));
        let upper = Mixed::join(&self.static_upper_bounds(ir), &self.dynamic_upper_bounds(ir));
        let steps = Mixed::join(&self.static_steps(ir), &self.dynamic_steps(ir));
        lower.into_iter().zip(upper).zip(steps).map(|((lower, upper), step)| [lower, upper, step]).collect()
    }

    /// Sets the [`bounds`](Self::bounds).
    pub fn set_bounds(self, rw: &mut Rewriter, bounds: &[[Mixed; 3]]) -> Self {
        let [lower, upper, steps] = [0, 1, 2].map(|which| Mixed::split(&column(bounds, which)));
        self.set_static_lower_bounds(rw, &lower.0).set_dynamic_lower_bounds(rw, &lower.1);
        self.set_static_upper_bounds(rw, &upper.0).set_dynamic_upper_bounds(rw, &upper.1);
        self.set_static_steps(rw, &steps.0).set_dynamic_steps(rw, &steps.1)
    }

    /// The number of dimensions.
    pub fn rank(self, ir: &Ir) -> usize {
        self.static_lower_bounds(ir).len()
    }

    /// Whether every dimension counts from zero in steps of one.
    pub fn is_normalized(self, ir: &Ir) -> bool {
        self.bounds(ir).iter().all(|[lower, _, step]| lower.constant(ir) == Some(0) && step.constant(ir) == Some(1))
    }

    /// The block that runs at each point.
    pub fn block(self, ir: &Ir) -> Block {
        block_of(self.body(ir), ir)
    }

    /// The arguments that say which point it is.
    pub fn induction_variables(self, ir: &Ir) -> List<Value> {
        self.block(ir).arguments(ir).take(self.rank(ir)).collect()
    }

    /// The arguments that stand for the shared tensors.
    pub fn shared_arguments(self, ir: &Ir) -> List<Value> {
        self.block(ir).arguments(ir).skip(self.rank(ir)).collect()
    }

    /// The op that ends each iteration.
    pub fn terminator(self, ir: &Ir) -> InParallelOp {
        self.block(ir).last_op(ir).and_then(|last| last.cast(ir)).expect("the body ends with `scf.forall.in_parallel`")
    }
}

/// Ends an iteration of a [`Forall`], with the ops that write its share of the tensors.
#[op(
    "scf.forall.in_parallel",
    Pure,
    Terminator,
    HasParent<Forall>,
    NoTerminator,
    SingleBlock,
    GraphRegions,
    dyn InParallel,
    parse = syntax::parse_in_parallel,
    print = syntax::print_in_parallel,
    verify = verify::in_parallel
)]
pub struct InParallelOp {
    #[name("region")]
    body: Body<SizedRegion<1>>,
}

/// The lower bounds, the upper bounds or the steps of all dimensions.
pub(crate) fn column<T: Copy>(bounds: &[[T; 3]], which: usize) -> List<T> {
    bounds.iter().map(|dimension| dimension[which]).collect()
}

impl PartialSyntax for Reduce {
    /// Without a region before it, a dictionary would be read as one.
    fn has_room_for_attrs(&self, ir: &Ir) -> bool {
        self.has_regions(ir)
    }
}
