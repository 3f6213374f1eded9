//! The verifier.
//!
//! Each isolated op is checked in two sweeps. The first holds every op in it to its declaration. Only then do
//! hand-written checks run, so they may use the accessors of any op that they come across.

mod operands;
mod scope;
mod signature;
mod type_rules;

use self::scope::Verifier;
use crate::{Ir, Op, Result};

impl Op {
    /// Checks the op and all that is inside it.
    ///
    /// The error is the first of each isolated op that has one, whatever the number of threads.
    pub fn verify(self, ir: &Ir) -> Result<()> {
        Verifier { ir, enters_isolated: true }.verify(self)
    }

    /// Like [`verify`](Self::verify), but takes the bodies of nested isolated ops to be right, apart from
    /// their uses of symbols.
    pub fn verify_shallow(self, ir: &Ir) -> Result<()> {
        Verifier { ir, enters_isolated: false }.verify(self)
    }
}
