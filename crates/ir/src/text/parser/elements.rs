//! Reads `dense<..>`, `sparse<..>`, `dense_resource<..>` and `array<..>`.

use super::Parser;
use super::tensor_literal::{Literal, decode_hex};
use crate::text::lexer::{Token, TokenKind};
use crate::{
    Attr, Blob, DenseArrayAttr, DenseElements, DenseResourceAttr, RankedTensorType, Resource, Result, ScalarKind,
    ShapedType, SparseElementsAttr, Type,
};

impl Parser<'_> {
    /// Reads `dense<..>`, and `: type` unless `ty` is given.
    pub(super) fn dense_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let keyword = self.open_elements("after 'dense'")?;
        let literal = if self.at(">") { Literal::absent(self.token()) } else { self.literal()? };
        self.expect(">")?;
        let ty = self.literal_type(keyword, ty)?;
        self.literal_values(keyword, &literal, ty).map(Attr::from)
    }

    /// Reads `sparse<indices, values>`, and `: type` unless `ty` is given.
    pub(super) fn sparse_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let keyword = self.open_elements("after 'sparse'")?;
        let (mut indices, mut values) = (Literal::absent(self.token()), Literal::absent(self.token()));
        if !self.at(">") {
            indices = self.literal()?;
            self.expect(",")?;
            values = self.literal()?;
        }
        self.expect(">")?;
        let (cx, ty) = (self.cx, self.literal_type(keyword, ty)?);

        let mut read = |literal: &Literal, lone_shape: &[i64], element| {
            let shape = if literal.shape.is_empty() { lone_shape } else { &literal.shape };
            self.literal_values(keyword, literal, RankedTensorType::get(cx, shape, element).into())
        };
        let rows = indices.shape.first().copied().unwrap_or(indices.scalars.min(1) as i64);
        let indices = read(&indices, &[rows, ty.shape(cx).len() as i64], Type::I64)?;
        let values = read(&values, &[rows], ty.element_type(cx))?;
        let sparse = SparseElementsAttr::get(cx, ty, indices, values);
        sparse.map(Attr::from).map_err(|problem| self.error_at(keyword, problem))
    }

    /// Reads `dense_resource<key>`, and `: type` unless `ty` is given.
    pub(super) fn dense_resource_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        self.open_elements("after 'dense_resource'")?;
        let resource = self.resource_key()?;
        self.expect(">")?;
        let colon = self.token();
        let ty = ty.map_or_else(|| self.colon_type(), Ok)?.cast(self.cx);
        let ty = ty.ok_or_else(|| self.error_at(colon, "`dense_resource` expected a shaped type"))?;
        Ok(DenseResourceAttr::get(self.cx, ty, resource).into())
    }

    /// Reads `array<type: values>`.
    pub(super) fn dense_array_attr(&mut self) -> Result<Attr> {
        self.open_elements("after 'array'")?;
        let (start, ty) = (self.token(), self.ty()?);
        let Some(scalar) = ScalarKind::of(self.cx, ty).filter(|_| ty != Type::INDEX) else {
            let found = ty.display(self.cx);
            return Err(self.error_at(start, format_args!("expected integer or float type, got: '{found}'")));
        };
        if scalar.width() != 1 && !scalar.width().is_multiple_of(8) {
            return Err(self.error_at(start, "element type bitwidth must be a multiple of 8"));
        }
        let mut bytes = Vec::new();
        if !self.eat(">") {
            self.expect_in(":", "after dense array type")?;
            loop {
                self.array_element(scalar, &mut bytes)?;
                if !self.eat(",") {
                    break;
                }
            }
            self.expect_in(">", "to close an array attribute")?;
        }
        Ok(DenseArrayAttr::from_bytes(self.cx, ty, bytes).expect("only whole elements were read").into())
    }

    /// Reads `key: "0x..."` among the builtin dialect's resources. The data follows its alignment.
    pub(super) fn builtin_resource_entry(&mut self) -> Result<()> {
        let (key, resource) = (self.spelling(), self.resource_key()?);
        self.expect(":")?;
        let token = self.token();
        let error = |problem| {
            let key = String::from_utf8_lossy(key);
            self.error(format_args!("expected hex string blob for key '{key}'{problem}"))
        };
        let digits = self.hex_digits(token).ok_or_else(|| error(""))?;
        let (alignment, data) = digits.split_at(digits.len().min(2 * size_of::<u32>()));
        let (alignment, data) = decode_hex(alignment).zip(decode_hex(data)).ok_or_else(|| error(""))?;
        let alignment = alignment.try_into().map_err(|_| error(" to encode alignment in first 4 bytes"))?;
        let alignment = u32::from_le_bytes(alignment);
        if alignment != 0 && !alignment.is_power_of_two() {
            let problem = format!(" to encode alignment in first 4 bytes, but got non-power-of-2 value: {alignment}");
            return Err(error(&problem));
        }
        resource.set_blob(Some(Blob::aligned(data, alignment)));
        self.advance();
        Ok(())
    }

    fn resource_key(&mut self) -> Result<Resource> {
        let key = self.optional_keyword_or_string()?;
        let key = key.ok_or_else(|| self.error("expected identifier key for 'resource' entry"))?;
        Ok(self.resource_scope.resolve(self.cx, key.bytes(self.cx)))
    }

    /// Reads the keyword and `<`, and gives the keyword.
    fn open_elements(&mut self, place: &str) -> Result<Token> {
        let keyword = self.token();
        self.advance();
        self.expect_in("<", place)?;
        Ok(keyword)
    }

    fn literal_type(&mut self, keyword: Token, ty: Option<Type>) -> Result<ShapedType> {
        let ty = ty.map_or_else(|| self.colon_type(), Ok)?.cast(self.cx);
        let ty = ty.ok_or_else(|| self.error_at(keyword, "elements literal must be a shaped type"))?;
        DenseElements::count_of(self.cx, ty).map_err(|problem| self.error_at(keyword, problem))?;
        Ok(ty)
    }

    fn array_element(&mut self, scalar: ScalarKind, bytes: &mut Vec<u8>) -> Result<()> {
        let negative = self.eat("-");
        let is_boolean = !negative && (self.at("true") || self.at("false"));
        if let ScalarKind::Int(width, _) = scalar
            && !is_boolean
        {
            if self.peek() != TokenKind::Integer {
                return Err(self.expected_here("integer literal"));
            }
            if width == 1 {
                return Err(self.error("expected 'true' or 'false' values for i1 type"));
            }
        }
        self.dense_element(negative, scalar, bytes)?;
        self.advance();
        Ok(())
    }
}
