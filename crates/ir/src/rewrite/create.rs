//! Creating and moving ops.

use super::{Change, InsertPoint, OpState, Rewriter};
use crate::spec::{Arity, OpHandle};
use crate::store::{InfoRef, OpId, OpRecord, Run, ValueRecord};
use crate::{Attr, DictAttr, Op, OpName, Region};

impl Rewriter<'_> {
    /// The empty parts of a new `T`, at the current location.
    #[inline]
    pub fn state<T: OpHandle>(&self) -> OpState {
        OpState::new(self, OpName::of::<T>(self), self.location)
    }

    /// Creates an op at the insertion point. Declared regions that `state` lacks are added, empty.
    #[inline]
    pub fn create(&mut self, mut state: OpState) -> Op {
        self.create_with_declared_regions(&mut state)
    }

    pub(crate) fn create_with_declared_regions(&mut self, state: &mut OpState) -> Op {
        let declared = &state.name.info(self.cx).spec.regions;
        for _ in declared.iter().skip(state.regions.len()).filter(|region| region.arity == Arity::One) {
            state.regions.push(self.new_region());
        }
        self.create_as_is(state)
    }

    /// Creates an op with exactly the regions of `state`, even if its definition has others.
    pub fn create_as_is(&mut self, state: &mut OpState) -> Op {
        let cx = self.cx;
        state.complete(cx, state.name.info(cx));
        let attrs = if state.attrs.is_empty() { Attr::EMPTY_DICT } else { DictAttr::get(cx, &state.attrs).into() };
        let ir = &mut *self.ir;
        let record = OpRecord {
            info: InfoRef::new(state.name, ir),
            block: None,
            prev: None,
            next: None,
            order: 0,
            operands: Run::EMPTY,
            results: Run::EMPTY,
            successors: Run::EMPTY,
            first_region: None,
            attrs,
            properties: cx.pack_properties(&state.properties),
            location: state.location,
        };
        let id = ir.store.ops.add(record);
        let (operands, results, successors) = (&*state.operands, &*state.results, &*state.successors);
        let operands = ir.operand_lists().add(id, operands.len(), |values, at| values.id(operands[at].0));
        let successors = ir.successor_lists().add(id, successors.len(), |blocks, at| blocks.id(successors[at].0));
        let results = ir.store.values.add_run(results.len(), |position| ValueRecord {
            ty: results[position],
            first_use: None,
            op: Some(id),
            block: None,
            position: position as u32,
        });
        let record = &mut ir.store.ops[id];
        (record.operands, record.results, record.successors) = (operands, results, successors);
        self.adopt_regions(id, &state.regions);
        self.insert(id, self.point);
        Op::from_id(id, self)
    }

    #[inline]
    fn adopt_regions(&mut self, op: OpId, regions: &[Region]) {
        for region in regions.iter().rev() {
            let id = region.id(self);
            let store = &mut self.ir.store;
            assert!(store.regions[id].op.is_none(), "a new op can only take over detached regions");
            store.regions[id].op = Some(op);
            store.regions[id].next = store.ops[op].first_region.replace(id);
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, op: OpId, point: InsertPoint) {
        let place = match point {
            InsertPoint::Detached => None,
            InsertPoint::Before(next) => next.record(self).block.map(|block| (block, Some(next.0.id))),
            InsertPoint::End(block) => Some((block.id(self), None)),
        };
        if let Some((block, next)) = place {
            self.ir.link_op(op, block, next);
            self.log(|ir| Change::Inserted(Op::from_id(op, ir)));
        }
    }

    /// Moves an op, with all that is inside it. Its handles stay valid.
    pub fn move_op(&mut self, op: impl Into<Op>, to: InsertPoint) {
        let op = op.into();
        if to == InsertPoint::Before(op) {
            return;
        }
        if op.has_regions(self) {
            let new_parent = to.block(self).and_then(|block| block.parent_op(self));
            assert!(!new_parent.is_some_and(|parent| op.contains(self, parent)), "an op cannot move into itself");
        }
        let id = op.id(self);
        self.ir.unlink_op(id);
        self.insert(id, to);
    }
}
