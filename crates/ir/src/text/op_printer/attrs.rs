//! The dictionaries that show an op's properties and attributes.

use super::OpPrinter;
use crate::spec::{Layout, OpInfo};
use crate::{Attr, Ir, List, NamedAttr, Op};

impl OpInfo {
    /// The property at `position` with its name, if it is set.
    #[inline]
    pub(super) fn named(&self, op: Op, ir: &Ir, position: usize) -> Option<NamedAttr> {
        Some(NamedAttr { name: self.property_names[position], value: op.property(ir, position)? })
    }

    /// Whether custom syntax has anything to say about this value of the property at `position`.
    #[inline]
    fn is_worth_showing(&self, position: usize, value: Attr) -> bool {
        let sizes = Layout::Segmented(position);
        Some(value) != self.defaults[position] && self.operand_layout != sizes && self.result_layout != sizes
    }
}

impl OpPrinter<'_> {
    /// Writes ` {name = value, ...}` for the op's attributes and properties, if there are any to write.
    ///
    /// It leaves out segment sizes, defaults, and the properties at the positions in `elided`.
    #[inline]
    pub fn op_attr_dict(&mut self, op: impl Into<Op>, elided: &[usize]) -> &mut Self {
        self.attr_dict_after("", op.into(), elided)
    }

    /// Like [`op_attr_dict`](Self::op_attr_dict), with `attributes` before the dictionary.
    pub fn op_attr_dict_with_keyword(&mut self, op: impl Into<Op>, elided: &[usize]) -> &mut Self {
        self.attr_dict_after(" attributes", op.into(), elided)
    }

    /// Like [`op_attr_dict`](Self::op_attr_dict), but a property that is set to its default is written too.
    pub fn full_attr_dict(&mut self, op: Op, elided: &[usize]) -> &mut Self {
        let attrs = self.full_attrs(op, elided);
        self.text.attr_dict(&attrs);
        self
    }

    /// What [`full_attr_dict`](Self::full_attr_dict) writes.
    pub fn full_attrs(&self, op: Op, elided: &[usize]) -> List<NamedAttr> {
        let info = op.info(self.ir);
        let is_sizes = |at| [info.operand_layout, info.result_layout].contains(&Layout::Segmented(at));
        self.sorted_attrs(op, |at, _| !elided.contains(&at) && !is_sizes(at))
    }

    fn attr_dict_after(&mut self, keyword: &str, op: Op, elided: &[usize]) -> &mut Self {
        let info = op.info(self.ir);
        let attrs = self.sorted_attrs(op, |at, value| !elided.contains(&at) && info.is_worth_showing(at, value));
        if !attrs.is_empty() {
            self.text.str(keyword).attr_dict(&attrs);
        }
        self
    }

    /// The discardable attributes and the `chosen` properties, by name.
    #[inline]
    pub(super) fn sorted_attrs(&self, op: Op, chosen: impl Fn(usize, Attr) -> bool) -> List<NamedAttr> {
        let (ir, info) = (self.ir, op.info(self.ir));
        let mut attrs = List::from_slice(op.discardable_attrs(ir));
        for &position in &info.sorted_properties {
            if let Some(property) = info.named(op, ir, position).filter(|named| chosen(position, named.value)) {
                attrs.insert(attrs.partition_point(|attr| attr.name.bytes(ir) < property.name.bytes(ir)), property);
            }
        }
        attrs
    }

    /// Writes ` <{name = value, ...}>` for the properties that [`op_attr_dict`](Self::op_attr_dict) would write.
    pub fn prop_dict(&mut self, op: impl Into<Op>, elided: &[usize]) -> &mut Self {
        let (op, ir) = (op.into(), self.ir);
        let info = op.info(ir);
        let shown = |&position: &usize| {
            let property = info.named(op, ir, position)?;
            (!elided.contains(&position) && info.is_worth_showing(position, property.value)).then_some(property)
        };
        self.properties(&info.sorted_properties.iter().filter_map(shown).collect::<List<_>>())
    }

    pub(super) fn properties(&mut self, properties: &[NamedAttr]) -> &mut Self {
        if !properties.is_empty() {
            self.text.str(" <").dict(properties).str(">");
        }
        self
    }
}
