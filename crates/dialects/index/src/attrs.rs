//! The enums.

use terrace_arith::IntPredicate;
use terrace_ir::prelude::*;

/// A relation between two indices. Each case is that of [`IntPredicate`].
#[enumeration("index.cmp_predicate", summary = "index comparison predicate kind")]
#[syntax("$value")]
#[allow(missing_docs)]
pub enum Predicate {
    Eq,
    Ne,
    Slt,
    Sle,
    Sgt,
    Sge,
    Ult,
    Ule,
    Ugt,
    Uge,
}

impl From<Predicate> for IntPredicate {
    fn from(predicate: Predicate) -> Self {
        match predicate {
            Predicate::Eq => Self::Eq,
            Predicate::Ne => Self::Ne,
            Predicate::Slt => Self::Slt,
            Predicate::Sle => Self::Sle,
            Predicate::Sgt => Self::Sgt,
            Predicate::Sge => Self::Sge,
            Predicate::Ult => Self::Ult,
            Predicate::Ule => Self::Ule,
            Predicate::Ugt => Self::Ugt,
            Predicate::Uge => Self::Uge,
        }
    }
}
