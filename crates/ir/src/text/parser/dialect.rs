//! The types and attributes of dialects, registered or not.

use std::borrow::Cow;
use std::mem;

use super::Parser;
use crate::spec::{Def, Instance};
use crate::text::declarative::parse_params;
use crate::text::lexer::{Token, TokenKind};
use crate::{Attr, Diagnostic, List, Name, OpaqueAttr, OpaqueType, Result, Type, TypeAttr, closest_match};

/// `#dialect.mnemonic`, or `#dialect` when the mnemonic is inside the brackets; the same with `!`.
#[derive(Clone, Copy)]
struct Head<'a> {
    token: Token,
    dialect: &'a [u8],
    mnemonic: Option<&'a [u8]>,
}

impl Head<'_> {
    fn is_type(self) -> bool {
        self.token.kind == TokenKind::BangId
    }
}

impl<'a> Parser<'a> {
    /// The type of the dialect attribute whose parameters are being read, if the text gives one.
    pub fn self_type(&self) -> Option<Type> {
        self.self_type
    }

    /// Reads a type of `def` from its parameters alone, or any type that is written in full.
    pub fn stripped_type(&mut self, def: Def) -> Result<Type> {
        if self.peek() == TokenKind::BangId {
            return self.ty();
        }
        Ok(self.nested(|p| p.instance(def, p.token(), None))?.into_type(self))
    }

    /// Reads an attribute of `def` from its parameters alone, or any attribute that is written in full.
    pub fn stripped_attr(&mut self, def: Def) -> Result<Attr> {
        if self.peek() == TokenKind::HashId {
            return self.attr();
        }
        Ok(self.nested(|p| p.instance(def, p.token(), None))?.into_attr(self))
    }

    /// Reads any type, or one of `dialect` that is written without `!dialect.`.
    pub fn unprefixed_type(&mut self, dialect: &str) -> Result<Type> {
        if let Some(ty) = self.optional_ty()? {
            return Ok(ty);
        }
        let (token, dialect) = (self.token(), dialect.as_bytes());
        let mnemonic = self.optional_keyword().ok_or_else(|| self.expected_here("a type"))?.as_bytes();
        let head = Head { token: Token { kind: TokenKind::BangId, ..token }, dialect, mnemonic: Some(mnemonic) };
        let def = self.type_def(&[dialect, b".", mnemonic].concat()).ok_or_else(|| self.unknown_def(head, mnemonic))?;
        Ok(self.nested(|p| p.instance(def, token, None))?.into_type(self))
    }

    /// Whether the current token is inside the [body](Type::body) of `ty`.
    pub fn is_in_type_body(&self, ty: Type) -> bool {
        self.open_bodies.contains(&ty)
    }

    /// Runs `read`, which reads the [body](Type::body) of `ty`.
    pub fn type_body<T>(&mut self, ty: Type, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.open_bodies.push(ty);
        let body = read(self);
        self.open_bodies.pop();
        body
    }

    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        let head = self.head();
        if self.has_dialect(head.dialect) {
            return Ok(self.registered(None)?.into_type(self));
        }
        let (dialect, body) = self.opaque(head)?;
        OpaqueType::try_get(self, dialect, body).map(Type::from).map_err(|message| self.error_at(head.token, message))
    }

    /// Reads `#dialect...`, with the `: type` that may follow it.
    pub(super) fn dialect_attr(&mut self, given: Option<Type>) -> Result<Attr> {
        let attr = match self.known_attr()? {
            Some(attr) => attr,
            None if self.at_typed_attr()? => return self.nested(|p| p.typed_attr(given)),
            None => self.cached_attr(|p| Ok(p.registered(None)?.into_attr(p)))?,
        };
        // The format allows a type after an attribute that has no use for one.
        if self.at(":") {
            self.nested(Self::colon_type)?;
        }
        Ok(attr)
    }

    fn at_typed_attr(&mut self) -> Result<bool> {
        let head = self.head();
        if !self.has_dialect(head.dialect) {
            return Ok(true);
        }
        let def = self.definition(head)?;
        self.rewind(head.token);
        Ok(def.spec(self).self_type.is_some())
    }

    fn typed_attr(&mut self, given: Option<Type>) -> Result<Attr> {
        let head = self.head();
        if !self.has_dialect(head.dialect) {
            let (dialect, body) = self.opaque(head)?;
            let ty = self.optional_colon_type()?.or(given).unwrap_or(Type::NONE);
            let attr = OpaqueAttr::try_get(self, dialect, body, ty).map_err(|it| self.error_at(head.token, it))?;
            return self.check_attr_type(head, attr.into(), given);
        }
        // The parameters may depend on the type, so it is read first.
        let end = self.body_end(head)?;
        self.skip_to(end);
        let ty = self.optional_colon_type()?.or(given);
        let after = self.lexer.clone();
        self.rewind(head.token);
        let attr = self.registered(ty)?.into_attr(self);
        if self.lexer.previous_end < end {
            return Err(self.expected_here("the end of the attribute"));
        }
        self.lexer = after;
        self.check_attr_type(head, attr, given)
    }

    fn check_attr_type(&self, head: Head, attr: Attr, given: Option<Type>) -> Result<Attr> {
        match (given, attr.ty(self)) {
            (Some(given), Some(found)) if given != found => {
                let (given, found) = (given.display(self), found.display(self));
                let message =
                    format_args!("attribute type different than expected: expected '{given}', but got '{found}'");
                Err(self.error_at(head.token, message))
            }
            _ => Ok(attr),
        }
    }

    fn head(&self) -> Head<'a> {
        let name = &self.spelling()[1..];
        let dot = name.iter().position(|&byte| byte == b'.');
        Head {
            token: self.token(),
            dialect: &name[..dot.unwrap_or(name.len())],
            mnemonic: dot.map(|dot| &name[dot + 1..]),
        }
    }

    /// Reads up to the end of the mnemonic, and gives the definition that it names.
    fn definition(&mut self, head: Head<'a>) -> Result<Def> {
        let mut name = Cow::Borrowed(&self.spelling()[1..]);
        self.advance();
        if head.mnemonic.is_none() {
            self.expect("<")?;
            name = [head.dialect, b".", self.keyword()?.as_bytes()].concat().into();
        }
        let def = if head.is_type() { self.type_def(&name) } else { self.attr_def(&name) };
        def.ok_or_else(|| self.unknown_def(head, &name[head.dialect.len() + 1..]))
    }

    /// Reads a type or attribute of a registered dialect, up to any `: type`, which is `ty`.
    fn registered(&mut self, ty: Option<Type>) -> Result<Instance> {
        let head = self.head();
        let def = self.definition(head)?;
        let mut instance = self.instance(def, head.token, ty);
        if head.mnemonic.is_none() {
            instance = instance.and_then(|instance| self.expect(">").map(|()| instance));
        }
        if instance.is_err() && !self.in_params {
            // Brackets that do not match explain the error better than whatever they led to.
            self.rewind(head.token);
            self.body_end(head)?;
        }
        instance
    }

    /// Reads the parameters of `def`, and checks them. Their errors are reported at `first`.
    fn instance(&mut self, def: Def, first: Token, ty: Option<Type>) -> Result<Instance> {
        let outer = (mem::replace(&mut self.in_params, true), mem::replace(&mut self.self_type, ty));
        let params = parse_params(self, def);
        (self.in_params, self.self_type) = outer;
        let mut params = params?;
        if let Some(param @ None) = def.spec(self).self_type.and_then(|position| params.get_mut(position)) {
            *param = Some(TypeAttr::get(self, ty.unwrap_or(Type::NONE)).into());
        }
        def.instantiate(self, params).map_err(|message| self.error_at(first, message))
    }

    #[cold]
    fn unknown_def(&self, head: Head, mnemonic: &[u8]) -> Diagnostic {
        let dialect = self.registry().dialect(head.dialect).unwrap_or(&crate::Dialect::EMPTY);
        let (kind, defs): (_, Vec<_>) = match head.is_type() {
            true => ("type", self.registry().types(dialect).collect()),
            false => ("attribute", self.registry().attrs(dialect).collect()),
        };
        let (dialect, mnemonic) = (String::from_utf8_lossy(head.dialect), String::from_utf8_lossy(mnemonic));
        let known = defs.into_iter().map(|lazy| &Def::get(self, lazy).spec(self).name[dialect.len() + 1..]);
        let hint = closest_match(&mnemonic, known).map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
        self.error_at(head.token, format_args!("unknown {kind} `{mnemonic}` in dialect `{dialect}`{hint}"))
    }

    /// Reads the head and the brackets after it as text, and gives the dialect and the rest.
    fn opaque(&mut self, head: Head) -> Result<(Name, Name)> {
        let end = self.body_end(head)?;
        let body = match head.mnemonic {
            Some(mnemonic) => head.token.end - mnemonic.len()..end,
            None => head.token.end + 1..end - 1,
        };
        self.skip_to(end);
        Ok((Name::get(self, head.dialect), Name::get(self, &self.text()[body])))
    }

    /// Where the balanced brackets right after the head end; if there are none, where the head does.
    fn body_end(&mut self, head: Head) -> Result<usize> {
        let (text, mut at) = (self.text(), head.token.end);
        if self.lexer.byte(at) != b'<' {
            return Ok(at);
        }
        let mut open = List::new();
        loop {
            match (text.get(at), open.last()) {
                (Some(&bracket @ (b'<' | b'[' | b'(' | b'{')), _) => open.push(bracket),
                (Some(b'>'), Some(b'<'))
                | (Some(b']'), Some(b'['))
                | (Some(b')'), Some(b'('))
                | (Some(b'}'), Some(b'{')) => {
                    open.pop();
                }
                (Some(b'>' | b']' | b')' | b'}') | None, Some(&bracket)) => {
                    let message = format_args!("unbalanced '{}' character in pretty dialect name", char::from(bracket));
                    return Err(self.error_at(head.token, message));
                }
                (Some(b'-'), _) if self.lexer.byte(at + 1) == b'>' => at += 1,
                (Some(b'"'), _) => match self.lexer.string(at + 1, TokenKind::String) {
                    (TokenKind::String, end) => at = end - 1,
                    _ => {
                        self.skip_to(at);
                        return Err(self.expected_here("string"));
                    }
                },
                _ => {}
            }
            at += 1;
            if open.is_empty() {
                return Ok(at);
            }
        }
    }
}
