//! The sizes and alignments of the types.

use terrace_ir::prelude::*;
use terrace_ir::{DataLayout, HasLayout, LayoutEntry, LayoutKey, TypeLayout};

use crate::{ArrayType, PointerType, StructType};

/// The size and the two alignments, in bits, in the entry for a pointer. The width of its offsets may follow.
fn pointer_entry(cx: &Context, value: Attr) -> Option<[u64; 3]> {
    let mut numbers = LayoutEntry::numbers(cx, value).filter(|numbers| matches!(numbers.len(), 3 | 4))?;
    Some([numbers.next()?, numbers.next()?, numbers.next()?])
}

impl HasLayout for PointerType {
    fn layout(&self, layout: &DataLayout) -> Option<TypeLayout> {
        let cx = layout.cx();
        let entry = |ty: Self| pointer_entry(cx, layout.get(LayoutKey::Type(ty.into()))?);
        let [bits, required, preferred] = entry(*self).or_else(|| entry(Self::get(cx, 0))).unwrap_or([64; 3]);
        Some(TypeLayout { bits, alignment: required / 8, preferred_alignment: preferred / 8 })
    }

    fn verify_entry(&self, cx: &Context, value: Attr) -> Result<(), String> {
        match pointer_entry(cx, value) {
            Some([_, required, preferred]) if required <= preferred => Ok(()),
            Some(_) => Err("the preferred alignment is less than the ABI alignment".into()),
            None => Err("expected a dense i64 elements attribute with 3 or 4 elements".into()),
        }
    }

    fn may_refine(&self, cx: &Context, outer: Attr, inner: Attr) -> bool {
        let entries = pointer_entry(cx, outer).zip(pointer_entry(cx, inner));
        entries.is_some_and(|(outer, inner)| outer[0] == inner[0] && outer[1].is_multiple_of(inner[1]))
    }
}

impl HasLayout for ArrayType {
    fn layout(&self, layout: &DataLayout) -> Option<TypeLayout> {
        let cx = layout.cx();
        let element = cx.with_stack(|| layout.of(self.element_type(cx)))?;
        let stride = element.bytes().checked_next_multiple_of(element.alignment.max(1))?;
        Some(TypeLayout { bits: stride.checked_mul(self.num_elements(cx))?.checked_mul(8)?, ..element })
    }
}

impl StructType {
    /// Whether the struct is among its own members, which leaves it without a size.
    fn holds_itself(self, cx: &Context) -> bool {
        let mut is_found = false;
        if let Some(body) = Type::from(self).body(cx).and_then(|body| body.cast::<TypeAttr>(cx)) {
            body.value(cx).walk(cx, &mut |part| is_found |= part == self.into());
        }
        is_found
    }
}

impl HasLayout for StructType {
    fn layout(&self, layout: &DataLayout) -> Option<TypeLayout> {
        let cx = layout.cx();
        let literal = self.definition(cx).filter(|_| !self.holds_itself(cx))?;
        let is_packed = literal.is_packed(cx);
        let (mut bytes, mut widest) = (0_u64, 1);
        for element in literal.elements(cx) {
            let element = cx.with_stack(|| layout.of(element))?;
            let alignment = if is_packed { 1 } else { element.alignment.max(1) };
            bytes = bytes.checked_next_multiple_of(alignment)?.checked_add(element.bytes())?;
            widest = widest.max(alignment);
        }
        let entry = layout.get(LayoutKey::Type(Self::literal(cx, &[]).into()));
        let (required, preferred) = entry.and_then(|it| LayoutEntry::alignments(cx, it).ok()).unwrap_or_default();
        Some(TypeLayout {
            bits: bytes.checked_next_multiple_of(widest)?.checked_mul(8)?,
            alignment: if is_packed { 1 } else { widest.max(required / 8) },
            preferred_alignment: widest.max(preferred / 8),
        })
    }

    fn verify_entry(&self, cx: &Context, value: Attr) -> Result<(), String> {
        LayoutEntry::alignments(cx, value)?;
        if *self == Self::literal(cx, &[]) { Ok(()) } else { Err("only the empty struct may be a key".into()) }
    }

    fn may_refine(&self, cx: &Context, outer: Attr, inner: Attr) -> bool {
        let entries = LayoutEntry::alignments(cx, outer).ok().zip(LayoutEntry::alignments(cx, inner).ok());
        entries.is_some_and(|(outer, inner)| outer.0.is_multiple_of(inner.0))
    }
}
