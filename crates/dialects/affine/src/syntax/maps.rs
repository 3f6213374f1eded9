//! The two ways to write a map with its operands: `#map(%i)[%n]`, and `%i + symbol(%n)`.

use terrace_ir::prelude::*;

use crate::AppliedMap;

/// Reads `(%i, %j)[%n]`, and gives the values and how many of them are dimensions.
pub(super) fn parse_operands(p: &mut OpParser) -> Result<(List<Value>, usize)> {
    let mut names = p.delimited(Delimiter::Paren, OpParser::operand)?;
    let dim_count = names.len();
    if p.at("[") {
        names.extend(p.delimited(Delimiter::Square, OpParser::operand)?);
    }
    Ok((p.resolve_each(&names, Type::INDEX)?, dim_count))
}

/// Reads `(%i, %j)[%n]`, which must fit the inputs of `map`. `what` names the map in the error, which is at `at`.
pub(super) fn parse_operands_of(p: &mut OpParser, map: &AffineMap, what: &str, at: Location) -> Result<List<Value>> {
    let (operands, dim_count) = parse_operands(p)?;
    let counts = [("dim", dim_count, map.dim_count()), ("symbol", operands.len() - dim_count, map.symbol_count())];
    match counts.into_iter().find(|(_, found, expected)| found != expected) {
        None => Ok(operands),
        Some((kind, found, expected)) => {
            let message = format!("{kind} operand count and {what} {kind} count must match: {found} != {expected}");
            Err(Diagnostic::error(at, message))
        }
    }
}

/// Writes `(%i, %j)[%n]`.
pub(super) fn print_operands(p: &mut OpPrinter, operands: &[Value], dim_count: usize) {
    let (dims, symbols) = operands.split_at(dim_count);
    p.str("(").values(dims.iter().copied()).str(")");
    if !symbols.is_empty() {
        p.str("[").values(symbols.iter().copied()).str("]");
    }
}

/// Reads an attribute, which must be a `T`.
pub(super) fn parse_attr<T: Handle<Base = Attr>>(p: &mut OpParser, what: &str) -> Result<T> {
    let start = p.token();
    p.attr()?.cast(p).ok_or_else(|| p.error_at(start, format!("invalid kind of attribute specified: expected {what}")))
}

/// The values that some expressions name, as dimensions and as symbols.
#[derive(Default)]
pub(super) struct Names {
    dims: List<Unresolved>,
    symbols: List<Unresolved>,
}

impl Names {
    /// Reads an expression. A value keeps the role that it first had since `scope` was empty.
    pub(super) fn expr(&mut self, p: &mut OpParser, scope: &mut List<(Unresolved, AffineExpr)>) -> Result<AffineExpr> {
        p.affine_expr_with(&mut |p, is_symbol| {
            let name = p.value_use()?;
            if let Some((_, input)) = scope.iter().find(|(known, _)| known.is_same(name, p)) {
                return Ok(input.clone());
            }
            let names = if is_symbol { &mut self.symbols } else { &mut self.dims };
            let position = names.iter().position(|known| known.is_same(name, p)).unwrap_or(names.len());
            names.extend((position == names.len()).then_some(name));
            let input = if is_symbol { AffineExpr::Symbol(position) } else { AffineExpr::Dim(position) };
            scope.push((name, input.clone()));
            Ok(input)
        })
    }

    /// The map from the values that have been named to `results`.
    pub(super) fn finish(mut self, p: &mut OpParser, results: List<AffineExpr>) -> Result<AppliedMap> {
        let map = AffineMap::new(self.dims.len(), self.symbols.len(), results);
        self.dims.extend(self.symbols);
        Ok(AppliedMap { map, operands: p.resolve_each(&self.dims, Type::INDEX)? })
    }
}

/// Reads `%memref[%i + 1, symbol(%n)]`.
pub(super) fn parse_position(p: &mut OpParser) -> Result<(Unresolved, AppliedMap)> {
    let memref = p.operand()?;
    let (mut names, mut scope) = (Names::default(), List::new());
    let results = p.delimited(Delimiter::Square, |p| names.expr(p, &mut scope))?;
    Ok((memref, names.finish(p, results)?))
}

/// Writes `%memref[%i + 1, symbol(%n)]`.
pub(super) fn print_position(p: &mut OpPrinter, memref: Value, map: &AffineMap, operands: &[Value]) {
    p.value(memref).str("[");
    print_exprs(p, map.results(), operands.split_at(map.dim_count()));
    p.str("]");
}

/// Writes `%i + 1, symbol(%n)`.
pub(super) fn print_exprs(p: &mut OpPrinter, exprs: &[AffineExpr], (dims, symbols): (&[Value], &[Value])) {
    p.separated(exprs, |p, expr| _ = p.affine_expr_of(expr, dims, symbols));
}
