//! Where a printed format has spaces.
//!
//! The choice is static: it depends on the element written before, whether or not that one ends up
//! being printed.

use crate::element::Element;

/// What the previous element means for the space before the next.
#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    wants_space: bool,
    after_punctuation: bool,
}

impl Spacing {
    /// The state after a name, such as the op's.
    pub(crate) const AFTER_WORD: Self = Self { wants_space: true, after_punctuation: false };

    /// Steps over a literal, and says whether a space goes before it.
    pub(crate) fn literal(&mut self, text: &str) -> bool {
        let hugs = match text {
            ">" | ")" | "}" | "]" | "," => true,
            "<" | "(" | "{" | "[" => !self.after_punctuation,
            _ => false,
        };
        let spaced = self.wants_space && !hugs;
        self.wants_space = !matches!(text, "<" | "(" | "{" | "[");
        self.after_punctuation = !text.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic());
        spaced
    }

    /// Steps over a variable or directive, and says whether a space goes before it.
    pub(crate) fn item(&mut self) -> bool {
        let spaced = self.wants_space || !self.after_punctuation;
        *self = Self::AFTER_WORD;
        spaced
    }

    /// Steps over something that ends like a word and leaves the wish for a space as it was.
    pub(crate) fn word(&mut self) {
        self.after_punctuation = false;
    }

    /// Steps over the empty literal.
    pub(crate) fn glue(&mut self) {
        *self = Self { wants_space: false, after_punctuation: true };
    }

    /// Steps over whitespace that the format spells out.
    pub(crate) fn whitespace(&mut self) {
        self.wants_space = false;
    }

    /// Steps over a literal, and gives its element.
    pub(crate) fn literal_element<'a, I>(&mut self, text: &'a str) -> Element<'a, I> {
        Element::Literal { text, spaced: self.literal(text) }
    }
}
