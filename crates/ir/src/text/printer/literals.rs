//! Plain text, numbers, strings, names and lists.

use super::Printer;
use crate::text::lexer::is_bare_id;
use crate::{DYNAMIC, Name};

impl Printer<'_> {
    /// Prints `text` as it is.
    #[inline(always)]
    pub fn str(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    /// Prints `bytes` as they are.
    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.out.extend_from_slice(bytes);
        self
    }

    /// Prints an integer in decimal.
    #[inline]
    pub fn int(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.str(itoa::Buffer::new().format(value))
    }

    /// Prints a size, stride or offset: a number, or `?` for [`DYNAMIC`].
    pub fn size(&mut self, size: i64) -> &mut Self {
        if size == DYNAMIC { self.str("?") } else { self.int(size) }
    }

    /// Prints `4x?x8`.
    pub fn dimensions(&mut self, shape: &[i64]) -> &mut Self {
        self.separated_by("x", shape, |p, &size| _ = p.size(size))
    }

    /// Prints `text` in quotes, with anything but printable ASCII escaped.
    #[inline]
    pub fn string(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.str("\"").escaped(text.as_ref()).str("\"")
    }

    fn escaped(&mut self, mut text: &[u8]) -> &mut Self {
        const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
        while let Some(at) = text.iter().position(|byte| matches!(byte, ..b' ' | b'"' | b'\\' | 0x7F..)) {
            self.bytes(&text[..at]);
            match usize::from(text[at]) {
                _ if text[at] == b'\\' => self.str("\\\\"),
                byte => self.bytes(&[b'\\', DIGITS[byte >> 4], DIGITS[byte & 15]]),
            };
            text = &text[at + 1..];
        }
        self.bytes(text)
    }

    /// Prints `text` as a keyword if it is one, and otherwise in quotes.
    #[inline]
    pub fn keyword_or_string(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let text = text.as_ref();
        if is_bare_id(text) { self.bytes(text) } else { self.string(text) }
    }

    /// Prints `@name`, with quotes if it needs them.
    pub fn symbol_name(&mut self, name: Name) -> &mut Self {
        let text = name.bytes(self.cx);
        self.str("@").keyword_or_string(text)
    }
}

/// Prints lists. The closure gets the same kind of printer that the call was made on.
pub trait PrintLists<'a>: Sized {
    /// The printer that holds the text.
    fn printer(&mut self) -> &mut Printer<'a>;

    /// Prints each of `items` with `item`, and commas between them.
    #[inline]
    fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, item: impl FnMut(&mut Self, T)) -> &mut Self {
        self.separated_by(", ", items, item)
    }

    /// Prints each of `items` with `item`, and `separator` between them.
    #[inline]
    fn separated_by<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        for (index, each) in items.into_iter().enumerate() {
            if index > 0 {
                self.printer().str(separator);
            }
            item(self, each);
        }
        self
    }
}

impl<'a> PrintLists<'a> for Printer<'a> {
    #[inline]
    fn printer(&mut self) -> &mut Printer<'a> {
        self
    }
}
