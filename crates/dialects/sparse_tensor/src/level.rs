//! How one level of a sparse tensor is stored.

/// Which coordinates a level holds, and how it finds them.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LevelFormat {
    /// All of them, so none is stored.
    Dense,
    /// All of them, each with its own buffers for the levels below.
    Batch,
    /// A run of them for each parent, where each run ends at the start of the next.
    Compressed,
    /// A run of them for each parent, with a start and an end of its own.
    LooseCompressed,
    /// One for each parent.
    Singleton,
    /// `n` out of every `m`.
    Structured(u8, u8),
}

/// The format of a level, and what may be assumed of its coordinates.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct LevelType {
    /// The format.
    pub format: LevelFormat,
    /// A coordinate may occur twice.
    pub may_repeat: bool,
    /// The coordinates need not ascend.
    pub is_unordered: bool,
    /// A singleton level has its own buffer, rather than a share of its parent's.
    pub is_soa: bool,
}

impl LevelType {
    /// A level whose coordinates are distinct and ascend.
    pub fn new(format: LevelFormat) -> Self {
        Self { format, may_repeat: false, is_unordered: false, is_soa: false }
    }

    /// Whether the level has a buffer of positions.
    pub fn has_positions(self) -> bool {
        matches!(self.format, LevelFormat::Compressed | LevelFormat::LooseCompressed)
    }

    /// Whether the level stores its coordinates.
    pub fn has_coordinates(self) -> bool {
        !matches!(self.format, LevelFormat::Dense | LevelFormat::Batch)
    }

    /// Whether the level has one coordinate for each parent.
    pub fn is_singleton(self) -> bool {
        self.format == LevelFormat::Singleton
    }

    /// The number that stands for it in MLIR's C API and runtime.
    pub fn to_bits(self) -> i64 {
        let format = match self.format {
            LevelFormat::Dense => 1 << 16,
            LevelFormat::Batch => 1 << 17,
            LevelFormat::Compressed => 1 << 18,
            LevelFormat::Singleton => 1 << 19,
            LevelFormat::LooseCompressed => 1 << 20,
            LevelFormat::Structured(n, m) => 1 << 21 | i64::from(n) << 32 | i64::from(m) << 40,
        };
        format | i64::from(self.may_repeat) | i64::from(self.is_unordered) << 1 | i64::from(self.is_soa) << 2
    }

    /// The level type that [`to_bits`](Self::to_bits) turns into `bits`.
    pub fn from_bits(bits: i64) -> Option<Self> {
        use LevelFormat::{Batch, Compressed, Dense, LooseCompressed, Singleton, Structured};
        let [may_repeat, is_unordered, is_soa] = [1, 2, 4].map(|flag| bits & flag != 0);
        [Dense, Batch, Compressed, Singleton, LooseCompressed, Structured((bits >> 32) as u8, (bits >> 40) as u8)]
            .into_iter()
            .map(|format| Self { format, may_repeat, is_unordered, is_soa })
            .find(|level| level.to_bits() == bits)
    }
}
