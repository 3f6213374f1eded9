//! The custom directives that extensions share.

use terrace_ir::prelude::*;

/// The directive `custom<Positions>($list, $is_inverted, $is_all)`: `all`, `0, -1` or `except(0, -1)`.
pub struct Positions;

impl Positions {
    /// Reads the positions.
    pub fn parse(p: &mut OpParser) -> Result<(List<i64>, bool, bool)> {
        if p.eat("all") {
            return Ok((List::new(), false, true));
        }
        let is_inverted = p.eat("except");
        if is_inverted {
            p.expect("(")?;
        }
        let list = p.separated(|p| p.integer())?;
        if is_inverted {
            p.expect(")")?;
        }
        Ok((list, is_inverted, false))
    }

    /// Writes the positions.
    pub fn print(p: &mut OpPrinter, list: &[i64], is_inverted: bool, is_all: bool) {
        let (open, close) = if is_inverted { ("except(", ")") } else { (if is_all { "all" } else { "" }, "") };
        p.str(open).separated(list, |p, &position| _ = p.int(position)).str(close);
    }

    /// Checks that the three properties make one of the forms.
    pub fn verify(op: Op, ir: &Ir, list: &[i64], is_inverted: bool, is_all: bool) -> Result<()> {
        ensure!(op, ir, !(is_all && is_inverted), "cannot request both 'all' and 'inverted' values in the list");
        ensure!(op, ir, !is_all || list.is_empty(), "cannot both request 'all' and specific values in the list");
        ensure!(
            op,
            ir,
            is_all || !list.is_empty(),
            "must request specific values in the list if 'all' is not specified"
        );
        ensure!(op, ir, list.windows(2).all(|pair| pair[0] != pair[1]), "expected the listed values to be unique");
        Ok(())
    }
}

/// The directive `custom<Unary>(type($operand), type($result))`: `(operand) -> result`.
pub struct Unary;

impl Unary {
    /// Reads the types.
    pub fn parse(p: &mut OpParser) -> Result<(Type, Type)> {
        p.expect("(")?;
        let operand = p.ty()?;
        p.expect(")")?;
        p.expect("->")?;
        Ok((operand, p.ty()?))
    }

    /// Writes the types.
    pub fn print(p: &mut OpPrinter, operand: Type, result: Type) {
        p.str("(").ty(operand).str(") -> ").ty(result);
    }
}
