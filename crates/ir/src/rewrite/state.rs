//! The parts of an op that does not exist yet.

use std::ops::Range;

use crate::constraints::DenseI32ArrayAttr;
use crate::spec::{AttrKind, Layout, OpInfo, OperandKey, PropertyKey};
use crate::{Attr, Block, Context, Ir, List, Location, Name, NamedAttr, Op, OpName, Region, Type, Value};

/// What [`Rewriter::create`](crate::Rewriter::create) makes an op from. A usual one needs no allocation.
#[derive(Clone, Debug)]
pub struct OpState {
    /// The op's name.
    pub name: OpName,
    /// Where it comes from.
    pub location: Location,
    /// The operands of all groups.
    pub operands: List<Value>,
    /// The size of each group of operands that was added as one.
    pub operand_groups: List<i32>,
    /// The result types of all groups.
    pub results: List<Type>,
    /// The size of each group of results that was added as one.
    pub result_groups: List<i32>,
    /// One entry for each declared property. An unregistered op has one, for all that it holds.
    pub properties: List<Option<Attr>>,
    /// The discardable attributes, in any order.
    pub attrs: Vec<NamedAttr>,
    /// Detached regions, which the op takes over.
    pub regions: List<Region>,
    /// The blocks that it may branch to.
    pub successors: List<Block>,
}

impl OpState {
    /// An op with nothing in it.
    #[inline]
    pub fn new(cx: &Context, name: OpName, location: Location) -> Self {
        Self {
            name,
            location,
            operands: List::new(),
            operand_groups: List::new(),
            results: List::new(),
            result_groups: List::new(),
            properties: List::from_elem(None, name.info(cx).property_count()),
            attrs: Vec::new(),
            regions: List::new(),
            successors: List::new(),
        }
    }

    /// All that `op` is made of, but for its regions.
    pub fn of(op: Op, ir: &Ir) -> Self {
        Self {
            operands: op.operands(ir).collect(),
            results: op.result_types(ir).collect(),
            properties: op.properties(ir).collect(),
            attrs: op.discardable_attrs(ir).to_vec(),
            successors: op.successors(ir).collect(),
            ..Self::new(ir, op.name(ir), op.location(ir))
        }
    }

    /// Adds the next declared group of operands. Segment sizes follow from these calls.
    #[inline]
    pub fn add_operands(&mut self, group: &[Value]) -> &mut Self {
        self.operands.extend_from_slice(group);
        self.operand_groups.push(group.len() as i32);
        self
    }

    /// Adds the next declared group of results.
    #[inline]
    pub fn add_results(&mut self, group: &[Type]) -> &mut Self {
        self.results.extend_from_slice(group);
        self.result_groups.push(group.len() as i32);
        self
    }

    /// One group of operands.
    pub fn operand_group(&self, cx: &Context, key: OperandKey) -> &[Value] {
        let info = self.name.info(cx);
        let range = if self.operand_groups.len() == info.spec.operands.len() {
            group_range(&self.operand_groups, key.0)
        } else {
            info.operand_layout.range(&info.spec.operands, key.0, self.operands.len(), |at| self.properties[at], cx)
        };
        &self.operands[range]
    }

    /// The value of a property, if it has one or a default.
    #[inline]
    pub fn get<K: AttrKind>(&self, cx: &Context, key: PropertyKey<K>) -> Option<K::Value> {
        let attr = self.properties[key.0].or_else(|| self.name.info(cx).default_property(key.0))?;
        (K::CONSTRAINT.accepts)(attr, cx).then(|| K::read(attr, cx))
    }

    /// Sets a property.
    #[inline]
    pub fn set<K: AttrKind>(&mut self, cx: &Context, key: PropertyKey<K>, value: K::Input<'_>) -> &mut Self {
        self.properties[key.0] = Some(K::make(value, cx));
        self
    }

    /// Sets the property called `name` or, if there is none, a discardable attribute.
    pub fn set_attr(&mut self, cx: &Context, name: Name, value: Attr) -> &mut Self {
        if let Some(position) = self.name.info(cx).property_position(name) {
            self.properties[position] = Some(value);
        } else {
            self.attrs.retain(|attr| attr.name != name);
            self.attrs.push(NamedAttr { name, value });
        }
        self
    }

    /// Fills in the properties that follow from the rest: defaults and segment sizes.
    #[inline]
    pub(crate) fn complete(&mut self, cx: &Context, info: &OpInfo) {
        for (position, declared) in info.spec.properties.iter().enumerate() {
            if let (None, crate::spec::Presence::Defaulted(_)) = (self.properties[position], declared.presence) {
                self.properties[position] = info.defaults[position];
            }
        }
        if let Layout::Segmented(position) = info.operand_layout {
            store_sizes(cx, &mut self.properties[position], &self.operand_groups, info.spec.operands.len());
        }
        if let Layout::Segmented(position) = info.result_layout {
            store_sizes(cx, &mut self.properties[position], &self.result_groups, info.spec.results.len());
        }
    }
}

/// Stores the sizes of the groups that were added, unless none was and the sizes are given. The rest are empty.
fn store_sizes(cx: &Context, property: &mut Option<Attr>, added: &[i32], declared: usize) {
    if property.is_none() || !added.is_empty() {
        let mut sizes = List::from_slice(added);
        sizes.resize(declared.max(added.len()), 0);
        *property = Some(DenseI32ArrayAttr::make(&sizes, cx));
    }
}

fn group_range(sizes: &[i32], group: usize) -> Range<usize> {
    let start = sizes[..group].iter().sum::<i32>() as usize;
    start..start + sizes[group] as usize
}

impl OpInfo {
    /// How many properties an op with this name stores.
    #[inline]
    pub(crate) fn property_count(&self) -> usize {
        if self.registered { self.property_names.len() } else { 1 }
    }
}
