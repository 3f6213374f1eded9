//! Holds an op to the fields that it declares.

use std::ops::Range;

use crate::constraints::DenseI32ArrayAttr;
use crate::spec::{Arity, AttrKind, Layout, OpInfo, Presence, ValueSpec};
use crate::{Diagnostic, Ir, List, Op, Result, Type, bail, ensure};

/// Checks the counts and kinds of all fields of `op`.
#[inline]
pub(super) fn verify(op: Op, ir: &Ir) -> Result<()> {
    let info = op.info(ir);
    if !info.is_registered() {
        return verify_unregistered(op, ir, info);
    }
    let spec = &info.spec;
    if op.has_regions(ir) || !spec.regions.is_empty() {
        verify_regions(op, ir, info)?;
    }
    if op.successors(ir).len() != spec.successors.len() {
        let arities = spec.successors.iter().map(|successor| successor.arity);
        verify_count(op, ir, "successor", op.successors(ir).len(), arities)?;
    }
    verify_properties(op, ir, info)?;
    Values { op, ir, noun: "operand", groups: &spec.operands }.verify(info.operand_layout, op.operand_types(ir))?;
    Values { op, ir, noun: "result", groups: &spec.results }.verify(info.result_layout, op.result_types(ir))
}

fn verify_unregistered(op: Op, ir: &Ir, info: &OpInfo) -> Result<()> {
    match info.dialect {
        None if ir.allows_unregistered_dialects() => Ok(()),
        Some(dialect) if dialect.allows_unknown_ops => Ok(()),
        _ => Err(Diagnostic::error(op.location(ir), op.name(ir).explain_unregistered(ir))),
    }
}

/// Checks `found` against fields of which at most the last is variadic.
fn verify_count(
    op: Op,
    ir: &Ir,
    noun: &str,
    found: usize,
    arities: impl ExactSizeIterator<Item = Arity>,
) -> Result<()> {
    let declared = arities.len();
    let least = arities.filter(|arity| *arity == Arity::One).count();
    if found == least || (found > least && declared > least) {
        return Ok(());
    }
    let expected = match (least, declared > least) {
        (_, true) => format!("expected {least} or more {noun}s"),
        (0, _) => format!("requires zero {noun}s"),
        (1, _) if noun == "operand" => "requires a single operand".into(),
        (1, _) => format!("requires one {noun}"),
        _ => format!("expected {least} {noun}s"),
    };
    bail!(op, ir, "{expected}, but found {found}")
}

fn verify_regions(op: Op, ir: &Ir, info: &OpInfo) -> Result<()> {
    let declared = &info.spec.regions;
    verify_count(op, ir, "region", op.regions(ir).count(), declared.iter().map(|region| region.arity))?;
    for (position, region) in op.regions(ir).enumerate() {
        let spec = &declared[position.min(declared.len() - 1)];
        let (name, summary) = (&spec.name, spec.constraint.summary);
        let is_accepted = (spec.constraint.accepts)(region, ir);
        ensure!(op, ir, is_accepted, "region #{position} ('{name}') failed to verify constraint: {}", summary());
    }
    Ok(())
}

#[inline]
fn verify_properties(op: Op, ir: &Ir, info: &OpInfo) -> Result<()> {
    let record = op.record(ir);
    for (position, spec) in info.spec.properties.iter().enumerate() {
        let name = &spec.name;
        match record.property(ir, position) {
            None => ensure!(op, ir, !matches!(spec.presence, Presence::Required), "requires attribute '{name}'"),
            value if value == info.defaults[position] => {}
            Some(value) => {
                let is_accepted = (spec.constraint.accepts)(value, ir);
                let summary = spec.constraint.summary;
                ensure!(op, ir, is_accepted, "attribute '{name}' failed to satisfy constraint: {}", summary());
            }
        }
    }
    Ok(())
}

/// The operands or the results of an op.
#[derive(Clone, Copy)]
struct Values<'a> {
    op: Op,
    ir: &'a Ir,
    noun: &'static str,
    groups: &'a [ValueSpec],
}

impl Values<'_> {
    #[inline]
    fn verify(self, layout: Layout, types: impl ExactSizeIterator<Item = Type>) -> Result<()> {
        if layout == Layout::Fixed && types.len() == self.groups.len() {
            return types
                .zip(self.groups)
                .enumerate()
                .try_for_each(|(at, (ty, group))| self.verify_type(at, ty, group));
        }
        self.verify_groups(layout, &types.collect::<List<_>>())
    }

    fn verify_groups(self, layout: Layout, types: &[Type]) -> Result<()> {
        let Self { op, ir, noun, groups } = self;
        self.verify_layout(layout, types.len())?;
        for (position, group) in groups.iter().enumerate() {
            let range = layout.range(groups, position, types.len(), |at| op.property(ir, at), ir);
            let Range { start, end } = range;
            let (size, starting) = (end - start, format_args!("{noun} group starting at #{start}"));
            match group.arity {
                Arity::One => ensure!(op, ir, size == 1, "{starting} requires 1 element, but found {size}"),
                Arity::Optional => ensure!(op, ir, size <= 1, "{starting} requires 0 or 1 element, but found {size}"),
                Arity::Grouped(sizes) => _ = self.verify_sizes(sizes, size)?,
                Arity::Variadic => {}
            }
            range.into_iter().try_for_each(|at| self.verify_type(at, types[at], group))?;
        }
        Ok(())
    }

    fn verify_layout(self, layout: Layout, count: usize) -> Result<()> {
        let Self { op, ir, noun, groups } = self;
        if let Layout::Segmented(position) = layout {
            let (name, declared, found) =
                (self.property_name(position), groups.len(), self.verify_sizes(position, count)?);
            ensure!(op, ir, found == declared, "'{name}' attribute must have {declared} elements, but got {found}");
            return Ok(());
        }
        verify_count(op, ir, noun, count, groups.iter().map(|group| group.arity))?;
        if let Layout::Shared(variadic) = layout {
            let is_even = (count + variadic - groups.len()).is_multiple_of(variadic);
            ensure!(op, ir, is_even, "requires its {variadic} variadic groups of {noun}s to have one size");
        }
        Ok(())
    }

    /// Checks that the sizes in the property at `position` add up to `count`, and gives how many there are.
    fn verify_sizes(self, position: usize, count: usize) -> Result<usize> {
        let Self { op, ir, noun, .. } = self;
        let name = self.property_name(position);
        let Some(sizes) = op.property(ir, position) else { bail!(op, ir, "requires attribute '{name}'") };
        let sizes = DenseI32ArrayAttr::read(sizes, ir);
        ensure!(op, ir, sizes.iter().all(|size| *size >= 0), "'{name}' attribute cannot have negative elements");
        let total: usize = sizes.iter().map(|&size| size as usize).sum();
        ensure!(
            op,
            ir,
            total == count,
            "{noun} count ({count}) does not match with the total size ({total}) in '{name}'"
        );
        Ok(sizes.len())
    }

    fn property_name(&self, position: usize) -> &str {
        &self.op.info(self.ir).spec.properties[position].name
    }

    #[inline]
    fn verify_type(self, position: usize, ty: Type, group: &ValueSpec) -> Result<()> {
        if (group.constraint.accepts)(ty, self.ir) { Ok(()) } else { Err(self.wrong_type(position, ty, group)) }
    }

    #[cold]
    fn wrong_type(self, position: usize, ty: Type, group: &ValueSpec) -> Diagnostic {
        let (noun, summary, found) = (self.noun, (group.constraint.summary)(), ty.display(self.ir));
        let many = if matches!(group.arity, Arity::One | Arity::Optional) { "" } else { "variadic of " };
        self.op.error(self.ir, format_args!("{noun} #{position} must be {many}{summary}, but got '{found}'"))
    }
}
