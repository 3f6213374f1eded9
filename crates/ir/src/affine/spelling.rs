//! The text of affine expressions, maps and sets.

use std::fmt::{self, Debug, Display, Formatter};

use super::{AffineConstraint, AffineExpr, AffineMap, AffineOperator as Op, IntegerSet};

/// A part of the text of an expression. Whoever prints it chooses how to name the inputs.
pub(crate) enum Piece {
    Text(&'static str),
    Constant(i64),
    Dim(usize),
    Symbol(usize),
}

type Emit<'a> = dyn FnMut(Piece) + 'a;

impl Op {
    /// The operator as the text format writes it.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::Mod => "mod",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
        }
    }
}

impl AffineExpr {
    /// Gives out the text of the expression from left to right.
    pub(crate) fn spell(&self, emit: &mut Emit) {
        match self {
            Self::Constant(value) => emit(Piece::Constant(*value)),
            Self::Dim(position) => emit(Piece::Dim(*position)),
            Self::Symbol(position) => emit(Piece::Symbol(*position)),
            Self::Binary(node) => self.descend(|| match node.parts() {
                (Op::Add, lhs, rhs) => {
                    lhs.spell(emit);
                    rhs.spell_addend(emit);
                }
                (Op::Mul, lhs, Self::Constant(-1)) => {
                    emit(Piece::Text("-"));
                    lhs.spell_operand(emit);
                }
                (operator, lhs, rhs) => {
                    lhs.spell_operand(emit);
                    for text in [" ", operator.spelling(), " "] {
                        emit(Piece::Text(text));
                    }
                    rhs.spell_operand(emit);
                }
            }),
        }
    }

    fn spell_operand(&self, emit: &mut Emit) {
        if self.depth() == 0 {
            return self.spell(emit);
        }
        emit(Piece::Text("("));
        self.spell(emit);
        emit(Piece::Text(")"));
    }

    /// Spells the right side of a sum with its sign: a negative one is subtracted.
    fn spell_addend(&self, emit: &mut Emit) {
        let product = self.with_constant(Op::Mul);
        let factor = product.map(|(_, factor)| factor).or(self.as_constant());
        let Some(magnitude @ 1..) = factor.and_then(i64::checked_neg) else {
            emit(Piece::Text(" + "));
            return self.spell(emit);
        };
        emit(Piece::Text(" - "));
        match product {
            None => emit(Piece::Constant(magnitude)),
            Some((term, -1)) if term.operands_of(Op::Add).is_none() => term.spell(emit),
            Some((term, -1)) => term.spell_operand(emit),
            Some((term, _)) => {
                term.spell_operand(emit);
                emit(Piece::Text(" * "));
                emit(Piece::Constant(magnitude));
            }
        }
    }
}

impl Display for AffineExpr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut result = Ok(());
        self.spell(&mut |piece| {
            result = result.and_then(|()| match piece {
                Piece::Text(text) => f.write_str(text),
                Piece::Constant(value) => write!(f, "{value}"),
                Piece::Dim(position) => write!(f, "d{position}"),
                Piece::Symbol(position) => write!(f, "s{position}"),
            });
        });
        result
    }
}

impl Display for AffineConstraint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} 0", self.expr, if self.is_equality { "==" } else { ">=" })
    }
}

impl Display for AffineMap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_inputs(f, self.dim_count(), self.symbol_count())?;
        write_list(f, " -> (", self.results(), ")")
    }
}

impl Display for IntegerSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_inputs(f, self.dim_count(), self.symbol_count())?;
        write_list(f, " : (", self.constraints(), ")")
    }
}

fn write_inputs(f: &mut Formatter<'_>, dims: usize, symbols: usize) -> fmt::Result {
    write_list(f, "(", (0..dims).map(AffineExpr::Dim), ")")?;
    if symbols > 0 {
        write_list(f, "[", (0..symbols).map(AffineExpr::Symbol), "]")?;
    }
    Ok(())
}

fn write_list(f: &mut Formatter<'_>, open: &str, items: impl IntoIterator<Item: Display>, close: &str) -> fmt::Result {
    f.write_str(open)?;
    for (index, item) in items.into_iter().enumerate() {
        write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
    }
    f.write_str(close)
}

macro_rules! debug_as_display {
    ($($ty:ty),*) => {$(
        impl Debug for $ty {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_display!(AffineExpr, AffineConstraint, AffineMap, IntegerSet);
