//! The types.

use terrace_ir::prelude::*;

/// A 32-bit number with a fixed count of bits after the point.
#[type_def("demo.fixed", summary = "fixed-point number", verify = verify_fixed)]
#[syntax("`<` $fraction_bits `>`")]
pub struct FixedType {
    fraction_bits: u32,
}

fn verify_fixed(ty: FixedType, cx: &Context) -> Result<(), String> {
    match ty.fraction_bits(cx) {
        0..32 => Ok(()),
        bits => Err(format!("{bits} fraction bits leave no room for a sign")),
    }
}
