//! The named ops, each declared by one row that gives its [`Recipe`](crate::Recipe).

/// Declares named ops that have the same traits and properties. A row is `Op("name"): payload, indexing;`.
macro_rules! named_ops {
    (windows = $kind:ty, $ones:expr; $($rows:tt)*) => {
        named_ops! {
            #[op(crate::Windowed)]
            struct _ {
                #[default(|cx| I64ElementsAttr::of(cx, &$ones))]
                strides: OptionalProperty<$kind>,
                #[default(|cx| I64ElementsAttr::of(cx, &$ones))]
                dilations: OptionalProperty<$kind>,
            }
            $($rows)*
        }
    };
    (
        #[op($($($traits:tt)+)?)]
        struct _ { $($properties:tt)* }
        $($(#[$doc:meta])* $op:ident($name:tt): $payload:expr, $indexing:expr;)*
    ) => {
        op_family! {
            #[op(ImplicitTerminator<crate::Yield>, RecursiveEffects, dyn crate::Named $(, $($traits)+)?)]
            struct _ {
                inputs: Operands<AnyType>,
                outputs: Operands<AnyShaped>,
                $($properties)*
                result_tensors: Outputs<AnyRankedTensor>,
                region: Body<AnyRegion>,
            }

            $(
                $(#[$doc])*
                $op(
                    $name,
                    parse = |p, state| crate::syntax::parse_named(p, state, $op::RECIPE),
                    print = |op: $op, p| crate::syntax::print_named(*op, p, $op::RECIPE)
                );
            )*
        }

        $(
            impl $op {
                const RECIPE: &crate::Recipe = {
                    use crate::{Indexing::*, Payload::*};
                    &crate::Recipe { payload: $payload, indexing: $indexing }
                };
            }

            impl crate::Named for $op {
                fn recipe(&self) -> &'static crate::Recipe {
                    Self::RECIPE
                }
            }
        )*
    };
}

mod convolutions;
mod pointwise;
mod pooling;
mod products;

pub use self::convolutions::*;
pub use self::pointwise::*;
pub use self::pooling::*;
pub use self::products::*;
