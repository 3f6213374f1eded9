//! Attributes, and dictionaries of them.

use std::sync::PoisonError;

use rustc_hash::FxHashSet;

use super::{Delimiter, ParseLists, Parser};
use crate::text::lexer::TokenKind;
use crate::{
    AffineMapAttr, ArrayAttr, Attr, Context, DYNAMIC, DictAttr, DistinctAttr, FloatAttr, IntegerAttr, IntegerSetAttr,
    List, LocationAttr, Name, NamedAttr, Result, ScalarKind, Signedness, StridedLayoutAttr, StringAttr, SubElement,
    SymbolRefAttr, Type, TypeAttr,
};

/// The keywords that start an attribute, other than those of types.
const KEYWORDS: [&str; 12] = [
    "true",
    "false",
    "unit",
    "affine_map",
    "affine_set",
    "strided",
    "array",
    "dense",
    "sparse",
    "dense_resource",
    "distinct",
    "loc",
];

impl Attr {
    /// The attribute that all of `text` spells.
    pub fn parse(cx: &Context, text: impl AsRef<[u8]>) -> Result<Attr> {
        Parser::parse_all(cx, text.as_ref(), Parser::attr)
    }
}

impl Parser<'_> {
    /// Whether the current token can start an attribute.
    pub fn at_attr(&self) -> bool {
        use TokenKind::{AtId, Float, HashId, Integer, LBrace, LSquare, Minus, String};
        matches!(self.peek(), Integer | Float | Minus | String | AtId | LSquare | LBrace | HashId)
            || KEYWORDS.iter().any(|keyword| self.at(keyword))
            || self.at_type()
    }

    /// Reads an attribute.
    #[inline]
    pub fn attr(&mut self) -> Result<Attr> {
        self.optional_attr()?.ok_or_else(|| self.expected("attribute value"))
    }

    /// Reads an attribute whose type is known to be `ty`, and so is not written.
    #[inline]
    pub fn attr_of_type(&mut self, ty: Type) -> Result<Attr> {
        self.optional_attr_of_type(Some(ty))?.ok_or_else(|| self.expected("attribute value"))
    }

    /// Reads an attribute, if one is next.
    #[inline]
    pub fn optional_attr(&mut self) -> Result<Option<Attr>> {
        self.optional_attr_of_type(None)
    }

    /// Reads an attribute, if one is next. If `ty` is given, the attribute has that type and does not write it.
    pub fn optional_attr_of_type(&mut self, ty: Option<Type>) -> Result<Option<Attr>> {
        let attr = match self.peek() {
            TokenKind::Integer | TokenKind::Float | TokenKind::Minus => self.number_attr(ty)?,
            TokenKind::String => self.string_attr(ty)?,
            TokenKind::AtId => self.symbol_ref()?.into(),
            TokenKind::LSquare => {
                let elements = self.nested(|p| p.delimited(Delimiter::Square, Self::attr))?;
                ArrayAttr::get(self, &elements).into()
            }
            TokenKind::LBrace => {
                let entries = self.nested(Self::dict_entries)?;
                DictAttr::get(self, &entries).into()
            }
            TokenKind::HashId if self.at_alias() => match self.alias_use()? {
                SubElement::Attr(attr) => attr,
                SubElement::Location(location) => LocationAttr::get(self, location).into(),
                SubElement::Type(_) => unreachable!("the aliases of types start with '!'"),
            },
            TokenKind::HashId => self.dialect_attr(ty)?,
            _ => return self.keyword_attr(ty),
        };
        Ok(Some(attr))
    }

    fn keyword_attr(&mut self, ty: Option<Type>) -> Result<Option<Attr>> {
        let attr = match self.spelling() {
            _ if self.eat("true") => Attr::TRUE,
            _ if self.eat("false") => Attr::FALSE,
            _ if self.eat("unit") => Attr::UNIT,
            b"affine_map" => self.cached_attr(Self::affine_map_attr)?,
            b"affine_set" => self.cached_attr(Self::integer_set_attr)?,
            b"strided" => self.strided_layout()?,
            b"array" => self.cached_attr(Self::dense_array_attr)?,
            b"dense" => self.nested(|p| p.dense_attr(ty))?,
            b"sparse" => self.nested(|p| p.sparse_attr(ty))?,
            b"dense_resource" => self.nested(|p| p.dense_resource_attr(ty))?,
            b"distinct" => self.nested(|p| p.distinct_attr(ty))?,
            b"loc" => LocationAttr::get(self.cx, self.wrapped_location()?).into(),
            _ => return Ok(self.optional_ty()?.map(|ty| TypeAttr::get(self, ty).into())),
        };
        Ok(Some(attr))
    }

    fn number_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let negative = self.eat("-");
        let literal = self.token();
        let default = match literal.kind {
            TokenKind::Integer => Type::I64,
            TokenKind::Float => Type::F64,
            _ => return Err(self.expected("constant integer or floating point value")),
        };
        self.advance();
        let ty = if ty.is_some() { ty } else { self.optional_colon_type()? }.unwrap_or(default);
        let problem = match ScalarKind::of(self, ty) {
            Some(ScalarKind::Float(format)) => {
                return Ok(FloatAttr::get(self, self.float_literal(literal, negative, format)?).into());
            }
            _ if literal.kind == TokenKind::Float => {
                let ty = ty.display(self);
                return Err(self.error(format_args!("floating point value not valid for specified type '{ty}'")));
            }
            None => "integer literal not valid for specified type",
            Some(ScalarKind::Int(_, Signedness::Unsigned)) if negative => {
                "negative integer literal not valid for unsigned integer type"
            }
            Some(ScalarKind::Int(width, signedness)) => match self.int_literal(literal, negative, width, signedness) {
                Some(value) => return Ok(IntegerAttr::get(self, ty, value).into()),
                None => "integer constant out of range for attribute of type",
            },
        };
        Err(self.error_at(literal, format_args!("{problem} '{}'", ty.display(self))))
    }

    fn string_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let value = self.string()?;
        let ty = if ty.is_some() { ty } else { self.optional_colon_type()? };
        Ok(StringAttr::get_typed(self, value, ty.unwrap_or(Type::NONE)).into())
    }

    /// Reads `@root` or `@root::@nested`.
    pub fn symbol_ref(&mut self) -> Result<SymbolRefAttr> {
        let root = self.symbol_name()?;
        let mut nested = List::new();
        while self.at(":") {
            let colon = self.token();
            self.advance();
            if !self.eat(":") {
                self.rewind(colon);
                break;
            }
            let name = self.optional_symbol_name()?;
            nested.push(name.ok_or_else(|| self.expected_here("nested symbol reference identifier"))?);
        }
        Ok(SymbolRefAttr::get(self, root, &nested))
    }

    /// Reads `{name = value, ...}` into `entries`, if a brace is next.
    #[inline]
    pub fn optional_attr_dict(&mut self, entries: &mut Vec<NamedAttr>) -> Result<()> {
        if self.at("{") {
            entries.extend(self.dict_entries()?);
        }
        Ok(())
    }

    /// Reads `{name = value, ...}`, and gives the entries as they are written.
    pub fn dict_entries(&mut self) -> Result<List<NamedAttr>> {
        self.expect_in("{", "in attribute dictionary")?;
        let mut entries = List::<NamedAttr>::new();
        let mut later_names = FxHashSet::default();
        while !entries.is_empty() || !self.at("}") {
            let key = self.token();
            let name = self.optional_keyword_or_string()?.ok_or_else(|| self.expected("attribute name"))?;
            if name == Name::EMPTY {
                return Err(self.error_at(key, "expected valid attribute name, but found an empty one"));
            }
            let scanned = entries.len().min(DictAttr::SCAN_LIMIT);
            if entries[..scanned].iter().any(|entry| entry.name == name)
                || (scanned == DictAttr::SCAN_LIMIT && !later_names.insert(name))
            {
                let name = name.text(self);
                return Err(self.error_at(key, format_args!("duplicate key '{name}' in dictionary attribute")));
            }
            entries.push(NamedAttr { name, value: if self.eat("=") { self.attr()? } else { Attr::UNIT } });
            if !self.eat(",") {
                break;
            }
        }
        self.expect_in("}", "in attribute dictionary")?;
        Ok(entries)
    }

    fn affine_map_attr(&mut self) -> Result<Attr> {
        self.advance();
        self.expect_in("<", "in affine map")?;
        let map = self.affine_map_body()?;
        self.expect_in(">", "in affine map")?;
        Ok(AffineMapAttr::get(self, map).into())
    }

    fn integer_set_attr(&mut self) -> Result<Attr> {
        self.advance();
        self.expect_in("<", "in integer set")?;
        let set = self.integer_set_body()?;
        self.expect_in(">", "in integer set")?;
        Ok(IntegerSetAttr::get(self, set).into())
    }

    fn strided_layout(&mut self) -> Result<Attr> {
        self.advance();
        self.expect_in("<", "after 'strided'")?;
        let strides = self.delimited(Delimiter::Square, Self::stride)?;
        let mut offset = 0;
        if !self.at(">") {
            self.expect(",")?;
            self.expect_in("offset", "after comma")?;
            self.expect_in(":", "after 'offset'")?;
            offset = self.stride()?;
        }
        self.expect(">")?;
        Ok(StridedLayoutAttr::get(self, offset, &strides).into())
    }

    fn stride(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let sign = if self.eat("-") { -1 } else { 1 };
        let magnitude = self.peek_u64().and_then(|magnitude| i64::try_from(magnitude).ok());
        let magnitude = magnitude.ok_or_else(|| self.expected_here("a 64-bit signed integer or '?'"))?;
        self.advance();
        Ok(sign * magnitude)
    }

    fn distinct_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let keyword = self.token();
        self.advance();
        self.expect_in("[", "after 'distinct'")?;
        let number = self.peek_u64().ok_or_else(|| match self.peek() {
            TokenKind::Integer => self.expected_here("an unsigned 64-bit integer"),
            _ => self.expected("distinct ID"),
        })?;
        self.advance();
        self.expect_in("]", "to close distinct ID")?;
        self.expect_in("<", "after distinct ID")?;
        let referenced = match self.at(">") {
            true => Attr::UNIT,
            false => self.optional_attr_of_type(ty)?.ok_or_else(|| self.expected("attribute value"))?,
        };
        self.expect_in(">", "to close distinct attribute")?;
        let mut known = self.definitions.distinct.lock().unwrap_or_else(PoisonError::into_inner);
        let attr = *known.entry(number).or_insert_with(|| DistinctAttr::create(self, referenced));
        match attr.referenced(self) {
            earlier if earlier == referenced => Ok(attr.into()),
            earlier => {
                let earlier = earlier.display(self);
                let message = format_args!("referenced attribute does not match previous definition: {earlier}");
                Err(self.error_at(keyword, message))
            }
        }
    }
}
