//! The numbers that the format fixes.

/// The latest version of the format. Every earlier one is read and written too.
pub const VERSION: u64 = 6;

pub(crate) const MAGIC: &[u8] = b"ML\xefR";

/// How the producer string of our own files starts.
pub(crate) const PRODUCER: &str = "Terrace";

pub(crate) const PADDING: u8 = 0xcb;

/// Whether `bytes` start with the magic number.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The first version with each feature.
pub(crate) mod since {
    pub const DIALECT_VERSIONS: u64 = 1;
    pub const REGION_SECTIONS: u64 = 2;
    pub const USE_ORDERS: u64 = 3;
    pub const OPTIONAL_ARGUMENT_LOCATIONS: u64 = 4;
    pub const OP_NAME_COUNT: u64 = 4;
    pub const PROPERTIES: u64 = 5;
    pub const PACKED_SEGMENT_SIZES: u64 = 6;
}

/// The ids of sections.
pub(crate) mod section {
    pub const STRINGS: u8 = 0;
    pub const DIALECTS: u8 = 1;
    pub const ENTRIES: u8 = 2;
    pub const ENTRY_SIZES: u8 = 3;
    pub const IR: u8 = 4;
    pub const RESOURCES: u8 = 5;
    pub const RESOURCE_INDEX: u8 = 6;
    pub const DIALECT_VERSION: u8 = 7;
    pub const PROPERTIES: u8 = 8;
    pub const COUNT: usize = 9;
    /// Set in an id if an alignment follows the length.
    pub const IS_ALIGNED: u8 = 0x80;
}

/// The bits that say which parts an op has.
pub(crate) mod has {
    pub const ATTRS: u8 = 1;
    pub const RESULTS: u8 = 1 << 1;
    pub const OPERANDS: u8 = 1 << 2;
    pub const SUCCESSORS: u8 = 1 << 3;
    pub const REGIONS: u8 = 1 << 4;
    pub const USE_ORDERS: u8 = 1 << 5;
    pub const PROPERTIES: u8 = 1 << 6;
}

/// The kinds of resource.
pub(crate) mod resource {
    pub const BLOB: u8 = 0;
    pub const BOOL: u8 = 1;
    pub const STRING: u8 = 2;
}
