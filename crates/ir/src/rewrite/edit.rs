//! Changing ops in place, and replacing them.

use std::ops::Range;

use super::{Change, Rewriter};
use crate::constraints::DenseI32ArrayAttr;
use crate::spec::{AttrKind, Layout};
use crate::store::{Id, OpId, Run, UseRecord, ValueId, ValueRecord};
use crate::{AsValue, Attr, Block, DictAttr, Ir, List, Location, Name, NamedAttr, Op, Type, Use, Value};

/// What can stand in for the results of an op: a value, a list of them, or another op.
pub trait Replacement {
    /// The values.
    fn values(self, ir: &Ir) -> List<Value>;
}

impl<T: AsValue> Replacement for T {
    #[inline]
    fn values(self, ir: &Ir) -> List<Value> {
        List::from_elem(self.as_value(ir), 1)
    }
}

impl Replacement for Op {
    fn values(self, ir: &Ir) -> List<Value> {
        self.results(ir).collect()
    }
}

impl Replacement for &[Value] {
    fn values(self, _: &Ir) -> List<Value> {
        self.into()
    }
}

impl Replacement for List<Value> {
    fn values(self, _: &Ir) -> List<Value> {
        self
    }
}

impl Replacement for Vec<Value> {
    fn values(self, _: &Ir) -> List<Value> {
        self.into()
    }
}

impl Rewriter<'_> {
    /// Makes the users of `op` use `with` instead, and erases it. Gives `Some`, so a pattern can end with it.
    ///
    /// In a graph region, a used result can turn out to stand for itself. Then nothing changes, and it gives `None`.
    #[inline]
    pub fn replace(&mut self, op: impl Into<Op>, with: impl Replacement) -> Option<()> {
        self.replace_with_values(op.into(), &with.values(self))
    }

    fn replace_with_values(&mut self, op: Op, values: &[Value]) -> Option<()> {
        let (name, results) = (op.name(self), op.result_count(self));
        assert!(values.len() == results, "'{}' has {results} results, not {}", name.text(self), values.len());
        if op.results(self).zip(values).any(|(result, &value)| result == value && result.is_used(self)) {
            return None;
        }
        for (position, &value) in values.iter().enumerate() {
            self.replace_all_uses(op.result(self, position), value);
        }
        self.erase(op)
    }

    /// Makes every use of `old` one of `new`.
    pub fn replace_all_uses(&mut self, old: Value, new: Value) {
        let new = new.id(self);
        while let Some(operand) = old.record(self).first_use.filter(|_| old.0.id != new) {
            self.retarget(operand, new);
        }
    }

    /// Makes each use of `old` that is `chosen` one of `new`.
    pub fn replace_uses_if(&mut self, old: Value, new: Value, mut chosen: impl FnMut(Use, &Ir) -> bool) {
        let uses: List<Use> = old.uses(self).filter(|&each| chosen(each, self)).collect();
        for Use { user, position } in uses {
            self.set_operand(user, position, new);
        }
    }

    #[inline]
    fn retarget(&mut self, operand: Id<UseRecord<ValueRecord>>, value: ValueId) {
        self.ir.operand_lists().retarget(operand, value);
        self.modified(self.ir.store.operands[operand].user);
    }

    #[inline]
    fn modified(&mut self, op: OpId) {
        self.ir.touch_op(op);
        self.log(|ir| Change::Modified(Op::from_id(op, ir)));
    }

    /// Makes `first` the first among the uses of its value. The order of uses has no meaning, but rewrites follow it.
    pub fn move_use_to_front(&mut self, first: Use) {
        let Use { user, position } = first;
        let operand = user.record(self).operands.get(position).unwrap_or_else(|| user.lacks(self, "operand", position));
        let value = self.store.operands[operand].target;
        self.ir.operand_lists().retarget(operand, value);
    }

    /// Sets the operand at `position`.
    pub fn set_operand(&mut self, op: impl Into<Op>, position: usize, value: Value) {
        let op = op.into();
        let operand = op.record(self).operands.get(position).unwrap_or_else(|| op.lacks(self, "operand", position));
        let old = self.store.operands[operand].target;
        if old != value.id(self) {
            self.retarget(operand, value.0.id);
            self.log(|ir| Change::Released(Value::from_id(old, ir)));
        }
    }

    /// Sets all operands. Any segment sizes stay as they are.
    pub fn set_operands(&mut self, op: impl Into<Op>, values: &[Value]) {
        let op = op.into();
        if values.len() == op.operand_count(self) {
            return values.iter().enumerate().for_each(|(position, &value)| self.set_operand(op, position, value));
        }
        let id = op.id(self);
        self.release_operands(id);
        self.ir.store.ops[id].operands = self.ir.operand_lists().add(id, values.len(), |all, at| all.id(values[at].0));
        self.modified(id);
    }

    #[inline]
    pub(super) fn release_operands(&mut self, op: OpId) {
        let operands = std::mem::replace(&mut self.ir.store.ops[op].operands, Run::EMPTY);
        for operand in operands.ids() {
            self.log(|ir| Change::Released(Value::from_id(ir.store.operands[operand].target, ir)));
        }
        self.ir.operand_lists().remove(operands);
    }

    /// Sets the operands of the declared group at position `group`.
    pub fn set_operand_group(&mut self, op: impl Into<Op>, group: usize, values: &[Value]) {
        let op = op.into();
        self.splice_operands(op, group, op.operand_range(self, group), values);
    }

    /// Puts `values` in place of the operands in `range`, which lie in the declared group at position `group`.
    pub fn splice_operands(&mut self, op: Op, group: usize, range: Range<usize>, values: &[Value]) {
        if values.len() == range.len() {
            return range.zip(values).for_each(|(position, &value)| self.set_operand(op, position, value));
        }
        let growth = values.len() as i32 - range.len() as i32;
        let mut operands: Vec<Value> = op.operands(self).collect();
        operands.splice(range, values.iter().copied());
        self.set_operands(op, &operands);
        if let Layout::Segmented(position) = op.info(self).operand_layout {
            self.resize_segment(op, position, group, growth);
        }
    }

    /// Adds `growth` to one of the sizes that the property at `position` lists.
    fn resize_segment(&mut self, op: Op, position: usize, segment: usize, growth: i32) {
        let sizes = op.property(self, position).expect("an op with segments has their sizes");
        let mut sizes = DenseI32ArrayAttr::read(sizes, self);
        sizes[segment] += growth;
        self.set_property(op, position, Some(DenseI32ArrayAttr::make(&sizes, self)));
    }

    /// Sets the successor at `position`.
    pub fn set_successor(&mut self, op: impl Into<Op>, position: usize, block: Block) {
        let op = op.into();
        let edge = op.record(self).successors.get(position).unwrap_or_else(|| op.lacks(self, "successor", position));
        let block = block.id(self);
        self.ir.successor_lists().retarget(edge, block);
        self.modified(op.0.id);
    }

    /// Makes every branch to `old` one to `new`.
    pub fn replace_all_block_uses(&mut self, old: Block, new: Block) {
        for edge in old.uses(self).collect::<List<_>>() {
            self.set_successor(edge.user, edge.position, new);
        }
    }

    /// Sets or clears the property at `position`.
    pub fn set_property(&mut self, op: impl Into<Op>, position: usize, value: Option<Attr>) {
        let op = op.into();
        let mut properties: List<_> = op.properties(self).collect();
        if std::mem::replace(&mut properties[position], value) != value {
            let packed = self.pack_properties(&properties);
            self.ir.edit_op(op.0.id, |record| record.properties = packed);
            self.log(|_| Change::Modified(op));
        }
    }

    /// Sets or removes the property called `name` or, if there is none, the discardable attribute.
    pub fn set_attr(&mut self, op: impl Into<Op>, name: Name, value: Option<Attr>) {
        let op = op.into();
        if let Some(position) = op.info(self).property_position(name) {
            return self.set_property(op, position, value);
        }
        let others = op.discardable_attrs(self).iter().copied().filter(|attr| attr.name != name);
        let attrs: List<_> = others.chain(value.map(|value| NamedAttr { name, value })).collect();
        self.set_discardable_attrs(op, &attrs);
    }

    /// Sets all discardable attributes.
    pub fn set_discardable_attrs(&mut self, op: impl Into<Op>, attrs: &[NamedAttr]) {
        let (op, attrs) = (op.into(), Attr::from(DictAttr::get(self, attrs)));
        if op.record(self).attrs != attrs {
            self.ir.edit_op(op.0.id, |record| record.attrs = attrs);
            self.log(|_| Change::Modified(op));
        }
    }

    /// Gives `to` the discardable attributes of `from`.
    pub fn copy_discardable_attrs(&mut self, from: impl Into<Op>, to: impl Into<Op>) {
        let attrs: List<_> = from.into().discardable_attrs(self).into();
        self.set_discardable_attrs(to, &attrs);
    }

    /// Sets where an op came from.
    pub fn set_op_location(&mut self, op: impl Into<Op>, location: Location) {
        let id = op.into().id(self);
        self.ir.store.ops[id].location = location;
        self.ir.version += 1;
    }

    /// Sets the type of a value.
    pub fn set_type(&mut self, value: Value, ty: Type) {
        let id = value.id(self);
        let record = &mut self.ir.store.values[id];
        record.ty = ty;
        match (record.op, record.block) {
            (Some(op), _) => self.modified(op),
            (_, block) => self.ir.touch(block),
        }
    }
}
