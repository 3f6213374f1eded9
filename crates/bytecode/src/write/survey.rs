//! Finds what some ops refer to, so that the tables can be made before the ops are written.

use rustc_hash::FxHashSet;
use terrace_ir::{HeaderKey, Ir, Location, LocationData, Name, Op, Position, StringAttr, SubElement, Type};

use super::numbering::Numbering;
use super::sink::Emit;
use super::tables::Tables;
use crate::builtin::attrs::FILE_POINT;

/// What one part of the IR refers to, in an order that depends on nothing but that part.
#[derive(Default)]
pub(super) struct Survey {
    /// One op for each name with its properties and attributes.
    pub headers: Vec<Op>,
    pub types: Numbering<Type>,
    /// The locations that are a `file:line:column`. Few are shared between parts, so each part lists its own.
    pub points: Numbering<Location>,
    pub files: Numbering<Name>,
    pub other_locations: Numbering<Location>,
    known_headers: FxHashSet<HeaderKey>,
}

fn as_point(ir: &Ir, location: Location) -> Option<(Name, Position)> {
    match location.data(ir) {
        LocationData::File { file, start, end } if start == end => Some((file, start)),
        _ => None,
    }
}

impl Survey {
    /// Notes all of `op` but its regions.
    #[inline]
    pub(super) fn op(&mut self, ir: &Ir, op: Op) {
        if self.known_headers.insert(op.header_key(ir)) {
            self.headers.push(op);
        }
        self.location(ir, op.location(ir));
        op.result_types(ir).for_each(|ty| _ = self.types.add(ty));
    }

    /// Notes all that is in the regions of `root`, but not in those of the ops that `is_apart`.
    pub(super) fn body(&mut self, ir: &Ir, root: Op, is_apart: impl Fn(Op) -> bool) {
        let mut walk = root.walk(ir);
        while let Some(op) = walk.next() {
            if op != root {
                self.op(ir, op);
            }
            if op.has_regions(ir) && is_apart(op) {
                walk.skip_regions();
            } else if op.has_regions(ir) {
                for argument in op.blocks(ir).flat_map(|block| block.arguments(ir)) {
                    self.types.add(argument.ty(ir));
                    self.location(ir, argument.location(ir));
                }
            }
        }
    }

    #[inline]
    fn location(&mut self, ir: &Ir, location: Location) {
        let Some((file, _)) = as_point(ir, location) else {
            self.other_locations.add(location);
            return;
        };
        self.points.add(location);
        if self.files.items.last() != Some(&file) {
            self.files.add(file);
        }
    }

    /// The entries for the points, and their sizes.
    pub(super) fn encode_points(&self, ir: &Ir, tables: &Tables) -> (Vec<u8>, Vec<u8>) {
        let index_of = |&file| tables.attrs.of(&SubElement::Attr(StringAttr::get(ir, file).into()));
        let files: Vec<_> = self.files.items.iter().map(index_of).collect();
        let (mut entries, mut sizes) = (Vec::new(), Vec::new());
        for (file, Position { line, column }) in self.points.items.iter().filter_map(|&point| as_point(ir, point)) {
            let start = entries.len();
            entries.number(FILE_POINT);
            entries.index(files[self.files.of(&file)]);
            entries.number(line.into());
            entries.number(column.into());
            sizes.flagged(entries.len() - start, true);
        }
        (entries, sizes)
    }
}
