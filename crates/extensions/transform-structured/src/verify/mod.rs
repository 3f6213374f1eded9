//! Verifiers.

mod matchers;
mod steps;

pub use self::matchers::StructuredPredicate;
pub(crate) use self::matchers::{match_body, match_dim, match_init, match_input, match_result, match_structured};
pub(crate) use self::steps::*;
