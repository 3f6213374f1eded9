//! The checks of the attributes.

use crate::level_to_dim;

use terrace_complex::NumberAttr;
use terrace_ir::prelude::*;

use crate::{DimSliceAttr, EncodingAttr, LevelFormat, LevelType};

fn require(condition: bool, problem: &str) -> Result<(), String> {
    if condition { Ok(()) } else { Err(problem.into()) }
}

pub(crate) fn slice(slice: DimSliceAttr, cx: &Context) -> Result<(), String> {
    let bounds = [(slice.offset(cx), 0), (slice.size(cx), 1), (slice.stride(cx), 1)];
    let are_valid = bounds.iter().all(|&(number, least)| number == DYNAMIC || number >= least);
    require(are_valid, "expect positive value or ? for slice offset/size/stride")
}

pub(crate) fn encoding(encoding: EncodingAttr, cx: &Context) -> Result<(), String> {
    for (what, width) in [("position", encoding.position_width(cx)), ("coordinate", encoding.coordinate_width(cx))] {
        if !matches!(width, 0 | 8 | 16 | 32 | 64) {
            return Err(format!("unexpected {what} bitwidth: {width}"));
        }
    }
    let (levels, map) = (encoding.levels(cx), encoding.dim_to_level(cx));
    require(!levels.is_empty(), "expected a non-empty array for lvlTypes")?;
    let are_valid = levels.len() == encoding.level_rank(cx) && levels.len() == map.results().len();
    require(are_valid, "each level must have one valid level type")?;
    level_order(&levels)?;
    if let Some(LevelFormat::Structured(_, m)) = levels.last().map(|level| level.format) {
        let mut blocks = map.results().iter().filter_map(|level| level.with_constant(AffineOperator::Mod));
        let is_cut_to_fit = blocks.clone().next().is_some() && blocks.all(|(_, size)| size == i64::from(m));
        require(map.dim_count() == levels.len() || is_cut_to_fit, "expected 1xm block structure for n_out_of_m level")?;
    }
    require(map.symbol_count() > 0 || level_to_dim(&map).is_some(), "failed to infer lvlToDim from dimToLvl")?;
    require(map.dim_count() <= levels.len(), "there must be at least as many levels as dimensions")?;
    let slices = encoding.slices(cx).len();
    let are_paired = slices == map.dim_count() && slices == levels.len();
    require(slices == 0 || are_paired, "a slice must have as many levels as dimensions")
}

fn level_order(levels: &[LevelType]) -> Result<(), String> {
    require(levels.iter().all(|it| !it.is_soa || it.is_singleton()), "SoA is only applicable to singleton lvlTypes")?;
    let before_singleton = "expected compressed or loose_compressed level before singleton level";
    require(!levels[0].is_singleton(), before_singleton)?;
    for (position, pair) in levels.windows(2).enumerate() {
        let (outer, inner) = (pair[0], pair[1]);
        require(!matches!(outer.format, LevelFormat::Structured(..)), "expected n_out_of_m to be the last level type")?;
        match inner.format {
            LevelFormat::Singleton if outer.is_singleton() => require(
                outer.is_soa == inner.is_soa,
                "expected all singleton lvlTypes stored in the same memory layout",
            ),
            LevelFormat::Singleton => require(outer.has_positions(), before_singleton),
            LevelFormat::Batch => require(outer.format == inner.format, "Batch lvlType can only be leading levels"),
            LevelFormat::Structured(..) => require(
                levels[..=position].iter().all(|level| level.format == LevelFormat::Dense),
                "expected all dense lvlTypes before a n_out_of_m level",
            ),
            _ => Ok(()),
        }?;
    }
    Ok(())
}

fn is_zero(number: Attr, cx: &Context) -> bool {
    number.int_or_splat(cx).is_some_and(|it| it.is_zero())
        || number.float_or_splat(cx).is_some_and(ApFloat::is_zero)
        || number
            .cast::<NumberAttr>(cx)
            .is_some_and(|it| is_zero(it.real(cx).into(), cx) && is_zero(it.imag(cx).into(), cx))
}

impl TensorEncoding for EncodingAttr {
    fn verify_encoding(&self, cx: &Context, shape: &[i64], element: Type) -> Result<(), String> {
        require(!shape.is_empty(), "expected non-scalar sparse tensor")?;
        let (dims, rank) = (self.dim_to_level(cx).dim_count(), shape.len());
        if dims != rank {
            return Err(format!("dimension-rank mismatch between encoding and tensor shape: {dims} != {rank}"));
        }
        for (what, value) in [("explicit", self.explicit_value(cx)), ("implicit", self.implicit_value(cx))] {
            if value.is_some_and(|value| value.ty(cx) != Some(element)) {
                return Err(format!("{what} value type mismatch between encoding and tensor element type"));
            }
        }
        require(self.implicit_value(cx).is_none_or(|value| is_zero(value, cx)), "implicit value must be zero")
    }
}
