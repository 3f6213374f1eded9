//! The attributes.

use terrace_ir::prelude::*;

/// Which way the slices of a tile run.
#[enumeration("arm_sme.layout", summary = "layout of a tile slice")]
pub enum TileSliceLayout {
    /// They are its rows.
    #[default]
    Horizontal,
    /// They are its columns.
    Vertical,
}

/// What is done with an outer product.
#[enumeration("arm_sme.kind", summary = "combining kind")]
pub enum CombiningKind {
    /// It is added.
    #[default]
    Add,
    /// It is subtracted.
    Sub,
}

/// The size of an element.
#[enumeration("arm_sme.type_size", summary = "element size")]
pub enum TypeSize {
    /// 8 bits.
    Byte,
    /// 16 bits.
    Half,
    /// 32 bits.
    Word,
    /// 64 bits.
    Double,
}
