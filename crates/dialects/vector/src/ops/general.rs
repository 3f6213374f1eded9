//! Ops that count lanes, and printing.

use terrace_ir::prelude::*;

use crate::{IndexVector1D, PrintPunctuation, Printable, verify};

/// The vector 0, 1, 2 and so on.
#[op("vector.step", Pure)]
#[syntax("attr-dict `:` type($result)")]
pub struct Step {
    result: Output<IndexVector1D>,
}

/// The factor by which the machine multiplies the scalable dimensions.
#[op("vector.vscale", Pure, names = "vscale")]
#[syntax("attr-dict")]
pub struct Scale {
    #[name("res")]
    result: Output<Index>,
}

/// Writes a value, punctuation or a string to standard output.
#[op("vector.print", WritesMemory, verify = verify::print)]
#[syntax("($source^ `:` type($source))? oilist( `str` $string_literal | `punctuation` $punctuation) attr-dict")]
pub struct Print {
    source: OptionalOperand<Printable>,
    punctuation: Defaulted<PrintPunctuation>,
    #[name("stringLiteral")]
    string_literal: OptionalProperty<StrAttr>,
}
