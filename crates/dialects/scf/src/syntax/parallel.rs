//! The syntax of parallel loops.

use terrace_ir::prelude::*;

use super::{parse_carried, print_carried};
use crate::ops::column;
use crate::{Forall, InParallelOp, Parallel};

/// What stands before the lower bounds, the upper bounds and the steps.
const INTRODUCTIONS: [&str; 3] = ["=", "to", "step"];

/// `scf.parallel (%i) = (%a) to (%b) step (%c) init (%x) -> f32 { ... }`
pub(crate) fn parse_parallel(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let variables = parse_induction_variables(p)?;
    for introduction in INTRODUCTIONS {
        p.expect(introduction)?;
        let start = p.token();
        let bounds = p.delimited(Delimiter::Paren, OpParser::operand)?;
        if bounds.len() != variables.len() {
            return Err(p.error_at(start, format_args!("expected {} operands", variables.len())));
        }
        state.add_operands(&p.resolve_each(&bounds, Type::INDEX)?);
    }
    let inits = if p.eat("init") { p.delimited(Delimiter::Paren, OpParser::operand)? } else { List::new() };
    let types = p.optional_arrow_types()?;
    state.add_operands(&p.resolve_all(&inits, &types, state.location)?).add_results(&types);
    p.body(state, &variables)?;
    p.attr_dict(state)
}

pub(crate) fn print_parallel(op: Parallel, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" (").values(op.block(ir).arguments(ir)).str(") = (").values(op.lower_bounds(ir));
    p.str(") to (").values(op.upper_bounds(ir)).str(") step (").values(op.steps(ir)).str(")");
    if op.result_count(ir) > 0 {
        p.str(" init (").values(op.inits(ir)).str(")").arrow_types(&op.result_types(ir).collect::<List<_>>());
    }
    p.str(" ").region_with(op.body(ir), RegionStyle::BODY).op_attr_dict(op, &[]);
}

/// `scf.forall (%i) = (0) to (%b) step (2) shared_outs(%x = %y) -> (tensor<4xf32>) { ... }`, or
/// `scf.forall (%i) in (%b) ...` to count from zero in steps of one.
pub(crate) fn parse_forall(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let mut arguments = parse_induction_variables(p)?;
    let (cx, rank, is_normalized) = (p.cx(), arguments.len(), p.eat("in"));
    let lists =
        [(Forall::STATIC_LOWER_BOUNDS, Some(0)), (Forall::STATIC_UPPER_BOUNDS, None), (Forall::STATIC_STEPS, Some(1))];
    for ((key, normal), introduction) in lists.into_iter().zip(INTRODUCTIONS) {
        if !is_normalized {
            p.expect(introduction)?;
        }
        let (values, numbers) = match normal.filter(|_| is_normalized) {
            Some(number) => (List::new(), List::from_elem(number, rank)),
            None => ParenIndexList::parse(p)?,
        };
        state.add_operands(&p.resolve_each(&values, Type::INDEX)?).set(cx, key, &numbers);
    }
    let (shared, inits) = parse_carried(p, state, "shared_outs")?;
    state.add_operands(&inits);
    arguments.extend(shared);
    p.body(state, &arguments)?;
    p.attr_dict(state)
}

pub(crate) fn print_forall(op: Forall, p: &mut OpPrinter) {
    let ir = p.ir();
    let bounds = op.bounds(ir);
    let [lower, upper, steps] = [0, 1, 2].map(|which| column(&bounds, which));
    p.str(" (").values(op.induction_variables(ir));
    if op.is_normalized(ir) {
        p.str(") in (").mixed_list(&upper).str(")");
    } else {
        p.str(") = (").mixed_list(&lower).str(") to (").mixed_list(&upper);
        p.str(") step (").mixed_list(&steps).str(")");
    }
    print_carried(p, op, "shared_outs");
    p.body(op, op.body(ir));
    p.op_attr_dict(op, &[Forall::STATIC_LOWER_BOUNDS.0, Forall::STATIC_UPPER_BOUNDS.0, Forall::STATIC_STEPS.0]);
}

fn parse_induction_variables(p: &mut OpParser) -> Result<List<Argument>> {
    p.delimited(Delimiter::Paren, |p| p.argument_of_type(Type::INDEX))
}

/// `scf.forall.in_parallel { ... }`
pub(crate) fn parse_in_parallel(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let region = p.region(&[])?;
    p.ensure_block(region);
    state.regions.push(region);
    p.attr_dict(state)
}

pub(crate) fn print_in_parallel(op: InParallelOp, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").region(op.body(ir)).op_attr_dict(op, &[]);
}
