//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::AllocTensor;

/// `bufferization.alloc_tensor(%n) copy(%t) size_hint=%h : tensor<?xf32>`
pub(crate) fn parse_alloc_tensor(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let sizes = p.delimited(Delimiter::Paren, OpParser::operand)?;
    let (mut copy, mut hint) = (None, None);
    if p.eat("copy") {
        p.expect("(")?;
        copy = Some(p.operand()?);
        p.expect(")")?;
    }
    if p.eat("size_hint") {
        p.expect("=")?;
        hint = Some(p.operand()?);
    }
    p.attr_dict(state)?;
    let (start, ty) = (p.token(), p.colon_type()?);
    if !ty.is::<TensorType>(p.cx()) {
        return Err(p.error_at(start, "invalid kind of type specified: expected a tensor"));
    }
    for (operands, ty) in [(&*sizes, Type::INDEX), (copy.as_slice(), ty), (hint.as_slice(), Type::INDEX)] {
        state.add_operands(&p.resolve_each(operands, ty)?);
    }
    state.add_results(&[ty]);
    Ok(())
}

pub(crate) fn print_alloc_tensor(op: AllocTensor, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str("(").values(op.dynamic_sizes(ir)).str(")");
    if let Some(copy) = op.copy(ir) {
        p.str(" copy(").value(copy).str(")");
    }
    if let Some(hint) = op.size_hint(ir) {
        p.str(" size_hint=").value(hint);
    }
    p.op_attr_dict(op, &[]).str(" : ").ty(op.result_type(ir));
}
