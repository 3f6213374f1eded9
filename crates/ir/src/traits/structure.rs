//! Traits about where an op stands and what it holds.

use std::marker::PhantomData;

use rustc_hash::FxHashMap;

use super::{OpTrait, SingleBlock, SymbolTable, TraitSpec};
use crate::spec::OpHandle;
use crate::{Diagnostic, Ir, Name, Op, OpName, Result, StringAttr, Visibility, bail, ensure};

/// One op, or a tuple of them.
pub trait OneOfOps {
    /// Their names.
    const NAMES: &'static [&'static str];

    /// Whether `op` is one of them.
    fn includes(op: Op, ir: &Ir) -> bool;
}

impl<T: OpHandle> OneOfOps for T {
    const NAMES: &'static [&'static str] = &[T::NAME];

    fn includes(op: Op, ir: &Ir) -> bool {
        op.is::<T>(ir)
    }
}

macro_rules! one_of_tuples {
    ($only:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: OpHandle, $($rest: OpHandle),+> OneOfOps for ($first, $($rest),+) {
            const NAMES: &'static [&'static str] = &[$first::NAME, $($rest::NAME),+];

            fn includes(op: Op, ir: &Ir) -> bool {
                op.is::<$first>(ir) $(|| op.is::<$rest>(ir))+
            }
        }
        one_of_tuples!($($rest)+);
    };
}
one_of_tuples!(A B C D E F G H);

/// The op stands directly inside `T`, or one of a tuple of ops.
pub struct HasParent<T>(PhantomData<T>);

impl<T: OneOfOps> OpTrait for HasParent<T> {
    const SPEC: &'static TraitSpec = &TraitSpec {
        verify: Some(|op, ir| match op.parent_op(ir) {
            Some(parent) if T::includes(parent, ir) => Ok(()),
            _ => Err(wrong_parent(op, ir, T::NAMES)),
        }),
        ..TraitSpec::marker("HasParent", "HasParent")
    };
}

fn wrong_parent(op: Op, ir: &Ir, allowed: &[&str]) -> Diagnostic {
    let choice = if allowed.len() > 1 { "to be one of " } else { "" };
    op.error(ir, format_args!("expects parent op {choice}'{}'", allowed.join(", ")))
}

/// Each of the op's regions is at most one block that ends with `T`, which custom syntax may leave out.
pub struct ImplicitTerminator<T>(PhantomData<T>);

impl<T: OpHandle> OpTrait for ImplicitTerminator<T> {
    const SPEC: &'static TraitSpec = &TraitSpec {
        flags: SingleBlock::SPEC.flags,
        verify: SingleBlock::SPEC.verify,
        verify_regions: Some(|op, ir| verify_terminators(op, ir, OpName::of::<T>(ir))),
        implicit_terminator: Some(OpName::of::<T>),
        ..TraitSpec::marker("ImplicitTerminator", "ImplicitTerminator")
    };
}

fn verify_terminators(op: Op, ir: &Ir, expected: OpName) -> Result<()> {
    let mut last_ops = op.blocks(ir).filter_map(|block| block.last_op(ir));
    let Some(found) = last_ops.find(|last| last.name(ir) != expected) else { return Ok(()) };
    let (expected, found) = (expected.text(ir), found.name(ir).text(ir));
    let error = op.error(ir, format_args!("expects regions to end with '{expected}', found '{found}'"));
    Err(error
        .with_note(op.location(ir), format!("in custom syntax, a block without a terminator implies '{expected}'")))
}

pub(super) fn verify_is_last(op: Op, ir: &Ir) -> Result<()> {
    let is_last = op.parent_block(ir).is_some() && op.next(ir).is_none();
    ensure!(op, ir, is_last, "must be the last operation in the parent block");
    Ok(())
}

pub(super) fn verify_single_blocks(op: Op, ir: &Ir) -> Result<()> {
    for (position, region) in op.regions(ir).enumerate().filter(|(_, region)| !region.is_empty(ir)) {
        let Some(block) = region.single_block(ir) else {
            bail!(op, ir, "expects region #{position} to have 0 or 1 blocks");
        };
        ensure!(op, ir, block.op_count(ir) > 0 || op.has::<super::NoTerminator>(ir), "expects a non-empty block");
    }
    Ok(())
}

pub(super) fn verify_graph_regions(op: Op, ir: &Ir) -> Result<()> {
    match op.regions(ir).position(|region| region.entry(ir) != region.last_block(ir)) {
        Some(position) => bail!(op, ir, "expects graph region #{position} to have 0 or 1 blocks"),
        None => Ok(()),
    }
}

pub(super) fn verify_no_region_arguments(op: Op, ir: &Ir) -> Result<()> {
    match op.regions(ir).position(|region| !region.arguments(ir).is_empty()) {
        Some(_) if op.regions(ir).count() == 1 => bail!(op, ir, "region should have no arguments"),
        Some(position) => bail!(op, ir, "region #{position} should have no arguments"),
        None => Ok(()),
    }
}

pub(super) fn verify_symbol_table(op: Op, ir: &Ir) -> Result<()> {
    let is_one_block = op.regions(ir).count() == 1 && op.blocks(ir).count() == 1;
    ensure!(op, ir, is_one_block, "is a symbol table, and so must have exactly one region of exactly one block");
    let mut symbols = FxHashMap::<Name, Op>::default();
    for symbol in op.children(ir) {
        if let Some(name) = symbol.symbol_name(ir)
            && let Some(first) = symbols.insert(name, symbol)
        {
            let message = format!("redefinition of symbol named '{}'", name.text(ir));
            let note = "see existing symbol definition here";
            return Err(Diagnostic::error(symbol.location(ir), message).with_note(first.location(ir), note));
        }
    }
    Ok(())
}

pub(super) fn verify_symbol(op: Op, ir: &Ir) -> Result<()> {
    if op.attr(ir, Name::SYM_NAME).is_none() {
        return Ok(());
    }
    ensure!(op, ir, op.symbol_name(ir).is_some(), "requires string attribute 'sym_name'");
    if let Some(attr) = op.attr(ir, Name::SYM_VISIBILITY) {
        let visibility = attr.cast::<StringAttr>(ir).and_then(|keyword| Visibility::from_keyword(keyword.bytes(ir)));
        let expected = r#"["public", "private", "nested"]"#;
        ensure!(
            op,
            ir,
            visibility.is_some(),
            "visibility expected to be one of {expected}, but got {}",
            attr.display(ir)
        );
    }
    let is_in_table = op.parent_op(ir).is_none_or(|parent| parent.might_have::<SymbolTable>(ir));
    ensure!(op, ir, is_in_table, "symbol's parent must have the SymbolTable trait");
    Ok(())
}
