//! Simplifies `cf.switch`.

use std::collections::HashSet;

use terrace_ir::prelude::*;

use super::{forwarding, only_edge_to, replace_with_branch};
use crate::{Case, Switch, Target};

fn replace_with_switch(op: Switch, default: &Target, cases: &[Case], rw: &mut Rewriter) -> Option<()> {
    Switch::between(rw, op.flag(rw), default, cases);
    rw.erase(op)
}

/// Drops every case for one of `values`, so that none comes out from behind an earlier one.
fn drop_cases(op: Switch, values: &HashSet<ApInt>, rw: &mut Rewriter) -> Option<()> {
    op.values(rw).find(|value| values.contains(value))?;
    let mut cases = op.cases(rw);
    cases.retain(|case| !values.contains(&case.value));
    replace_with_switch(op, &op.default_target(rw), &cases, rw)
}

fn take_case(op: Switch, value: &ApInt, rw: &mut Rewriter) -> Option<()> {
    let case = op.cases(rw).into_iter().find(|case| case.value == *value);
    replace_with_branch(*op, &case.map_or_else(|| op.default_target(rw), |case| case.target), rw)
}

/// The switch on the same flag that is the only way to `op`, and which of its successors leads here.
fn earlier_switch(op: Switch, ir: &Ir) -> Option<(Switch, usize)> {
    only_edge_to::<Switch>(op.parent_block(ir)?, ir).filter(|(earlier, _)| earlier.flag(ir) == op.flag(ir))
}

/// switch x [default: ^a]  =>  br ^a
pub(crate) fn take_only_target(op: Switch, rw: &mut Rewriter) -> Option<()> {
    (op.successors(rw).len() == 1).then_some(())?;
    replace_with_branch(*op, &op.default_target(rw), rw)
}

/// switch x [default: ^a, 1: ^a, 2: ^b]  =>  switch x [default: ^a, 2: ^b]
pub(crate) fn drop_cases_like_default(op: Switch, rw: &mut Rewriter) -> Option<()> {
    op.successors(rw).skip(1).find(|&dest| dest == op.default_dest(rw))?;
    let (default, mut seen) = (op.default_target(rw), HashSet::new());
    let effective = op.cases(rw).into_iter().filter(|case| seen.insert(case.value.clone()));
    drop_cases(op, &effective.filter(|case| case.target == default).map(|case| case.value).collect(), rw)
}

/// switch 1 [default: ^a, 1: ^b]  =>  br ^b
pub(crate) fn take_known_case(op: Switch, rw: &mut Rewriter) -> Option<()> {
    take_case(op, &op.flag(rw).constant_int(rw)?, rw)
}

/// switch x [1: ^a]; ^a: br ^b  =>  switch x [1: ^b]
pub(crate) fn skip_forwarding_blocks(op: Switch, rw: &mut Rewriter) -> Option<()> {
    op.successors(rw).find_map(|block| forwarding::forwarder(block, rw))?;
    let (mut default, mut cases) = (op.default_target(rw), op.cases(rw));
    let targets = cases.iter_mut().map(|case| &mut case.target).chain([&mut default]);
    targets.fold(false, |skipped, target| forwarding::skip(target, rw) | skipped).then_some(())?;
    replace_with_switch(op, &default, &cases, rw)
}

/// switch x [1: ^a]; ^a: switch x [1: ^b]  =>  switch x [1: ^a]; ^a: br ^b
pub(crate) fn repeat_earlier_case(op: Switch, rw: &mut Rewriter) -> Option<()> {
    let (earlier, successor) = earlier_switch(op, rw)?;
    let value = earlier.case_values(rw)?.value(rw, successor.checked_sub(1)?)?;
    take_case(op, &value, rw)
}

/// switch x [default: ^a, 1: _]; ^a: switch x [1: _, 2: _]  =>  ...; ^a: switch x [2: _]
pub(crate) fn drop_excluded_cases(op: Switch, rw: &mut Rewriter) -> Option<()> {
    let (earlier, _) = earlier_switch(op, rw).filter(|&(_, successor)| successor == 0)?;
    drop_cases(op, &earlier.values(rw).collect(), rw)
}
