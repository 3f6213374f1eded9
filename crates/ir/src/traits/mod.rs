//! Traits: what holds for every op with some name.

mod structure;
mod types;

pub use structure::*;
pub use types::broadcast_shapes;
use types::*;

use crate::{Context, Identity, Ir, Op, OpName, Result};

/// A marker that `#[op]` can list. Declare one with [`op_trait!`](crate::op_trait!).
pub trait OpTrait {
    /// What the trait is and checks.
    const SPEC: &'static TraitSpec;
}

/// The declaration of a trait.
pub struct TraitSpec {
    /// The name, for people to read.
    pub name: &'static str,
    /// The identity of its path.
    pub identity: Identity,
    /// The built-in traits that it stands for.
    pub flags: Flags,
    /// What every op with the trait must satisfy.
    pub verify: Option<fn(Op, &Ir) -> Result<()>>,
    /// The same, checked once the op's regions have been.
    pub verify_regions: Option<fn(Op, &Ir) -> Result<()>>,
    /// The terminator that custom syntax may leave out.
    pub implicit_terminator: Option<fn(&Context) -> OpName>,
}

impl TraitSpec {
    /// A trait that checks nothing.
    pub const fn marker(name: &'static str, path: &str) -> Self {
        let identity = Identity::of(path);
        Self { name, identity, flags: Flags::NONE, verify: None, verify_regions: None, implicit_terminator: None }
    }
}

/// A set of built-in traits, which can be tested in one step.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Flags(u64);

impl Flags {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The traits of both sets.
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(crate) const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// Declares a trait, with any of the checks that a [`TraitSpec`] has.
///
/// ```
/// # use terrace_ir::{ensure, op_trait, Ir, Op, Result};
/// op_trait! {
///     /// The op uses no values.
///     pub struct Nullary { verify: has_no_operands }
/// }
///
/// fn has_no_operands(op: Op, ir: &Ir) -> Result<()> {
///     ensure!(op, ir, op.operand_count(ir) == 0, "must have no operands");
///     Ok(())
/// }
/// ```
#[macro_export]
macro_rules! op_trait {
    ($(#[$doc:meta])* $vis:vis struct $name:ident $({ $($check:ident: $function:expr),* $(,)? })? $(;)?) => {
        $(#[$doc])*
        $vis struct $name;

        impl $crate::OpTrait for $name {
            const SPEC: &'static $crate::TraitSpec = &$crate::TraitSpec {
                $($($check: Some($function),)*)?
                ..$crate::TraitSpec::marker(stringify!($name), concat!(module_path!(), "::", stringify!($name)))
            };
        }
    };
}

/// Declares the built-in traits, each with a flag of its own.
macro_rules! builtin_traits {
    ($($(#[$doc:meta])* $name:ident $({ $($check:ident: $function:expr),* })?,)*) => {
        enum Bit { $($name),* }

        $(
            $(#[$doc])*
            pub struct $name;

            impl OpTrait for $name {
                const SPEC: &'static TraitSpec = &TraitSpec {
                    flags: Flags(1 << Bit::$name as u32),
                    $($($check: Some($function),)*)?
                    ..TraitSpec::marker(stringify!($name), stringify!($name))
                };
            }
        )*
    };
}

builtin_traits! {
    /// The op ends its block.
    Terminator { verify: verify_is_last },
    /// The op hands its operands back to the op around it.
    ReturnLike,
    /// The op's blocks need no terminator.
    NoTerminator,
    /// Each of the op's regions has at most one block.
    SingleBlock { verify: verify_single_blocks },
    /// The op's regions have no arguments.
    NoRegionArguments { verify: verify_no_region_arguments },
    /// In the op's regions, a value may be used before it is defined.
    GraphRegions { verify: verify_graph_regions },
    /// Nothing inside the op uses a value from outside it, so it can be worked on by itself.
    IsolatedFromAbove,
    /// The op holds symbols, whose names are distinct.
    SymbolTable { verify_regions: verify_symbol_table },
    /// The op is a symbol if it has a `sym_name`.
    Symbol { verify: verify_symbol },
    /// Values defined at the top of the op's regions may be affine symbols.
    AffineScope,
    /// Stack allocations inside the op end with it.
    AutomaticAllocationScope,
    /// The op's memrefs may be given the identity layout.
    MemRefsNormalizable,
    /// The op's result is its first property.
    ConstantLike,
    /// The op is a cast, which does nothing where its operands already have its result types.
    CastLike,
    /// The order of the operands does not matter.
    Commutative,
    /// `f(f(x))` is `f(x)`, or `f(x, x)` is `x`.
    Idempotent,
    /// `f(f(x))` is `x`.
    Involution,
    /// The op does not touch memory.
    NoMemoryEffect,
    /// The op has the effects of the ops inside it.
    RecursiveEffects,
    /// The op may read any memory.
    ReadsMemory,
    /// The op may write any memory.
    WritesMemory,
    /// The op always ends, and has no undefined behaviour, so it may run where it would not have.
    AlwaysSpeculatable,
    /// The op may be speculated if all the ops inside it may.
    RecursivelySpeculatable,
    /// On vectors and tensors, the op works on each element by itself.
    Elementwise { verify: verify_elementwise },
    /// All operands have one type.
    SameTypeOperands { verify: verify_same_operand_types },
    /// All operands and results have one type, but for sizes that operands after the first know or leave dynamic.
    SameOperandsAndResultType { verify: verify_same_types },
    /// All operands have compatible shapes.
    SameOperandsShape { verify: verify_same_operand_shapes },
    /// All operands and results have compatible shapes.
    SameOperandsAndResultShape { verify: verify_same_shapes },
    /// All operands and results that have a rank have the same one.
    SameOperandsAndResultRank { verify: verify_same_ranks },
    /// The shapes of the operands broadcast to that of each result.
    ResultsBroadcastableShape { verify: verify_broadcast },
    /// All operands have one element type.
    SameOperandsElementType { verify: verify_same_operand_elements },
    /// All operands and results have one element type.
    SameOperandsAndResultElementType { verify: verify_same_elements },
    /// The op's variadic groups of operands have one size.
    SameVariadicOperandSize,
    /// The op's variadic groups of results have one size.
    SameVariadicResultSize,
}

/// The op does nothing but compute its results: [`NoMemoryEffect`] and [`AlwaysSpeculatable`].
pub struct Pure;

impl OpTrait for Pure {
    const SPEC: &'static TraitSpec = &TraitSpec {
        flags: NoMemoryEffect::SPEC.flags.with(AlwaysSpeculatable::SPEC.flags),
        ..TraitSpec::marker("Pure", "Pure")
    };
}
