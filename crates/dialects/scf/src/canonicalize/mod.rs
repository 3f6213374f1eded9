//! Canonical forms. Those that any op with regions has come from [`simplify_region_flow`].

pub(crate) mod conditional;
pub(crate) mod for_loop;
pub(crate) mod forall;
pub(crate) mod inline;
pub(crate) mod merge_ifs;
pub(crate) mod parallel;
pub(crate) mod while_loop;

use terrace_arith::XOrI;
use terrace_ir::prelude::*;

/// The operands of the op that ends `block`.
fn yielded(block: Block, ir: &Ir) -> List<Value> {
    block.last_op(ir).into_iter().flat_map(|last| last.operands(ir)).collect()
}

/// Whether `block` holds nothing but its terminator.
fn is_idle(block: Block, ir: &Ir) -> bool {
    block.op_count(ir) == 1
}

/// The `T` that is all there is to `block`, apart from its terminator.
fn only_op<T: OpHandle>(block: Block, ir: &Ir) -> Option<T> {
    block.first_op(ir).filter(|_| block.op_count(ir) == 2)?.cast(ir)
}

/// The `c` of `xori c, true`.
fn negated(condition: Value, ir: &Ir) -> Option<Value> {
    let xor = condition.producer::<XOrI>(ir)?;
    xor.rhs(ir).constant_bool(ir)?.then(|| xor.lhs(ir))
}

/// Moves the ops of `block` to `point`, with `arguments` in place of its own, and gives what it yielded.
fn splice(block: Block, point: InsertPoint, arguments: &[Value], rw: &mut Rewriter) -> List<Value> {
    let terminator = block.last_op(rw).expect("a block of a structured op has a terminator");
    rw.inline_block(block, point, arguments);
    let values = terminator.operands(rw).collect();
    rw.erase(terminator);
    values
}

/// Replaces `op` by one run of `block`.
fn replace_with_block(op: Op, block: Block, arguments: &[Value], rw: &mut Rewriter) -> Option<()> {
    is_ordered(op, rw).then_some(())?;
    let values = splice(block, InsertPoint::Before(op), arguments, rw);
    rw.replace(op, values)
}

/// Whether `op` does without its own results, which in a graph region or in unreachable code it need not.
fn is_ordered(op: Op, ir: &Ir) -> bool {
    op.uses(ir).all(|each| !op.contains(ir, each.user))
}

/// Replaces `op` by `values`, unless one of them is its own.
fn replace_with_outer(op: Op, values: &[Value], rw: &mut Rewriter) -> Option<()> {
    let is_outer = |value: &Value| value.defining_op(rw) != Some(op) && !value.is_defined_inside(rw, op);
    values.iter().all(is_outer).then_some(())?;
    rw.replace(op, values)
}

/// What a trip count allows to be done with one dimension of a loop.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trips {
    Zero,
    One,
    Several,
    Unknown,
}

impl Trips {
    fn of(count: Option<ApInt>) -> Self {
        match count {
            Some(count) if count.is_zero() => Self::Zero,
            Some(count) if count.is_one() => Self::One,
            Some(_) => Self::Several,
            None => Self::Unknown,
        }
    }

    fn of_each<T: Copy + Into<Mixed>>(bounds: &[[T; 3]], ir: &Ir) -> List<Self> {
        bounds.iter().map(|each| Self::of(crate::eval::known_trip_count(ir, each.map(T::into), true))).collect()
    }
}

/// Takes the dimensions that run once out of a parallel loop's `block`, and gives the bounds of the others.
fn drop_single_trips<T: Copy + Into<Mixed>>(
    block: Block,
    bounds: &[[T; 3]],
    trips: &[Trips],
    rw: &mut Rewriter,
) -> List<[T; 3]> {
    let is_single = |position: usize| trips.get(position) == Some(&Trips::One);
    for position in (0..bounds.len()).filter(|&position| is_single(position)) {
        let lower = terrace_arith::index_value(rw, bounds[position][0]);
        rw.replace_all_uses(block.argument(rw, position), lower);
    }
    rw.erase_arguments(block, is_single);
    (0..bounds.len()).filter(|&position| !is_single(position)).map(|position| bounds[position]).collect()
}

/// Gives a tensor `argument` the type `exact`, and its users a new cast to the type that it had.
fn refine_argument(argument: Value, exact: Type, rw: &mut Rewriter) -> terrace_tensor::Cast {
    let vague = argument.ty(rw);
    rw.set_type(argument, exact);
    let cast = terrace_tensor::Cast::build(rw, argument, vague);
    rw.replace_uses_if(argument, cast.dest(rw), |each, _| each.user != *cast);
    cast
}
