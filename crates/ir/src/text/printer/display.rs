//! Types, attributes and locations in messages.

use std::fmt;

use super::attrs::TypeSuffix;
use super::{PrintOptions, Printer};
use crate::{Attr, Context, Location, SubElement, Type};

/// A type, attribute or location together with its context, which is what it takes to format one.
#[derive(Clone, Copy)]
pub struct Displayed<'a> {
    cx: &'a Context,
    element: SubElement,
}

impl fmt::Display for Displayed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut printer = Printer::without_aliases(self.cx, &PrintOptions::DEFAULT);
        printer.nested(|p| p.body(self.element, TypeSuffix::Always));
        f.pad(&String::from_utf8_lossy(&printer.out))
    }
}

macro_rules! displayable {
    ($($handle:ty),*) => {$(
        impl $handle {
            /// This as text, without aliases.
            pub fn display(self, cx: &Context) -> Displayed<'_> {
                Displayed { cx, element: self.into() }
            }
        }
    )*};
}

displayable!(Type, Attr, Location, SubElement);
