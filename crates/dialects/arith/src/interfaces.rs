//! When a division may run where it would not have.

use terrace_ir::prelude::*;

use crate::{CeilDivSI, CeilDivUI, DivSI, DivUI, FloorDivSI, RemSI, RemUI};

/// Makes divisions speculatable if their divisor is a constant that passes a test.
macro_rules! speculatable_with_divisor {
    ($is_safe:path: $($op:ty),*) => {$(
        impl ConditionallySpeculatable for $op {
            fn is_speculatable(&self, ir: &Ir) -> bool {
                self.rhs(ir).constant_int(ir).is_some_and(|divisor| $is_safe(&divisor))
            }
        }
    )*};
}

speculatable_with_divisor!(is_safe_unsigned: DivUI, CeilDivUI, RemUI);
speculatable_with_divisor!(is_safe_signed: DivSI, CeilDivSI, FloorDivSI, RemSI);

fn is_safe_unsigned(divisor: &ApInt) -> bool {
    !divisor.is_zero()
}

/// Dividing the most negative number by -1 overflows.
fn is_safe_signed(divisor: &ApInt) -> bool {
    !divisor.is_zero() && !divisor.is_all_ones()
}
