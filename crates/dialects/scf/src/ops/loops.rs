//! The loops that run their iterations in order.

use terrace_ir::prelude::*;

use super::{Yield, block_of, types_of};
use crate::canonicalize::{for_loop, while_loop};
use crate::syntax::loops as syntax;
use crate::{eval, verify};

/// Counts from one bound up to another in positive steps, carrying values from each iteration to the next.
#[op(
    "scf.for",
    ImplicitTerminator<Yield>,
    AutomaticAllocationScope,
    RecursiveEffects,
    dyn LoopLike,
    dyn RegionBranch,
    dyn ConditionallySpeculatable,
    parse = syntax::parse_for,
    print = syntax::print_for,
    verify = verify::for_loop,
    canonicalize = [for_loop::remove_trivial, for_loop::carry_static_shape, simplify_region_flow]
)]
pub struct For {
    #[name("lowerBound")]
    lower_bound: Operand<SignlessIntegerOrIndex>,
    #[name("upperBound")]
    #[same_type(lower_bound)]
    upper_bound: Operand<SignlessIntegerOrIndex>,
    #[same_type(lower_bound)]
    step: Operand<SignlessIntegerOrIndex>,
    #[name("initArgs")]
    inits: Operands<AnyType>,
    #[name("unsignedCmp")]
    is_unsigned: Flag,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("region")]
    body: Body<SizedRegion<1>>,
}

impl For {
    /// Builds a loop. `fill` gets the induction variable and the carried values, and gives their next values.
    pub fn build_with(
        rw: &mut Rewriter,
        [lower, upper, step]: [Value; 3],
        inits: &[Value],
        fill: impl FnOnce(&mut Rewriter, Value, &[Value]) -> List<Value>,
    ) -> Self {
        let mut types = types_of(inits, rw);
        let op = Self::build(rw, lower, upper, step, inits, &types);
        types.insert(0, lower.ty(rw));
        Yield::build_block(rw, op.body(rw), &types, |rw, arguments| fill(rw, arguments[0], &arguments[1..]));
        op
    }

    /// The block that is repeated.
    pub fn block(self, ir: &Ir) -> Block {
        block_of(self.body(ir), ir)
    }

    /// The value that counts.
    pub fn induction_variable(self, ir: &Ir) -> Value {
        self.block(ir).argument(ir, 0)
    }

    /// The op that ends each iteration.
    pub fn terminator(self, ir: &Ir) -> Yield {
        Yield::ending(ir, self.block(ir))
    }

    /// How often the body runs, as an unsigned number, if that is known.
    pub fn trip_count(self, ir: &Ir) -> Option<ApInt> {
        let bounds = [self.lower_bound(ir), self.upper_bound(ir), self.step(ir)];
        eval::known_trip_count(ir, bounds.map(Mixed::from), !self.is_unsigned(ir))
    }
}

/// Runs `before`, and then `after` and `before` again for as long as the [`Condition`] that ends `before` holds.
#[op(
    "scf.while",
    SingleBlock,
    RecursiveEffects,
    dyn RegionBranch,
    dyn LoopLike,
    parse = syntax::parse_while,
    print = syntax::print_while,
    verify = verify::while_loop,
    canonicalize = [
        while_loop::propagate_condition,
        while_loop::repeat_comparison,
        while_loop::align_forwarded,
        while_loop::sink_conditional,
        simplify_region_flow,
    ]
)]
pub struct While {
    inits: Operands<AnyType>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    before: Body<SizedRegion<1>>,
    after: Body<SizedRegion<1>>,
}

impl While {
    /// The block that decides whether to go on.
    pub fn before_block(self, ir: &Ir) -> Block {
        block_of(self.before(ir), ir)
    }

    /// The block that runs if the loop goes on.
    pub fn after_block(self, ir: &Ir) -> Block {
        block_of(self.after(ir), ir)
    }

    /// The op that ends `before`.
    pub fn condition(self, ir: &Ir) -> Condition {
        let last = self.before_block(ir).last_op(ir);
        last.and_then(|last| last.cast(ir)).expect("`before` ends with `scf.condition`")
    }

    /// The op that ends `after`.
    pub fn terminator(self, ir: &Ir) -> Yield {
        Yield::ending(ir, self.after_block(ir))
    }
}

/// Passes values on to the `after` region of a [`While`] if a condition holds, and to its results otherwise.
#[op("scf.condition", Pure, Terminator, HasParent<While>, dyn RegionTerminator)]
#[syntax("`(` $condition `)` attr-dict ($args^ `:` type($args))?")]
pub struct Condition {
    condition: Operand<I1>,
    args: Operands<AnyType>,
}
