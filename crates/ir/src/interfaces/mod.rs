//! The interfaces through which passes work on dialects that they have never seen.

mod branch;
mod bytecode;
mod calls;
mod constants;
mod derived;
mod destination;
mod effects;
mod function;
mod inference;
mod iteration;
mod loops;
mod reassociation;
mod region_branch;
mod region_flow;
pub mod reshapes;
mod shapes;
mod slices;
mod symbols;
mod syntax;

pub use branch::*;
pub use bytecode::*;
pub use calls::*;
pub use constants::*;
pub use derived::*;
pub use destination::*;
pub use effects::*;
pub use function::*;
pub use inference::*;
pub use loops::*;
pub use reassociation::*;
pub use region_branch::*;
pub use region_flow::*;
pub use shapes::*;
pub use slices::*;
pub use symbols::*;
pub use syntax::*;
