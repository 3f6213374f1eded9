//! Shared, immutable bytes.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxBuildHasher;

/// The bytes of a constant. Clones share them, and the last one to go frees them.
#[derive(Clone)]
pub struct Blob(Arc<Shared>);

struct Shared {
    bytes: Vec<u8>,
    alignment: u32,
    /// Computed at most once, and never for a resource, which goes by its key.
    hash: OnceLock<u64>,
}

impl Blob {
    /// Takes over `bytes`, which a program must place at a multiple of `alignment` to use them.
    pub fn aligned(mut bytes: Vec<u8>, alignment: u32) -> Self {
        bytes.shrink_to_fit();
        Self(Arc::new(Shared { bytes, alignment, hash: OnceLock::new() }))
    }

    /// The alignment that the data asks for. The bytes held here need not have it.
    pub fn alignment(&self) -> u32 {
        self.0.alignment
    }
}

impl From<Vec<u8>> for Blob {
    fn from(bytes: Vec<u8>) -> Self {
        Self::aligned(bytes, 1)
    }
}

impl Deref for Blob {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0.bytes
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.alignment() == other.alignment() && **self == **other
    }
}

impl Eq for Blob {}

impl Hash for Blob {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(*self.0.hash.get_or_init(|| FxBuildHasher.hash_one(&**self)));
    }
}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blob({} bytes)", self.len())
    }
}
