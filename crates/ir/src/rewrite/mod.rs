//! Creating and changing IR.

mod blocks;
mod clone;
mod create;
mod edit;
mod erase;
mod fold;
mod pattern;
mod reshape;
mod state;

use std::ops::Deref;

pub use clone::Mapping;
pub use edit::Replacement;
pub use fold::Folded;
pub use pattern::{Pattern, PatternRoot, Root};
pub use state::OpState;

use crate::{Block, Context, Diagnostic, Ir, Location, Op, Value};

/// Where new ops go.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum InsertPoint {
    /// Into no block.
    Detached,
    /// Just before this op.
    Before(Op),
    /// To the end of this block.
    End(Block),
}

impl InsertPoint {
    /// The start of `block`.
    pub fn start(ir: &Ir, block: Block) -> Self {
        block.first_op(ir).map_or(Self::End(block), Self::Before)
    }

    /// Just after `op`.
    pub fn after(ir: &Ir, op: impl Into<Op>) -> Self {
        let op = op.into();
        op.next(ir).map(Self::Before).or_else(|| op.parent_block(ir).map(Self::End)).unwrap_or(Self::Detached)
    }

    /// The first place at which `value` is defined.
    pub fn after_value(ir: &Ir, value: Value) -> Self {
        match (value.defining_op(ir), value.argument_of(ir)) {
            (Some(op), _) => Self::after(ir, op),
            (_, block) => block.map_or(Self::Detached, |block| Self::start(ir, block)),
        }
    }

    /// Just before the terminator of `block`, or its end if it has none.
    pub fn before_terminator(ir: &Ir, block: Block) -> Self {
        block.terminator(ir).map_or(Self::End(block), Self::Before)
    }

    /// The block that this point is in.
    pub fn block(self, ir: &Ir) -> Option<Block> {
        match self {
            Self::Detached => None,
            Self::Before(op) => op.parent_block(ir),
            Self::End(block) => Some(block),
        }
    }
}

/// Something that a rewriter did, for a driver that must know what to look at again.
///
/// What it names may have been erased since.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Change {
    /// The op was created or moved.
    Inserted(Op),
    /// The op's operands, successors, attributes or types changed.
    Modified(Op),
    /// An op stopped using the value.
    Released(Value),
}

/// The only way to change an [`Ir`], to which it dereferences.
///
/// Since every change passes through here, none has to be announced.
pub struct Rewriter<'a> {
    ir: &'a mut Ir,
    cx: &'a Context,
    point: InsertPoint,
    location: Location,
    log: Option<Vec<Change>>,
}

impl<'a> Rewriter<'a> {
    /// A rewriter whose new ops are detached and have no location.
    pub fn new(ir: &'a mut Ir) -> Self {
        let (ir, cx) = ir.with_context();
        Self { ir, cx, point: InsertPoint::Detached, location: Location::UNKNOWN, log: None }
    }

    /// The context. What is borrowed from it does not stand in the way of changes.
    #[inline]
    pub fn cx(&self) -> &'a Context {
        self.cx
    }

    #[inline]
    pub(crate) fn ir_mut(&mut self) -> &mut Ir {
        self.ir
    }

    /// Where new ops go.
    #[inline]
    pub fn insert_point(&self) -> InsertPoint {
        self.point
    }

    /// Sets where new ops go.
    #[inline]
    pub fn set_insert_point(&mut self, point: InsertPoint) {
        self.point = point;
    }

    /// The location that new ops get.
    #[inline]
    pub fn location(&self) -> Location {
        self.location
    }

    /// Sets the location that new ops get.
    #[inline]
    pub fn set_location(&mut self, location: Location) {
        self.location = location;
    }

    /// Gets ready to rewrite `op`: new ops go before it, and have its location. Patterns start out like this.
    #[inline]
    pub fn focus(&mut self, op: impl Into<Op>) {
        let op = op.into();
        (self.point, self.location) = (InsertPoint::Before(op), op.location(self));
    }

    /// Runs `build` with new ops going to `point`, and then puts the insertion point and the location back.
    #[inline]
    pub fn at<R>(&mut self, point: InsertPoint, build: impl FnOnce(&mut Self) -> R) -> R {
        let saved = (std::mem::replace(&mut self.point, point), self.location);
        let result = build(self);
        (self.point, self.location) = saved;
        result
    }

    /// Runs `work` with a log that starts empty, and then puts the previous one back, with what was left in this.
    pub fn with_log<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.log.replace(Vec::new());
        let result = work(self);
        let left = std::mem::replace(&mut self.log, outer);
        if let Some(outer) = &mut self.log {
            outer.extend(left.into_iter().flatten());
        }
        result
    }

    /// Moves the changes that have been logged to the end of `changes`.
    #[inline]
    pub fn drain_log(&mut self, changes: &mut Vec<Change>) {
        if let Some(log) = &mut self.log {
            changes.append(log);
        }
    }

    #[inline]
    fn log(&mut self, change: impl FnOnce(&Ir) -> Change) {
        if let Some(log) = &mut self.log {
            log.push(change(self.ir));
        }
    }

    /// The blocks in which something has changed since the last call.
    pub fn take_changed_blocks(&mut self) -> Vec<Block> {
        let mut blocks = std::mem::take(&mut self.ir.changed_blocks);
        blocks.retain(|block| block.is_live(self.ir));
        for block in &blocks {
            self.ir.store.blocks[block.0.id].is_changed = false;
        }
        blocks
    }

    /// Reports a warning or a remark. They come out in the same order however many threads there are.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.ir.diagnostics.push(diagnostic);
    }
}

impl Deref for Rewriter<'_> {
    type Target = Ir;

    #[inline(always)]
    fn deref(&self) -> &Ir {
        self.ir
    }
}
