//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{Execute, TokenType, payload_of};

/// The type of what is awaited, which gives that of the result.
pub(crate) struct Awaited;

impl Awaited {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, Option<Type>)> {
        p.ty().map(|ty| (ty, payload_of(ty, p)))
    }

    pub(crate) fn print(p: &mut OpPrinter, ty: Type, _: Option<Type>) {
        p.ty(ty);
    }
}

/// `async.execute [%token] (%value as %x: !async.value<f32>) -> !async.value<f32> { ... }`
pub(crate) fn parse_execute(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let token = TokenType::get(p.cx()).into();
    let dependencies = p.optional_delimited(Delimiter::Square, OpParser::operand)?.unwrap_or_default();
    state.add_operands(&p.resolve_each(&dependencies, token)?);
    let inputs = p.optional_delimited(Delimiter::Paren, |p| {
        let input = p.operand()?;
        p.expect("as")?;
        let (start, argument) = (p.token(), p.argument()?);
        let payload = payload_of(argument.ty, p).ok_or_else(|| p.error_at(start, "expected an async value type"))?;
        Ok((p.resolve(input, argument.ty)?, argument.with_type(payload)))
    })?;
    let (inputs, arguments): (List<_>, List<_>) = inputs.into_iter().flatten().unzip();
    state.add_operands(&inputs).add_results(&[token]).add_results(&p.optional_arrow_types()?);
    p.attr_dict_with_keyword(state)?;
    state.regions.push(p.region(&arguments)?);
    Ok(())
}

pub(crate) fn print_execute(op: Execute, p: &mut OpPrinter) {
    let ir = p.ir();
    let (dependencies, inputs) = (op.dependencies(ir), op.inputs(ir));
    if !dependencies.is_empty() {
        p.str(" [").values(dependencies).str("]");
    }
    if !inputs.is_empty() {
        p.str(" (").separated(inputs.into_iter().zip(op.body(ir).arguments(ir)), |p, (input, argument)| {
            p.value(input).str(" as ").value(argument).str(": ").ty(input.ty(ir));
        });
        p.str(")");
    }
    p.optional_arrow_types(&op.result_types(ir).skip(1).collect::<List<_>>());
    p.op_attr_dict_with_keyword(op, &[]).str(" ").region_with(op.body(ir), RegionStyle::BODY);
}
