//! Verifiers, and the rules by which one type gives another.

use terrace_ir::prelude::*;
use terrace_pdl::{RangeType, ValueType, element_or_self, infers_result_types, verify_named_values};

use crate::{CreateOperation, ForEach, Func};

terrace_ir::function_like!(Func);

attr_kind!(
    /// Several lists of types.
    pub TypeLists: ArrayOf<TypeArrayAttr>, "type-array array attribute"
);

pub(crate) fn range_of(element: Type, cx: &Context) -> Option<Type> {
    RangeType::try_get(cx, element).ok().map(Type::from)
}

/// One value for one type, and a range for a range.
pub(crate) fn values_with(types: Type, cx: &Context) -> Option<Type> {
    let value = ValueType::get(cx).into();
    if types.is::<RangeType>(cx) { range_of(value, cx) } else { Some(value) }
}

pub(crate) fn create_operation(op: CreateOperation, ir: &Ir) -> Result<()> {
    verify_named_values(*op, ir, &op.input_attributes(ir), &op.input_attribute_names(ir))?;
    if op.inferred_result_types(ir) {
        ensure!(
            op,
            ir,
            op.input_result_types(ir).is_empty(),
            "with inferred results cannot also have explicit result types"
        );
        let name = op.op_name(ir);
        ensure!(
            op,
            ir,
            infers_result_types(OpName::get(ir, name.bytes(ir)).info(ir)),
            "has inferred results, but the created operation '{}' does not support result type inference",
            name.text(ir)
        );
    }
    Ok(())
}

pub(crate) fn for_each(op: ForEach, ir: &Ir) -> Result<()> {
    let [element] = *op.body(ir).arguments(ir) else { bail!(op, ir, "requires exactly one argument") };
    let is_element = element.ty(ir) == element_or_self(op.values_type(ir), ir);
    ensure!(op, ir, is_element, "operand must be a range of loop variable type");
    Ok(())
}

/// Every switch has its cases as its only property, and a successor for each after the default one.
pub(crate) fn switch(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let count = |cases: Attr| match cases.cast::<ArrayAttr>(ir) {
        Some(cases) => Some(cases.elements(ir).len()),
        None => cases.ty(ir)?.known_element_count(ir)?.try_into().ok(),
    };
    let (values, successors) = (op.property(ir, 0).and_then(count).unwrap_or(0), op.successors(ir).len() - 1);
    ensure!(
        op,
        ir,
        values == successors,
        "expected number of cases to match the number of case values, got {successors} but expected {values}"
    );
    Ok(())
}
