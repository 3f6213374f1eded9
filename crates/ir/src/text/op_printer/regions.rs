//! Regions, blocks and their arguments.

use super::output::FLUSH_BYTES;
use super::{INDENT, OpPrinter};
use crate::ir::{Item, Piece};
use crate::traits::Terminator;
use crate::{Block, List, NamedAttr, Op, PrintLists, Region, Value};

/// Which parts of a region's first block are written.
#[derive(Clone, Copy, Debug)]
pub struct RegionStyle {
    /// Its label, if it has arguments.
    pub entry_arguments: bool,
    /// Its terminator. One that has attributes is always written.
    pub terminator: bool,
    /// Its label, if it has no ops.
    pub empty_block: bool,
}

impl RegionStyle {
    /// The arguments and the terminator.
    pub const FULL: Self = Self { entry_arguments: true, terminator: true, empty_block: false };
    /// For syntax that has declared the arguments itself.
    pub const BODY: Self = Self { entry_arguments: false, ..Self::FULL };

    /// This style, with the terminator written or not.
    #[must_use]
    pub const fn with_terminator(self, terminator: bool) -> Self {
        Self { terminator, ..self }
    }
}

/// The parts of one region that are left out.
#[derive(Clone, Copy)]
struct Omitted {
    label: Option<Block>,
    terminator: Option<Op>,
}

impl OpPrinter<'_> {
    /// Writes `{ ... }`, with the first block's arguments and terminator.
    pub fn region(&mut self, region: Region) -> &mut Self {
        self.region_with(region, RegionStyle::FULL)
    }

    /// Writes ` { ... }` for a region of `op` whose terminator is implied unless `op` has results.
    pub fn body(&mut self, op: impl Into<Op>, region: Region) -> &mut Self {
        let has_results = op.into().result_count(self.ir()) > 0;
        self.str(" ").region_with(region, RegionStyle::BODY.with_terminator(has_results))
    }

    /// Has the arguments of an isolated region go by the names of `values`.
    pub fn shadow_arguments(&mut self, region: Region, values: &[Value]) -> &mut Self {
        for (argument, &value) in region.arguments(self.ir).into_iter().zip(values) {
            self.names.shadow(argument, value);
        }
        self
    }

    /// Writes `{ ... }`.
    pub fn region_with(&mut self, region: Region, style: RegionStyle) -> &mut Self {
        if self.options().skip_regions {
            return self.str("{...}");
        }
        self.str("{\n");
        let ir = self.ir;
        if let Some(entry) = region.entry(ir) {
            let has_label = (style.empty_block && entry.op_count(ir) == 0)
                || (style.entry_arguments && entry.argument_count(ir) > 0);
            let is_implied = |last: &Op| last.has::<Terminator>(ir) && last.discardable_attrs(ir).is_empty();
            let terminator = entry.last_op(ir).filter(|last| !style.terminator && is_implied(last));
            let omitted = Omitted { label: (!has_label).then_some(entry), terminator };
            let dialect = region.parent_op(ir).and_then(|op| op.info(ir).spec.default_dialect.as_deref());

            let outer_dialect = std::mem::replace(&mut self.default_dialect, dialect.unwrap_or(""));
            let outer_scope = std::mem::replace(&mut self.scope, self.upcoming.remove(&region).unwrap_or_default());
            ir.with_stack(|| self.region_contents(region, omitted));
            (self.default_dialect, self.scope) = (outer_dialect, outer_scope);
        }
        self.write_indent().str("}")
    }

    fn region_contents(&mut self, region: Region, omitted: Omitted) {
        match self.can_split().then(|| Piece::split(self.ir, region)).flatten() {
            Some((team, pieces)) => self.in_parallel(team, &pieces, |p, &piece| p.piece(piece, omitted)),
            None => self.piece(Piece::whole(self.ir, region), omitted),
        }
    }

    fn piece(&mut self, piece: Piece, omitted: Omitted) {
        for item in piece.items(self.ir) {
            match item {
                Item::Block(block) => {
                    if Some(block) != omitted.label {
                        self.label(block);
                    }
                    if self.options().value_users {
                        self.indented(|p| {
                            block.arguments(p.ir).for_each(|argument| p.argument_users_comment(argument))
                        });
                    }
                }
                Item::Op(op) if Some(op) != omitted.terminator => {
                    self.indent += INDENT;
                    self.operation_line(op);
                    self.indent -= INDENT;
                }
                Item::Op(_) => {}
            }
            if self.text.out.len() > FLUSH_BYTES {
                self.flush();
            }
        }
    }

    fn label(&mut self, block: Block) {
        let ir = self.ir;
        self.write_indent().successor(block);
        if block.argument_count(ir) > 0 {
            self.str("(").separated(block.arguments(ir), |p, argument| _ = p.argument(argument, &[])).str(")");
        }
        self.str(":");
        self.predecessor_comment(block);
        self.str("\n");
    }

    fn predecessor_comment(&mut self, block: Block) {
        let mut predecessors: List<Block> = block.predecessors(self.ir).collect();
        predecessors.sort_by_key(|&predecessor| self.names.block_number(predecessor));
        match predecessors.len() {
            0 if block.is_entry(self.ir) => {}
            0 => _ = self.str("  // no predecessors"),
            1 => _ = self.str("  // pred: "),
            count => _ = self.text.str("  // ").int(count).str(" preds: "),
        }
        self.separated(predecessors, |p, predecessor| _ = p.successor(predecessor));
    }

    /// Writes `%name: type {attrs}`, and its location if locations are printed.
    pub fn argument(&mut self, argument: Value, attrs: &[NamedAttr]) -> &mut Self {
        let ir = self.ir;
        self.value(argument).str(": ").ty(argument.ty(ir));
        // As in MLIR, an argument's attributes use the aliases that there are, but give rise to none.
        let attrs = if self.is_surveying() { &[] } else { attrs };
        self.text.attr_dict(attrs).argument_location(argument.location(ir));
        self
    }

    /// Writes `%name`, and its location if locations are printed.
    pub fn argument_name(&mut self, argument: Value) -> &mut Self {
        let location = argument.location(self.ir);
        self.value(argument).text.argument_location(location);
        self
    }
}
