//! The manifest: lines of text in a section of their own, which can be read without running any code.
//!
//! Every crate that registers something adds its lines, and the linker puts them together. A line is the
//! crate's package, a kind, and further fields, with tabs between them.

use crate::{AttrData, Context, Ir, List, OpParser, OpPrinter, OpState, Rewriter, TypeData, spec};

/// The names of the section, in the object formats that Rust targets.
pub const SECTIONS: [&str; 2] = [".terrace", "__terrace"];

/// The length of the line that [`record`] makes of `fields`.
#[doc(hidden)]
pub const fn record_length(mut fields: &[&str]) -> usize {
    let mut length = 0;
    while let [field, rest @ ..] = fields {
        (length, fields) = (length + field.len() + 1, rest);
    }
    length
}

/// One line of a manifest.
#[doc(hidden)]
pub const fn record<const LENGTH: usize>(mut fields: &[&str]) -> [u8; LENGTH] {
    let mut line = [b'\t'; LENGTH];
    let mut start = 0;
    while let [field, rest @ ..] = fields {
        line.split_at_mut(start).1.split_at_mut(field.len()).0.copy_from_slice(field.as_bytes());
        (start, fields) = (start + field.len() + 1, rest);
    }
    line[LENGTH - 1] = b'\n';
    line
}

/// Declares the `static` `RECORD`, a line of this crate's in the manifest.
#[doc(hidden)]
#[macro_export]
macro_rules! manifest_record {
    ($($field:expr),+) => {
        const FIELDS: &[&str] = &[env!("CARGO_PKG_NAME"), $($field),+];
        #[used]
        #[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__terrace"))]
        #[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".terrace"))]
        static RECORD: [u8; $crate::program::record_length(FIELDS)] = $crate::program::record(FIELDS);
    };
}

/// How this copy of the core was built: the API version, compiler, target, panic strategy and layout probe.
pub const BUILD: [&str; 5] = [
    env!("CARGO_PKG_VERSION"),
    env!("TERRACE_RUSTC"),
    env!("TERRACE_TARGET"),
    if cfg!(panic = "unwind") { "unwind" } else { "abort" },
    match str::from_utf8(&LAYOUT_PROBE) {
        Ok(digits) => digits,
        Err(_) => unreachable!(),
    },
];

/// The sizes of shared types, four digits each. A feature of a dependency, or a compiler flag, can change them.
const LAYOUT_PROBE: [u8; 40] = {
    let sizes = [
        size_of::<Ir>(),
        size_of::<Context>(),
        size_of::<Rewriter>(),
        size_of::<OpState>(),
        size_of::<OpParser>(),
        size_of::<OpPrinter>(),
        size_of::<spec::OpInfo>(),
        size_of::<AttrData>(),
        size_of::<TypeData>(),
        size_of::<List<u32>>(),
    ];
    let mut digits = [0; 40];
    let mut position = 0;
    while position < digits.len() {
        digits[position] = b"0123456789abcdef"[sizes[position / 4] >> (12 - position % 4 * 4) & 15];
        position += 1;
    }
    digits
};
