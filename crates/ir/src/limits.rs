//! The sizes past which input is refused. Each is far above what real compilers emit.

/// How deep regions may nest in a file.
pub const REGION_DEPTH: usize = 4096;

/// How deep types, attributes, locations and affine expressions may nest.
pub const NESTING_DEPTH: usize = 2048;

/// How many results one op may have in a file.
pub const RESULTS: usize = 1 << 24;

/// How many operators an affine expression may grow to when it is simplified or composed.
pub const AFFINE_SIZE: usize = 1 << 16;

/// How many bytes of text the aliases inside one alias may stand for, unless the file itself is larger.
pub const ALIAS_EXPANSION: usize = 16 << 20;

/// How many bytes one nested type, attribute or location may grow to when it is printed without aliases.
pub const UNALIASED_TEXT: usize = 128 << 20;
