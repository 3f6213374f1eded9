//! The syntax of loops and conditions.

use terrace_arith::AtomicRmwKind;
use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;

use super::maps::{Names, parse_attr, parse_operands_of, print_exprs, print_operands};
use crate::{Bounds, For, If, Parallel};

/// One end of a loop's range.
#[derive(Clone, Copy)]
struct Side {
    name: &'static str,
    /// What is written before several bounds.
    keyword: &'static str,
}

const LOWER: Side = Side { name: "lower", keyword: "max" };
const UPPER: Side = Side { name: "upper", keyword: "min" };

/// `affine.for %i = max #map(%j) to %n step 2 iter_args(%x = %init) -> (f32) { ... }`
pub(crate) fn parse_for(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    let mut arguments: List<_> = list![p.argument_of_type(Type::INDEX)?];
    p.expect("=")?;
    let lower = parse_bound(p, state, LOWER)?;
    p.expect_in("to", "between bounds")?;
    let upper = parse_bound(p, state, UPPER)?;
    let step = if p.eat("step") { parse_step(p)? } else { 1 };
    state.set(cx, For::LOWER_BOUND_MAP, lower).set(cx, For::UPPER_BOUND_MAP, upper).set(cx, For::STEP, step);
    let (mut inits, mut types) = (List::new(), List::new());
    if p.eat("iter_args") {
        let (carried, names) = p.assignments()?;
        types = p.arrow_types()?;
        if carried.len() != types.len() {
            let message = "mismatch between the number of loop-carried values and results";
            return Err(Diagnostic::error(state.location, message));
        }
        inits = p.resolve_all(&names, &types, state.location)?;
        arguments.extend(carried.into_iter().zip(&types).map(|(argument, &ty)| argument.with_type(ty)));
    }
    p.body(state.add_operands(&inits).add_results(&types), &arguments)?;
    p.attr_dict(state)
}

fn parse_step(p: &mut OpParser) -> Result<i64> {
    let start = p.token();
    match p.integer()? {
        step @ 0.. => Ok(step),
        _ => Err(p.error_at(start, "expected step to be representable as a positive signed integer")),
    }
}

/// Reads `%n`, `4` or `max #map(%i)[%n]`, adds its operands to `state`, and gives its map.
fn parse_bound(p: &mut OpParser, state: &mut OpState, side: Side) -> Result<AffineMapAttr> {
    let cx = p.cx();
    let has_keyword = p.eat(side.keyword);
    if let Some(operand) = p.optional_operand()? {
        if p.at(",") {
            return Err(Diagnostic::error(state.location, "expected only one loop bound operand"));
        }
        state.add_operands(&[p.resolve(operand, Type::INDEX)?]);
        return Ok(AffineMapAttr::get(cx, AffineMap::symbol_identity()));
    }
    let start = p.token();
    let bound = p.attr_of_type(Type::INDEX)?;
    if let Some(number) = bound.cast::<IntegerAttr>(cx).and_then(|number| number.to_i64(cx)) {
        state.add_operands(&[]);
        return Ok(AffineMapAttr::get(cx, AffineMap::constant(number)));
    }
    let Some(map) = bound.cast::<AffineMapAttr>(cx) else {
        return Err(Diagnostic::error(state.location, "expected valid affine map representation for loop bounds"));
    };
    state.add_operands(&parse_operands_of(p, map.value(cx), "affine map", state.location)?);
    if map.value(cx).results().len() > 1 && !has_keyword {
        let Side { name, keyword } = side;
        let message = format!("{name} loop bound affine map with multiple results requires '{keyword}' prefix");
        return Err(p.error_at(start, message));
    }
    Ok(map)
}

pub(crate) fn print_for(op: For, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").argument_name(op.induction_variable(ir)).str(" = ");
    print_bound(p, op.lower_bound_map(ir), &op.lower_bound_operands(ir), LOWER);
    print_bound(p.str(" to "), op.upper_bound_map(ir), &op.upper_bound_operands(ir), UPPER);
    if op.step(ir) != 1 {
        p.str(" step ").int(op.step(ir));
    }
    if op.result_count(ir) > 0 {
        p.str(" iter_args").assignments(op.iter_args(ir).into_iter().zip(op.inits(ir)));
        p.str(" -> (").types(op.result_types(ir)).str(")");
    }
    p.body(op, op.body(ir));
    p.op_attr_dict(op, &[For::LOWER_BOUND_MAP.0, For::UPPER_BOUND_MAP.0, For::STEP.0]);
}

fn print_bound(p: &mut OpPrinter, attr: AffineMapAttr, operands: &[Value], side: Side) {
    let map = attr.value(p.ir());
    match (map.results(), operands) {
        (&[AffineExpr::Constant(number)], []) => _ = p.int(number),
        ([AffineExpr::Symbol(_)], &[operand]) => _ = p.value(operand),
        (results, _) => {
            if results.len() > 1 {
                p.str(side.keyword).str(" ");
            }
            print_operands(p.attr(attr), operands, map.dim_count());
        }
    }
}

/// `affine.parallel (%i, %j) = (0, max(0, %k)) to (4, %n) step (2, 1) reduce ("addf") -> (f32) { ... }`
pub(crate) fn parse_parallel(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    let counters = p.delimited(Delimiter::Paren, |p| p.argument_of_type(Type::INDEX))?;
    p.expect("=")?;
    let lower = parse_bounds(p, LOWER)?;
    p.expect("to")?;
    let upper = parse_bounds(p, UPPER)?;
    let steps = if p.eat("step") { parse_steps(p, state.location)? } else { List::from_elem(1, counters.len()) };
    let reductions = if p.eat("reduce") { p.delimited(Delimiter::Paren, parse_reduction)? } else { List::new() };
    state.set(cx, Parallel::LOWER_BOUNDS_MAP, lower.all.attr(cx));
    state.set(cx, Parallel::LOWER_BOUNDS_GROUPS, groups_attr(cx, &lower.groups));
    state.set(cx, Parallel::UPPER_BOUNDS_MAP, upper.all.attr(cx));
    state.set(cx, Parallel::UPPER_BOUNDS_GROUPS, groups_attr(cx, &upper.groups));
    state.set(cx, Parallel::STEPS, &steps).set(cx, Parallel::REDUCTIONS, &reductions);
    state.add_operands(&[lower.all.operands, upper.all.operands].concat()).add_results(&p.optional_arrow_types()?);
    p.body(state, &counters)?;
    p.attr_dict(state)
}

fn groups_attr(cx: &Context, groups: &[i32]) -> DenseElementsAttr {
    let ty = RankedTensorType::get(cx, &[groups.len() as i64], Type::I32);
    DenseElementsAttr::get(cx, ty.into(), groups.iter().copied())
}

fn parse_bounds(p: &mut OpParser, side: Side) -> Result<Bounds> {
    let (mut names, mut results) = (Names::default(), List::new());
    let groups = p.delimited(Delimiter::Paren, |p| {
        let (start, mut scope) = (results.len(), List::new());
        if p.eat(side.keyword) {
            results.extend(p.delimited(Delimiter::Paren, |p| names.expr(p, &mut scope))?);
        } else {
            results.push(names.expr(p, &mut scope)?);
        }
        Ok((results.len() - start) as i32)
    })?;
    Ok(Bounds { all: names.finish(p, results)?, groups })
}

fn parse_steps(p: &mut OpParser, at: Location) -> Result<List<i64>> {
    p.delimited(Delimiter::Paren, |p| {
        let step = Names::default().expr(p, &mut List::new())?.as_constant();
        step.ok_or_else(|| Diagnostic::error(at, "steps must be constant integers"))
    })
}

fn parse_reduction(p: &mut OpParser) -> Result<AtomicRmwKind> {
    let start = p.token();
    let name = p.string()?.text(p.cx());
    AtomicRmwKind::from_keyword(&name).ok_or_else(|| p.error_at(start, format!("invalid reduction value: \"{name}\"")))
}

pub(crate) fn print_parallel(op: Parallel, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" (").values(op.induction_variables(ir)).str(") = (");
    print_bounds(p, &op.lower_bounds(ir), LOWER);
    print_bounds(p.str(") to ("), &op.upper_bounds(ir), UPPER);
    p.str(")");
    if op.steps(ir).iter().any(|&step| step != 1) {
        p.str(" step (").separated(op.steps(ir), |p, step| _ = p.int(step)).str(")");
    }
    if op.result_count(ir) > 0 {
        p.str(" reduce (").separated(op.reductions(ir), |p, kind| _ = p.string(&*kind.keyword()));
        p.str(") -> (").types(op.result_types(ir)).str(")");
    }
    p.body(op, op.body(ir));
    let maps = [Parallel::LOWER_BOUNDS_MAP.0, Parallel::UPPER_BOUNDS_MAP.0];
    let groups = [Parallel::LOWER_BOUNDS_GROUPS.0, Parallel::UPPER_BOUNDS_GROUPS.0];
    p.op_attr_dict(op, [maps, groups, [Parallel::STEPS.0, Parallel::REDUCTIONS.0]].as_flattened());
}

fn print_bounds(p: &mut OpPrinter, bounds: &Bounds, side: Side) {
    let operands = (bounds.all.dims(), bounds.all.symbols());
    p.separated(bounds.by_dimension(), |p, group| {
        if group.len() == 1 {
            return print_exprs(p, group, operands);
        }
        print_exprs(p.str(side.keyword).str("("), group, operands);
        p.str(")");
    });
}

/// `affine.if #set(%i)[%n] -> f32 { ... } else { ... }`
pub(crate) fn parse_if(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    let set: IntegerSetAttr = parse_attr(p, "an integer set")?;
    let operands = parse_operands_of(p, set.value(cx).as_map(), "integer set", state.location)?;
    state.set(cx, If::CONDITION, set).add_operands(&operands).add_results(&p.optional_arrow_types()?);
    p.then_else(state)?;
    p.attr_dict(state)
}

pub(crate) fn print_if(op: If, p: &mut OpPrinter) {
    let ir = p.ir();
    print_operands(p.str(" ").attr(op.condition(ir)), &op.inputs(ir), op.condition(ir).value(ir).dim_count());
    if op.result_count(ir) > 0 {
        p.str(" -> ").result_types(&op.result_types(ir).collect::<List<_>>());
    }
    p.body(op, op.then_region(ir));
    if !op.else_region(ir).is_empty(ir) {
        p.str(" else").body(op, op.else_region(ir));
    }
    p.op_attr_dict(op, &[If::CONDITION.0]);
}
