//! The checks of control flow and of variables.

use terrace_ir::prelude::*;

use crate::{If, Variable, VariableRead, VariableWrite, While, Yield, shapes};

fn agree(op: Op, ir: &Ir, what: &str, found: Type, expected: Type) -> Result<()> {
    let agree =
        found.element_type_or_self(ir) == expected.element_type_or_self(ir) && found.has_compatible_shape(ir, expected);
    ensure!(
        op,
        ir,
        agree,
        "require same element type and shape for {what}, got '{}' and '{}'",
        found.display(ir),
        expected.display(ir)
    );
    Ok(())
}

fn all_agree(op: Op, ir: &Ir, what: &str, found: &[Value], expected: &[Value]) -> Result<()> {
    ensure!(
        op,
        ir,
        found.len() == expected.len(),
        "require same number of values in {what}, got {} and {}",
        found.len(),
        expected.len()
    );
    found.iter().zip(expected).try_for_each(|(found, expected)| agree(op, ir, what, found.ty(ir), expected.ty(ir)))
}

/// What a region gives, if it ends as it should.
fn yielded(region: Region, ir: &Ir) -> Option<List<Value>> {
    Some(region.single_block(ir)?.last_op(ir)?.cast::<Yield>(ir)?.inputs(ir))
}

fn condition(op: Op, ir: &Ir, condition: Value) -> Result<()> {
    let ty = condition.ty(ir);
    let is_single = ty.known_element_count(ir).is_none_or(|count| count == 1);
    let is_flag = is_single && ty.element_type_or_self(ir) == Type::I1;
    ensure!(op, ir, is_flag, "condition must be a size 1 tensor of booleans, got '{}'", ty.display(ir));
    Ok(())
}

pub(crate) fn cond_if(op: If, ir: &Ir) -> Result<()> {
    for region in op.regions(ir) {
        all_agree(*op, ir, "a region's arguments and 'input_list'", &region.arguments(ir), &op.input_list(ir))?;
        if let Some(values) = yielded(region, ir) {
            all_agree(*op, ir, "a region's results and 'output_list'", &values, &op.output_list(ir))?;
        }
    }
    condition(*op, ir, op.condition(ir))
}

pub(crate) fn while_loop(op: While, ir: &Ir) -> Result<()> {
    let inputs = op.input_list(ir);
    all_agree(*op, ir, "'input_list' and 'output_list'", &inputs, &op.output_list(ir))?;
    for region in op.regions(ir) {
        all_agree(*op, ir, "a region's arguments and 'input_list'", &region.arguments(ir), &inputs)?;
    }
    if let Some(values) = yielded(op.body_graph(ir), ir) {
        all_agree(*op, ir, "'body_graph' results and 'input_list'", &values, &inputs)?;
    }
    match yielded(op.cond_graph(ir), ir).as_deref() {
        None => Ok(()),
        Some(&[flag]) => condition(*op, ir, flag),
        Some(_) => bail!(op, ir, "require 'cond_graph' only have one result"),
    }
}

pub(crate) fn variable(op: Variable, ir: &Ir) -> Result<()> {
    shapes::about(*op, ir, op.tensor_type(ir)).map(drop)
}

fn access(op: Op, ir: &Ir, name: Name, ty: Type) -> Result<()> {
    let Some(variable) = op.resolve_flat_symbol(ir, name).and_then(|symbol| symbol.cast::<Variable>(ir)) else {
        bail!(op, ir, "'{}' has not been declared by 'tosa.variable'", name.text(ir))
    };
    agree(op, ir, "a variable and its value", shapes::about(*variable, ir, variable.tensor_type(ir))?.into(), ty)
}

pub(crate) fn variable_read(op: VariableRead, ir: &Ir) -> Result<()> {
    access(*op, ir, op.variable(ir), op.output1_type(ir))
}

pub(crate) fn variable_write(op: VariableWrite, ir: &Ir) -> Result<()> {
    access(*op, ir, op.variable(ir), op.input1_type(ir))
}
