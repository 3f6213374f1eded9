//! Attributes that follow from the rest of an op.

use crate::{Ir, NamedAttr, Op, interface};

/// An op whose generic form shows an attribute that need not be stored, since it follows from the rest.
pub trait DerivesAttr {
    /// The attribute, unless the op is too malformed to have it. It replaces a stored one of its name.
    fn derived_attr(&self, ir: &Ir) -> Option<NamedAttr>;
}
interface!(dyn DerivesAttr for Op);

impl Op {
    /// Adds the op's [derived attribute](DerivesAttr), if it has one, to `attrs`, which are sorted by name.
    pub fn add_derived_attr(self, ir: &Ir, attrs: &mut std::borrow::Cow<'_, [NamedAttr]>) {
        let Some(derived) = self.interface::<dyn DerivesAttr>(ir).and_then(|op| op.derived_attr(ir)) else { return };
        match attrs.binary_search_by_key(&derived.name.bytes(ir), |attr| attr.name.bytes(ir)) {
            Ok(at) => attrs.to_mut()[at] = derived,
            Err(at) => attrs.to_mut().insert(at, derived),
        }
    }
}
