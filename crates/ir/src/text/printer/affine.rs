//! Prints affine expressions, maps and integer sets.

use std::fmt::Display;
use std::io::Write;

use super::Printer;
use crate::affine::Piece;
use crate::{AffineExpr, AffineMap, IntegerSet};

impl<'a> Printer<'a> {
    /// Prints `(d0)[s0] -> (d0 + s0)`.
    pub fn affine_map(&mut self, map: &AffineMap) -> &mut Self {
        self.affine_text(map)
    }

    /// Prints `(d0)[s0] : (d0 - s0 >= 0)`.
    pub fn integer_set(&mut self, set: &IntegerSet) -> &mut Self {
        self.affine_text(set)
    }

    /// Prints an expression whose inputs `input` prints, given the position and whether it is a symbol.
    pub fn affine_expr_with(
        &mut self,
        expr: &AffineExpr,
        input: &mut dyn FnMut(&mut Printer<'a>, usize, bool),
    ) -> &mut Self {
        expr.spell(&mut |piece| match piece {
            Piece::Text(text) => _ = self.str(text),
            Piece::Constant(value) => _ = self.int(value),
            Piece::Dim(position) => input(self, position, false),
            Piece::Symbol(position) => input(self, position, true),
        });
        self
    }

    fn affine_text(&mut self, text: &dyn Display) -> &mut Self {
        write!(self.out, "{text}").expect("a vector takes any write");
        self
    }
}
