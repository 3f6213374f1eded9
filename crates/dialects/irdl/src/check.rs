//! The hooks of loaded definitions, and their state.

use terrace_ir::hook_state;
use terrace_ir::prelude::*;
use terrace_ir::spec::{Instance, Params};

use crate::constraint::{Constraints, Matcher, Variable};

/// What the fields of an op must match.
#[derive(Default)]
pub(crate) struct OpRules {
    pub constraints: Constraints,
    pub operands: Vec<Variable>,
    pub results: Vec<Variable>,
    /// The position of a property, and its variable.
    pub properties: Vec<(usize, Variable)>,
    pub regions: Vec<RegionRule>,
}
hook_state!(OpRules);

/// What a region must match.
pub(crate) struct RegionRule {
    pub arguments: Option<Vec<Variable>>,
    pub blocks: Option<usize>,
}

/// What the parameters of a type or attribute must match.
pub(crate) struct ParamRules {
    pub constraints: Constraints,
    pub params: Vec<Variable>,
}
hook_state!(ParamRules);

pub(crate) fn op(op: Op, ir: &Ir) -> Result<()> {
    let spec = &op.info(ir).spec;
    let rules: &OpRules = spec.hooks.state.get().expect("the loader gives every op its rules");
    let mut matcher = Matcher::new(ir, &rules.constraints);
    let failed = |noun: &str, name: &str, why: String| op.error(ir, format_args!("{noun} '{name}': {why}"));
    for &(position, variable) in &rules.properties {
        let value = op.property(ir, position).expect("the property is required");
        matcher.attr(variable, value).map_err(|why| failed("attribute", &spec.properties[position].name, why))?;
    }
    for (group, &variable) in rules.operands.iter().enumerate() {
        for value in op.operand_group(ir, group) {
            matcher.ty(variable, value.ty(ir)).map_err(|why| failed("operand", &spec.operands[group].name, why))?;
        }
    }
    for (group, &variable) in rules.results.iter().enumerate() {
        for value in op.result_group(ir, group) {
            matcher.ty(variable, value.ty(ir)).map_err(|why| failed("result", &spec.results[group].name, why))?;
        }
    }
    let mut regions = op.regions(ir).zip(&rules.regions).enumerate();
    regions.try_for_each(|(position, (region, rule))| rule.check(op, ir, position, region, &mut matcher))
}

impl RegionRule {
    fn check(&self, op: Op, ir: &Ir, position: usize, region: Region, matcher: &mut Matcher) -> Result<()> {
        if let Some(expected) = self.blocks {
            let found = region.blocks(ir).count();
            ensure!(
                op,
                ir,
                found == expected,
                "expected region {position} to have {expected} block(s) but got {found}"
            );
        }
        let Some(variables) = &self.arguments else { return Ok(()) };
        let arguments = region.arguments(ir);
        let (expected, found) = (variables.len(), arguments.len());
        if found != expected {
            let location = arguments.first().map_or(op.location(ir), |first| first.location(ir));
            let text = format!("expected region {position} to have {expected} arguments but got {found}");
            return Err(Diagnostic::error(location, text));
        }
        variables.iter().zip(arguments).try_for_each(|(&variable, argument)| {
            matcher.ty(variable, argument.ty(ir)).map_err(|why| Diagnostic::error(argument.location(ir), why))
        })
    }
}

pub(crate) fn instance(instance: &Instance, cx: &Context) -> Result<(), String> {
    let rules: &ParamRules = instance.def.spec(cx).hooks.state.get().expect("the loader gives every type its rules");
    let mut matcher = Matcher::new(cx, &rules.constraints);
    let mut pairs = rules.params.iter().zip(instance.params.iter().flatten());
    pairs.try_for_each(|(&variable, &param)| matcher.attr(variable, param))
}

/// `<attribute, ...>`, or nothing.
pub(crate) fn parse_params(p: &mut Parser) -> Result<Params> {
    if p.at("<") { p.delimited(Delimiter::Angle, |p| p.attr().map(Some)) } else { Ok(Params::new()) }
}

pub(crate) fn print_params(instance: &Instance, p: &mut Printer) {
    if !instance.params.is_empty() {
        p.str("<").separated(instance.params.iter().flatten(), |p, &param| _ = p.attr(param)).str(">");
    }
}
