//! What `scf.forall` asks of the attributes, from other dialects, that map it to a device.

use terrace_ir::prelude::*;

/// An attribute that names the processors over which one dimension of a parallel loop is spread.
pub trait DeviceMapping {
    /// The number that stands for those processors.
    fn mapping_id(&self, cx: &Context) -> i64;

    /// Whether they are numbered in one line, rather than along an axis of a grid.
    fn is_linear(&self, cx: &Context) -> bool;

    /// Which dimension this is, from zero, among those of its kind.
    fn relative_index(&self, cx: &Context) -> i64;
}
interface!(dyn DeviceMapping for Attr);

/// An attribute that says which processors take part in a parallel loop.
pub trait DeviceMask {
    /// Builds the number, among those that take part, of the processor whose `i64` number is `physical`.
    fn logical_id(&self, rw: &mut Rewriter, physical: Value) -> Value;

    /// Builds the condition that this processor takes part.
    fn is_active(&self, rw: &mut Rewriter, physical: Value) -> Value;

    /// How many processors the mask can describe.
    fn max_physical_ids(&self, cx: &Context) -> i64;
}
interface!(dyn DeviceMask for Attr);

attr_kind!(
    /// A list of attributes that are each a [`DeviceMapping`] or a [`DeviceMask`].
    pub DeviceMappingArrayAttr: ArrayOf<AnyAttr>, "Device Mapping array attribute", |attrs, cx| {
        attrs.iter().all(|attr| attr.interface::<dyn DeviceMapping>(cx).is_some() || is_mask(*attr, cx))
    }
);

pub(crate) fn is_mask(attr: Attr, cx: &Context) -> bool {
    attr.interface::<dyn DeviceMask>(cx).is_some()
}
