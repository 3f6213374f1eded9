//! Results that need not have exactly their inferred types.

use crate::{Ir, Op, Type, interface};

/// An op with an `infer` hook whose results may have other types than the hook gives, such as less precise ones.
pub trait CompatibleResults {
    /// Whether a result may have the type `declared` where a different one was `inferred`.
    fn is_compatible_result(&self, ir: &Ir, inferred: Type, declared: Type) -> bool;
}
interface!(dyn CompatibleResults for Op);
