//! What a pass is, and what it is given.

use std::fmt;
use std::rc::Rc;

use terrace_ir::{Ir, Op, OpHandle, Result, Rewriter};

use crate::analysis::Analyses;
use crate::{Analysis, Configurable};

/// A transformation of one op and what is inside it. Declare it with [`pass!`](crate::pass!).
pub trait Pass: Configurable + Send + Sync {
    /// Transforms `op`. Its siblings may be in other threads' hands: their attributes can be read, their bodies not.
    fn run(&self, op: Op, rw: &mut Rewriter, run: &mut PassRun) -> Result<()>;
}

/// The ops on which a pass can run.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// Any that is isolated from above.
    Any,
    /// Those with this name.
    Op(&'static str),
    /// Those that pass the test, which the text describes: `"a function"`.
    Where(&'static str, fn(Op, &Ir) -> bool),
}

impl Anchor {
    /// The ops of type `T`.
    pub const fn op<T: OpHandle>() -> Self {
        Self::Op(T::NAME)
    }

    pub(crate) fn accepts(self, op: Op, ir: &Ir) -> bool {
        match self {
            Self::Any => true,
            Self::Op(name) => op.name(ir).text(ir) == name,
            Self::Where(_, test) => test(op, ir),
        }
    }
}

impl fmt::Display for Anchor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any op"),
            Self::Op(name) => write!(f, "'{name}'"),
            Self::Where(description, _) => f.write_str(description),
        }
    }
}

/// Something that a pass counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Statistic {
    /// The name in reports.
    pub name: &'static str,
    /// What is counted.
    pub doc: &'static str,
}

/// The state of one run of a pass on one op.
pub struct PassRun<'a> {
    pub(crate) analyses: &'a mut Analyses,
    pub(crate) counts: &'a mut Vec<(Statistic, u64)>,
}

impl PassRun<'_> {
    /// The analysis `A` of `op`. It is computed again only if the IR has changed since some pass last asked.
    pub fn analysis<A: Analysis>(&mut self, op: Op, ir: &Ir) -> Rc<A> {
        self.analyses.get(op, ir)
    }

    /// Says that the last analysis `A` of `op` still holds, in spite of the changes so far.
    pub fn preserve<A: Analysis>(&mut self, op: Op, ir: &Ir) {
        self.analyses.preserve::<A>(op, ir);
    }

    /// Adds `amount` to a statistic.
    pub fn count(&mut self, statistic: Statistic, amount: u64) {
        add_count(self.counts, statistic, amount);
    }
}

pub(crate) fn add_count(counts: &mut Vec<(Statistic, u64)>, statistic: Statistic, amount: u64) {
    match counts.iter_mut().find(|(known, _)| known.name == statistic.name) {
        Some((_, total)) => *total += amount,
        None => counts.push((statistic, amount)),
    }
}
