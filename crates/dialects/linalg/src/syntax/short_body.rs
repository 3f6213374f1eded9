//! Bodies that are written as the name of their one op: `{ arith.addf }`.

use terrace_arith::FastMath;
use terrace_ir::prelude::*;
use terrace_ir::spec::AttrKind;

use crate::Yield;

/// Which elements the one op is applied to.
#[derive(Clone, Copy)]
pub(super) enum ShortBody {
    /// All but the last, which is the init's.
    OfInputs,
    /// The last, and then the others.
    InitFirst,
}

impl ShortBody {
    fn operands(self, ir: &Ir, body: Block) -> List<Value> {
        let mut elements: List<_> = body.arguments(ir).collect();
        if let (Some(init), Self::InitFirst) = (elements.pop(), self) {
            elements.insert(0, init);
        }
        elements
    }

    /// Reads `{ name {attributes} }` if a brace is next.
    pub(super) fn parse(p: &mut OpParser, location: Location) -> Result<Option<OpState>> {
        if !p.eat("{") {
            return Ok(None);
        }
        let (cx, start) = (p.cx(), p.token());
        let name = OpName::get(cx, p.keyword()?);
        let info = name.info(cx);
        if !info.is_registered() && (info.dialect.is_some() || !cx.allows_unregistered_dialects()) {
            return Err(p.error_at(start, format_args!("op '{}' is unknown", name.text(cx))));
        }
        let mut payload = OpState::new(cx, name, location);
        p.attr_dict(&mut payload)?;
        p.expect("}")?;
        Ok(Some(payload))
    }

    /// Makes the body around `payload`, for an op that has `operands`.
    pub(super) fn build(self, p: &mut OpParser, mut payload: OpState, operands: &[Value]) -> Result<Region> {
        let (region, rw) = (p.empty_region(), p.rewriter());
        let types: List<_> = operands.iter().map(|operand| operand.ty(rw).element_type_or_self(rw)).collect();
        let lacks_init = || Diagnostic::error(payload.location, "expected 1 or more operands, but found 0");
        payload.results = list![*types.last().ok_or_else(lacks_init)?];
        rw.set_location(Location::UNKNOWN);
        let body = rw.append_block(region, &types);
        payload.operands = self.operands(rw, body);
        rw.set_location(payload.location);
        rw.at(InsertPoint::End(body), |rw| {
            let result = rw.create(payload).result(rw, 0);
            Yield::build(rw, &[result]);
        });
        Ok(region)
    }

    /// The one op in `region`, if the short form says all that there is to say about it.
    fn payload(self, ir: &Ir, region: Region) -> Option<Op> {
        let body = region.entry(ir).filter(|body| body.op_count(ir) == 2)?;
        let (payload, end) = (body.first_op(ir)?, body.last_op(ir)?);
        let is_plain = !payload.has_regions(ir)
            && end.discardable_attrs(ir).is_empty()
            && (payload.info(ir).is_registered() || payload.property(ir, 0).is_none());
        let is_applied = payload.operand_count(ir) > 0 && payload.operands(ir).eq(self.operands(ir, body));
        let is_yielded = payload.result_count(ir) == 1 && end.operands(ir).eq(payload.results(ir));
        (is_plain && is_applied && is_yielded).then_some(payload)
    }

    /// Writes the short form of `region`, and says whether it has one.
    pub(super) fn print(self, p: &mut OpPrinter, region: Region) -> bool {
        let ir = p.ir();
        let Some(payload) = self.payload(ir, region) else { return false };
        let no_flags = FastMath::make(FastMath::NONE, ir);
        let properties = payload.named_properties(ir).filter(|property| property.value != no_flags);
        let mut attrs: List<_> = properties.chain(payload.discardable_attrs(ir).iter().copied()).collect();
        attrs.sort_by_key(|attr| attr.name.bytes(ir));
        p.str(" { ").str(payload.name(ir).text(ir)).attr_dict(&attrs).str(" }");
        true
    }
}
