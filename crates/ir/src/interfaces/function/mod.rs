//! Functions.

mod syntax;
mod usual;

pub use self::syntax::Signature;
pub use self::usual::{parse_function, print_function, verify_return};
use crate::{
    Dialect, DictAttr, Dyn, Ir, List, Op, Region, Result, Type, VerifyValueAttr, Visibility, bail, ensure, interface,
};

/// A symbol whose first region is the body of a function, or is empty if that is defined elsewhere.
pub trait FunctionLike {
    /// The types of the arguments.
    fn argument_types(&self, ir: &Ir) -> List<Type>;

    /// The types that it returns.
    fn returned_types(&self, ir: &Ir) -> List<Type>;

    /// One dictionary for each argument, unless none has attributes.
    fn argument_attrs(&self, ir: &Ir) -> Option<List<DictAttr>>;

    /// One dictionary for each returned type, unless none has attributes.
    fn result_attrs(&self, ir: &Ir) -> Option<List<DictAttr>>;

    /// Whether a function without a body may be public, as it may where linkage says the rest.
    fn allows_public_declarations(&self) -> bool {
        false
    }
}
interface!(dyn FunctionLike for Op, verify = verify);

impl Dyn<dyn FunctionLike> {
    /// The body.
    pub fn body(self, ir: &Ir) -> Region {
        Op::from(self).region(ir, 0)
    }
}

fn verify(function: Dyn<dyn FunctionLike>, ir: &Ir) -> Result<()> {
    let op = Op::from(function);
    let arguments = function.argument_types(ir);
    verify_attrs(op, ir, "argument", function.argument_attrs(ir), &arguments, |it| it.verify_argument_attr)?;
    verify_attrs(op, ir, "result", function.result_attrs(ir), &function.returned_types(ir), |it| {
        it.verify_result_attr
    })?;

    let Some(entry) = function.body(ir).entry(ir) else {
        let is_allowed = op.visibility(ir) != Visibility::Public || function.allows_public_declarations();
        ensure!(op, ir, is_allowed, "symbol declaration cannot have public visibility; mark it `private`");
        return Ok(());
    };
    let count = arguments.len();
    ensure!(
        op,
        ir,
        entry.argument_count(ir) == count,
        "entry block must have {count} arguments to match function signature"
    );
    for (position, (found, declared)) in entry.argument_types(ir).zip(arguments).enumerate() {
        ensure!(
            op,
            ir,
            found == declared,
            "type of entry block argument #{position} is '{}', but the signature says '{}'",
            found.display(ir),
            declared.display(ir)
        );
    }
    Ok(())
}

fn verify_attrs(
    op: Op,
    ir: &Ir,
    what: &str,
    dicts: Option<List<DictAttr>>,
    types: &[Type],
    hook: fn(&Dialect) -> Option<VerifyValueAttr>,
) -> Result<()> {
    let Some(dicts) = dicts else { return Ok(()) };
    let count = types.len();
    ensure!(op, ir, dicts.len() == count, "has {count} {what}s, but {} dictionaries of {what} attributes", dicts.len());
    for (dict, &ty) in dicts.iter().zip(types) {
        for &attr in dict.entries(ir) {
            let name = attr.name.bytes(ir);
            if !name.contains(&b'.') {
                bail!(op, ir, "{what}s may only have dialect attributes, but '{}' has no prefix", attr.name.text(ir));
            }
            ir.registry().dialect_of(name).and_then(hook).map_or(Ok(()), |verify| verify(op, ir, ty, attr))?;
        }
    }
    Ok(())
}
