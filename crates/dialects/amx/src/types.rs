//! The types.

use std::marker::PhantomData;

use terrace_ir::prelude::*;
use terrace_ir::spec::TypeKind;

/// The contents of a tile register.
#[type_def("amx.tile", summary = "tile", verify = verify_tile, parse = parse_tile, print = print_tile)]
pub struct TileType {
    shape: List<i64>,
    #[name("elementType")]
    element_type: Type,
}

fn verify_tile(tile: TileType, cx: &Context) -> Result<(), String> {
    let is_held = matches!(tile.element_type(cx), Type::F32 | Type::F16 | Type::BF16 | Type::I32 | Type::I8);
    is_held.then_some(()).ok_or_else(|| "failed to verify 'elementType': f32, f16, bf16, i32 or i8".into())
}

/// `<16x64xi8>`
fn parse_tile(p: &mut Parser) -> Result<TileType> {
    let start = p.token();
    p.expect("<")?;
    let (shape, element) = (p.dimensions(false, true)?, p.ty()?);
    p.expect(">")?;
    TileType::try_get(p.cx(), &shape, element).map_err(|problem| p.error_at(start, problem))
}

fn print_tile(tile: TileType, p: &mut Printer) {
    let cx = p.cx();
    p.str("<");
    tile.shape(cx).iter().for_each(|&size| _ = p.int(size).str("x"));
    p.ty(tile.element_type(cx)).str(">");
}

/// A tile of two dimensions, whose elements are of the kind `K`.
pub struct TileOf<K>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind] TileOf<K>: TileType,
    format!("2D tile of {} values", (K::CONSTRAINT.summary)()),
    |ty, cx| {
        let tile = TileType::assume(ty);
        tile.shape(cx).len() == 2 && (K::CONSTRAINT.accepts)(tile.element_type(cx), cx)
    }
);

/// A tile of two dimensions.
pub type AnyTile = TileOf<AnyType>;
