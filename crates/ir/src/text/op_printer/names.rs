//! Gives values and blocks the names that they are printed by.
//!
//! A region's numbers go on from where those of the region around it end, so sibling regions share numbers.
//! Each can then be named when it is printed, by whichever thread prints it.

use std::iter::successors;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::namer::{Spelling, ValueNamer, name_in};
use crate::{Block, Ir, Op, PrintOptions, Region, SideTable, Value};

/// What follows the `%`.
#[derive(Clone, Copy)]
enum Base {
    Number(u32),
    Argument(u32),
    /// A position in `Names::spellings`.
    Spelled(u32),
}

#[derive(Clone, Copy)]
struct ValueName {
    base: Base,
    /// Which of the results that share the name this is, or [`ALONE`].
    member: u32,
}

const ALONE: u32 = u32::MAX;

impl Default for ValueName {
    fn default() -> Self {
        Self { base: Base::Number(0), member: ALONE }
    }
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

/// The state of naming at the end of a region, from which the regions inside it start.
#[derive(Clone, Default)]
pub(super) struct Scope {
    counters: Counters,
    taken: Option<Arc<Taken>>,
}

/// The spelled names of one region, and of those around it.
struct Taken {
    here: FxHashSet<Spelling>,
    /// Whether one of them, here or outside, looks like a numbered argument.
    has_argument_lookalike: bool,
    outer: Option<Arc<Taken>>,
}

impl Taken {
    fn contains(&self, spelling: &[u8]) -> bool {
        successors(Some(self), |taken| taken.outer.as_deref()).any(|taken| taken.here.contains(spelling))
    }
}

/// The names that one thread has given, over those of the thread that started it.
#[derive(Default)]
pub(super) struct Names<'a> {
    outer: Option<&'a Names<'a>>,
    values: SideTable<Value, ValueName>,
    spellings: Vec<Spelling>,
    blocks: SideTable<Block, u32>,
    /// The numbers by which comments on users speak of ops without results.
    ops: SideTable<Op, u32>,
}

impl<'a> Names<'a> {
    pub(super) fn over(outer: &'a Names<'a>) -> Self {
        Self { outer: Some(outer), ..Self::default() }
    }

    /// Names what is directly in `region`.
    pub(super) fn name_region(&mut self, ir: &Ir, options: &PrintOptions, region: Region, outer: &Scope) -> Scope {
        let mut naming = Naming::new(self, ir, options, outer);
        naming.region(region);
        naming.finish()
    }

    /// Names the results of an op that is in no region, or is printed as if it were not.
    pub(super) fn name_root(&mut self, ir: &Ir, options: &PrintOptions, op: Op) -> Scope {
        let mut naming = Naming::new(self, ir, options, &Scope::default());
        naming.op(op);
        naming.finish()
    }

    /// Names all that is inside `root` at once. With `unique`, no two values get the same number.
    pub(super) fn name_all(&mut self, ir: &Ir, options: &PrintOptions, root: Op, unique: bool) {
        let mut running = self.name_root(ir, options, root).counters;
        let mut pending: Vec<_> = root.regions(ir).map(|region| (region, Scope::default())).collect();
        while let Some((region, mut outer)) = pending.pop() {
            if unique {
                outer.counters = running;
            }
            let scope = self.name_region(ir, options, region, &outer);
            running = scope.counters;
            pending.extend(region.ops(ir).flat_map(|op| op.regions(ir)).map(|inner| (inner, scope.clone())));
        }
    }

    #[inline]
    fn find(&self, value: Value) -> Option<(&Self, ValueName)> {
        self.values.get(value).map(|name| (self, name)).or_else(|| self.outer?.find(value))
    }

    /// Gives `argument` the name that `value` has.
    pub(super) fn shadow(&mut self, argument: Value, value: Value) {
        let Some((names, mut name)) = self.find(value) else { return };
        if let Base::Spelled(position) = name.base {
            let spelling = names.spellings[position as usize].clone();
            name.base = Base::Spelled(self.spellings.len() as u32);
            self.spellings.push(spelling);
        }
        self.values.insert(argument, name);
    }

    /// Whether `value` has the name of the result before it.
    #[inline]
    pub(super) fn continues_group(&self, value: Value) -> bool {
        self.find(value).is_some_and(|(_, name)| name.member != 0 && name.member != ALONE)
    }

    /// Writes `%name`, with `#1` after it if the name is shared and `with_member` is set.
    #[inline]
    pub(super) fn write_value(&self, value: Value, with_member: bool, out: &mut Vec<u8>) {
        let Some((names, name)) = self.find(value) else { return out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>") };
        match name.base {
            Base::Number(number) => write_numbered(b"%", number, out),
            Base::Argument(number) => write_numbered(b"%arg", number, out),
            Base::Spelled(position) => {
                out.push(b'%');
                out.extend_from_slice(&names.spellings[position as usize]);
            }
        }
        if with_member && name.member != ALONE {
            write_numbered(b"#", name.member, out);
        }
    }

    #[inline]
    pub(super) fn block_number(&self, block: Block) -> Option<u32> {
        self.blocks.get(block).or_else(|| self.outer?.block_number(block))
    }

    pub(super) fn op_number(&self, op: Op) -> Option<u32> {
        self.ops.get(op).or_else(|| self.outer?.op_number(op))
    }
}

#[inline(always)]
pub(super) fn write_numbered(prefix: &[u8], number: u32, out: &mut Vec<u8>) {
    out.extend_from_slice(prefix);
    // A copy of a few bytes is faster in line than through `memcpy`.
    out.extend(itoa::Buffer::new().format(number).bytes());
}

/// The naming of one region.
struct Naming<'n, 'a> {
    names: &'n mut Names<'a>,
    ir: &'n Ir,
    options: &'n PrintOptions,
    counters: Counters,
    taken: Taken,
}

impl<'n, 'a> Naming<'n, 'a> {
    fn new(names: &'n mut Names<'a>, ir: &'n Ir, options: &'n PrintOptions, outer: &Scope) -> Self {
        let has_argument_lookalike = outer.taken.as_ref().is_some_and(|taken| taken.has_argument_lookalike);
        let taken = Taken { here: FxHashSet::default(), has_argument_lookalike, outer: outer.taken.clone() };
        Self { names, ir, options, counters: outer.counters, taken }
    }

    fn finish(self) -> Scope {
        let taken = if self.taken.here.is_empty() { self.taken.outer } else { Some(Arc::new(self.taken)) };
        Scope { counters: self.counters, taken }
    }

    fn region(&mut self, region: Region) {
        let ir = self.ir;
        let mut suggested = region.parent_op(ir).map(|op| ValueNamer::of(op, ir, self.options)).unwrap_or_default();
        suggested.suggestions.retain(|(value, _)| value.parent_region(ir) == Some(region));
        for (argument, spelling) in &suggested.suggestions {
            let base = self.spelled(*argument, spelling.clone());
            self.names.values.insert(*argument, ValueName { base, member: ALONE });
        }
        for (number, block) in (0..).zip(region.blocks(ir)) {
            self.names.blocks.insert(block, number);
            for argument in block.arguments(ir) {
                if suggested.suggestions.iter().all(|(named, _)| *named != argument) {
                    let base = if number == 0 { self.entry_argument(argument) } else { self.unnamed(argument) };
                    self.names.values.insert(argument, ValueName { base, member: ALONE });
                }
            }
            block.ops(ir).for_each(|op| self.op(op));
        }
    }

    #[inline]
    fn op(&mut self, op: Op) {
        let ir = self.ir;
        let count = op.result_count(ir);
        if count == 0 {
            if self.options.value_users {
                self.names.ops.insert(op, take_next(&mut self.counters.value));
            }
            return;
        }
        let mut starts = ValueNamer::of(op, ir, self.options).suggestions;
        starts.retain(|(value, _)| value.defining_op(ir) == Some(op));
        starts.sort_by_key(|(value, _)| value.position(ir));
        let mut end = starts.first().map_or(count, |(value, _)| value.position(ir));
        if end > 0 {
            let base = self.unnamed(op.result(ir, 0));
            self.group(op, 0..end, base);
        }
        let mut starts = starts.into_iter().peekable();
        while let Some((value, spelling)) = starts.next() {
            let start = std::mem::replace(&mut end, starts.peek().map_or(count, |(next, _)| next.position(ir)));
            let base = self.spelled(value, spelling);
            self.group(op, start..end, base);
        }
    }

    #[inline]
    fn group(&mut self, op: Op, results: std::ops::Range<usize>, base: Base) {
        let is_alone = results.len() == 1;
        for (member, position) in (0..).zip(results) {
            let member = if is_alone { ALONE } else { member };
            self.names.values.insert(op.result(self.ir, position), ValueName { base, member });
        }
    }

    #[inline]
    fn unnamed(&mut self, value: Value) -> Base {
        if self.options.name_locs_as_prefix {
            return self.spelled(value, Spelling::new());
        }
        Base::Number(take_next(&mut self.counters.value))
    }

    fn entry_argument(&mut self, argument: Value) -> Base {
        if self.taken.has_argument_lookalike || self.options.name_locs_as_prefix {
            let base = self.spelled(argument, format!("arg{}", self.counters.argument).as_bytes().into());
            self.counters.argument += 1;
            return base;
        }
        Base::Argument(take_next(&mut self.counters.argument))
    }

    /// `suggested`, or the name in the value's location if that is asked for, made unique.
    fn spelled(&mut self, value: Value, suggested: Spelling) -> Base {
        let from_location = self.options.name_locs_as_prefix.then(|| name_in(value.location(self.ir), self.ir));
        let mut spelling = from_location.flatten().unwrap_or(suggested);
        if spelling.is_empty() {
            return Base::Number(take_next(&mut self.counters.value));
        }
        let argument_number =
            spelling.strip_prefix(b"arg").and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
        self.taken.has_argument_lookalike |= argument_number.is_some();
        let mut is_taken = argument_number.is_some_and(|number: u32| number < self.counters.argument);
        let stem = spelling.len();
        while std::mem::take(&mut is_taken) || self.taken.contains(&spelling) {
            spelling.truncate(stem);
            spelling.push(b'_');
            spelling.extend_from_slice(itoa::Buffer::new().format(take_next(&mut self.counters.conflict)).as_bytes());
        }
        self.taken.here.insert(spelling.clone());
        self.names.spellings.push(spelling);
        Base::Spelled(self.names.spellings.len() as u32 - 1)
    }
}

#[inline]
fn take_next(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}
