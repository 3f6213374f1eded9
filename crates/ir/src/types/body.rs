//! Types that are known by a name, and so can hold themselves.

use crate::intern::hash_of;
use crate::{Attr, Context, Type};

impl Type {
    /// What [`define_body`](Self::define_body) gave this type.
    pub fn body(self, cx: &Context) -> Option<Attr> {
        let id = cx.type_bodies.find(hash_of(&self), |&(ty, _)| ty == self)?;
        Some(cx.type_bodies.get(id).1)
    }

    /// Gives a dialect's type a body that is no part of its identity, and may refer to the type itself.
    ///
    /// The first body stays for as long as the context lives. Says whether that is `body`.
    /// Walks go into a body; a [`Replacer`](crate::Replacer) leaves it as it is.
    #[must_use]
    pub fn define_body(self, cx: &Context, body: Attr) -> bool {
        let insert = || cx.type_bodies.get(cx.type_bodies.insert(hash_of(&self), (self, body), |a, b| a.0 == b.0)).1;
        self.body(cx).unwrap_or_else(insert) == body
    }
}
