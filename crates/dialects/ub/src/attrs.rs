//! The attributes that stand for poison.

use terrace_ir::prelude::*;

/// An attribute that says that a value, or some part of it, is poison.
pub trait PoisonLike {}
interface!(dyn PoisonLike for Attr);

/// A value that is poison as a whole.
#[attr_def("ub.poison", dyn PoisonLike)]
pub struct PoisonAttr {}

impl PoisonLike for PoisonAttr {}

attr_kind!(
    /// Any attribute that is [`PoisonLike`].
    pub AnyPoisonAttr: AnyAttr, "PoisonAttrInterface instance", |attr, cx| is_poison(attr, cx)
);

/// Whether a constant is poison.
#[inline]
pub fn is_poison(attr: Attr, cx: &Context) -> bool {
    attr.instance(cx).is_some() && attr.interface::<dyn PoisonLike>(cx).is_some()
}
