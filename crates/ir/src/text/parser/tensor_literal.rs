//! Reads the nested lists and hexadecimal strings inside `dense<..>` and `sparse<..>`.
//!
//! The type of a literal comes after it. So a literal is read twice, first for its shape and then
//! for its values, and nothing is kept for each element but its final bytes.

use super::Parser;
use crate::text::lexer::{Token, TokenKind, unescape};
use crate::{
    Context, DenseElements, DenseElementsAttr, Element, ElementLayout, List, Name, Result, ScalarKind, ShapedType,
    Signedness,
};

/// What the first reading of a literal finds.
pub(super) struct Literal {
    first: Token,
    /// Empty for a lone element, which stands for all.
    pub shape: List<i64>,
    /// How many numbers, Booleans and strings there are.
    pub scalars: usize,
}

impl Literal {
    pub fn absent(first: Token) -> Self {
        Self { first, shape: List::new(), scalars: 0 }
    }
}

impl<'a> Parser<'a> {
    /// Steps over a literal, checking its form.
    pub(super) fn literal(&mut self) -> Result<Literal> {
        let mut literal = Literal::absent(self.token());
        literal.shape = self.skip_item(&mut literal.scalars)?;
        Ok(literal)
    }

    /// Steps over an element or a list, and gives its shape.
    fn skip_item(&mut self, scalars: &mut usize) -> Result<List<i64>> {
        if self.at("[") {
            return self.nested(|p| p.skip_list(scalars));
        }
        self.skip_element(scalars).map(|()| List::new())
    }

    #[inline]
    fn skip_element(&mut self, scalars: &mut usize) -> Result<()> {
        if self.eat("(") {
            self.skip_scalar(scalars)?;
            self.expect_in(",", "between complex elements")?;
            self.skip_scalar(scalars)?;
            self.expect_in(")", "after complex elements")
        } else {
            self.skip_scalar(scalars)
        }
    }

    fn skip_list(&mut self, scalars: &mut usize) -> Result<List<i64>> {
        self.advance();
        let (mut shape, mut length) = (List::new(), 0);
        if !self.at("]") {
            (shape, length) = (self.skip_item(scalars)?, 1);
            while self.eat(",") {
                if shape.is_empty() && !self.at("[") {
                    self.skip_element(scalars)?;
                } else if self.skip_item(scalars)? != shape {
                    return Err(self.error("tensor literal is invalid; ranks are not consistent between elements"));
                }
                length += 1;
            }
        }
        self.expect("]")?;
        shape.insert(0, length);
        Ok(shape)
    }

    #[inline]
    fn skip_scalar(&mut self, scalars: &mut usize) -> Result<()> {
        let negative = self.eat("-");
        match self.peek() {
            TokenKind::Integer | TokenKind::Float => {}
            _ if negative => return Err(self.expected_here("integer or floating point literal")),
            TokenKind::String => {}
            _ if self.at("true") || self.at("false") => {}
            _ => return Err(self.expected_here("element literal of primitive type")),
        }
        self.advance();
        *scalars += 1;
        Ok(())
    }

    /// Reads `literal` again, now that its type is known.
    pub(super) fn literal_values(
        &mut self,
        keyword: Token,
        literal: &Literal,
        ty: ShapedType,
    ) -> Result<DenseElementsAttr> {
        let cx = self.cx;
        let layout = ElementLayout::of(cx, ty.element_type(cx));
        if layout.is_some() && literal.first.kind == TokenKind::String {
            let bytes = self.hex_digits(literal.first).and_then(decode_hex);
            let no_hex = || self.error_at(literal.first, "expected string containing hex digits starting with `0x`");
            return DenseElementsAttr::from_packed_bytes(cx, ty, bytes.ok_or_else(no_hex)?).ok_or_else(|| {
                let ty = ty.display(cx);
                self.error_at(keyword, format_args!("elements hex data size is invalid for provided type: '{ty}'"))
            });
        }
        literal.check_size(self, ty, layout).map_err(|problem| self.error_at(keyword, problem))?;
        let elements = if let Some(layout) = layout {
            let mut bytes = Vec::with_capacity(literal.scalars * layout.scalar.size().min(size_of::<u128>()));
            self.each_scalar(literal, |p, negative| p.dense_element(negative, layout.scalar, &mut bytes))?;
            DenseElementsAttr::from_bytes(cx, ty, bytes)
        } else {
            let mut strings = Vec::with_capacity(literal.scalars);
            self.each_scalar(literal, |p, _| {
                if p.peek() != TokenKind::String {
                    let found = p.spelling().escape_ascii();
                    return Err(p.error_at(keyword, format_args!("expected string token, got {found}")));
                }
                strings.push(Name::get(cx, unescape(p.spelling())));
                Ok(())
            })?;
            DenseElementsAttr::from_strings(cx, ty, strings)
        };
        Ok(elements.expect("the number of elements was checked"))
    }

    /// Calls `read` at each scalar of `literal`, with whether a minus precedes it.
    #[inline]
    fn each_scalar(&mut self, literal: &Literal, mut read: impl FnMut(&Self, bool) -> Result<()>) -> Result<()> {
        use TokenKind::{Comma, LParen, LSquare, RParen, RSquare};
        let after_type = self.lexer.clone();
        self.rewind(literal.first);
        for _ in 0..literal.scalars {
            while matches!(self.peek(), Comma | LSquare | RSquare | LParen | RParen) {
                self.advance();
            }
            let negative = self.eat("-");
            read(self, negative)?;
            self.advance();
        }
        self.lexer = after_type;
        Ok(())
    }

    /// Appends the value of the current token.
    #[inline]
    pub(super) fn dense_element(&self, negative: bool, scalar: ScalarKind, bytes: &mut Vec<u8>) -> Result<()> {
        let token = self.token();
        match (scalar, token.kind) {
            (ScalarKind::Float(format), _) => self.float_literal(token, negative, format)?.write_le_bytes(bytes),
            (ScalarKind::Int(_, Signedness::Unsigned), _) if negative => {
                return Err(self.error("expected unsigned integer elements, but parsed negative value"));
            }
            (ScalarKind::Int(width, signedness), TokenKind::Integer) => {
                let value = self.int_literal(token, negative, width, signedness);
                value.ok_or_else(|| self.error("integer constant out of range for type"))?.write(scalar, bytes);
            }
            (_, TokenKind::Float) => {
                return Err(self.error("expected integer elements, but parsed floating-point"));
            }
            (_, TokenKind::String) => {
                return Err(self.error("expected integer elements, but parsed a string"));
            }
            (ScalarKind::Int(1, _), _) => bytes.push(self.at("true").into()),
            _ => return Err(self.error("expected i1 type for 'true' or 'false' values")),
        }
        Ok(())
    }

    /// What follows `0x` in `token`, if it is a string that starts so.
    pub(super) fn hex_digits(&self, token: Token) -> Option<&'a [u8]> {
        self.spelling_of(token).strip_prefix(b"\"0x")?.strip_suffix(b"\"")
    }
}

impl Literal {
    /// Checks that this holds one element of `ty`, or all of them.
    fn check_size(&self, cx: &Context, ty: ShapedType, layout: Option<ElementLayout>) -> Result<(), String> {
        let (found, shape, count) = (self.scalars, ty.shape(cx), DenseElements::count_of(cx, ty)?);
        if !self.shape.is_empty() && *self.shape != *shape {
            let found = &self.shape;
            return Err(format!("inferred shape of elements literal ({found:?}) does not match type ({shape:?})"));
        }
        if found == 0 && count > 0 {
            return Err(format!("parsed zero elements, but type ('{}') expected at least 1", ty.display(cx)));
        }
        let is_lone = self.shape.is_empty() && found > 0;
        let (ty, count) = if is_lone { (ty.element_type(cx), 1) } else { (ty.into(), count) };
        let expected = count * layout.map_or(1, ElementLayout::parts);
        if found != expected {
            let ty = ty.display(cx);
            return Err(format!("parsed {found} elements, but type ('{ty}') expected {expected} elements"));
        }
        Ok(())
    }
}

pub(super) fn decode_hex(digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = vec![0; digits.len() / 2];
    (digits.is_empty() || faster_hex::hex_decode(digits, &mut bytes).is_ok()).then_some(bytes)
}
