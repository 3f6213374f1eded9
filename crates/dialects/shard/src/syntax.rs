//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

/// `2x?`, or `[]` for none
pub(crate) struct GridSizes;

impl GridSizes {
    pub(crate) fn parse(p: &mut OpParser) -> Result<List<i64>> {
        if p.eat("[") {
            return p.expect("]").map(|()| List::new());
        }
        let sizes = p.dimensions(true, false)?;
        if sizes.is_empty() { Err(p.expected_here("sizes such as '2x4'")) } else { Ok(sizes) }
    }

    pub(crate) fn print(p: &mut OpPrinter, sizes: &[i64]) {
        p.str(if sizes.is_empty() { "[]" } else { "" }).separated_by("x", sizes, |p, &size| _ = p.size(size));
    }
}

/// The coordinates of a device that may be left open.
pub(crate) struct Sender;

impl Sender {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, Option<List<i64>>)> {
        IndexList::parse(p).map(|(values, fixed)| (values, Some(fixed)))
    }

    pub(crate) fn print(p: &mut OpPrinter, values: &[Value], fixed: Option<&[i64]>) {
        IndexList::print(p, values, fixed.unwrap_or_default());
    }
}
