//! Prints affine expressions, maps and integer sets.

use std::fmt::Display;
use std::io::Write;

use super::Printer;
use crate::affine::Piece;
use crate::{AffineExpr, AffineMap, IntegerSet, OpPrinter, Value};

impl Printer<'_> {
    /// Prints `(d0)[s0] -> (d0 + s0)`.
    pub fn affine_map(&mut self, map: &AffineMap) -> &mut Self {
        self.affine_text(map)
    }

    /// Prints `(d0)[s0] : (d0 - s0 >= 0)`.
    pub fn integer_set(&mut self, set: &IntegerSet) -> &mut Self {
        self.affine_text(set)
    }

    fn affine_text(&mut self, text: &dyn Display) -> &mut Self {
        write!(self.out, "{text}").expect("a vector takes any write");
        self
    }
}

impl OpPrinter<'_> {
    /// Prints an expression over values, such as `%i * 2 + symbol(%n)`.
    pub fn affine_expr_of(&mut self, expr: &AffineExpr, dims: &[Value], symbols: &[Value]) -> &mut Self {
        expr.spell(&mut |piece| match piece {
            Piece::Text(text) => _ = self.str(text),
            Piece::Constant(value) => _ = self.int(value),
            Piece::Dim(position) => _ = self.value(dims[position]),
            Piece::Symbol(position) => _ = self.str("symbol(").value(symbols[position]).str(")"),
        });
        self
    }
}
