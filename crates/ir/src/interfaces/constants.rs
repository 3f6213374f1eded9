//! Constants that hold no attribute.

use crate::{Attr, Ir, Op, interface};

/// A [`ConstantLike`](crate::traits::ConstantLike) op without properties, whose name says what it gives.
pub trait ImpliedConstant {
    /// The attribute that stands for its result.
    fn value(&self, ir: &Ir) -> Attr;
}
interface!(dyn ImpliedConstant for Op);
