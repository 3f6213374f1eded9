//! The primitives of the format, read from bytes that may be damaged.

use terrace_ir::interfaces::Decoded;

use crate::format::{PADDING, section};

/// What is left to read of some part of a file.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor<'a> {
    rest: &'a [u8],
    /// Where in the file the part ends, since alignment counts from the start of the file.
    end: usize,
}

#[cold]
fn cut_short() -> String {
    "the data ends too early; the file is truncated or damaged".into()
}

#[cold]
pub(super) fn out_of_range(what: &str, index: u64) -> String {
    format!("invalid {what} index: {index}")
}

/// The item of `table` that a file refers to by `index`.
#[inline]
pub(super) fn lookup<'t, T>(table: &'t [T], index: u64, what: &str) -> Decoded<&'t T> {
    usize::try_from(index).ok().and_then(|index| table.get(index)).ok_or_else(|| out_of_range(what, index))
}

impl<'a> Cursor<'a> {
    pub(super) fn new(file: &'a [u8]) -> Self {
        Self { rest: file, end: file.len() }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Checks that all of `what` has been read.
    #[inline]
    pub(super) fn finish(&self, what: &str) -> Decoded<()> {
        if self.is_empty() { Ok(()) } else { Err(format!("unexpected trailing bytes after {what}")) }
    }

    #[inline(always)]
    pub(super) fn byte(&mut self) -> Decoded<u8> {
        self.rest.split_off_first().copied().ok_or_else(cut_short)
    }

    /// Splits off the next `size` bytes.
    #[inline]
    pub(super) fn take(&mut self, size: u64) -> Decoded<Self> {
        let taken = usize::try_from(size).ok().and_then(|size| self.rest.split_off(..size)).ok_or_else(cut_short)?;
        Ok(Self { rest: taken, end: self.end - self.rest.len() })
    }

    /// Splits off bytes that follow their number.
    pub(super) fn sized(&mut self) -> Decoded<Self> {
        let size = self.number()?;
        self.take(size)
    }

    /// Reads a number whose first byte has as many trailing zeros as it has further bytes.
    #[inline(always)]
    pub(super) fn number(&mut self) -> Decoded<u64> {
        match self.rest.first_chunk().map(|&word| u64::from_le_bytes(word)) {
            Some(word) if word as u8 != 0 => {
                let size = word.trailing_zeros() + 1;
                self.rest = &self.rest[size as usize..];
                Ok(word << (64 - 8 * size) >> (64 - 7 * size))
            }
            _ => self.number_by_bytes(),
        }
    }

    #[inline]
    fn number_by_bytes(&mut self) -> Decoded<u64> {
        let first = self.byte()?;
        let further = first.trailing_zeros();
        let high = self.take(further.into())?.rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (further + 1) })
    }

    /// Reads a number with a flag in its lowest bit.
    #[inline(always)]
    pub(super) fn flagged(&mut self) -> Decoded<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    /// Reads a number with a flag if `has_flag`, and otherwise a plain one.
    #[inline]
    pub(super) fn flagged_if(&mut self, has_flag: bool) -> Decoded<(u64, Option<bool>)> {
        if has_flag { self.flagged().map(|(number, flag)| (number, Some(flag))) } else { Ok((self.number()?, None)) }
    }

    /// Reads how many items follow. Each takes at least a byte, so it is safe to make room for them.
    #[inline]
    pub(super) fn count(&mut self) -> Decoded<usize> {
        let count = self.number()?;
        if count <= self.rest.len() as u64 { Ok(count as usize) } else { Err(cut_short()) }
    }

    /// Reads up to and past a zero byte.
    pub(super) fn terminated(&mut self) -> Decoded<&'a [u8]> {
        let size = memchr::memchr(0, self.rest).ok_or_else(cut_short)?;
        Ok(&self.take(size as u64 + 1)?.rest[..size])
    }

    /// Skips the padding up to a multiple of `alignment`.
    pub(super) fn align(&mut self, alignment: u64) -> Decoded<()> {
        if !alignment.is_power_of_two() {
            return Err(format!("expected alignment to be a power-of-two, but got {alignment}"));
        }
        let offset = (self.end - self.rest.len()) as u64;
        let padding = self.take(offset.wrapping_neg() & (alignment - 1))?;
        if padding.rest.iter().all(|&byte| byte == PADDING) { Ok(()) } else { Err("the padding is damaged".into()) }
    }

    /// Splits off a section, and gives its id too.
    pub(super) fn section(&mut self) -> Decoded<(u8, Self)> {
        let (id, size) = (self.byte()?, self.number()?);
        if id & section::IS_ALIGNED != 0 {
            let alignment = self.number()?;
            self.align(alignment)?;
        }
        Ok((id & !section::IS_ALIGNED, self.take(size)?))
    }

    /// Splits off a section that must have the id `expected`.
    pub(super) fn nested_section(&mut self, expected: u8) -> Decoded<Self> {
        match self.section()? {
            (id, section) if id == expected => Ok(section),
            (id, _) => Err(format!("expected a section with ID {expected}, but got {id}")),
        }
    }
}
