//! Keeping one op for each constant, at the start of its function.

use std::collections::hash_map::Entry;
use std::iter::successors;

use rustc_hash::FxHashMap;
use terrace_ir::traits::IsolatedFromAbove;
use terrace_ir::{Attr, InsertPoint, Ir, Location, Op, Region, Rewriter, Type};

/// The home region, the dialect, the value and the type of a constant.
type Key = (Region, &'static str, Attr, Type);

/// The constants that have been seen inside one region.
pub(super) struct Constants {
    outermost: Region,
    known: FxHashMap<Key, Op>,
}

impl Constants {
    pub(super) fn new(outermost: Region) -> Self {
        Self { outermost, known: FxHashMap::default() }
    }

    #[inline]
    fn key(&self, op: Op, ir: &Ir) -> Option<Key> {
        let value = op.constant_value(ir)?;
        let is_home = |region: &Region| {
            *region == self.outermost || region.parent_op(ir).is_none_or(|op| op.might_have::<IsolatedFromAbove>(ir))
        };
        let home = successors(op.parent_region(ir), |region| region.parent_region(ir)).find(is_home)?;
        Some((home, op.info(ir).dialect?.name, value, op.result(ir, 0).ty(ir)))
    }

    /// Hoists `op` if it is a new constant, or replaces it if it is a known one. Gives whether it is still there.
    ///
    /// A constant that now stands for another place than its own loses its location.
    #[inline]
    pub(super) fn unique(&mut self, op: Op, rw: &mut Rewriter) -> bool {
        let Some(key) = self.key(op, rw) else { return true };
        match self.known.entry(key) {
            Entry::Occupied(known) => {
                rw.replace(op, *known.get());
                if known.get().location(rw) != Location::UNKNOWN {
                    rw.set_op_location(*known.get(), Location::UNKNOWN);
                }
                false
            }
            Entry::Vacant(slot) => {
                slot.insert(op);
                self.hoist(op, key.0, rw);
                true
            }
        }
    }

    fn hoist(&self, op: Op, home: Region, rw: &mut Rewriter) {
        let Some(entry) = home.entry(rw) else { return };
        let is_known = |prev: Op| self.key(prev, rw).is_some_and(|key| self.known.get(&key) == Some(&prev));
        if op.parent_block(rw) != Some(entry) {
            rw.set_op_location(op, Location::UNKNOWN);
        } else if op.prev(rw).is_none_or(is_known) {
            return;
        }
        rw.move_op(op, InsertPoint::start(rw, entry));
    }
}
