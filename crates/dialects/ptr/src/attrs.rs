//! The attributes.

use terrace_ir::prelude::*;

use crate::{MemorySpace, verify};

/// A pointer with a fixed numeric address.
#[attr_def("ptr.address", verify = |address: AddressAttr, cx| verify::is_pointer(address.ty(cx), cx))]
#[syntax("`<` custom<Address>($value) `>`")]
pub struct AddressAttr {
    #[name("type")]
    #[self_type]
    ty: Type,
    value: IntegerAttr,
}

/// A signed integer of whatever width it takes.
struct Address;

impl Address {
    fn parse(p: &mut Parser) -> Result<IntegerAttr> {
        let (start, is_negative) = (p.token(), p.eat("-"));
        let magnitude = p.take(TokenKind::Integer).and_then(ApInt::parse_magnitude);
        let magnitude = magnitude.ok_or_else(|| p.expected_here("integer value"))?;
        let width = (magnitude.width() + 1).max(64);
        let ty = IntegerType::try_get(p, width.into(), Signedness::Signless).map_err(|it| p.error_at(start, it))?;
        let magnitude = magnitude.zext(width);
        Ok(IntegerAttr::get(p, ty.into(), if is_negative { -&magnitude } else { magnitude }))
    }

    fn print(p: &mut Printer, value: IntegerAttr) {
        p.ap_int(value.value(p.cx()), true);
    }
}

/// The memory space that allows every access.
#[attr_def("ptr.generic_space", dyn MemorySpace)]
pub struct GenericSpaceAttr;

impl MemorySpace for GenericSpaceAttr {}

/// The pointer to nothing.
#[attr_def("ptr.null", verify = |null: NullAttr, cx| verify::is_pointer(null.ty(cx), cx))]
pub struct NullAttr {
    #[name("type")]
    #[self_type]
    ty: Type,
}

/// The size and alignments of a pointer and the width of its offsets, all in bits.
#[attr_def("ptr.spec", verify = verify::spec)]
#[syntax("`<` struct(params) `>`")]
pub struct SpecAttr {
    size: u32,
    abi: u32,
    preferred: u32,
    index: Option<u32>,
}
