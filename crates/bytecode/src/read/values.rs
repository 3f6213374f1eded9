//! The numbers of values, and the order of their uses.

use rustc_hash::FxHashMap;
use terrace_ir::interfaces::Decoded;
use terrace_ir::{Block, List, Op, Rewriter, Type, Use, Value};

use super::cursor::{Cursor, lookup, out_of_range};

/// The values of the regions that are being read. Each region has the slots after those of the one around it.
#[derive(Default)]
pub(super) struct Values {
    slots: Vec<Option<Value>>,
    /// The slot that operands call 0: the first of the nearest isolated op.
    pub base: usize,
    /// The slot of the next value to be defined.
    next: usize,
    /// The uses of each slot that is still empty, in the order of the file.
    awaited: FxHashMap<usize, List<Use>>,
    /// The positions and slots of such operands of the op that is being read.
    unfilled: Vec<(usize, usize)>,
    /// A detached block, whose argument stands in for those values.
    placeholder: Option<Block>,
    orders: Vec<(Value, UseOrder)>,
}

/// What to go back to at the end of a region.
pub(super) struct Mark {
    slots: usize,
    next: usize,
    orders: usize,
}

/// Where each use of a value goes, counting from the last use in the file.
pub(super) struct UseOrder {
    /// The position of the value among the results or arguments.
    value: u64,
    numbers: List<u64>,
    /// Whether only the uses that move are listed, each as its new place and then its old one.
    is_pairs: bool,
}

impl Values {
    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn enter_region(&mut self, count: usize) -> Mark {
        let mark = Mark { slots: self.slots.len(), next: self.next, orders: self.orders.len() };
        self.next = self.slots.len();
        self.slots.resize(self.next + count, None);
        mark
    }

    pub(super) fn leave_region(&mut self, mark: Mark, rw: &mut Rewriter) -> Decoded<()> {
        if self.next != self.slots.len() {
            return Err("a region defines fewer values than it says".into());
        }
        self.slots.truncate(mark.slots);
        self.next = mark.next;
        self.orders.drain(mark.orders..).try_for_each(|(value, order)| order.apply(value, rw))
    }

    /// The value for operand `position` of the op that is being read.
    #[inline]
    pub(super) fn operand(&mut self, index: u64, position: usize, rw: &mut Rewriter) -> Decoded<Value> {
        Ok(lookup(&self.slots[self.base..], index, "value")?.unwrap_or_else(|| {
            self.unfilled.push((position, self.base + index as usize));
            self.placeholder.get_or_insert_with(|| rw.new_block(&[Type::NONE])).argument(rw, 0)
        }))
    }

    /// Takes note of the op whose operands were just read.
    #[inline]
    pub(super) fn used_by(&mut self, user: Op) {
        for (position, slot) in self.unfilled.drain(..) {
            self.awaited.entry(slot).or_default().push(Use { user, position });
        }
    }

    #[inline]
    pub(super) fn define(&mut self, value: Value, rw: &mut Rewriter) -> Decoded<()> {
        *self.slots.get_mut(self.next).ok_or("a region defines more values than it says")? = Some(value);
        if !self.awaited.is_empty() {
            let uses = self.awaited.remove(&self.next).unwrap_or_default();
            uses.into_iter().for_each(|each| rw.set_operand(each.user, each.position, value));
        }
        self.next += 1;
        Ok(())
    }

    /// Has `orders` applied when the current region ends. They are for some of the values that `value` gives.
    pub(super) fn order_later(&mut self, orders: Vec<UseOrder>, value: impl Fn(usize) -> Value) {
        self.orders.extend(orders.into_iter().map(|order| (value(order.value as usize), order)));
    }

    pub(super) fn finish(self, rw: &mut Rewriter) {
        self.placeholder.into_iter().for_each(|block| rw.erase_block(block));
    }
}

impl UseOrder {
    /// Reads the orders for some of `values` results or arguments.
    pub(super) fn read_all(data: &mut Cursor, values: usize) -> Decoded<Vec<Self>> {
        let count = if values > 1 { data.count()? } else { 1 };
        let mut orders = Vec::new();
        for _ in 0..count {
            let value = if values > 1 { data.number()? } else { 0 };
            if value >= values as u64 {
                return Err(out_of_range("use-list", value));
            }
            let (count, is_pairs) = data.flagged()?;
            orders.push(Self { value, is_pairs, numbers: (0..count).map(|_| data.number()).collect::<Decoded<_>>()? });
        }
        orders.sort_by_key(|order| order.value);
        orders.dedup_by_key(|order| order.value);
        Ok(orders)
    }

    fn apply(self, value: Value, rw: &mut Rewriter) -> Decoded<()> {
        let uses: Vec<Use> = value.uses(rw).collect();
        let ordered = self.arrange(&uses).ok_or("a use-list order does not match the uses of its value")?;
        ordered.into_iter().rev().for_each(|each| rw.move_use_to_front(each));
        Ok(())
    }

    fn arrange<T: Copy>(self, uses: &[T]) -> Option<Vec<T>> {
        let mut places = self.numbers;
        if self.is_pairs {
            let listed = std::mem::replace(&mut places, (0..uses.len() as u64).collect());
            let (pairs, []) = listed.as_chunks() else { return None };
            for &[to, from] in pairs {
                *places.get_mut(usize::try_from(from).ok()?)? = to;
            }
        }
        let mut ordered = (places.len() == uses.len()).then(|| vec![None; uses.len()])?;
        for (&each, place) in uses.iter().zip(places) {
            *ordered.get_mut(usize::try_from(place).ok()?)? = Some(each);
        }
        ordered.into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_give_the_new_place_first() {
        let arrange = |numbers: &[u64]| UseOrder { value: 0, numbers: numbers.into(), is_pairs: true }.arrange(b"abcd");
        assert_eq!(arrange(&[2, 1, 3, 2, 1, 3]).unwrap(), b"adbc");
        assert_eq!(arrange(&[2, 1]), None);
        assert_eq!(arrange(&[0, 0, 1]), None);
    }
}
