//! Vector, tensor and memref types.

use super::Parser;
use crate::text::lexer::TokenKind;
use crate::{
    Attr, BaseMemRefType, List, MemRefType, RankedTensorType, Result, TensorType, Type, UnrankedMemRefType,
    UnrankedTensorType, VectorType,
};

impl Parser<'_> {
    pub(super) fn vector_type(&mut self) -> Result<Type> {
        let keyword = self.token();
        self.advance();
        self.expect_in("<", "in vector type")?;
        let (mut shape, mut scalable) = (List::new(), List::new());
        while matches!(self.peek(), TokenKind::Integer | TokenKind::LSquare) {
            let is_scalable = self.eat("[");
            let (size, mut end) = self.dimension(false)?;
            if is_scalable {
                self.lexer.resume_at(end);
                if !self.at("]") {
                    return Err(self.error("missing ']' closing scalable dimension"));
                }
                end = self.token().end;
            }
            self.dimension_separator_at(end)?;
            shape.push(size);
            scalable.push(is_scalable);
        }
        let element = self.ty()?;
        self.expect_in(">", "in vector type")?;
        let ty = VectorType::try_get(self, &shape, &scalable, element);
        ty.map(Type::from).map_err(|message| self.error_at(keyword, message))
    }

    /// Reads `*x` or the sizes.
    fn optional_shape(&mut self) -> Result<Option<List<i64>>> {
        if !self.at("*") {
            return self.dimensions(true, true).map(Some);
        }
        self.dimension_separator_at(self.token().end)?;
        Ok(None)
    }

    pub(super) fn tensor_type(&mut self) -> Result<Type> {
        let keyword = self.token();
        self.advance();
        self.expect_in("<", "in tensor type")?;
        let shape = self.optional_shape()?;
        let element_start = self.token();
        let element = self.ty()?;
        let encoding = if self.eat(",") { self.optional_attr()? } else { None };
        self.expect_in(">", "in tensor type")?;
        TensorType::check_element(self, element).map_err(|message| self.error_at(element_start, message))?;
        let ty = match shape {
            Some(shape) => RankedTensorType::try_get(self, &shape, element, encoding).map(Type::from),
            None if encoding.is_some() => return Err(self.error("cannot apply encoding to unranked tensor")),
            None => Ok(UnrankedTensorType::get(self, element).into()),
        };
        ty.map_err(|message| self.error_at(keyword, message))
    }

    pub(super) fn memref_type(&mut self) -> Result<Type> {
        let keyword = self.token();
        self.advance();
        self.expect_in("<", "in memref type")?;
        let shape = self.optional_shape()?;
        let element_start = self.token();
        let element = self.ty()?;
        BaseMemRefType::check_element(self, element).map_err(|message| self.error_at(element_start, message))?;
        let (layout, space) = self.layout_and_space(shape.is_some())?;
        let ty = match shape {
            Some(shape) => MemRefType::try_get(self, &shape, element, layout, space).map(Type::from),
            None => UnrankedMemRefType::try_get(self, element, space).map(Type::from),
        };
        ty.map_err(|message| self.error_at(keyword, message))
    }

    /// Reads the rest of a memref type after its element type.
    fn layout_and_space(&mut self, ranked: bool) -> Result<(Option<Attr>, Option<Attr>)> {
        let (mut layout, mut space) = (None, None);
        while !self.eat(">") {
            self.expect_in(",", "or '>' in memref type")?;
            let attr = self.attr()?;
            match (attr.is_memref_layout(self), space) {
                (true, _) if !ranked => return Err(self.error("cannot have affine map for unranked memref type")),
                (true, Some(_)) => return Err(self.error("expected memory space to be last in memref type")),
                (false, Some(_)) => return Err(self.error("multiple memory spaces specified in memref type")),
                (true, None) => layout = Some(attr),
                (false, None) => space = Some(attr),
            }
        }
        Ok((layout, space))
    }
}
