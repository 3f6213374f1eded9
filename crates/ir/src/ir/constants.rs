//! Recognising constant values.

use crate::{ApFloat, ApInt, Attr, AttrData, BoolAttr, Context, DenseElementsAttr, IntegerAttr, Ir, Value};

impl Attr {
    /// The integer that this is, or that all its elements are.
    #[inline]
    pub fn int_or_splat(self, cx: &Context) -> Option<ApInt> {
        match self.data(cx) {
            AttrData::Integer { value, .. } => Some(value.clone()),
            _ => self.cast::<DenseElementsAttr>(cx)?.splat_value(cx),
        }
    }

    /// The float that this is, or that all its elements are.
    #[inline]
    pub fn float_or_splat(self, cx: &Context) -> Option<ApFloat> {
        match self.data(cx) {
            AttrData::Float { value, .. } => Some(*value),
            _ => self.cast::<DenseElementsAttr>(cx)?.splat_value(cx),
        }
    }
}

impl Value {
    /// The constant integer that this is, or that all its elements are.
    #[inline]
    pub fn constant_int(self, ir: &Ir) -> Option<ApInt> {
        self.constant(ir)?.int_or_splat(ir)
    }

    /// The constant float that this is, or that all its elements are.
    #[inline]
    pub fn constant_float(self, ir: &Ir) -> Option<ApFloat> {
        self.constant(ir)?.float_or_splat(ir)
    }

    /// The constant scalar integer or index that this is, if it fits.
    #[inline]
    pub fn constant_i64(self, ir: &Ir) -> Option<i64> {
        self.constant(ir)?.cast::<IntegerAttr>(ir)?.to_i64(ir)
    }

    /// The constant `i1` that this is.
    #[inline]
    pub fn constant_bool(self, ir: &Ir) -> Option<bool> {
        Some(self.constant(ir)?.cast::<BoolAttr>(ir)?.value())
    }
}
