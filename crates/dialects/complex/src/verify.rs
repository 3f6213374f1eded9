//! The checks that declarations cannot state.

use terrace_ir::prelude::*;

use crate::{Bitcast, Constant};

pub(crate) fn constant(op: Constant, ir: &Ir) -> Result<()> {
    let &[real, imag] = op.value(ir).elements(ir) else {
        bail!(op, ir, "requires 'value' to be a complex constant, represented as array of two values")
    };
    let type_of = |part: Attr| part.ty(ir).filter(|_| part.is::<FloatAttr>(ir) || part.is::<IntegerAttr>(ir));
    let Some((real, imag)) = type_of(real).zip(type_of(imag)) else {
        bail!(op, ir, "requires attribute's elements to be float or integer attributes")
    };
    let part = ComplexType::assume(op.result_type(ir)).element_type(ir);
    ensure!(
        op,
        ir,
        real == part && imag == part,
        "requires attribute's element types ('{}', '{}') to match the element type of the op's return type ('{}')",
        real.display(ir),
        imag.display(ir),
        part.display(ir)
    );
    Ok(())
}

pub(crate) fn bitcast(op: Bitcast, ir: &Ir) -> Result<()> {
    let (from, to) = (op.input_type(ir), op.result_type(ir));
    if from == to {
        return Ok(());
    }
    let width = |ty: Type| match ty.cast::<ComplexType>(ir) {
        Some(complex) => Some(2 * complex.element_type(ir).int_or_float_width(ir)?),
        None => ty.int_or_float_width(ir),
    };
    ensure!(op, ir, width(from).is_some(), "operand must be int/float/complex");
    ensure!(op, ir, width(to).is_some(), "result must be int/float/complex");
    let has_one_complex_side = from.is::<ComplexType>(ir) != to.is::<ComplexType>(ir);
    ensure!(op, ir, has_one_complex_side, "requires that either input or output has a complex type");
    ensure!(op, ir, width(from) == width(to), "casting bitwidths do not match");
    Ok(())
}
