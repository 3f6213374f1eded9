//! The ops.

mod gpu;
mod nvgpu;
mod xegpu;

pub use self::gpu::*;
pub use self::nvgpu::*;
pub use self::xegpu::*;
