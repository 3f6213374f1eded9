//! Checks that a description is well formed.

use rustc_hash::FxHashMap;
use terrace_ir::prelude::*;

use crate::ops::*;

pub(crate) fn dialect(op: DialectDef, ir: &Ir) -> Result<()> {
    valid_name(*op, ir, "dialect", op.sym_name(ir).bytes(ir))
}

pub(crate) fn type_def(op: TypeDef, ir: &Ir) -> Result<()> {
    at_most_one::<Parameters>(*op, ir)?;
    let name = op.sym_name(ir).bytes(ir);
    valid_name(*op, ir, "type", name.strip_prefix(b"!").unwrap_or(name))
}

pub(crate) fn attribute_def(op: AttributeDef, ir: &Ir) -> Result<()> {
    at_most_one::<Parameters>(*op, ir)?;
    let name = op.sym_name(ir).bytes(ir);
    valid_name(*op, ir, "attribute", name.strip_prefix(b"#").unwrap_or(name))
}

pub(crate) fn operation(op: OperationDef, ir: &Ir) -> Result<()> {
    at_most_one::<OperandList>(*op, ir)?;
    at_most_one::<ResultList>(*op, ir)?;
    at_most_one::<AttributeList>(*op, ir)?;
    at_most_one::<RegionList>(*op, ir)?;
    valid_name(*op, ir, "operation", op.sym_name(ir).bytes(ir))
}

/// Operands, results and regions share one set of names.
pub(crate) fn field_names(op: OperationDef, ir: &Ir) -> Result<()> {
    let lists = [
        ("operands", child::<OperandList>(*op, ir).map(|list| list.names(ir))),
        ("results", child::<ResultList>(*op, ir).map(|list| list.names(ir))),
        ("regions", child::<RegionList>(*op, ir).map(|list| list.names(ir))),
    ];
    let mut seen = FxHashMap::default();
    for (sort, names) in lists {
        for name in names.into_iter().flatten() {
            if let Some(first) = seen.insert(name, sort) {
                bail!(op, ir, "contains a value named '{}' for both its {first} and {sort}", name.text(ir));
            }
        }
    }
    Ok(())
}

pub(crate) fn parameters(op: Parameters, ir: &Ir) -> Result<()> {
    labels(*op, ir, "parameter", &op.names(ir))
}

pub(crate) fn operands(op: OperandList, ir: &Ir) -> Result<()> {
    one_each(*op, ir, "operand", "variadicities", op.variadicity(ir).value(ir).len())?;
    labels(*op, ir, "operand", &op.names(ir))
}

pub(crate) fn results(op: ResultList, ir: &Ir) -> Result<()> {
    one_each(*op, ir, "result", "variadicities", op.variadicity(ir).value(ir).len())?;
    labels(*op, ir, "result", &op.names(ir))
}

pub(crate) fn attributes(op: AttributeList, ir: &Ir) -> Result<()> {
    one_each(*op, ir, "attribute", "names", op.names(ir).len())
}

pub(crate) fn regions(op: RegionList, ir: &Ir) -> Result<()> {
    labels(*op, ir, "region", &op.names(ir))
}

pub(crate) fn region(op: RegionShape, ir: &Ir) -> Result<()> {
    let blocks = op.number_of_blocks(ir).unwrap_or(1);
    ensure!(op, ir, blocks >= 1, "the number of blocks is expected to be >= 1 but got {blocks}");
    Ok(())
}

pub(crate) fn base(op: Base, ir: &Ir) -> Result<()> {
    let name = op.base_name(ir);
    ensure!(op, ir, name.is_some() != op.base_ref(ir).is_some(), "needs either a name or a reference, and not both");
    let has_sigil = name.is_none_or(|name| matches!(name.bytes(ir), [b'!' | b'#', ..]));
    ensure!(op, ir, has_sigil, "name should start with '!' or '#'");
    Ok(())
}

impl SymbolUser for Base {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        self.base_ref(ir).map_or(Ok(()), |reference| resolve(**self, ir, reference).map(drop))
    }
}

impl SymbolUser for Parametric {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        resolve(**self, ir, self.base_type(ir)).map(drop)
    }
}

/// The type or attribute that `user` refers to. References start beside the dialect: `@dialect::@name`.
pub(crate) fn resolve(user: Op, ir: &Ir, reference: SymbolRefAttr) -> Result<Op> {
    let scope = user.enclosing::<DialectDef>(ir).and_then(|dialect| dialect.parent_op(ir));
    let spelled = Attr::from(reference).display(ir);
    let Some(target) = scope.and_then(|scope| scope.resolve_symbol(ir, reference)) else {
        bail!(user, ir, "symbol '{spelled}' not found")
    };
    let is_definition = target.cast::<TypeDef>(ir).is_some() || target.cast::<AttributeDef>(ir).is_some();
    ensure!(user, ir, is_definition, "symbol '{spelled}' does not refer to a type or attribute definition");
    Ok(target)
}

/// The first `T` directly inside `parent`.
pub(crate) fn child<T: OpHandle>(parent: Op, ir: &Ir) -> Option<T> {
    parent.children(ir).find_map(|op| op.cast(ir))
}

fn at_most_one<T: OpHandle>(parent: Op, ir: &Ir) -> Result<()> {
    let second = parent.children(ir).filter(|op| op.cast::<T>(ir).is_some()).nth(1);
    ensure!(parent, ir, second.is_none(), "may hold at most one '{}'", T::NAME);
    Ok(())
}

fn one_each(op: Op, ir: &Ir, noun: &str, what: &str, found: usize) -> Result<()> {
    let count = op.operand_count(ir);
    ensure!(
        op,
        ir,
        count == found,
        "the number of {noun}s and their {what} must be the same, but got {count} and {found}"
    );
    Ok(())
}

fn labels(op: Op, ir: &Ir, noun: &str, names: &[Name]) -> Result<()> {
    one_each(op, ir, noun, "names", names.len())?;
    let mut seen = FxHashMap::default();
    for (position, &name) in names.iter().enumerate() {
        valid_name(op, ir, &format!("{noun} #{position}"), name.bytes(ir))?;
        if let Some(first) = seen.insert(name, position) {
            bail!(op, ir, "name of {noun} #{position} is a duplicate of the name of {noun} #{first}");
        }
    }
    Ok(())
}

fn valid_name(op: Op, ir: &Ir, of: &str, name: &[u8]) -> Result<()> {
    let problem = if name.is_empty() {
        "is empty"
    } else if name.starts_with(b"_") || name.windows(2).any(|pair| pair == b"__") {
        "should not contain leading or double underscores"
    } else if name.iter().any(u8::is_ascii_uppercase) {
        "should not contain uppercase letters"
    } else if !name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        "must contain only lowercase letters, digits and underscores"
    } else {
        return Ok(());
    };
    Err(Diagnostic::error(op.location(ir), format!("name of {of} {problem}")))
}
