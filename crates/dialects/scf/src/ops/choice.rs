//! The ops that run at most one region, once.

use terrace_ir::prelude::*;

use super::{Yield, block_of};
use crate::canonicalize::{conditional, inline, merge_ifs};
use crate::syntax::choice::{self as syntax, SwitchCases};
use crate::verify;

/// Runs one of two regions. Without results, the second may be empty.
#[op(
    "scf.if",
    ImplicitTerminator<Yield>,
    NoRegionArguments,
    RecursiveEffects,
    RecursivelySpeculatable,
    dyn RegionBranch,
    parse = syntax::parse_if,
    print = syntax::print_if,
    verify = verify::if_has_else,
    fold = conditional::swap_negated,
    canonicalize = [
        merge_ifs::adjacent,
        merge_ifs::nested,
        conditional::propagate_condition,
        conditional::select_outer_values,
        conditional::drop_empty_else,
        inline::known_side,
        conditional::yield_condition,
        simplify_region_flow,
    ]
)]
pub struct If {
    condition: Operand<I1>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("thenRegion")]
    then_region: Body<SizedRegion<1>>,
    #[name("elseRegion")]
    else_region: Body<MaxSizedRegion<1>>,
}

impl If {
    /// The block that runs if the condition holds.
    pub fn then_block(self, ir: &Ir) -> Block {
        block_of(self.then_region(ir), ir)
    }

    /// The block that runs otherwise.
    pub fn else_block(self, ir: &Ir) -> Option<Block> {
        self.else_region(ir).entry(ir)
    }

    /// The region that runs if the condition is `outcome`.
    pub fn region_for(self, ir: &Ir, outcome: bool) -> Region {
        if outcome { self.then_region(ir) } else { self.else_region(ir) }
    }
}

/// Runs the region of the case that has an index's value, or else the default region.
#[op(
    "scf.index_switch",
    ImplicitTerminator<Yield>,
    RecursiveEffects,
    dyn RegionBranch,
    verify = verify::index_switch,
    canonicalize = [inline::known_case, simplify_region_flow]
)]
#[syntax(
    "$arg attr-dict (`->` type($outputs)^)?",
    "custom<SwitchCases>($cases, $case_regions) `\n` `` `default` $default_region"
)]
pub struct IndexSwitch {
    arg: Operand<Index>,
    cases: Property<DenseI64ArrayAttr>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("defaultRegion")]
    default_region: Body<SizedRegion<1>>,
    #[name("caseRegions")]
    case_regions: Bodies<SizedRegion<1>>,
}

impl IndexSwitch {
    /// The region that runs if the index is `value`.
    pub fn region_for(self, ir: &Ir, value: i64) -> Region {
        let case = self.cases(ir).iter().position(|&case| case == value);
        case.map_or(self.default_region(ir), |case| self.case_regions(ir)[case])
    }
}

/// Runs a region once, so that several blocks can stand where only one is allowed.
#[op(
    "scf.execute_region",
    NoRegionArguments,
    RecursiveEffects,
    dyn RegionBranch,
    parse = syntax::parse_execute_region,
    print = syntax::print_execute_region,
    canonicalize = [inline::single_block, inline::several_blocks, simplify_region_flow]
)]
pub struct ExecuteRegion {
    no_inline: Flag,
    outputs: Outputs<AnyType>,
    #[name("region")]
    body: Body<MinSizedRegion<1>>,
}
