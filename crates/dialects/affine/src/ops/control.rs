//! Loops and conditions.

use terrace_arith::AtomicRmwKind;
use terrace_ir::prelude::*;

use crate::{AppliedMap, canonicalize, fold, syntax, verify};

/// Counts from the greatest result of one map up to, but not including, the least result of another.
#[op(
    "affine.for",
    AutomaticAllocationScope,
    ImplicitTerminator<Yield>,
    RecursiveEffects,
    dyn ConditionallySpeculatable,
    dyn LoopLike,
    dyn RegionBranch,
    parse = syntax::parse_for,
    print = syntax::print_for,
    verify = verify::for_loop,
    fold = fold::for_loop
)]
pub struct For {
    lower_bound_operands: Operands<Index>,
    upper_bound_operands: Operands<Index>,
    inits: Operands<AnyType>,
    #[name("lowerBoundMap")]
    lower_bound_map: Property<AffineMapAttr>,
    #[name("upperBoundMap")]
    upper_bound_map: Property<AffineMapAttr>,
    step: Property<IndexAttr>,
    outputs: Outputs<AnyType>,
    body: Body<SizedRegion<1>>,
}

impl For {
    /// Builds a loop with a block, which already ends in a yield if there are no `inits`.
    pub fn with_bounds(rw: &mut Rewriter, lower: &AppliedMap, upper: &AppliedMap, step: i64, inits: &[Value]) -> Self {
        let mut types: List<Type> = inits.iter().map(|init| init.ty(rw)).collect();
        let op = Self::build(rw, &lower.operands, &upper.operands, inits, lower.attr(rw), upper.attr(rw), step, &types);
        types.insert(0, Type::INDEX);
        rw.append_block(op.body(rw), &types);
        if inits.is_empty() {
            rw.ensure_terminator(op.name(rw), op.body(rw));
        }
        op
    }

    /// The block that is repeated.
    pub fn block(self, ir: &Ir) -> Block {
        self.body(ir).entry(ir).expect("a loop has a block")
    }

    /// The counter.
    pub fn induction_variable(self, ir: &Ir) -> Value {
        self.block(ir).argument(ir, 0)
    }

    /// The block arguments that carry values from one iteration to the next.
    pub fn iter_args(self, ir: &Ir) -> List<Value> {
        self.block(ir).arguments(ir).skip(1).collect()
    }

    /// The lower bound, whose greatest result counts.
    pub fn lower_bound(self, ir: &Ir) -> AppliedMap {
        AppliedMap { map: self.lower_bound_map(ir).value(ir).clone(), operands: self.lower_bound_operands(ir) }
    }

    /// The upper bound, whose least result counts.
    pub fn upper_bound(self, ir: &Ir) -> AppliedMap {
        AppliedMap { map: self.upper_bound_map(ir).value(ir).clone(), operands: self.upper_bound_operands(ir) }
    }

    /// Changes the lower bound.
    pub fn set_lower_bound(self, rw: &mut Rewriter, bound: &AppliedMap) -> Self {
        self.set_lower_bound_operands(rw, &bound.operands).set_lower_bound_map(rw, bound.attr(rw))
    }

    /// Changes the upper bound.
    pub fn set_upper_bound(self, rw: &mut Rewriter, bound: &AppliedMap) -> Self {
        self.set_upper_bound_operands(rw, &bound.operands).set_upper_bound_map(rw, bound.attr(rw))
    }

    /// The lower bound, if it is one number.
    pub fn constant_lower_bound(self, ir: &Ir) -> Option<i64> {
        self.lower_bound_map(ir).value(ir).single_constant()
    }

    /// The upper bound, if it is one number.
    pub fn constant_upper_bound(self, ir: &Ir) -> Option<i64> {
        self.upper_bound_map(ir).value(ir).single_constant()
    }

    /// How often the body runs, if both bounds are numbers.
    pub fn trip_count(self, ir: &Ir) -> Option<u64> {
        crate::eval::trip_count(self.constant_lower_bound(ir)?, self.constant_upper_bound(ir)?, self.step(ir))
    }
}

/// Runs its body for every point of a box, in any order, and combines what each run yields.
#[op(
    "affine.parallel",
    AutomaticAllocationScope,
    ImplicitTerminator<Yield>,
    RecursiveEffects,
    RecursivelySpeculatable,
    MemRefsNormalizable,
    dyn LoopLike,
    parse = syntax::parse_parallel,
    print = syntax::print_parallel,
    verify = verify::parallel,
    fold = fold::parallel
)]
pub struct Parallel {
    reductions: Property<ArrayOf<AtomicRmwKind>>,
    #[name("lowerBoundsMap")]
    lower_bounds_map: Property<AffineMapAttr>,
    #[name("lowerBoundsGroups")]
    lower_bounds_groups: Property<I32ElementsAttr>,
    #[name("upperBoundsMap")]
    upper_bounds_map: Property<AffineMapAttr>,
    #[name("upperBoundsGroups")]
    upper_bounds_groups: Property<I32ElementsAttr>,
    steps: Property<I64ArrayAttr>,
    map_operands: Operands<Index>,
    outputs: Outputs<AnyType>,
    body: Body<SizedRegion<1>>,
}

/// The lower or the upper bounds of an [`affine.parallel`](Parallel).
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Bounds {
    /// The bounds of all dimensions, in a row.
    pub all: AppliedMap,
    /// How many of them each dimension has.
    pub groups: List<i32>,
}

impl Bounds {
    /// The bounds of each dimension.
    pub fn by_dimension(&self) -> impl Iterator<Item = &[AffineExpr]> {
        let mut rest = self.all.map.results();
        self.groups.iter().map_while(move |&size| rest.split_off(..size as usize))
    }
}

impl Parallel {
    /// The counters.
    pub fn induction_variables(self, ir: &Ir) -> List<Value> {
        self.body(ir).arguments(ir)
    }

    /// The lower bounds. The greatest of a dimension's counts.
    pub fn lower_bounds(self, ir: &Ir) -> Bounds {
        self.bounds(ir, self.lower_bounds_map(ir), self.lower_bounds_groups(ir), 0)
    }

    /// The upper bounds. The least of a dimension's counts.
    pub fn upper_bounds(self, ir: &Ir) -> Bounds {
        let first_operand = self.lower_bounds_map(ir).value(ir).input_count();
        self.bounds(ir, self.upper_bounds_map(ir), self.upper_bounds_groups(ir), first_operand)
    }

    fn bounds(self, ir: &Ir, map: AffineMapAttr, groups: DenseElementsAttr, first_operand: usize) -> Bounds {
        let map = map.value(ir).clone();
        let operands = self.operands(ir).skip(first_operand).take(map.input_count()).collect();
        Bounds { all: AppliedMap { map, operands }, groups: groups.values(ir).into_iter().flatten().collect() }
    }
}

/// Runs the first region if its operands are a point of a set, and otherwise the second, which may be empty.
#[op(
    "affine.if",
    ImplicitTerminator<Yield>,
    NoRegionArguments,
    RecursiveEffects,
    RecursivelySpeculatable,
    dyn RegionBranch,
    parse = syntax::parse_if,
    print = syntax::print_if,
    verify = verify::conditional,
    fold = fold::conditional,
    canonicalize = [canonicalize::drop_empty_else, canonicalize::inline_known_branch]
)]
pub struct If {
    inputs: Operands<AnyType>,
    condition: Property<IntegerSetAttr>,
    outputs: Outputs<AnyType>,
    then_region: Body<SizedRegion<1>>,
    else_region: Body<AnyRegion>,
}

/// Ends the block of a loop or condition, and hands it values.
#[op("affine.yield", Pure, Terminator, ReturnLike, MemRefsNormalizable, verify = verify::yielded)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct Yield {
    #[name("operands")]
    values: Operands<AnyType>,
}
