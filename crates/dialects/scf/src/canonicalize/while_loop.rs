//! Simplifies `scf.while`.

use std::collections::HashMap;

use terrace_arith::{CmpI, Constant};
use terrace_ir::prelude::*;

use super::{is_idle, is_ordered, splice, yielded};
use crate::ops::types_of;
use crate::{If, While};

/// Each value that `before` passes on, with the argument of `after` that it becomes.
fn forwarded(op: While, ir: &Ir) -> List<(Value, Value)> {
    op.condition(ir).args(ir).into_iter().zip(op.after_block(ir).arguments(ir)).collect()
}

/// Builds a loop with the inits and blocks of `op`, and a result for each value that is now passed on.
fn rebuild(op: While, rw: &mut Rewriter) -> While {
    let new = While::build(rw, &op.inits(rw), &types_of(&op.condition(rw).args(rw), rw));
    rw.move_blocks(op.before(rw), new.before(rw), None);
    rw.move_blocks(op.after(rw), new.after(rw), None);
    new
}

/// condition(c) c } do (x) { use(x)  =>  condition(c) c } do (x) { use(true)
pub(crate) fn propagate_condition(op: While, rw: &mut Rewriter) -> Option<()> {
    let (condition, mut constant) = (op.condition(rw).condition(rw), None);
    for (value, argument) in forwarded(op, rw) {
        if value == condition && argument.is_used(rw) {
            let constant = *constant.get_or_insert_with(|| Constant::bool(rw, true));
            rw.replace_all_uses(argument, constant);
        }
    }
    constant.map(drop)
}

/// condition(a < b) a } do (x) { use(x < b)  =>  condition(a < b) a } do (x) { use(true)
pub(crate) fn repeat_comparison(op: While, rw: &mut Rewriter) -> Option<()> {
    let test = op.condition(rw).condition(rw).defining::<CmpI>(rw)?;
    let (lhs, rhs, predicate) = (test.lhs(rw), test.rhs(rw), test.predicate(rw));
    let mut changed = None;
    for (value, argument) in forwarded(op, rw).into_iter().filter(|&(value, _)| value == lhs || value == rhs) {
        let outcome = |user: Op| {
            let again = user.cast::<CmpI>(rw)?;
            let operands = (again.lhs(rw), again.rhs(rw));
            let is_same =
                (value == lhs && operands == (argument, rhs)) || (value == rhs && operands == (lhs, argument));
            let holds = again.predicate(rw) == predicate;
            (is_same && (holds || again.predicate(rw) == predicate.inverted())).then_some((again, holds))
        };
        for (again, holds) in argument.users(rw).filter_map(outcome).collect::<List<_>>() {
            let constant = Constant::bool(rw, holds);
            changed = rw.replace(again, constant);
        }
    }
    changed
}

/// while (a, b) { condition(c) b, a }  =>  while (a, b) { condition(c) a, b }, with the receivers reordered
pub(crate) fn align_forwarded(op: While, rw: &mut Rewriter) -> Option<()> {
    let (before, after, end) = (op.before_block(rw), op.after_block(rw), op.condition(rw));
    let own_position = |value: &Value| (value.argument_of(rw) == Some(before)).then(|| value.position(rw));
    let order: List<usize> = end.args(rw).iter().map(own_position).collect::<Option<_>>()?;
    let mut sorted = order.clone();
    sorted.sort_unstable();
    (sorted != order && sorted.into_iter().eq(0..before.argument_count(rw)) && is_ordered(*op, rw)).then_some(())?;

    let aligned = op.before(rw).arguments(rw);
    end.set_args(rw, &aligned);
    let new = rebuild(op, rw);
    let new_after = rw.append_block(new.after(rw), &types_of(&aligned, rw));
    let arguments: List<Value> = order.iter().map(|&position| new_after.argument(rw, position)).collect();
    rw.inline_block(after, InsertPoint::End(new_after), &arguments);
    let results: List<Value> = order.iter().map(|&position| new.result(rw, position)).collect();
    rw.replace(op, results)
}

/// r = if c { a; yield x } else { yield y }; condition(c) r } do (z) { use(z)  =>  condition(c) y } do { a; use(x)
pub(crate) fn sink_conditional(op: While, rw: &mut Rewriter) -> Option<()> {
    let (end, after) = (op.condition(rw), op.after_block(rw));
    let choice = end.prev(rw)?.cast::<If>(rw).filter(|choice| choice.condition(rw) == end.condition(rw))?;
    let (taken, other) = (choice.then_block(rw), choice.else_block(rw));
    (other.is_none_or(|block| is_idle(block, rw)) && is_ordered(*op, rw) && is_ordered(*choice, rw)).then_some(())?;

    // One result may be passed on several times, so all its receivers are found before it is replaced.
    let mut receivers = forwarded(op, rw);
    receivers.retain(|(value, _)| value.defining_op(rw) == Some(*choice));
    let receivers: List<_> = receivers.into_iter().map(|(result, argument)| (result.position(rw), argument)).collect();
    pass_on_values_used_in(taken, op, rw);
    let values = splice(taken, InsertPoint::start(rw, after), &[], rw);
    receivers.into_iter().for_each(|(position, argument)| rw.replace_all_uses(argument, values[position]));
    let on_exit = other.map(|block| yielded(block, rw)).unwrap_or_default();
    rw.replace(choice, on_exit);
    let results: List<Value> = rebuild(op, rw).results(rw).take(op.result_count(rw)).collect();
    rw.replace(op, results)
}

/// Makes `block` take the values of `before` that it uses from new arguments of `after`.
fn pass_on_values_used_in(block: Block, op: While, rw: &mut Rewriter) {
    let (before, after, end) = (op.before_block(rw), op.after_block(rw), op.condition(rw));
    let (mut passed, mut arguments) = (end.args(rw), HashMap::new());
    for user in block.ops(rw).flat_map(|op| op.walk_post_order(rw)).collect::<Vec<_>>() {
        for position in 0..user.operand_count(rw) {
            let value = user.operand(rw, position);
            if value.parent_block(rw) == Some(before) {
                let argument = *arguments.entry(value).or_insert_with(|| {
                    passed.push(value);
                    rw.add_argument(after, value.ty(rw), op.location(rw))
                });
                rw.set_operand(user, position, argument);
            }
        }
    }
    end.set_args(rw, &passed);
}
