//! Types, and lists of them.

use smallvec::smallvec;

use super::{Delimiter, ParseLists, Parser, decimal_value};
use crate::text::lexer::TokenKind;
use crate::{
    ComplexType, Context, FloatFormat, FloatType, FunctionType, IntegerType, List, Result, Signedness, SubElement,
    TupleType, Type,
};

impl Type {
    /// The type that all of `text` spells.
    pub fn parse(cx: &Context, text: impl AsRef<[u8]>) -> Result<Type> {
        Parser::parse_all(cx, text.as_ref(), Parser::ty)
    }
}

/// The signedness and the digits of `i32`, `si32` or `ui32`.
fn integer_keyword(keyword: &[u8]) -> Option<(Signedness, &[u8])> {
    let (signedness, digits) = match keyword {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((signedness, digits))
}

impl Parser<'_> {
    /// Whether the current token can start a type.
    pub fn at_type(&self) -> bool {
        match self.spelling() {
            [b'!' | b'(', ..] | b"index" | b"none" | b"memref" | b"tensor" | b"vector" | b"complex" | b"tuple" => true,
            other => integer_keyword(other).is_some() || FloatFormat::from_keyword(other).is_some(),
        }
    }

    /// Reads a type.
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        self.optional_ty()?.ok_or_else(|| self.expected("non-function type"))
    }

    /// Reads a type, if one is next.
    pub fn optional_ty(&mut self) -> Result<Option<Type>> {
        let ty = match self.peek() {
            TokenKind::BareId => return self.keyword_type(),
            TokenKind::BangId if self.at_alias() => match self.alias_use()? {
                SubElement::Type(ty) => ty,
                _ => unreachable!("only types have aliases that start with '!'"),
            },
            TokenKind::BangId => self.cached_type(Self::dialect_type)?,
            TokenKind::LParen => {
                let (inputs, results) = self.nested(Self::function_type)?;
                FunctionType::get(self, &inputs, &results).into()
            }
            _ => return Ok(None),
        };
        Ok(Some(ty))
    }

    #[inline]
    fn keyword_type(&mut self) -> Result<Option<Type>> {
        let ty = match self.spelling() {
            b"i1" => Type::I1,
            b"i32" => Type::I32,
            b"i64" => Type::I64,
            b"f32" => Type::F32,
            b"f64" => Type::F64,
            b"index" => Type::INDEX,
            b"none" => Type::NONE,
            b"memref" => return self.cached_type(Self::memref_type).map(Some),
            b"tensor" => return self.cached_type(Self::tensor_type).map(Some),
            b"vector" => return self.cached_type(Self::vector_type).map(Some),
            b"complex" => return self.cached_type(Self::complex_type).map(Some),
            b"tuple" => return self.cached_type(Self::tuple_type).map(Some),
            other => match self.number_type(other)? {
                Some(ty) => ty,
                None => return Ok(None),
            },
        };
        self.advance();
        Ok(Some(ty))
    }

    /// The integer or float type that `keyword` names.
    fn number_type(&self, keyword: &[u8]) -> Result<Option<Type>> {
        let Some((signedness, digits)) = integer_keyword(keyword) else {
            return Ok(FloatFormat::from_keyword(keyword).map(|format| FloatType::get(self, format).into()));
        };
        let ty = IntegerType::try_get(self, decimal_value(digits).unwrap_or(u64::MAX), signedness);
        Ok(Some(ty.map_err(|message| self.error(message))?.into()))
    }

    fn complex_type(&mut self) -> Result<Type> {
        self.advance();
        self.expect_in("<", "in complex type")?;
        let first = self.token();
        let element = self.ty()?;
        self.expect_in(">", "in complex type")?;
        ComplexType::try_get(self, element).map(Type::from).map_err(|message| self.error_at(first, message))
    }

    fn tuple_type(&mut self) -> Result<Type> {
        self.advance();
        self.expect_in("<", "in tuple type")?;
        let types = if self.at(">") { List::new() } else { self.types()? };
        self.expect_in(">", "in tuple type")?;
        Ok(TupleType::get(self, &types).into())
    }

    /// Reads one or more types with commas between them.
    pub fn types(&mut self) -> Result<List<Type>> {
        self.separated(Self::ty)
    }

    /// Reads `: type`.
    #[inline]
    pub fn colon_type(&mut self) -> Result<Type> {
        self.expect(":")?;
        self.ty()
    }

    /// Reads `: type`, if a colon is next.
    #[inline]
    pub fn optional_colon_type(&mut self) -> Result<Option<Type>> {
        if self.eat(":") { self.ty().map(Some) } else { Ok(None) }
    }

    /// Reads what follows an arrow: one type, or any number in parentheses.
    pub fn result_types(&mut self) -> Result<List<Type>> {
        if self.at("(") { self.delimited(Delimiter::Paren, Self::ty) } else { Ok(smallvec![self.ty()?]) }
    }

    /// Reads `-> results`.
    pub fn arrow_types(&mut self) -> Result<List<Type>> {
        self.expect("->")?;
        self.result_types()
    }

    /// Reads `-> results` if an arrow is next, and otherwise gives no types.
    pub fn optional_arrow_types(&mut self) -> Result<List<Type>> {
        if self.eat("->") { self.result_types() } else { Ok(List::new()) }
    }

    /// Reads `(inputs) -> results`, without interning it.
    pub fn function_type(&mut self) -> Result<(List<Type>, List<Type>)> {
        if !self.at("(") {
            let first = self.token();
            let found = self.ty()?.display(self.cx);
            return Err(self.error_at(first, format_args!("expected function type, but found '{found}'")));
        }
        let inputs = self.delimited(Delimiter::Paren, Self::ty)?;
        self.expect_in("->", "in function type")?;
        Ok((inputs, self.result_types()?))
    }
}
