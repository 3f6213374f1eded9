//! What the functions of most dialects share, such as the syntax `private @name(%a: i32) -> i32 attributes {...} { ... }`.

use super::FunctionLike;
use crate::constraints::DictArrayAttr;
use crate::spec::{AttrKind, OpInfo};
use crate::{FunctionType, Ir, Name, Op, OpParser, OpPrinter, OpState, Result, StringAttr, TypeAttr, ensure};

/// Where the op keeps the properties that the syntax spells.
fn positions(info: &OpInfo) -> [usize; 4] {
    ["sym_name", "function_type", "arg_attrs", "res_attrs"].map(|name| {
        let position = info.spec.properties.iter().position(|property| property.name == name);
        position.expect("an op with the usual syntax of functions has their properties")
    })
}

/// The `parse` hook of a function with one region, and the properties `sym_name`, `function_type`, `arg_attrs`
/// and `res_attrs`.
pub fn parse_function(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    let [name, ty, argument_attrs, result_attrs] = positions(state.name.info(cx));
    let visibility = p.optional_visibility();
    state.properties[name] = Some(StringAttr::get(cx, p.symbol_name()?).into());
    let signature = p.signature(false)?;
    let function_type = FunctionType::get(cx, &signature.inputs, &signature.results);
    state.properties[ty] = Some(TypeAttr::get(cx, function_type.into()).into());
    state.properties[argument_attrs] = signature.argument_attrs().map(|attrs| DictArrayAttr::make(attrs, cx));
    state.properties[result_attrs] = signature.result_attrs().map(|attrs| DictArrayAttr::make(attrs, cx));
    let start = p.token();
    p.attr_dict_with_keyword(state)?;
    let declared = state.name.info(cx).property_position(Name::SYM_VISIBILITY);
    if declared.is_some_and(|position| state.properties[position].is_some())
        || state.attrs.iter().any(|attr| attr.name == Name::SYM_VISIBILITY)
    {
        let message = "'sym_visibility' is an inferred attribute: write it as a keyword before the name";
        return Err(p.error_at(start, message));
    }
    if let Some(keyword) = visibility {
        state.set_attr(cx, Name::SYM_VISIBILITY, StringAttr::get(cx, keyword).into());
    }
    state.regions.push(p.function_body(&signature)?);
    Ok(())
}

/// The `print` hook that goes with [`parse_function`].
pub fn print_function(function: impl Into<Op>, p: &mut OpPrinter) {
    let (op, ir) = (function.into(), p.ir());
    let mut attrs = p.full_attrs(op, &positions(op.info(ir)));
    if let Some(visibility) = op.attr(ir, Name::SYM_VISIBILITY).and_then(|it| it.cast::<StringAttr>(ir)) {
        p.str(" ").bytes(visibility.bytes(ir));
        attrs.retain(|attr| attr.name != Name::SYM_VISIBILITY);
    }
    p.str(" ").symbol_name(op.symbol_name(ir).unwrap_or(Name::EMPTY));
    p.signature(op, false);
    if !attrs.is_empty() {
        p.str(" attributes").attr_dict(&attrs);
    }
    p.function_body(op.region(ir, 0));
}

/// The `verify` hook of an op whose operands are the results of the function that it is in.
pub fn verify_return(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let Some(parent) = op.parent_op(ir) else { return Ok(()) };
    let Some(function) = parent.interface::<dyn FunctionLike>(ir) else { return Ok(()) };
    let (found, expected) = (op.operand_count(ir), function.returned_types(ir));
    ensure!(
        op,
        ir,
        found == expected.len(),
        "has {found} operands, but enclosing function (@{}) returns {}",
        parent.symbol_name(ir).unwrap_or(Name::EMPTY).text(ir),
        expected.len()
    );
    for (position, (found, expected)) in op.operand_types(ir).zip(expected).enumerate() {
        ensure!(
            op,
            ir,
            found == expected,
            "return operand type mismatch: #{position} is '{}', but the function's is '{}'",
            found.display(ir),
            expected.display(ir)
        );
    }
    Ok(())
}

/// Implements [`FunctionLike`] for ops with the properties `function_type`, `arg_attrs` and `res_attrs`.
/// Braces after an op hold further methods.
#[macro_export]
macro_rules! function_like {
    ($($function:ty $({ $($more:item)* })?),+) => {$(
        impl $crate::interfaces::FunctionLike for $function {
            fn argument_types(&self, ir: &$crate::Ir) -> $crate::List<$crate::Type> {
                <$crate::FunctionType as $crate::Handle>::assume(self.function_type(ir)).inputs(ir).into()
            }

            fn returned_types(&self, ir: &$crate::Ir) -> $crate::List<$crate::Type> {
                <$crate::FunctionType as $crate::Handle>::assume(self.function_type(ir)).results(ir).into()
            }

            fn argument_attrs(&self, ir: &$crate::Ir) -> Option<$crate::List<$crate::DictAttr>> {
                self.arg_attrs(ir)
            }

            fn result_attrs(&self, ir: &$crate::Ir) -> Option<$crate::List<$crate::DictAttr>> {
                self.res_attrs(ir)
            }

            $($($more)*)?
        }
    )+};
}
