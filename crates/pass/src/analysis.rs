//! Facts about the IR that passes share for as long as they hold.

use std::any::Any;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use terrace_ir::{Identity, Ir, Op};

/// Something that is computed from an op. Ask for it with [`PassRun::analysis`](crate::PassRun::analysis).
pub trait Analysis: 'static {
    /// A name that no other analysis has.
    const NAME: &'static str;

    /// Analyses `op`.
    fn compute(op: Op, ir: &Ir) -> Self;
}

/// The analyses of one run of a pipeline, each with the version of the IR that it holds for.
#[derive(Default)]
pub(crate) struct Analyses(FxHashMap<(Identity, Op), (u64, Rc<dyn Any>)>);

impl Analyses {
    pub(crate) fn get<A: Analysis>(&mut self, op: Op, ir: &Ir) -> Rc<A> {
        let key = (Identity::of(A::NAME), op);
        let current = self.0.get(&key).filter(|(version, _)| *version == ir.version());
        // A plugin's copy of the type fails the downcast, and just computes its own.
        current.and_then(|(_, analysis)| Rc::clone(analysis).downcast().ok()).unwrap_or_else(|| {
            let analysis = Rc::new(A::compute(op, ir));
            self.0.insert(key, (ir.version(), analysis.clone()));
            analysis
        })
    }

    pub(crate) fn preserve<A: Analysis>(&mut self, op: Op, ir: &Ir) {
        if let Some((version, _)) = self.0.get_mut(&(Identity::of(A::NAME), op)) {
            *version = ir.version();
        }
    }

    /// Forgets what a pass has left out of date, so that no later pass can preserve it.
    pub(crate) fn drop_stale(&mut self, ir: &Ir) {
        self.0.retain(|_, (version, _)| *version == ir.version());
    }
}
