//! What has been read of an op, field by field, before its operands are resolved.

use smallvec::SmallVec;
use terrace_format::{Part, Select, Slot, Values};

use crate::spec::{OpInfo, Presence, PropertySpec};
use crate::{Attr, Block, Context, Ir, List, NamedAttr, OpState, Region, Result, Type, Unresolved};

/// How many operand and result fields an op can have without an allocation.
const USUAL_FIELDS: usize = 8;

/// A stretch of one of the shared lists.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) len: u32,
}

impl Span {
    /// Appends `items` to `list`, and gives their place there.
    #[inline]
    fn append<A: smallvec::Array<Item: Copy>>(list: &mut SmallVec<A>, items: &[A::Item]) -> Self {
        let start = list.len() as u32;
        match items {
            [only] => list.push(*only),
            _ => list.extend_from_slice(items),
        }
        Self { start, len: items.len() as u32 }
    }

    #[inline]
    pub(super) fn of<T>(self, list: &[T]) -> &[T] {
        &list[self.start as usize..][..self.len as usize]
    }
}

/// What was read for one field of operands or results.
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    pub(super) uses: Span,
    pub(super) types: Span,
}

/// What has been read of an op. Custom directives add to it, through the glue that `#[op]` writes.
pub struct ParsedFields<'a> {
    pub(super) info: &'a OpInfo,
    pub(super) state: &'a mut OpState,
    pub(super) uses: SmallVec<[Unresolved; 6]>,
    pub(super) types: SmallVec<[Type; 12]>,
    /// The operand fields, then the result fields.
    pub(super) fields: SmallVec<[Field; USUAL_FIELDS]>,
    /// What `operands`, `type(operands)` and `type(results)` read.
    pub(super) all_uses: Option<Span>,
    pub(super) all_operand_types: Option<Span>,
    pub(super) all_result_types: Option<Span>,
    /// Each with the position of its field, in the order of the text.
    pub(super) regions: SmallVec<[(usize, Region); 2]>,
    pub(super) successors: SmallVec<[(usize, Block); 2]>,
}

impl<'a> ParsedFields<'a> {
    #[inline]
    pub(super) fn new(info: &'a OpInfo, state: &'a mut OpState) -> Self {
        let count = info.spec.operands.len() + info.spec.results.len();
        Self {
            info,
            state,
            uses: SmallVec::new(),
            types: SmallVec::new(),
            fields: match count {
                // Filling a whole array is quicker than filling part of one.
                ..=USUAL_FIELDS => SmallVec::from_buf_and_len([Field::default(); USUAL_FIELDS], count),
                _ => SmallVec::from_elem(Field::default(), count),
            },
            all_uses: None,
            all_operand_types: None,
            all_result_types: None,
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        }
    }

    /// The position of `slot` in `fields`.
    #[inline]
    pub(super) fn position(&self, slot: Slot) -> usize {
        match slot {
            Slot::Operand(index) => index,
            Slot::Result(index) => self.info.spec.operands.len() + index,
        }
    }

    /// The operands that were read.
    pub fn operands(&self, select: Select) -> List<Unresolved> {
        self.use_span(select).of(&self.uses).into()
    }

    pub(super) fn use_span(&self, select: Select) -> Span {
        match select {
            Select::Field(index) => self.fields[index].uses,
            Select::All => self.all_uses.unwrap_or_default(),
        }
    }

    /// Records operands.
    #[inline]
    pub fn set_operands(&mut self, select: Select, uses: &[Unresolved]) {
        let span = Span::append(&mut self.uses, uses);
        match select {
            Select::Field(index) => self.fields[index].uses = span,
            Select::All => self.all_uses = Some(span),
        }
    }

    /// The types that were read for operands.
    pub fn operand_types(&self, select: Select) -> List<Type> {
        self.type_span(Values::Operands(select)).of(&self.types).into()
    }

    /// Records the types of operands.
    pub fn set_operand_types(&mut self, select: Select, types: &[Type]) {
        self.set_types(Values::Operands(select), types);
    }

    /// The types that were read for results.
    pub fn result_types(&self, select: Select) -> List<Type> {
        self.type_span(Values::Results(select)).of(&self.types).into()
    }

    /// Records the types of results.
    pub fn set_result_types(&mut self, select: Select, types: &[Type]) {
        self.set_types(Values::Results(select), types);
    }

    fn type_span(&self, of: Values) -> Span {
        match of {
            Values::Operands(Select::Field(index)) => self.fields[index].types,
            Values::Results(Select::Field(index)) => self.fields[self.position(Slot::Result(index))].types,
            Values::Operands(Select::All) => self.all_operand_types.unwrap_or_default(),
            Values::Results(Select::All) => self.all_result_types.unwrap_or_default(),
        }
    }

    pub(super) fn set_types(&mut self, of: Values, types: &[Type]) {
        match of {
            Values::Operands(Select::Field(index)) => self.set_field_types(index, types),
            Values::Results(Select::Field(index)) => self.set_field_types(self.position(Slot::Result(index)), types),
            Values::Operands(Select::All) => self.all_operand_types = Some(Span::append(&mut self.types, types)),
            Values::Results(Select::All) => self.all_result_types = Some(Span::append(&mut self.types, types)),
        }
    }

    #[inline]
    pub(super) fn set_field_types(&mut self, position: usize, types: &[Type]) {
        self.fields[position].types = Span::append(&mut self.types, types);
    }

    /// The property that was read, or else its default.
    pub fn property(&self, position: usize) -> Option<Attr> {
        self.state.properties[position].or(self.info.default_property(position))
    }

    /// The same, checked against its declaration so that a directive can be given its value.
    pub fn checked_property(&self, position: usize, cx: &Context) -> Result<Option<Attr>> {
        let PropertySpec { name, constraint, presence } = &self.info.spec.properties[position];
        match self.property(position) {
            None if matches!(presence, Presence::Required) => {
                Err(self.error(format!("requires attribute '{name}'"), cx))
            }
            Some(attr) if !(constraint.accepts)(attr, cx) => {
                Err(self
                    .error(format!("attribute '{name}' failed to satisfy constraint: {}", (constraint.summary)()), cx))
            }
            attr => Ok(attr),
        }
    }

    /// Records a property, unless a dictionary has given it.
    pub fn set_property(&mut self, position: usize, value: Option<Attr>) {
        let stored = &mut self.state.properties[position];
        *stored = stored.or(value);
    }

    /// The discardable attributes that were read.
    pub fn attrs(&self) -> List<NamedAttr> {
        self.state.attrs[..].into()
    }

    /// Records the entries of an attribute dictionary.
    pub fn set_attrs(&mut self, attrs: &[NamedAttr], cx: &Context) {
        for attr in attrs {
            match self.info.property_position(attr.name) {
                Some(_) => _ = self.state.set_attr(cx, attr.name, attr.value),
                None => self.state.attrs.push(*attr),
            }
        }
    }

    /// The regions that were read.
    pub fn regions(&self, select: Select) -> List<Region> {
        selected(&self.regions, select)
    }

    /// Records regions.
    pub fn set_regions(&mut self, select: Select, regions: &[Region]) {
        self.regions.extend(placed(select, regions));
    }

    /// The successors that were read.
    pub fn successors(&self, select: Select) -> List<Block> {
        selected(&self.successors, select)
    }

    /// Records successors.
    pub fn set_successors(&mut self, select: Select, successors: &[Block]) {
        self.successors.extend(placed(select, successors));
    }

    /// Whether anything was read for `part`.
    pub(super) fn has(&self, part: Part, ir: &Ir) -> bool {
        match part {
            Part::Operands(select) => self.use_span(select).len > 0,
            Part::Types(of) => self.type_span(of).len > 0,
            Part::Property(position) => self.property(position) != self.info.default_property(position),
            Part::Regions(select) => self.regions(select).iter().any(|region| !region.is_empty(ir)),
            Part::Successors(select) => !self.successors(select).is_empty(),
            Part::AttrDict | Part::PropDict => !self.state.attrs.is_empty(),
        }
    }
}

fn selected<T: Copy>(items: &[(usize, T)], select: Select) -> List<T> {
    let is_selected = |field| select == Select::All || select == Select::Field(field);
    items.iter().filter(|(field, _)| is_selected(*field)).map(|(_, item)| *item).collect()
}

/// Pairs each of `items` with a number that sorts it into its place in the op.
fn placed<T: Copy>(select: Select, items: &[T]) -> impl Iterator<Item = (usize, T)> {
    items.iter().enumerate().map(move |(position, &item)| match select {
        Select::Field(index) => (index, item),
        Select::All => (position, item),
    })
}
