//! The checks of the ops that give values and places.

use std::collections::HashSet;

use terrace_ir::prelude::*;

use crate::{
    Add, Apply, ArrayType, CExpression, CInteger, CNumber, CallOpaque, Cast, Class, Constant, Expression, Field,
    GetField, GetGlobal, Global, LValueType, Literal, PointerDifferenceType, PointerType, PointerWide, Sub, Subscript,
    Variable, VerbatimAttr, VerbatimType, Yield, held_type,
};

fn is_offset(ty: Type, cx: &Context) -> bool {
    ty.is_integer(cx) || ty.is::<VerbatimType>(cx)
}

pub(crate) fn add(op: Add, ir: &Ir) -> Result<()> {
    let (lhs, rhs) = (op.lhs_type(ir), op.rhs_type(ir));
    let other = match (lhs.is::<PointerType>(ir), rhs.is::<PointerType>(ir)) {
        (false, false) => return Ok(()),
        (true, true) => bail!(op, ir, "requires that at most one operand is a pointer"),
        (true, false) => rhs,
        (false, true) => lhs,
    };
    ensure!(op, ir, is_offset(other, ir), "can add only an integer or an opaque type to a pointer");
    Ok(())
}

pub(crate) fn sub(op: Sub, ir: &Ir) -> Result<()> {
    let (rhs, result) = (op.rhs_type(ir), op.result_type(ir));
    match (op.lhs_type(ir).is::<PointerType>(ir), rhs.is::<PointerType>(ir)) {
        (false, false) => {}
        (false, true) => bail!(op, ir, "rhs can only be a pointer if lhs is a pointer"),
        (true, false) => ensure!(
            op,
            ir,
            is_offset(rhs, ir),
            "can subtract only an integer, a pointer or an opaque type from a pointer"
        ),
        (true, true) => {
            let is_distance = is_offset(result, ir) || result.is::<PointerDifferenceType>(ir);
            ensure!(op, ir, is_distance, "must give an integer, ptrdiff_t or an opaque type for two pointers");
        }
    }
    Ok(())
}

pub(crate) fn cast(op: Cast, ir: &Ir) -> Result<()> {
    let is_scalar = |ty| is_of_kind::<Either<CNumber, PointerType>>(ty, ir);
    let (from, to) = (op.source_type(ir), op.dest_type(ir));
    let decays = from.cast::<ArrayType>(ir).zip(to.cast::<PointerType>(ir));
    let decays = decays.is_some_and(|(array, pointer)| {
        array.element(ir) == pointer.pointee(ir) && array.shape(ir).len() == 1 && array.shape(ir)[0] > 0
    });
    verify_cast(*op, ir, decays || (is_scalar(from) && is_scalar(to)))
}

pub(crate) fn apply(op: Apply, ir: &Ir) -> Result<()> {
    let (operand, result) = (op.value_type(ir), op.result_type(ir));
    match op.operator(ir).bytes(ir) {
        b"&" => ensure!(
            op,
            ir,
            operand.is::<LValueType>(ir) && result.is::<PointerType>(ir),
            "`&` takes an lvalue and gives a pointer"
        ),
        b"*" => ensure!(op, ir, operand.is::<PointerType>(ir), "`*` takes a pointer"),
        _ => bail!(op, ir, "applicable operator is illegal: it must be `&` or `*`"),
    }
    Ok(())
}

fn initializer(op: Op, ir: &Ir, value: Attr, ty: Type) -> Result<()> {
    if value.is::<VerbatimAttr>(ir) {
        return Ok(());
    }
    ensure!(op, ir, !value.is::<StringAttr>(ir), "string attributes are not supported, use #emitc.opaque instead");
    let is_size = value.ty(ir) == Some(Type::INDEX) && is_of_kind::<PointerWide>(ty, ir);
    ensure!(
        op,
        ir,
        is_size || value.ty(ir) == Some(ty),
        "requires a value of type '{}', or an #emitc.opaque",
        ty.display(ir)
    );
    Ok(())
}

pub(crate) fn constant(op: Constant, ir: &Ir) -> Result<()> {
    let is_empty = op.value(ir).cast::<VerbatimAttr>(ir).is_some_and(|value| value.text(ir) == Name::EMPTY);
    ensure!(op, ir, !is_empty, "value must not be empty");
    initializer(*op, ir, op.value(ir), op.result_type(ir))
}

pub(crate) fn variable(op: Variable, ir: &Ir) -> Result<()> {
    let ty = op.result_type(ir);
    initializer(*op, ir, op.value(ir), held_type(ty, ir).unwrap_or(ty))
}

pub(crate) fn literal(op: Literal, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.value(ir) != Name::EMPTY, "value must not be empty");
    Ok(())
}

pub(crate) fn call_opaque(op: CallOpaque, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.callee(ir) != Name::EMPTY, "callee must not be empty");
    for argument in op.args(ir).into_iter().flat_map(|list| list.elements(ir)) {
        ensure!(op, ir, !argument.is::<ArrayAttr>(ir), "array argument has no type");
        if let Some(position) = argument.cast::<IntegerAttr>(ir).filter(|it| it.ty(ir).is_index()) {
            let exists = position.to_i64(ir).is_some_and(|at| (0..op.operand_count(ir) as i64).contains(&at));
            ensure!(op, ir, exists, "index argument is out of range");
        }
    }
    for it in op.template_args(ir).into_iter().flat_map(|list| list.elements(ir)) {
        let is_valid =
            it.is::<TypeAttr>(ir) || it.is::<IntegerAttr>(ir) || it.is::<FloatAttr>(ir) || it.is::<VerbatimAttr>(ir);
        ensure!(op, ir, is_valid, "template argument has invalid type");
    }
    ensure!(op, ir, !op.result_types(ir).any(|ty| ty.is::<ArrayType>(ir)), "cannot return array type");
    Ok(())
}

pub(crate) fn subscript(op: Subscript, ir: &Ir) -> Result<()> {
    let (rank, element) = match (op.value_type(ir).cast::<ArrayType>(ir), op.value_type(ir).cast::<PointerType>(ir)) {
        (Some(array), _) => (array.shape(ir).len(), array.element(ir)),
        (_, Some(pointer)) => (1, pointer.pointee(ir)),
        _ => return Ok(()),
    };
    ensure!(op, ir, op.indices(ir).len() == rank, "requires {rank} indices");
    ensure!(
        op,
        ir,
        op.operand_types(ir).skip(1).all(|ty| is_of_kind::<CInteger>(ty, ir)),
        "requires indices to be integer-like"
    );
    ensure!(
        op,
        ir,
        held_type(op.result_type(ir), ir) == Some(element),
        "must give a place that holds '{}'",
        element.display(ir)
    );
    Ok(())
}

pub(crate) fn expression(op: Expression, ir: &Ir) -> Result<()> {
    let body = op.body(ir);
    let takes_operands = op.operand_types(ir).eq(body.arguments(ir).into_iter().map(|argument| argument.ty(ir)));
    ensure!(op, ir, takes_operands, "must have one argument for each operand");
    let end = body.single_block(ir).and_then(|block| block.last_op(ir)?.cast::<Yield>(ir));
    let Some(value) = end.and_then(|end| end.value(ir)) else { bail!(op, ir, "must yield a value at termination") };
    ensure!(op, ir, value.defining_op(ir).is_some(), "yielded value has no defining op");
    ensure!(op, ir, value.is_defined_inside(ir, op), "yielded value not defined within expression");
    ensure!(op, ir, value.ty(ir) == op.result_type(ir), "requires yielded type to match return type");
    for inner in body.ops(ir).filter(|inner| inner.next(ir).is_some()) {
        ensure!(op, ir, inner.interface::<dyn CExpression>(ir).is_some(), "contains an unsupported operation");
        ensure!(op, ir, inner.result_count(ir) == 1, "requires exactly one result for each operation");
        ensure!(op, ir, inner.is_used(ir), "contains an unused operation");
    }
    // An op is written out once for each use, and with it all that it is computed from.
    let mut pending: Vec<_> = body.ops(ir).filter(|inner| inner.uses(ir).nth(1).is_some()).collect();
    let mut repeated = HashSet::new();
    while let Some(inner) = pending.pop() {
        if repeated.insert(inner) {
            let has_effects = inner.interface::<dyn CExpression>(ir).is_some_and(|it| it.has_side_effects(ir));
            ensure!(op, ir, !has_effects, "requires exactly one use for operations with side effects");
            pending.extend(inner.operands(ir).filter_map(|operand| operand.defining_op(ir)));
        }
    }
    Ok(())
}

pub(crate) fn get_field(op: GetField, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.enclosing::<Class>(ir).is_some(), "must be nested within an emitc.class operation");
    Ok(())
}

impl SymbolUser for GetField {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let (op, name) = (*self, self.field_name(ir));
        let field = op.resolve_flat_symbol(ir, name).and_then(|symbol| symbol.cast::<Field>(ir));
        let Some(field) = field else { bail!(op, ir, "field '@{}' not found in the class", name.text(ir)) };
        ensure!(
            op,
            ir,
            field.ty(ir) == op.result_type(ir),
            "must have the type of its field, '{}'",
            field.ty(ir).display(ir)
        );
        Ok(())
    }
}

impl SymbolUser for GetGlobal {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let (op, name, place) = (*self, self.global(ir), self.result_type(ir));
        let global = op.resolve_flat_symbol(ir, name).and_then(|symbol| symbol.cast::<Global>(ir));
        let Some(global) = global else { bail!(op, ir, "'{}' does not reference a valid emitc.global", name.text(ir)) };
        ensure!(
            op,
            ir,
            held_type(place, ir).unwrap_or(place) == global.ty(ir),
            "must give a place for '{}'",
            global.ty(ir).display(ir)
        );
        Ok(())
    }
}
