//! The types and attributes of dialects, registered or not.

use super::Printer;
use super::attrs::TypeSuffix;
use crate::spec::Instance;
use crate::text::declarative::print_params;
use crate::{Attr, Name, SubElement, Type};

/// Whether `body` can follow `dialect.`, and need not go inside `dialect<...>`.
fn can_follow_dot(body: &[u8]) -> bool {
    let name = body.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_')).count();
    body.first().is_some_and(u8::is_ascii_alphabetic) && matches!(body[name..], [] | [b'<', .., b'>'])
}

impl Printer<'_> {
    pub(super) fn opaque(&mut self, sigil: &str, dialect: Name, body: Name) -> &mut Self {
        let (dialect, body) = (dialect.bytes(self.cx), body.bytes(self.cx));
        self.str(sigil).bytes(dialect);
        if can_follow_dot(body) { self.str(".").bytes(body) } else { self.str("<").bytes(body).str(">") }
    }

    pub(super) fn instance(&mut self, sigil: &str, instance: &Instance) -> &mut Self {
        let name = &instance.def.spec(self.cx).name;
        let dot = self.str(sigil).out.len() + crate::registry::namespace(name.as_bytes()).len();
        print_params(self.str(name), instance);
        if !self.is_surveying() && !can_follow_dot(&self.out[dot + 1..]) {
            self.out[dot] = b'<';
            self.str(">");
        }
        self
    }

    /// Prints a type whose definition the reader knows: its alias or its parameters, or if it has neither, all of it.
    pub fn stripped_type(&mut self, ty: Type) -> &mut Self {
        if self.stripped(ty.into(), ty.instance(self.cx)) { self } else { self.ty(ty) }
    }

    /// Prints an attribute whose definition the reader knows, as [`stripped_type`](Self::stripped_type) does.
    pub fn stripped_attr(&mut self, attr: Attr) -> &mut Self {
        if self.stripped(attr.into(), attr.instance(self.cx)) { self } else { self.attr(attr) }
    }

    /// Prints a dialect's type without `!dialect.`, as that dialect may inside its other types.
    pub fn unprefixed_type(&mut self, ty: Type) -> &mut Self {
        let Some(instance) = ty.instance(self.cx) else { return self.ty(ty) };
        if self.noted(ty.into(), TypeSuffix::Always) {
            return self;
        }
        let name = &instance.def.spec(self.cx).name;
        let mnemonic = &name[crate::registry::namespace(name.as_bytes()).len() + 1..];
        self.nested(|p| print_params(p.str(mnemonic), instance))
    }

    /// Runs `write`, which prints the [body](Type::body) of `ty`, unless the printer is inside that body already.
    pub fn type_body_once(&mut self, ty: Type, write: impl FnOnce(&mut Self)) -> &mut Self {
        if !self.open_bodies.contains(&ty) {
            self.open_bodies.push(ty);
            write(self);
            self.open_bodies.pop();
        }
        self
    }

    fn stripped(&mut self, element: SubElement, instance: Option<&Instance>) -> bool {
        let Some(instance) = instance else {
            return false;
        };
        if self.noted(element, TypeSuffix::Always) || self.alias(element) {
            return true;
        }
        let start = self.out.len();
        self.nested(|p| print_params(p, instance)).out.len() > start
    }
}
