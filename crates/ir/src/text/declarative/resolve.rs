//! Finds the types that an op's text left out, and fills in its state.

use terrace_format::{Origin, Slot, Source, Step};

use super::ParsedFields;
use super::fields::Span;
use super::op::{Syntax, TypeStep};
use crate::constraints::DenseI32ArrayAttr;
use crate::spec::{Arity, AttrKind, Layout, ValueSpec, type_in};
use crate::{Context, Diagnostic, List, Location, OpParser, Result, Type};

impl ParsedFields<'_> {
    #[inline]
    pub(super) fn resolve(&mut self, p: &mut OpParser, syntax: &Syntax) -> Result<()> {
        let cx = p.cx();
        if self.all_uses.is_some() || self.all_operand_types.is_some() || self.all_result_types.is_some() {
            self.divide_lists(cx)?;
        }
        for step in &syntax.types {
            match *step {
                TypeStep::Copy { from, to } => self.fields[to].types = self.fields[from].types,
                TypeStep::Follow(step) => self.follow(step, cx)?,
            }
        }
        self.add_operands(p)?;
        if !self.info.spec.regions.is_empty() || !self.successors.is_empty() {
            self.add_regions_and_successors(p);
        }
        if syntax.infer {
            return self.infer_results(p);
        }
        let results = &self.fields[self.info.spec.operands.len()..];
        for &ty in results.iter().flat_map(|field| field.types.of(&self.types)) {
            self.state.results.push(ty);
        }
        if let (Layout::Segmented(_), None) = (self.info.result_layout, self.all_result_types) {
            self.state.result_groups = results.iter().map(|field| field.types.len as i32).collect();
        }
        Ok(())
    }

    /// Shares out what `operands`, `type(operands)` and `type(results)` read among the fields.
    fn divide_lists(&mut self, cx: &Context) -> Result<()> {
        let (info, operand_fields) = (self.info, self.info.spec.operands.len());
        if let Some(all) = self.all_uses {
            let spans = self.divide(all, &info.spec.operands, info.operand_layout, "operands", cx)?;
            self.fields.iter_mut().zip(spans).for_each(|(field, span)| field.uses = span);
        }
        if let Some(all) = self.all_operand_types {
            if all.len as usize != self.uses.len() {
                return Err(count_mismatch(self.state.location, self.uses.len(), all.len as usize));
            }
            let mut start = all.start;
            for field in &mut self.fields[..operand_fields] {
                field.types = Span { start, len: field.uses.len };
                start += field.uses.len;
            }
        }
        if let Some(all) = self.all_result_types {
            let spans = self.divide(all, &info.spec.results, info.result_layout, "results", cx)?;
            self.fields[operand_fields..].iter_mut().zip(spans).for_each(|(field, span)| field.types = span);
        }
        Ok(())
    }

    /// The part of `all` for each field. The last takes what is left, and the verifier reports a wrong count.
    fn divide(&self, all: Span, fields: &[ValueSpec], layout: Layout, noun: &str, cx: &Context) -> Result<List<Span>> {
        if fields.is_empty() && all.len > 0 {
            return Err(self.error(format!("requires zero {noun}"), cx));
        }
        let declared_sizes = match layout {
            Layout::Segmented(position) => self.property(position),
            _ => None,
        };
        let declared_sizes = declared_sizes.filter(|&sizes| (DenseI32ArrayAttr::CONSTRAINT.accepts)(sizes, cx));
        let declared_sizes = declared_sizes.map(|sizes| DenseI32ArrayAttr::read(sizes, cx)).unwrap_or_default();
        let mut rest = all;
        let cut = |index: usize| {
            let wanted = match layout {
                _ if index + 1 == fields.len() => rest.len,
                Layout::Segmented(_) => declared_sizes.get(index).map_or(0, |&size| size.max(0) as u32),
                _ => layout.range(fields, index, all.len as usize, |_| None, cx).len() as u32,
            };
            let span = Span { start: rest.start, len: wanted.min(rest.len) };
            rest = Span { start: span.start + span.len, len: rest.len - span.len };
            span
        };
        Ok((0..fields.len()).map(cut).collect())
    }

    fn follow(&mut self, step: Step, cx: &Context) -> Result<()> {
        let target = self.position(step.target);
        let source = match step.source() {
            Some(Source::Value(slot)) => self.fields[self.position(slot)].types,
            Some(Source::Property(position)) => {
                let start = self.types.len() as u32;
                self.types.extend(self.property(position).and_then(|attr| type_in(attr, cx)));
                Span { start, len: self.types.len() as u32 - start }
            }
            None => Span::default(),
        };
        let is_list = |slot| self.declared(slot).arity.is_list();
        let one_for_one = match step.origin {
            Origin::List(_) => true,
            Origin::Derived(Source::Value(slot)) => is_list(slot) && is_list(step.target),
            _ => false,
        };
        let count = match step.target {
            _ if one_for_one => source.len,
            Slot::Operand(_) => self.fields[target].uses.len,
            Slot::Result(_) => 1,
        };
        let start = self.types.len() as u32;
        for index in 0..count as usize {
            let from = source.of(&self.types).get(if one_for_one { index } else { 0 }).copied();
            let ty = self.info.spec.follow(step, from, cx).ok_or_else(|| self.cannot_follow(step, from, cx))?;
            self.types.push(ty);
        }
        self.fields[target].types = Span { start, len: count };
        Ok(())
    }

    #[inline]
    fn declared(&self, slot: Slot) -> &ValueSpec {
        match slot {
            Slot::Operand(index) => &self.info.spec.operands[index],
            Slot::Result(index) => &self.info.spec.results[index],
        }
    }

    #[cold]
    fn cannot_follow(&self, step: Step, from: Option<Type>, cx: &Context) -> Diagnostic {
        let target = &self.declared(step.target).name;
        let message = match (step.source(), from) {
            (Some(Source::Value(slot)), Some(ty)) if !(self.declared(slot).constraint.accepts)(ty, cx) => {
                let ValueSpec { name, constraint, .. } = self.declared(slot);
                format!("'{name}' must be {}, but got '{}'", (constraint.summary)(), ty.display(cx))
            }
            (_, Some(ty)) => format!("the type of '{target}' does not follow from '{}'", ty.display(cx)),
            (_, None) => format!("nothing gives the type of '{target}'"),
        };
        Diagnostic::error(self.state.location, message)
    }

    #[inline]
    fn add_operands(&mut self, p: &mut OpParser) -> Result<()> {
        let fields = &self.fields[..self.info.spec.operands.len()];
        let (all_uses, all_types) = (&self.uses[..], &self.types[..]);
        for field in fields {
            let (uses, types) = (field.uses.of(all_uses), field.types.of(all_types));
            if uses.len() != types.len() {
                let location = uses.first().map_or(self.state.location, |first| first.location);
                return Err(count_mismatch(location, uses.len(), types.len()));
            }
            for (&operand, &ty) in uses.iter().zip(types) {
                self.state.operands.push(p.resolve(operand, ty)?);
            }
        }
        match (self.info.operand_layout, self.all_uses) {
            (Layout::Segmented(_), None) => {
                self.state.operand_groups = fields.iter().map(|field| field.uses.len as i32).collect();
            }
            (Layout::Shared(2..), None) => {
                let lists = fields.iter().zip(&self.info.spec.operands).filter(|(_, it)| it.arity != Arity::One);
                let sizes: List<u32> = lists.map(|(field, _)| field.uses.len).collect();
                if sizes.iter().any(|&size| size != sizes[0]) {
                    return Err(self.error("requires the same number of operands in each list".into(), p));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_regions_and_successors(&mut self, p: &mut OpParser) {
        for (position, declared) in self.info.spec.regions.iter().enumerate() {
            if declared.arity == Arity::One && !self.regions.iter().any(|(field, _)| *field == position) {
                self.regions.push((position, p.empty_region()));
            }
        }
        self.regions.sort_by_key(|(field, _)| *field);
        self.state.regions.extend(self.regions.iter().map(|(_, region)| *region));
        self.successors.sort_by_key(|(field, _)| *field);
        self.state.successors.extend(self.successors.iter().map(|(_, block)| *block));
    }

    fn infer_results(&mut self, p: &OpParser) -> Result<()> {
        let infer = self.info.spec.hooks.infer.expect("a plan infers results only for an op with the hook");
        self.state.complete(p, self.info);
        // A hook may rely on each group of operands having a size that its field allows.
        let groups = self.fields.iter().zip(&self.info.spec.operands);
        if groups.clone().any(|(field, declared)| declared.arity == Arity::One && field.uses.len != 1) {
            return Err(self.error("has the wrong number of operands".into(), p));
        }
        self.state.operand_groups = groups.map(|(field, _)| field.uses.len as i32).collect();
        let location = self.state.location;
        self.state.results = infer(self.state, p.ir()).map_err(|reason| Diagnostic::error(location, reason))?;
        self.state.operand_groups.clear();
        Ok(())
    }

    #[cold]
    pub(super) fn error(&self, message: String, cx: &Context) -> Diagnostic {
        Diagnostic::error(self.state.location, format!("'{}' op {message}", self.state.name.text(cx)))
    }
}

#[cold]
fn count_mismatch(location: Location, operands: usize, types: usize) -> Diagnostic {
    Diagnostic::error(
        location,
        format!("number of operands and types do not match: got {operands} operands and {types} types"),
    )
}
