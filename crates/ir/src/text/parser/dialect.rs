//! The types and attributes of dialects, registered or not.

use std::borrow::Cow;
use std::mem;

use super::Parser;
use crate::spec::{Def, Instance};
use crate::text::declarative::parse_params;
use crate::text::lexer::{Token, TokenKind};
use crate::{Attr, Diagnostic, Dialect, List, Name, OpaqueAttr, OpaqueType, Result, Type, TypeAttr, closest_match};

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

    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        let head = self.head();
        let Some(dialect) = self.registry().dialect(head.dialect) else {
            let (dialect, body) = self.opaque(head)?;
            return OpaqueType::try_get(self, dialect, body).map(Type::from).map_err(|it| self.error_at(head.token, it));
        };
        Ok(self.registered(head, dialect, None)?.into_type(self))
    }

    /// Reads `#dialect...`, with the `: type` that may follow it.
    pub(super) fn dialect_attr(&mut self, given: Option<Type>) -> Result<Attr> {
        let head = self.head();
        let end = self.body_end(head)?;
        let Some(dialect) = self.registry().dialect(head.dialect) else {
            let (dialect, body) = self.opaque(head)?;
            let ty = self.nested(Self::optional_colon_type)?.or(given).unwrap_or(Type::NONE);
            let attr = OpaqueAttr::try_get(self, dialect, body, ty).map_err(|it| self.error_at(head.token, it))?;
            return self.check_attr_type(head, attr.into(), given);
        };
        // The parameters may depend on the type, so it is read first.
        self.skip_to(end);
        let ty = self.nested(Self::optional_colon_type)?.or(given);
        let next = self.token();
        let previous_end = self.lexer.previous_end;
        self.rewind(head.token);
        let attr = match ty {
            None => self.cached_attr(Self::untyped_attr)?,
            Some(_) => self.nested(|p| p.registered(head, dialect, ty))?.into_attr(self),
        };
        if self.lexer.previous_end < end {
            return Err(self.expected_here("the end of the attribute"));
        }
        self.rewind(next);
        self.lexer.previous_end = previous_end;
        self.check_attr_type(head, attr, given)
    }

    fn untyped_attr(&mut self) -> Result<Attr> {
        let head = self.head();
        let dialect = self.registry().dialect(head.dialect).expect("the caller found the dialect");
        Ok(self.registered(head, dialect, None)?.into_attr(self))
    }

    fn check_attr_type(&self, head: Head, attr: Attr, given: Option<Type>) -> Result<Attr> {
        match (given, attr.ty(self)) {
            (Some(given), Some(found)) if given != found => {
                let (given, found) = (given.display(self), found.display(self));
                let message = format_args!("attribute type different than expected: expected '{given}', but got '{found}'");
                Err(self.error_at(head.token, message))
            }
            _ => Ok(attr),
        }
    }

    fn head(&self) -> Head<'a> {
        let name = &self.spelling()[1..];
        let dot = name.iter().position(|&byte| byte == b'.');
        Head { token: self.token(), dialect: &name[..dot.unwrap_or(name.len())], mnemonic: dot.map(|dot| &name[dot + 1..]) }
    }

    /// Reads the head, and the parameters of the definition that it names.
    fn registered(&mut self, head: Head<'a>, dialect: &'static Dialect, ty: Option<Type>) -> Result<Instance> {
        let mut name = Cow::Borrowed(&self.spelling()[1..]);
        self.advance();
        let mut first = head.token;
        if head.mnemonic.is_none() {
            self.expect("<")?;
            first = self.token();
            name = [head.dialect, b".", self.keyword()?.as_bytes()].concat().into();
        }
        let def = if head.is_type() { self.type_def(&name) } else { self.attr_def(&name) };
        let def = def.ok_or_else(|| self.unknown_def(head, dialect, &name[head.dialect.len() + 1..]))?;
        let instance = self.instance(def, first, ty)?;
        if head.mnemonic.is_none() {
            self.expect(">")?;
        }
        Ok(instance)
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
    fn unknown_def(&self, head: Head, dialect: &'static Dialect, mnemonic: &[u8]) -> Diagnostic {
        let (kind, defs): (_, Vec<_>) = match head.is_type() {
            true => ("type", self.registry().types(dialect).collect()),
            false => ("attribute", self.registry().attrs(dialect).collect()),
        };
        let (dialect, mnemonic) = (dialect.name, String::from_utf8_lossy(mnemonic));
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
                (Some(b'>'), Some(b'<')) | (Some(b']'), Some(b'[')) | (Some(b')'), Some(b'(')) | (Some(b'}'), Some(b'{')) => {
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
