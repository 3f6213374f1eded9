//! Reads and writes one attribute or type, less what its constraint implies.

use crate::spec::{AttrConstraint, AttrForm, AttrKind, Def, EnumSpec, TypeConstraint};
use crate::{ArrayAttr, Attr, Diagnostic, ParseLists, Parser, PrintLists, Printer, Result, Token, TokenKind, Type};

impl AttrConstraint {
    /// The same set, written with the name of its definition.
    pub(super) fn qualified(mut self, qualified: bool) -> Self {
        if qualified && matches!(self.form, AttrForm::Stripped(_) | AttrForm::StrippedType(_)) {
            self.form = AttrForm::Full;
        }
        self
    }

    /// Whether the current token starts a member of the set.
    pub fn is_next(&self, p: &Parser) -> bool {
        let body_is_next = |def| Def::get(p, def).syntax(p).is_next(p, Def::get(p, def).spec(p));
        match &self.form {
            AttrForm::Full | AttrForm::OfType(_) => p.at_attr(),
            AttrForm::Opening(kind) => p.peek() == *kind || p.peek() == TokenKind::HashId,
            AttrForm::Stripped(def) => p.peek() == TokenKind::HashId || body_is_next(def),
            AttrForm::StrippedType(def) => p.peek() == TokenKind::BangId || body_is_next(def),
            AttrForm::Keyword(cases) => p.peek() == TokenKind::String || cases.case(p.spelling()).is_some(),
            AttrForm::Separated(element) => element.is_next(p),
            AttrForm::Own { starts, .. } => starts(p),
        }
    }

    /// Reads an attribute as custom syntax writes the members of the set. It may not be one itself.
    pub fn parse(&self, p: &mut Parser) -> Result<Attr> {
        let (cx, first) = (p.cx(), p.token());
        let attr = match &self.form {
            AttrForm::Full => p.attr()?,
            AttrForm::OfType(ty) => p.attr_of_type(ty(cx))?,
            AttrForm::Opening(_) => p.attr_of_type(crate::Type::NONE)?,
            AttrForm::Stripped(def) => p.stripped_attr(Def::get(cx, def))?,
            AttrForm::StrippedType(def) => Type::make(p.stripped_type(Def::get(cx, def))?, cx),
            AttrForm::Keyword(cases) => return Ok(cases.to_integer(parse_keywords(p, cases)?, cx)),
            AttrForm::Separated(element) if element.is_next(p) => {
                ArrayAttr::get(cx, &p.separated(|p| element.parse(p))?).into()
            }
            AttrForm::Separated(_) => ArrayAttr::get(cx, &[]).into(),
            AttrForm::Own { .. } if first.kind == TokenKind::HashId => p.attr()?,
            AttrForm::Own { parse, .. } => return parse(p),
        };
        if !(self.class)(attr, cx) {
            let (summary, found) = ((self.summary)(), attr.display(cx));
            return Err(p.error_at(
                first,
                format_args!("invalid kind of attribute specified: expected {summary}, but found {found}"),
            ));
        }
        Ok(attr)
    }

    /// Writes a member of the set as custom syntax does.
    pub fn print(&self, attr: Attr, p: &mut Printer) {
        let cx = p.cx();
        match &self.form {
            AttrForm::Full => _ = p.attr(attr),
            AttrForm::OfType(_) | AttrForm::Opening(_) => _ = p.attr_without_type(attr),
            AttrForm::Stripped(_) => _ = p.stripped_attr(attr),
            AttrForm::StrippedType(_) => _ = p.stripped_type(Type::read(attr, cx)),
            AttrForm::Keyword(cases) => print_keywords(p, cases, EnumSpec::bits_in(attr, cx)),
            AttrForm::Separated(element) => {
                _ = p.separated(ArrayAttr(attr).elements(cx), |p, &it| element.print(it, p))
            }
            AttrForm::Own { print, .. } => print(attr, p),
        }
    }
}

/// Reads one case of an enum, or any number of flags.
fn parse_keywords(p: &mut Parser, cases: &EnumSpec) -> Result<u64> {
    let mut bits = 0;
    loop {
        let token = p.token();
        let value = match p.take(TokenKind::BareId) {
            Some(keyword) => cases.case(keyword),
            None => p.optional_string_bytes().and_then(|text| cases.value_of(&text)),
        };
        let unknown = || p.error_at(token, format_args!("expected {} to be one of: {}", cases.name, cases.keywords()));
        bits |= value.ok_or_else(unknown)?;
        if !cases.separator.is_some_and(|separator| p.eat(separator.trim())) {
            return Ok(bits);
        }
    }
}

fn print_keywords(p: &mut Printer, cases: &EnumSpec, bits: u64) {
    let text = cases.spell(bits);
    if text.is_empty() || cases.keyword(bits).is_some() {
        p.keyword_or_string(text.as_bytes());
    } else {
        p.str(&text);
    }
}

/// Reads the property `name` of an op, which holds an enum as an integer. Several flags are one string there.
pub(super) fn parse_enum_property(p: &mut Parser, cases: &EnumSpec, name: &str) -> Result<Attr> {
    let token = p.token();
    let bits = if let Some(bits) = cases.case(p.spelling()).filter(|_| token.kind == TokenKind::BareId) {
        p.advance();
        bits
    } else if let Some(text) = p.optional_string_bytes() {
        cases.value_of(&text).ok_or_else(|| {
            let text = String::from_utf8_lossy(&text);
            p.error_at(token, format_args!("invalid {name} attribute specification: \"{text}\""))
        })?
    } else {
        let keywords = cases.keywords();
        return Err(p.error(format_args!(
            "expected string or keyword containing one of the following enum values for attribute '{name}' [{keywords}]"
        )));
    };
    Ok(cases.to_integer(bits, p))
}

pub(super) fn print_enum_property(p: &mut Printer, cases: &EnumSpec, attr: Attr) {
    p.keyword_or_string(cases.spell(EnumSpec::bits_in(attr, p.cx())).as_bytes());
}

impl TypeConstraint {
    /// Reads a type as custom syntax writes the members of the set. It may not be one itself.
    #[inline]
    pub fn parse(&self, p: &mut Parser) -> Result<Type> {
        let first = p.token();
        let ty = match &self.def {
            Some(def) => p.stripped_type(Def::get(p, def))?,
            None => p.ty()?,
        };
        match self.class {
            Some(class) if !(class.matches)(ty, p) => Err(self.wrong_class(p, first, ty)),
            _ => Ok(ty),
        }
    }

    #[cold]
    fn wrong_class(&self, p: &Parser, token: Token, found: Type) -> Diagnostic {
        let def_name = self.def.as_ref().map(|def| &*Def::get(p, def).spec(p).name);
        let expected = self.class.and_then(|class| class.name).or(def_name).map_or_else(self.summary, String::from);
        let found = found.display(p);
        p.error_at(token, format_args!("invalid kind of type specified: expected {expected}, but found '{found}'"))
    }

    /// Writes a member of the set as custom syntax does.
    #[inline]
    pub fn print(&self, ty: Type, p: &mut Printer) {
        match self.def {
            Some(_) => p.stripped_type(ty),
            None => p.ty(ty),
        };
    }
}
