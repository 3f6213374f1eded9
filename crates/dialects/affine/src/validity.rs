//! Which values may be the dimensions and symbols of a map.

use rustc_hash::FxHashSet;
use terrace_ir::prelude::*;
use terrace_memref::{Alloc, Cast, SubView, View};

use crate::{AffineAccess, Apply, DelinearizeIndex, For, LinearizeIndex, MapApplication, Parallel};

/// What a map takes a value as.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Role {
    /// An affine function of induction variables and symbols.
    Dim,
    /// An index that does not change within its [scope](affine_scope).
    Symbol,
}

/// The region around `op` that belongs to the nearest [`AffineScope`].
pub fn affine_scope(op: Op, ir: &Ir) -> Option<Region> {
    let mut regions = std::iter::successors(op.parent_region(ir), |region| region.parent_region(ir));
    regions.find(|&region| is_scope(region, ir))
}

fn is_scope(region: Region, ir: &Ir) -> bool {
    region.parent_op(ir).is_some_and(|op| op.has::<AffineScope>(ir))
}

/// Whether `value` is the counter of an `affine.for` or an `affine.parallel`.
pub fn is_induction_variable(value: Value, ir: &Ir) -> bool {
    For::counted_by(value, ir).is_some() || loop_of::<Parallel>(value, ir).is_some()
}

fn loop_of<T: OpHandle>(argument: Value, ir: &Ir) -> Option<T> {
    argument.argument_of(ir)?.parent_op(ir)?.cast(ir)
}

impl For {
    /// The loop whose induction variable is `value`.
    pub fn counted_by(value: Value, ir: &Ir) -> Option<Self> {
        loop_of(value, ir).filter(|_| value.position(ir) == 0)
    }
}

impl Role {
    /// The role of the input of `map` at `position`.
    pub fn of_input(map: &AffineMap, position: usize) -> Self {
        if position < map.dim_count() { Self::Dim } else { Self::Symbol }
    }

    /// Whether `value` may have this role in `scope`.
    pub fn suits(self, value: Value, scope: Option<Region>, ir: &Ir) -> bool {
        Search::new(ir, scope).run(self, value, usize::MAX) == Some(true)
    }

    /// Like [`suits`](Self::suits), for the verifier of `user`. It leaves to the verifiers of earlier ops what those
    /// check anyway, so that a long chain of values is not followed anew from each of its links.
    pub(crate) fn suits_use(self, value: Value, user: Op, scope: Option<Region>, ir: &Ir) -> bool {
        Search { verifies: Some(user), ..Search::new(ir, scope) }.run(self, value, usize::MAX) == Some(true)
    }

    /// Whether `value` may have this role in the scope in which it is defined, if a few steps show that.
    pub(crate) fn plainly_suits(self, value: Value, ir: &Ir) -> Option<bool> {
        const STEPS: usize = 128;
        let scope = match value.defining_op(ir) {
            Some(op) => affine_scope(op, ir),
            None => value.parent_region(ir).filter(|&region| is_scope(region, ir)),
        };
        Search::new(ir, scope).run(self, value, STEPS)
    }

    /// Whether `value` plainly may be a dimension, but not a symbol.
    pub(crate) fn is_only_dim(value: Value, ir: &Ir) -> bool {
        Self::Symbol.plainly_suits(value, ir) == Some(false) && Self::Dim.plainly_suits(value, ir) == Some(true)
    }
}

/// Follows a value back to those that it is computed from, all of which must suit a role in turn.
struct Search<'a> {
    ir: &'a Ir,
    scope: Option<Region>,
    pending: List<(Role, Value)>,
    seen: FxHashSet<(Role, Value)>,
    verifies: Option<Op>,
}

impl<'a> Search<'a> {
    /// Most searches end within this many steps, and are quicker if they remember nothing.
    const SHORT: usize = 16;

    fn new(ir: &'a Ir, scope: Option<Region>) -> Self {
        Self { ir, scope, pending: List::new(), seen: FxHashSet::default(), verifies: None }
    }

    /// Gives nothing if `steps` do not decide it.
    fn run(mut self, role: Role, value: Value, steps: usize) -> Option<bool> {
        self.pending.push((role, value));
        for step in 0..steps {
            let Some((role, value)) = self.pending.pop() else { return Some(true) };
            let is_settled =
                step > Self::SHORT && (!self.seen.insert((role, value)) || self.is_checked_earlier(role, value));
            if !is_settled && !self.step(role, value) {
                return Some(false);
            }
        }
        None
    }

    /// Whether `value` suits `role`, provided that all that this adds to `pending` does.
    fn step(&mut self, role: Role, value: Value) -> bool {
        let ir = self.ir;
        if !value.ty(ir).is_index() {
            return false;
        }
        if self.is_outside_loops(value) {
            return true;
        }
        let Some(op) = value.defining_op(ir) else { return role == Role::Dim && is_induction_variable(value, ir) };
        let is_affine = op.is::<Apply>(ir) || op.is::<DelinearizeIndex>(ir) || op.is::<LinearizeIndex>(ir);
        if is_affine || (op.operand_types(ir).all(Type::is_index) && (op.has::<ConstantLike>(ir) || op.is_pure(ir))) {
            let role = if is_affine { role } else { Role::Symbol };
            self.pending.extend(op.operands(ir).map(|operand| (role, operand)));
            return true;
        }
        let Some(size) = op.interface::<dyn DimLike>(ir).and_then(|dim| measured_size(dim, ir)) else { return false };
        self.pending.extend(size.value().map(|size| (Role::Symbol, size)));
        true
    }

    /// Whether `value` is defined directly in the scope, or outside it.
    fn is_outside_loops(&self, value: Value) -> bool {
        let ir = self.ir;
        let Some(home) = value.parent_region(ir) else { return false };
        let outer =
            |region: &Region| region.parent_op(ir).filter(|op| !op.has::<IsolatedFromAbove>(ir))?.parent_region(ir);
        std::iter::successors(self.scope, outer).any(|region| region == home)
    }

    /// Whether an access earlier in the block of the op that is verified takes `value` in `role`.
    fn is_checked_earlier(&self, role: Role, value: Value) -> bool {
        const USERS_TO_SCAN: usize = 8;
        let (ir, Some(verified)) = (self.ir, self.verifies) else { return false };
        value.users(ir).take(USERS_TO_SCAN).any(|user| {
            let is_earlier = user.parent_block(ir) == verified.parent_block(ir) && user.is_before(ir, verified);
            let access = user.interface::<dyn AffineAccess>(ir).and(user.interface::<dyn MapApplication>(ir));
            access
                .filter(|_| is_earlier)
                .is_some_and(|access| access.applied(ir).inputs().any(|it| it == (role, value)))
        })
    }
}

/// What decides the result of `dim`: the value that a buffer was given as its size, or any number if that is fixed.
fn measured_size(dim: Dyn<dyn DimLike>, ir: &Ir) -> Option<Mixed> {
    /// It ends a cycle of casts.
    const CASTS: usize = 64;
    if dim.shaped_value(ir).parent_region(ir).is_some_and(|region| is_scope(region, ir)) {
        return Some(Mixed::Static(DYNAMIC));
    }
    let position = dim.known_dimension(ir)?;
    let sources = std::iter::successors(Some(dim.shaped_value(ir)), |it| Some(it.defining::<Cast>(ir)?.source(ir)));
    let buffer = sources.take(CASTS).take_while(|it| it.ty(ir).is::<MemRefType>(ir)).last()?;
    let (op, shape) = (buffer.defining_op(ir)?, buffer.shape(ir));
    let alloc_sizes = || op.cast::<Alloc>(ir).map(|alloc| alloc.dynamic_sizes(ir));
    let view_sizes = || op.cast::<View>(ir).map(|view| view.sizes(ir));
    let sizes = alloc_sizes().or_else(view_sizes).or_else(|| Some(op.cast::<SubView>(ir)?.sizes(ir)))?;
    Mixed::join(shape, &sizes).get(position).copied()
}
