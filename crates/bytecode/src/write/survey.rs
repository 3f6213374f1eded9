//! Finds what some ops refer to, so that the tables can be made before the ops are written.

use rustc_hash::FxHashSet;
use terrace_ir::{HeaderKey, Ir, Location, Name, Op, Type};

use super::numbering::Numbering;
use super::points::as_point;

/// What one part of the IR refers to, in an order that depends on nothing but that part.
#[derive(Default)]
pub(super) struct Survey {
    /// One op for each name with its properties and attributes.
    pub headers: Vec<Op>,
    pub types: Numbering<Type>,
    /// How many entries its [points](super::points) need.
    pub points: usize,
    pub files: Numbering<Name>,
    pub other_locations: Numbering<Location>,
    known_headers: FxHashSet<HeaderKey>,
}

impl Survey {
    /// Notes all of `op` but its regions. `previous` is written just before it, in the same block.
    #[inline]
    pub(super) fn op(&mut self, ir: &Ir, op: Op, previous: Option<Op>) {
        if self.known_headers.insert(op.header_key(ir)) {
            self.headers.push(op);
        }
        if previous.is_none_or(|previous| previous.location(ir) != op.location(ir)) {
            self.location(ir, op.location(ir));
        }
        op.result_types(ir).for_each(|ty| _ = self.types.add(ty));
    }

    /// Notes all that is in the regions of `root`, but not in those of the ops that `is_apart`.
    pub(super) fn body(&mut self, ir: &Ir, root: Op, is_apart: impl Fn(Op) -> bool) {
        let mut walk = root.walk(ir);
        while let Some(op) = walk.next() {
            if op != root {
                self.op(ir, op, op.prev(ir));
            }
            if op.has_regions(ir) && is_apart(op) {
                walk.skip_regions();
            } else if op.has_regions(ir) {
                for argument in op.blocks(ir).flat_map(|block| block.arguments(ir)) {
                    self.types.add(argument.ty(ir));
                    self.location(ir, argument.location(ir));
                }
            }
        }
    }

    #[inline]
    fn location(&mut self, ir: &Ir, location: Location) {
        let Some((file, _)) = as_point(ir, location) else {
            self.other_locations.add(location);
            return;
        };
        self.points += 1;
        if self.files.items.last() != Some(&file) {
            self.files.add(file);
        }
    }
}
