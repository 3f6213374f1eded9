//! Ops, blocks and regions.

use std::mem::replace;

use terrace_ir::interfaces::Decoded;
use terrace_ir::{Attr, Block, DictAttr, InsertPoint, List, Location, Op, OpState, Region, Rewriter, limits};

use super::cursor::{Cursor, lookup};
use super::decoder::Decoder;
use super::file::OpKind;
use super::tables::{LatestFile, Tables};
use super::values::{UseOrder, Values};
use crate::format::{has, section, since};
use crate::properties::current_name;

/// The regions of an isolated op, which can be read apart from the rest.
pub(super) struct Body<'a> {
    pub op: Op,
    pub data: Cursor<'a>,
    regions: usize,
    depth: usize,
}

pub(super) struct OpReader<'r, 'w, 'a> {
    rw: &'r mut Rewriter<'w>,
    tables: &'a Tables<'a>,
    version: u64,
    data: Cursor<'a>,
    values: Values,
    latest_file: LatestFile,
    depth: usize,
    /// How many more regions, blocks and values there can be. Each takes a byte, but is counted before it is read.
    allowance: u64,
    /// Bodies of fewer bytes than this are left for later.
    largest_deferred: usize,
    deferred: Vec<Body<'a>>,
}

impl<'r, 'w, 'a> OpReader<'r, 'w, 'a> {
    pub(super) fn new(rw: &'r mut Rewriter<'w>, tables: &'a Tables<'a>, largest_deferred: usize) -> Self {
        Self {
            rw,
            tables,
            version: tables.file.version,
            data: Cursor::default(),
            values: Values::default(),
            latest_file: None,
            depth: 0,
            allowance: 0,
            largest_deferred,
            deferred: Vec::new(),
        }
    }

    /// Reads the outermost ops to the insertion point, and gives the bodies that are left for later.
    pub(super) fn top_level(mut self, data: Cursor<'a>) -> Decoded<Vec<Body<'a>>> {
        (self.data, self.allowance) = (data, data.rest().len() as u64);
        let (count, false) = self.data.flagged()? else { return Err("the top level has arguments".into()) };
        let point = self.rw.insert_point();
        (0..count).try_for_each(|_| self.op(point, &[]))?;
        self.data.finish("the operations")?;
        self.values.finish(self.rw);
        Ok(self.deferred)
    }

    /// Reads the regions of `bodies` into new ones.
    pub(super) fn detached_regions(mut self, bodies: &[Body<'a>]) -> Decoded<Vec<Region>> {
        let mut regions = Vec::new();
        for body in bodies {
            (self.depth, self.allowance) = (body.depth, body.data.rest().len() as u64);
            let first = regions.len();
            regions.extend((0..body.regions).map(|_| self.rw.new_region()));
            self.section(body.data, &regions[first..])?;
        }
        self.values.finish(self.rw);
        Ok(regions)
    }

    #[inline]
    fn allow(&mut self, count: u64) -> Decoded<usize> {
        self.allowance = self.allowance.checked_sub(count).ok_or("a count is larger than the file can hold")?;
        Ok(count as usize)
    }

    #[inline]
    fn location(&mut self) -> Decoded<Location> {
        self.tables.location(self.data.number()?, &mut self.latest_file)
    }

    /// Reads how many of some part an op has.
    #[inline]
    fn count_if(&mut self, mask: u8, part: u8) -> Decoded<usize> {
        if mask & part == 0 { Ok(0) } else { self.data.count() }
    }

    fn op(&mut self, point: InsertPoint, blocks: &[Block]) -> Decoded<()> {
        let tables = self.tables;
        let kind = lookup(&tables.file.op_kinds, self.data.number()?, "operation name")?;
        let mask = self.data.byte()?;
        let mut state = OpState::new(tables.file.cx, kind.name, self.location()?);
        let attrs = if mask & has::ATTRS == 0 { None } else { Some(tables.attr(self.data.number()?)?) };
        if mask & has::PROPERTIES != 0 {
            self.properties(kind, &mut state)?;
        }
        if let Some(attrs) = attrs {
            self.set_attrs(attrs, &mut state)?;
        }
        for _ in 0..self.count_if(mask, has::RESULTS)? {
            state.results.push(tables.ty(self.data.number()?)?);
        }
        for position in 0..self.count_if(mask, has::OPERANDS)? {
            state.operands.push(self.values.operand(self.data.number()?, position, self.rw)?);
        }
        for _ in 0..self.count_if(mask, has::SUCCESSORS)? {
            state.successors.push(*lookup(blocks, self.data.number()?, "successor")?);
        }
        let has_orders = mask & has::USE_ORDERS != 0 && self.version >= since::USE_ORDERS;
        let orders = has_orders.then(|| UseOrder::read_all(&mut self.data, state.results.len())).transpose()?;
        let (regions, is_isolated) = if mask & has::REGIONS == 0 { (0, false) } else { self.data.flagged()? };
        for _ in 0..self.allow(regions)? {
            state.regions.push(self.rw.new_region());
        }

        self.rw.set_insert_point(point);
        let op = self.rw.create_as_is(&mut state);
        self.values.used_by(op);
        // Values at the top level have no numbers.
        for position in 0..if self.depth == 0 { 0 } else { state.results.len() } {
            self.values.define(op.result(self.rw, position), self.rw)?;
        }
        if let Some(orders) = orders {
            self.values.order_later(orders, |position| op.result(self.rw, position));
        }
        if state.regions.is_empty() { Ok(()) } else { self.body(op, &state.regions, is_isolated) }
    }

    fn properties(&mut self, kind: &OpKind, state: &mut OpState) -> Decoded<()> {
        let (cx, data) = (self.rw.cx(), *lookup(&self.tables.file.properties, self.data.number()?, "properties")?);
        let mut decoder = Decoder { data, source: self.tables };
        match (kind.was_registered, kind.name.info(cx).is_registered()) {
            (true, false) => {
                return Err(format!("the properties of '{}' cannot be read without its dialect", kind.name.text(cx)));
            }
            (false, true) => self.set_attrs(self.tables.attr(decoder.data.number()?)?, state)?,
            _ => kind.properties.read(&mut decoder, cx, &mut state.properties)?,
        }
        decoder.data.finish("the properties of an op")
    }

    /// Sets the properties that `dict` names, and makes discardable attributes of the rest.
    fn set_attrs(&self, dict: Attr, state: &mut OpState) -> Decoded<()> {
        let cx = self.rw.cx();
        let info = state.name.info(cx);
        for &entry in dict.cast::<DictAttr>(cx).ok_or("the attributes of an op are no dictionary")?.entries(cx) {
            let named =
                info.property_position(entry.name).or_else(|| info.property_position(current_name(cx, entry.name)?));
            match named.filter(|&position| !info.is_namesake(cx, position, entry.value)) {
                Some(position) => state.properties[position] = Some(entry.value),
                None => state.attrs.push(entry),
            }
        }
        Ok(())
    }

    fn body(&mut self, op: Op, regions: &[Region], is_isolated: bool) -> Decoded<()> {
        if !is_isolated {
            return self.regions(regions);
        }
        if self.version < since::REGION_SECTIONS {
            return self.isolated_regions(regions);
        }
        let data = self.data.nested_section(section::IR)?;
        if data.rest().len() >= self.largest_deferred {
            return self.section(data, regions);
        }
        self.deferred.push(Body { op, data, regions: regions.len(), depth: self.depth });
        Ok(())
    }

    fn section(&mut self, data: Cursor<'a>, regions: &[Region]) -> Decoded<()> {
        let outer = replace(&mut self.data, data);
        self.isolated_regions(regions)?;
        replace(&mut self.data, outer).finish("the regions of an op")
    }

    fn isolated_regions(&mut self, regions: &[Region]) -> Decoded<()> {
        let base = self.values.len();
        let outer = replace(&mut self.values.base, base);
        self.regions(regions)?;
        self.values.base = outer;
        Ok(())
    }

    fn regions(&mut self, regions: &[Region]) -> Decoded<()> {
        // Text may leave out the module at its top.
        if self.depth > limits::REGION_DEPTH {
            return Err(format!("regions can be nested at most {} deep", limits::REGION_DEPTH));
        }
        self.depth += 1;
        self.rw.cx().with_stack(|| regions.iter().try_for_each(|&region| self.region(region)))?;
        self.depth -= 1;
        Ok(())
    }

    fn region(&mut self, region: Region) -> Decoded<()> {
        let block_count = self.data.number()?;
        if block_count == 0 {
            return Ok(());
        }
        let value_count = self.data.number().and_then(|count| self.allow(count))?;
        let blocks: List<Block> = (0..self.allow(block_count)?).map(|_| self.rw.append_block(region, &[])).collect();
        let mark = self.values.enter_region(value_count);
        for &block in &blocks {
            let (op_count, has_arguments) = self.data.flagged()?;
            if has_arguments {
                self.arguments(block)?;
            }
            (0..op_count).try_for_each(|_| self.op(InsertPoint::End(block), &blocks))?;
        }
        self.values.leave_region(mark, self.rw)
    }

    fn arguments(&mut self, block: Block) -> Decoded<()> {
        let count = self.data.count()?;
        for _ in 0..count {
            let (ty, has_location) = self.data.flagged_if(self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS)?;
            let location = if has_location == Some(false) { Location::UNKNOWN } else { self.location()? };
            let argument = self.rw.add_argument(block, self.tables.ty(ty)?, location);
            self.values.define(argument, self.rw)?;
        }
        if self.version >= since::USE_ORDERS && self.data.byte()? != 0 {
            let orders = UseOrder::read_all(&mut self.data, count)?;
            self.values.order_later(orders, |position| block.argument(self.rw, position));
        }
        Ok(())
    }
}
