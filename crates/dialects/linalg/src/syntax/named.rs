//! The syntax of named ops, which leaves out their bodies.

use terrace_ir::prelude::*;

use super::{parse_operands, print_operands, print_results};
use crate::recipe::{SHOWN_MAPS, own_maps_position};
use crate::{ElementwiseOp, Indexing, NamedOp, Payload, Recipe};

/// `linalg.matmul indexing_maps = [...] {...} ins(%a, %b : A, B) outs(%c : C) -> C`
pub(crate) fn parse_named(p: &mut OpParser, state: &mut OpState, recipe: &Recipe) -> Result<()> {
    let cx = p.cx();
    if recipe.payload == Payload::ByKind {
        p.expect("kind")?;
        p.expect("=")?;
        state.properties[ElementwiseOp::KIND.0] = Some(p.attr()?);
    }
    let maps_at = own_maps_position(cx, state.name);
    if let Some(at) = maps_at.filter(|_| p.eat("indexing_maps")) {
        p.expect("=")?;
        state.properties[at] = Some(p.attr()?);
    } else if recipe.indexing == Indexing::Given {
        return Err(p.error("expected 'indexing_maps' attribute"));
    }
    let [inputs, inits] = parse_operands(p, state)?;
    state.add_operands(&inputs).add_operands(&inits);
    p.attr_dict(state)?;
    state.add_results(&p.optional_arrow_types()?);

    let types: List<_> = state.operands.iter().map(|operand| operand.ty(p.ir())).collect();
    if let Some(at) = maps_at {
        let default = || ArrayAttr::collect(cx, recipe.default_maps(cx, &types, &[], &[])).into();
        state.properties[at].get_or_insert_with(default);
    }
    let (region, rw) = (p.empty_region(), p.rewriter());
    state.regions.push(region);
    rw.set_location(Location::UNKNOWN);
    let built = recipe.payload.build(rw, region, &types, &state.properties);
    built.map_err(|problem| Diagnostic::error(state.location, format!("'{}' op {problem}", state.name.text(cx))))
}

pub(crate) fn print_named(op: Op, p: &mut OpPrinter, recipe: &Recipe) {
    let (ir, mut written) = (p.ir(), List::new());
    if let Some(kind) = op.cast::<ElementwiseOp>(ir).and_then(|_| op.property(ir, ElementwiseOp::KIND.0)) {
        p.str(" kind=").attr(kind);
        written.push(ElementwiseOp::KIND.0);
    }
    if let Some(at) = own_maps_position(ir, op.name(ir)) {
        let default = || ArrayAttr::collect(ir, NamedOp::assume(op).default_maps(ir)).into();
        if let Some(maps) = op.property(ir, at).filter(|&maps| recipe.indexing == Indexing::Given || maps != default())
        {
            p.str(" indexing_maps = ").attr(maps);
        }
        written.push(at);
    }
    let mut attrs = p.full_attrs(op, &written);
    attrs.retain(|attr| attr.name.bytes(ir) != SHOWN_MAPS.as_bytes());
    p.attr_dict(&attrs);
    print_operands(p, op);
    print_results(p, op);
}
