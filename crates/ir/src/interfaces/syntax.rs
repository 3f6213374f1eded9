//! Ops whose custom syntax cannot say everything.

use crate::{Ir, Op, interface};

/// An op whose custom syntax may have no place for its discardable attributes. It is then printed in generic form.
pub trait PartialSyntax {
    /// Whether the syntax can show all of them. It is asked only if there are any.
    fn has_room_for_attrs(&self, _ir: &Ir) -> bool {
        false
    }

    /// Whether the syntax leaves out the op's regions, so that it has no place for the attributes of the ops inside.
    fn hides_regions(&self, _ir: &Ir) -> bool {
        false
    }
}
interface!(dyn PartialSyntax for Op);
