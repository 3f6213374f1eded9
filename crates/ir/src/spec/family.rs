//! Declaring many ops of one shape.

/// Declares ops that share their syntax, their fields and some traits, each in one line.
///
/// `#[syntax]` may be left out, and `#[op()]` may be empty.
///
/// ```
/// # use terrace_ir::prelude::*;
/// op_family! {
///     #[op(Pure, SameOperandsAndResultType)]
///     #[syntax("$lhs `,` $rhs attr-dict `:` type($result)")]
///     struct _ { lhs: Operand<AnyInteger>, rhs: Operand<AnyInteger>, result: Output<AnyInteger> }
///
///     /// The sum.
///     Add("demo.add", Commutative);
///     /// The difference.
///     Sub("demo.sub");
/// }
/// # static DIALECT: Dialect = Dialect { name: "demo", ops: ops![Add, Sub], ..Dialect::EMPTY };
/// ```
#[macro_export]
macro_rules! op_family {
    (#[op $shared:tt] $(#[syntax $syntax:tt])? struct _ $fields:tt $($members:tt)*) => {
        $crate::op_family!(@members $shared [$(#[syntax $syntax])?] $fields $($members)*);
    };
    (@members $shared:tt $syntax:tt $fields:tt $($(#[$doc:meta])* $op:ident $own:tt;)*) => {
        $($crate::op_family!(@member $shared $syntax $fields $(#[$doc])* $op $own);)*
    };
    (@member ($($shared:tt)*) [$($syntax:tt)*] $fields:tt $(#[$doc:meta])* $op:ident ($name:tt $($own:tt)*)) => {
        $(#[$doc])*
        #[$crate::op($name, $($shared)* $($own)*)]
        $($syntax)*
        pub struct $op $fields
    };
}
