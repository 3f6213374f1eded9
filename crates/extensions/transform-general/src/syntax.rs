//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::CastAndCall;

/// The number of a region, or a parameter that holds it.
pub(crate) struct Selection;

impl Selection {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Option<IntegerAttr>, Option<Unresolved>)> {
        match p.optional_integer()? {
            Some(number) => Ok((Some(IntegerAttr::index(p.cx(), number)), None)),
            None => Ok((None, Some(p.operand()?))),
        }
    }

    pub(crate) fn print(p: &mut OpPrinter, number: Option<IntegerAttr>, param: Option<Value>) {
        if let Some(number) = number {
            p.attr_without_type(number);
        }
        p.values(param);
    }
}

/// Without a region before it, a dictionary would be read as one.
impl PartialSyntax for CastAndCall {
    fn has_room_for_attrs(&self, ir: &Ir) -> bool {
        !self.conversions(ir).is_empty(ir)
    }
}
