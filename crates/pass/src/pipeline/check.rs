//! Which ops a pipeline runs on.

use terrace_ir::traits::IsolatedFromAbove;
use terrace_ir::{Context, Ir, Op, OpName};

use super::{ANY, Pipeline, PipelineError, Step, suggestion};
use crate::Pass;

impl Pipeline {
    /// Checks that each anchor names an op on which passes can run.
    pub fn check(&self, cx: &Context) -> Result<(), PipelineError> {
        self.check_anchor(cx)?;
        self.steps.iter().try_for_each(|step| match step {
            Step::Nested(nested) => nested.check(cx),
            Step::Pass(_) => Ok(()),
        })
    }

    fn check_anchor(&self, cx: &Context) -> Result<(), PipelineError> {
        let anchor = self.anchor.as_str();
        if anchor == ANY {
            return Ok(());
        }
        let info = OpName::get(cx, anchor).info(cx);
        if info.has::<IsolatedFromAbove>() || self.is_empty() && info.is_registered() {
            return Ok(());
        }
        if info.is_registered() {
            return Err(PipelineError(format!("passes cannot run on '{anchor}', which is not 'IsolatedFromAbove'")));
        }
        let registry = cx.registry();
        let ops = registry.dialects().iter().flat_map(|dialect| registry.ops(dialect));
        let hint = suggestion(anchor, ops.map(|op| (op.spec)().name).chain([ANY.into()]));
        if hint.is_empty() && info.dialect.is_none() && cx.allows_unregistered_dialects() {
            return Ok(());
        }
        Err(PipelineError(format!("the pass pipeline is anchored on '{anchor}', which is not a registered op{hint}")))
    }

    /// Whether `op` is one of those that the anchor stands for.
    pub(crate) fn is_for(&self, op: Op, ir: &Ir) -> bool {
        if self.anchor == ANY {
            op.has::<IsolatedFromAbove>(ir) && self.unfit_pass(op, ir).is_none()
        } else {
            op.name(ir).text(ir) == self.anchor
        }
    }

    /// The first pass that cannot run on `op`.
    pub(crate) fn unfit_pass(&self, op: Op, ir: &Ir) -> Option<&dyn Pass> {
        self.steps.iter().find_map(|step| match step {
            Step::Pass(pass) if !pass.definition().anchor.accepts(op, ir) => Some(&**pass),
            _ => None,
        })
    }
}
