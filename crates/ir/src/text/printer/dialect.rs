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
