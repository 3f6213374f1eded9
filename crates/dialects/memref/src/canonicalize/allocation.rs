//! Canonical forms of allocations and their scopes.

use terrace_ir::prelude::*;

use super::replace_with_cast;
use crate::*;

macro_rules! with_constant_sizes {
    ($($name:ident: $op:ty),*) => {$(
        /// alloc(%c4) : memref<?xf32>  =>  cast(alloc() : memref<4xf32>)
        pub(crate) fn $name(op: $op, rw: &mut Rewriter) -> Option<()> {
            let ty = type_of(op.memref(rw), rw);
            let (shape, sizes) = fold_dynamic_sizes(rw, ty.shape(rw), &op.dynamic_sizes(rw))?;
            let refined = <$op>::build(rw, &sizes, &op.symbol_operands(rw), ty.with_shape(rw, &shape));
            refined.set_alignment(rw, op.alignment(rw));
            replace_with_cast(op, rw, refined)
        }
    )*};
}

with_constant_sizes!(alloc_with_constant_sizes: Alloc, alloca_with_constant_sizes: Alloca);

/// A buffer that is only stored into and freed  =>  nothing
pub(crate) fn erase_unread(op: impl AsValue + Into<Op>, rw: &mut Rewriter) -> Option<()> {
    let buffer = op.as_value(rw);
    let ignores = |user: Op| user.is::<Dealloc>(rw) || user.cast::<Store>(rw).is_some_and(|it| it.value(rw) != buffer);
    if !buffer.users(rw).all(ignores) {
        return None;
    }
    for user in buffer.users(rw).collect::<List<_>>() {
        rw.erase(user);
    }
    rw.erase(op)
}

/// Whether `op` itself allocates on the stack, or `None` if that is not known.
fn allocates_on_stack(op: Op, ir: &Ir) -> Option<bool> {
    Some(op.own_effects(ir)?.iter().any(|effect| effect.kind == EffectKind::AllocateOnStack))
}

/// The ops whose stack allocations would end with `scope`, without those in the regions of ops that are `opaque`.
fn scoped_ops(scope: AllocaScope, ir: &Ir, opaque: impl Fn(Op) -> bool) -> impl Iterator<Item = Op> {
    let mut walk = scope.walk(ir);
    walk.next();
    std::iter::from_fn(move || {
        let op = walk.next()?;
        if op.has::<AutomaticAllocationScope>(ir) || opaque(op) {
            walk.skip_regions();
        }
        Some(op)
    })
}

/// Whether only a terminator runs between the end of `op` and the end of its region.
fn ends_its_region(op: Op, ir: &Ir) -> bool {
    let terminator = op.parent_region(ir).and_then(|region| region.single_block(ir)?.terminator(ir));
    terminator.is_some() && op.next(ir) == terminator
}

/// alloca_scope { body }  =>  body, if it allocates nothing or the scope around it ends right after it
pub(crate) fn inline_scope(op: AllocaScope, rw: &mut Rewriter) -> Option<()> {
    let ends_with_parent = op.parent_op(rw)?.has::<AutomaticAllocationScope>(rw) && ends_its_region(*op, rw);
    if !ends_with_parent && scoped_ops(op, rw, |_| false).any(|inner| allocates_on_stack(inner, rw) != Some(false)) {
        return None;
    }
    let body = op.body(rw).entry(rw)?;
    let terminator = body.last_op(rw)?;
    let results: List<Value> = terminator.operands(rw).collect();
    rw.erase(terminator);
    rw.inline_block(body, InsertPoint::Before(*op), &[]);
    rw.replace(op, results)
}

/// outer { alloca_scope { alloca } }  =>  alloca; outer { alloca_scope { } }, if the next scope ends right after it
pub(crate) fn hoist_from_scope(op: AllocaScope, rw: &mut Rewriter) -> Option<()> {
    let is_scope = |op: Op| op.has::<AutomaticAllocationScope>(rw);
    let mut outermost = *op;
    loop {
        let parent = outermost.parent_op(rw).filter(|_| ends_its_region(outermost, rw))?;
        if is_scope(parent) {
            break;
        }
        outermost = Some(parent).filter(|parent| !parent.has::<IsolatedFromAbove>(rw))?;
    }
    if outermost == *op {
        return None;
    }
    // The buffers of several iterations of a loop may be live at once.
    let keeps_its_buffers = |op: Op| op.has::<IsolatedFromAbove>(rw) || op.interface::<dyn LoopLike>(rw).is_some();
    let can_move = |inner: &Op| {
        allocates_on_stack(*inner, rw) == Some(true)
            && !inner.operands(rw).any(|it| it.is_defined_inside(rw, outermost))
    };
    let allocations: List<Op> = scoped_ops(op, rw, keeps_its_buffers).filter(can_move).collect();
    allocations.iter().for_each(|&allocation| rw.move_op(allocation, InsertPoint::Before(outermost)));
    (!allocations.is_empty()).then_some(())
}
