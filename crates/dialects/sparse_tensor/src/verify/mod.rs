//! What the declarations cannot check.

mod encoding;
mod regions;
mod tensors;

use terrace_ir::prelude::*;

use crate::EncodingAttr;

pub(crate) use self::encoding::*;
pub(crate) use self::regions::*;
pub(crate) use self::tensors::*;

fn encoding_of(tensor: Value, ir: &Ir) -> EncodingAttr {
    EncodingAttr::of(tensor.ty(ir), ir).expect("the kinds of operands and results are checked first")
}

fn element(shaped: Value, ir: &Ir) -> Type {
    shaped.ty(ir).element_type_or_self(ir)
}
