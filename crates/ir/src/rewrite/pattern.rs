//! Rewrite patterns.

use std::sync::Arc;

use super::Rewriter;
use crate::spec::{OpHandle, OpInfo};
use crate::{Dyn, Identity, Interface, Ir, Op};

/// The ops on which a pattern is tried.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Root {
    /// Those with this name.
    Op(Identity),
    /// Those that implement this interface.
    Interface(Identity),
    /// All.
    Any,
}

/// What a pattern takes as its first argument: a typed op, an op seen as an interface, or any [`Op`].
pub trait PatternRoot: Sized {
    /// The ops that are of this kind.
    const ROOT: Root;

    /// `op`, if it is of this kind.
    fn from_op(op: Op, ir: &Ir) -> Option<Self>;
}

impl<T: OpHandle> PatternRoot for T {
    const ROOT: Root = Root::Op(T::IDENTITY);

    #[inline]
    fn from_op(op: Op, ir: &Ir) -> Option<Self> {
        op.cast(ir)
    }
}

impl<I: Interface<Subject = Op> + ?Sized> PatternRoot for Dyn<I> {
    const ROOT: Root = Root::Interface(I::KEY.identity());

    fn from_op(op: Op, ir: &Ir) -> Option<Self> {
        op.interface(ir)
    }
}

impl PatternRoot for Op {
    const ROOT: Root = Root::Any;

    fn from_op(op: Op, _: &Ir) -> Option<Self> {
        Some(op)
    }
}

type Rewrite = dyn Fn(Op, &mut Rewriter) -> Option<()> + Send + Sync;

/// A function that rewrites an op and gives `Some`, or leaves the IR alone and gives `None`.
#[derive(Clone)]
pub struct Pattern {
    name: &'static str,
    root: Root,
    benefit: u16,
    rewrite: Arc<Rewrite>,
}

impl Pattern {
    /// A pattern with the name of the function `rewrite`, which is tried on the ops that it takes.
    pub fn new<T: PatternRoot>(rewrite: impl Fn(T, &mut Rewriter) -> Option<()> + Send + Sync + 'static) -> Self {
        let name = std::any::type_name_of_val(&rewrite);
        let rewrite = move |op, rw: &mut Rewriter| rewrite(T::from_op(op, rw)?, rw);
        Self { name, root: T::ROOT, benefit: 1, rewrite: Arc::new(rewrite) }
    }

    /// Sets the benefit, which is 1 by default. Patterns with more are tried first.
    #[must_use]
    pub fn with_benefit(self, benefit: u16) -> Self {
        Self { benefit, ..self }
    }

    /// The path of the function, for people to read and to choose patterns by.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The ops on which the pattern is tried.
    pub fn root(&self) -> Root {
        self.root
    }

    /// How early the pattern is tried.
    pub fn benefit(&self) -> u16 {
        self.benefit
    }

    /// Whether the pattern is to be tried on ops with this name.
    pub fn may_match(&self, op: &OpInfo) -> bool {
        match self.root {
            Root::Op(name) => op.identity() == name,
            Root::Interface(interface) => op.spec.interfaces.iter().any(|each| each.interface == interface),
            Root::Any => true,
        }
    }

    /// Tries the pattern on `op`, with new ops going before it and getting its location.
    #[inline]
    pub fn apply(&self, op: Op, rw: &mut Rewriter) -> Option<()> {
        rw.focus(op);
        (self.rewrite)(op, rw)
    }
}
