//! The ops.

mod buffers;
mod math;
mod memory;
mod mfma;
mod pack;
mod pack_stochastic;
mod sync;
mod threads;
mod unpack;
mod wmma;

pub use self::buffers::*;
pub use self::math::*;
pub use self::memory::*;
pub use self::mfma::*;
pub use self::pack::*;
pub use self::pack_stochastic::*;
pub use self::sync::*;
pub use self::threads::*;
pub use self::unpack::*;
pub use self::wmma::*;
