//! The ops.

use terrace_ir::prelude::*;

use crate::canonicalize::{self, conditional, switch};
use crate::{syntax, verify};

/// Ends the program with a message unless a condition holds.
#[op("cf.assert", WritesMemory, canonicalize = [canonicalize::erase_true_assertion])]
#[syntax("$arg `,` $msg attr-dict")]
pub struct Assert {
    arg: Operand<I1>,
    msg: Property<StrAttr>,
}

/// Goes on in another block.
#[op(
    "cf.br",
    Pure,
    Terminator,
    dyn BranchLike,
    canonicalize = [canonicalize::merge_only_successor, canonicalize::skip_forwarding_block]
)]
#[syntax("$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict")]
pub struct Branch {
    #[name("destOperands")]
    dest_operands: Operands<AnyType>,
    dest: Successor,
}

impl Branch {
    /// Builds a branch to `target`.
    pub fn to(rw: &mut Rewriter, target: &Target) -> Self {
        Self::build(rw, &target.operands, target.block)
    }

    /// Where control goes.
    pub fn target(self, ir: &Ir) -> Target {
        Target { block: self.dest(ir), operands: self.dest_operands(ir) }
    }
}

/// Goes on in one of two blocks. The weights say how likely each is.
#[op(
    "cf.cond_br",
    Pure,
    Terminator,
    dyn BranchLike,
    verify = verify::weights,
    canonicalize = [
        conditional::take_known_side,
        conditional::skip_forwarding_blocks,
        conditional::join_same_successors,
        conditional::repeat_earlier_choice,
        conditional::propagate_condition,
        conditional::avoid_unreachable,
    ]
)]
#[syntax(
    "$condition (`weights` `(` $branch_weights^ `)`)? `,`",
    "$true_dest (`(` $true_operands^ `:` type($true_operands) `)`)? `,`",
    "$false_dest (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict"
)]
pub struct CondBranch {
    condition: Operand<I1>,
    #[name("trueDestOperands")]
    true_operands: Operands<AnyType>,
    #[name("falseDestOperands")]
    false_operands: Operands<AnyType>,
    branch_weights: OptionalProperty<DenseI32ArrayAttr>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}

impl CondBranch {
    /// Builds a branch to one of two targets.
    pub fn between(rw: &mut Rewriter, condition: Value, on_true: &Target, on_false: &Target) -> Self {
        Self::build(rw, condition, &on_true.operands, &on_false.operands, on_true.block, on_false.block)
    }

    /// Where control goes if the condition is `outcome`.
    pub fn target(self, ir: &Ir, outcome: bool) -> Target {
        if outcome {
            Target { block: self.true_dest(ir), operands: self.true_operands(ir) }
        } else {
            Target { block: self.false_dest(ir), operands: self.false_operands(ir) }
        }
    }
}

/// Goes on in the block of the first case that has the flag's value, or else in the default block.
#[op(
    "cf.switch",
    Pure,
    Terminator,
    dyn BranchLike,
    parse = syntax::parse_switch,
    print = syntax::print_switch,
    verify = verify::switch,
    canonicalize = [
        switch::take_only_target,
        switch::drop_cases_like_default,
        switch::take_known_case,
        switch::skip_forwarding_blocks,
        switch::repeat_earlier_case,
        switch::drop_excluded_cases,
    ]
)]
pub struct Switch {
    flag: Operand<AnyInteger>,
    #[name("defaultOperands")]
    default_operands: Operands<AnyType>,
    #[name("caseOperands")]
    #[grouped_by(case_operand_segments)]
    case_operands: Operands<AnyType>,
    case_values: OptionalProperty<AnyIntElementsAttr>,
    case_operand_segments: Property<DenseI32ArrayAttr>,
    #[name("defaultDestination")]
    default_dest: Successor,
    #[name("caseDestinations")]
    case_dests: Successors,
}

impl Switch {
    /// Builds a switch from its cases, whose values are as wide as `flag`.
    pub fn between(rw: &mut Rewriter, flag: Value, default: &Target, cases: &[Case]) -> Self {
        let mut state = rw.state::<Self>();
        Self::fill(&mut state, rw, flag, default, cases);
        Self::assume(rw.create(state))
    }

    pub(crate) fn fill(state: &mut OpState, ir: &Ir, flag: Value, default: &Target, cases: &[Case]) {
        let targets = cases.iter().map(|case| &case.target);
        let operands: List<Value> = targets.clone().flat_map(|target| target.operands.iter().copied()).collect();
        let sizes: List<i32> = targets.clone().map(|target| target.operands.len() as i32).collect();
        state.add_operands(&[flag]).add_operands(&default.operands).add_operands(&operands);
        state.successors.extend(std::iter::once(default).chain(targets).map(|target| target.block));
        state.set(ir, Self::CASE_OPERAND_SEGMENTS, &sizes);
        if !cases.is_empty() {
            let ty = ShapedType::assume(VectorType::get(ir, &[cases.len() as i64], flag.ty(ir)).into());
            state.set(
                ir,
                Self::CASE_VALUES,
                DenseElementsAttr::get(ir, ty, cases.iter().map(|case| case.value.clone())),
            );
        }
    }

    /// Where control goes if no case has the flag's value.
    pub fn default_target(self, ir: &Ir) -> Target {
        Target { block: self.default_dest(ir), operands: self.default_operands(ir) }
    }

    /// The value of each case.
    pub fn values(self, ir: &Ir) -> impl Iterator<Item = ApInt> {
        self.case_values(ir).and_then(|values| values.values(ir)).into_iter().flatten()
    }

    /// The cases, in order.
    pub fn cases(self, ir: &Ir) -> Vec<Case> {
        let targets = self.case_dests(ir).into_iter().zip(self.case_operands(ir));
        let case = |(value, (block, operands))| Case { value, target: Target { block, operands } };
        self.values(ir).zip(targets).map(case).collect()
    }

    /// The position of the successor that is taken if the flag is `value`.
    pub fn successor_for(self, ir: &Ir, value: &ApInt) -> usize {
        self.values(ir).position(|case| case == *value).map_or(0, |case| case + 1)
    }
}

/// A block, and the values for its arguments.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Target {
    /// Where control goes.
    pub block: Block,
    /// What it brings along.
    pub operands: List<Value>,
}

/// One case of a [`Switch`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Case {
    /// The value of the flag that chooses it.
    pub value: ApInt,
    /// Where it leads.
    pub target: Target,
}
