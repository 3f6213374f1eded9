//! The ops, by family.

mod creation;
mod elements;
mod shapes;
mod slices;

use terrace_ir::prelude::*;

pub use self::creation::*;
pub use self::elements::*;
pub use self::shapes::*;
pub use self::slices::*;

fn element_type(tensor: Type, cx: &Context) -> Option<Type> {
    Some(tensor.cast::<TensorType>(cx)?.element_type(cx))
}
