//! Ops, blocks and regions.

use std::cmp::Reverse;
use std::mem::{replace, take};

use rustc_hash::FxHashMap;
use terrace_ir::traits::IsolatedFromAbove;
use terrace_ir::{Block, Ir, List, Location, Op, Region, Result, SideTable, Use, Value};

use super::points::Points;
use super::sink::Emit;
use super::tables::Tables;
use crate::format::{has, section, since};

/// For some of a list of values, where each use stands, counting from the last use in the file.
type UseOrders = Vec<(usize, List<usize>)>;

pub(super) struct OpWriter<'a> {
    ir: &'a Ir,
    tables: &'a Tables,
    pub points: Points,
    /// The regions of the isolated ops that were encoded apart.
    bodies: FxHashMap<Op, Vec<u8>>,
    out: Vec<u8>,
    /// The values of each region have the numbers after those of the one around it.
    values: SideTable<Value, u32>,
    next_value: u32,
    /// The number that operands call 0: the first in the nearest isolated op.
    base: u32,
    blocks: SideTable<Block, u32>,
    /// The order in the file of the ops in one isolated op.
    ranks: SideTable<Op, u32>,
}

impl<'a> OpWriter<'a> {
    pub(super) fn new(ir: &'a Ir, tables: &'a Tables, first_point: usize) -> Self {
        let (bodies, out, values, blocks, ranks) = Default::default();
        let points = Points::starting_at(first_point);
        Self { ir, tables, points, bodies, out, values, next_value: 0, base: 0, blocks, ranks }
    }

    /// A block that holds only `root`.
    pub(super) fn top_level(&mut self, root: Op, bodies: FxHashMap<Op, Vec<u8>>) -> Result<Vec<u8>> {
        self.bodies = bodies;
        self.out.flagged(1, false);
        let location = self.location(root.location(self.ir));
        self.op(root, location, true).map(|()| take(&mut self.out))
    }

    /// The regions of an op that uses no value from around it.
    pub(super) fn isolated_body(&mut self, op: Op) -> Result<Vec<u8>> {
        if let Some(body) = self.bodies.remove(&op) {
            return Ok(body);
        }
        if self.tables.version >= since::USE_ORDERS {
            self.rank_ops(op);
        }
        let outer = (take(&mut self.out), replace(&mut self.base, self.next_value));
        self.regions(op)?;
        self.base = outer.1;
        Ok(replace(&mut self.out, outer.0))
    }

    fn rank_ops(&mut self, root: Op) {
        let (mut walk, mut rank) = (root.walk(self.ir), 0);
        walk.next();
        while let Some(op) = walk.next() {
            self.ranks.insert(op, rank);
            rank += 1;
            if op.has::<IsolatedFromAbove>(self.ir) {
                walk.skip_regions();
            }
        }
    }

    #[inline]
    fn location(&mut self, location: Location) -> usize {
        self.points.index(self.ir, self.tables, location)
    }

    fn ops(&mut self, block: Block) -> Result<()> {
        let mut previous = None;
        for op in block.ops(self.ir) {
            let location = op.location(self.ir);
            let index = match previous {
                Some((same, index)) if same == location => index,
                _ => previous.insert((location, self.location(location))).1,
            };
            self.op(op, index, false)?;
        }
        Ok(())
    }

    fn op(&mut self, op: Op, location: usize, is_root: bool) -> Result<()> {
        let ir = self.ir;
        let header = self.tables.headers[&op.header_key(ir)];
        let (results, operands, successors) = (op.result_types(ir), op.operands(ir), op.successors(ir));
        let orders = if is_root { Vec::new() } else { self.use_orders(op.results(ir)) };
        let parts = [
            (has::ATTRS, header.attrs.is_some()),
            (has::PROPERTIES, header.properties.is_some()),
            (has::RESULTS, results.len() > 0),
            (has::OPERANDS, operands.len() > 0),
            (has::SUCCESSORS, successors.len() > 0),
            (has::USE_ORDERS, !orders.is_empty()),
            (has::REGIONS, op.has_regions(ir)),
        ];
        self.out.index(header.name);
        self.out.push(parts.iter().fold(0, |mask, &(bit, is_set)| if is_set { mask | bit } else { mask }));
        self.out.index(location);
        header.attrs.into_iter().chain(header.properties).for_each(|index| self.out.index(index));

        let from_outside = || op.error(ir, "refers to a value or a block outside what is written");
        self.count_if_any(results.len());
        results.for_each(|ty| self.out.index(self.tables.types.of(&ty)));
        self.count_if_any(operands.len());
        for operand in operands {
            let number = self.values.get(operand).and_then(|number| number.checked_sub(self.base));
            self.out.number(number.ok_or_else(from_outside)?.into());
        }
        self.count_if_any(successors.len());
        for successor in successors {
            self.out.number(self.blocks.get(successor).ok_or_else(from_outside)?.into());
        }
        self.write_use_orders(orders, op.result_count(ir));
        if op.has_regions(ir) { self.body(op, is_root || op.has::<IsolatedFromAbove>(ir)) } else { Ok(()) }
    }

    #[inline]
    fn count_if_any(&mut self, count: usize) {
        if count > 0 {
            self.out.index(count);
        }
    }

    fn body(&mut self, op: Op, is_isolated: bool) -> Result<()> {
        self.out.flagged(op.regions(self.ir).count(), is_isolated);
        if !is_isolated {
            return self.regions(op);
        }
        let body = self.isolated_body(op)?;
        if self.tables.version >= since::REGION_SECTIONS {
            self.out.push(section::IR);
            self.out.index(body.len());
        }
        self.out.extend_from_slice(&body);
        Ok(())
    }

    fn regions(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        ir.with_stack(|| op.regions(ir).try_for_each(|region| self.region(region)))
    }

    fn region(&mut self, region: Region) -> Result<()> {
        let (ir, first, mut block_count) = (self.ir, self.next_value, 0);
        for block in region.blocks(ir) {
            self.blocks.insert(block, block_count);
            block_count += 1;
            block.arguments(ir).chain(block.ops(ir).flat_map(|op| op.results(ir))).for_each(|value| {
                self.values.insert(value, self.next_value);
                self.next_value += 1;
            });
        }
        self.out.number(block_count.into());
        if block_count > 0 {
            self.out.number((self.next_value - first).into());
        }
        for block in region.blocks(ir) {
            self.out.flagged(block.op_count(ir), block.argument_count(ir) > 0);
            if block.argument_count(ir) > 0 {
                self.arguments(block);
            }
            self.ops(block)?;
        }
        self.next_value = first;
        Ok(())
    }

    fn arguments(&mut self, block: Block) {
        let (ir, version) = (self.ir, self.tables.version);
        let may_omit_location = version >= since::OPTIONAL_ARGUMENT_LOCATIONS;
        self.out.index(block.argument_count(ir));
        for argument in block.arguments(ir) {
            let location = argument.location(ir);
            let has_location = location != Location::UNKNOWN || !may_omit_location;
            self.out.flagged_if(may_omit_location, self.tables.types.of(&argument.ty(ir)), has_location);
            if has_location {
                let index = self.location(location);
                self.out.index(index);
            }
        }
        if version >= since::USE_ORDERS {
            let orders = self.use_orders(block.arguments(ir));
            self.out.push(if orders.is_empty() { 0 } else { has::USE_ORDERS });
            self.write_use_orders(orders, block.argument_count(ir));
        }
    }

    /// The orders of those of `values` whose uses do not run from the last in the file to the first.
    #[inline]
    fn use_orders(&self, values: impl Iterator<Item = Value>) -> UseOrders {
        let mut orders = Vec::new();
        for (position, value) in values.enumerate().take_while(|_| self.tables.version >= since::USE_ORDERS) {
            let keys = value.uses(self.ir).map(|Use { user, position }| Reverse((self.ranks.get(user), position)));
            if !value.has_one_use(self.ir) && !keys.clone().is_sorted() {
                let mut places: List<_> = keys.zip(0..).collect();
                places.sort_unstable();
                orders.push((position, places.into_iter().map(|(_, place)| place).collect()));
            }
        }
        orders
    }

    #[inline]
    fn write_use_orders(&mut self, orders: UseOrders, values: usize) {
        if values > 1 {
            self.count_if_any(orders.len());
        }
        for (position, places) in orders {
            if values > 1 {
                self.out.index(position);
            }
            self.out.flagged(places.len(), false);
            places.into_iter().for_each(|place| self.out.index(place));
        }
    }
}
