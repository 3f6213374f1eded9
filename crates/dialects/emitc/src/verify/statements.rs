//! The checks of declarations and control flow.

use std::collections::HashSet;

use terrace_ir::prelude::*;

use crate::{
    ArrayType, Assign, Call, DeclareFunc, Do, Expression, Field, For, Func, Global, LValueType, Switch, Verbatim,
    VerbatimAttr, Yield, is_supported, syntax,
};

pub(crate) fn assign(op: Assign, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.place(ir).defining_op(ir).is_some(), "cannot assign to block argument");
    let held = LValueType::assume(op.place_type(ir)).held(ir);
    ensure!(
        op,
        ir,
        held == op.value_type(ir),
        "requires value's type to match variable's type ('{}')",
        held.display(ir)
    );
    Ok(())
}

pub(crate) fn verbatim(op: Verbatim, ir: &Ir) -> Result<()> {
    if op.operand_count(ir) == 0 {
        return Ok(());
    }
    let (mut text, mut placeholders) = (op.value(ir).bytes(ir).iter(), 0);
    while text.any(|&byte| byte == b'{') {
        match text.next() {
            Some(b'{') => {}
            Some(b'}') => placeholders += 1,
            _ => bail!(op, ir, "expected '}}' after unescaped '{{'"),
        }
    }
    ensure!(
        op,
        ir,
        placeholders == op.operand_count(ir),
        "requires operands for each placeholder in the format string"
    );
    Ok(())
}

fn declaration(op: Op, ir: &Ir, ty: Type) -> Result<()> {
    ensure!(op, ir, is_supported(ty, ir), "expected valid emitc type, got '{}'", ty.display(ir));
    Ok(())
}

pub(crate) fn field(op: Field, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.sym_name(ir) != Name::EMPTY, "field must have a non-empty symbol name");
    declaration(*op, ir, op.ty(ir))
}

pub(crate) fn global(op: Global, ir: &Ir) -> Result<()> {
    declaration(*op, ir, op.ty(ir))?;
    ensure!(
        op,
        ir,
        !op.static_specifier(ir) || !op.extern_specifier(ir),
        "cannot have both static and extern specifiers"
    );
    if let Some(value) = op.initial_value(ir).filter(|value| !value.is::<VerbatimAttr>(ir)) {
        let expected = syntax::initializer_type(op.ty(ir), ir);
        let is_number = value.is::<IntegerAttr>(ir) || value.is::<FloatAttr>(ir);
        let fits =
            value.ty(ir) == Some(expected) && is_number != op.ty(ir).is::<ArrayType>(ir) && !value.is::<StringAttr>(ir);
        ensure!(op, ir, fits, "initial value expected to be of type '{}'", expected.display(ir));
    }
    Ok(())
}

pub(crate) fn func(op: Func, ir: &Ir) -> Result<()> {
    ensure!(
        op,
        ir,
        !op.argument_types(ir).iter().any(|ty| ty.is::<LValueType>(ir)),
        "cannot have lvalue type as argument"
    );
    let results = op.returned_types(ir);
    ensure!(op, ir, results.len() <= 1, "requires zero or exactly one result, but has {}", results.len());
    ensure!(op, ir, !results.iter().any(|ty| ty.is::<ArrayType>(ir)), "cannot return array type");
    Ok(())
}

impl SymbolUser for Call {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        verify_call(**self, ir, self.callee(ir), OpName::of::<Func>(ir))
    }
}

impl SymbolUser for DeclareFunc {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let name = self.sym_name(ir);
        let exists = self.resolve_flat_symbol(ir, name).is_some_and(|symbol| symbol.is::<Func>(ir));
        ensure!(self, ir, exists, "'{}' does not reference a valid function", name.text(ir));
        Ok(())
    }
}

pub(crate) fn yielded(op: Yield, ir: &Ir) -> Result<()> {
    let parent = op.parent_op(ir).expect("`HasParent` is checked first");
    let is_expected = parent.is::<Do>(ir) || op.operand_count(ir) == parent.result_count(ir);
    ensure!(op, ir, is_expected, "must yield a value exactly if its parent has a result");
    Ok(())
}

pub(crate) fn for_loop(op: For, ir: &Ir) -> Result<()> {
    let [variable] = *op.body(ir).arguments(ir) else {
        bail!(op, ir, "expected body to have a single block argument for the induction variable")
    };
    ensure!(
        op,
        ir,
        variable.ty(ir) == op.step_type(ir),
        "expected induction variable to be same type as bounds and step"
    );
    Ok(())
}

pub(crate) fn switch(op: Switch, ir: &Ir) -> Result<()> {
    let (cases, mut seen) = (op.cases(ir), HashSet::new());
    ensure!(
        op,
        ir,
        cases.len() == op.case_regions(ir).len(),
        "must have one region for each of its {} cases",
        cases.len()
    );
    for case in cases {
        ensure!(op, ir, seen.insert(case), "has duplicate case value: {case}");
    }
    for block in op.blocks(ir) {
        let end = block.last_op(ir).and_then(|end| end.cast::<Yield>(ir));
        ensure!(
            op,
            ir,
            end.is_some_and(|end| end.value(ir).is_none()),
            "expected region to end with emitc.yield, without a value"
        );
    }
    Ok(())
}

pub(crate) fn do_loop(op: Do, ir: &Ir) -> Result<()> {
    let is_condition = match *op.condition(ir).ops(ir).take(3).collect::<List<_>>() {
        [first, last] => first
            .cast::<Expression>(ir)
            .zip(last.cast::<Yield>(ir))
            .is_some_and(|(test, end)| test.result_type(ir) == Type::I1 && end.value(ir) == Some(test.result(ir))),
        _ => false,
    };
    ensure!(op, ir, is_condition, "condition region must hold one emitc.expression of type 'i1', and yield it");
    let end = op.body(ir).single_block(ir).and_then(|block| block.last_op(ir));
    ensure!(op, ir, !end.is_some_and(|end| end.has::<Terminator>(ir)), "body region must not contain terminator");
    Ok(())
}
