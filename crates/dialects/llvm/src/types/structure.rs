//! Structs, literal and identified.

use terrace_ir::HasLayout;
use terrace_ir::prelude::*;

use crate::ArrayType;

use super::syntax::{parse_struct, print_struct};

/// A sequence of values of any types.
///
/// A literal struct is known by its elements. An identified one is known by its name, and gets its elements once:
/// its [body](Type::body) is a literal struct, or the unit attribute if it is declared opaque.
#[type_def(
    "llvm.struct",
    summary = "LLVM structure type",
    dyn HasLayout,
    verify = verify_struct,
    parse = parse_struct,
    print = print_struct
)]
pub struct StructType {
    name: Option<Name>,
    literal_elements: ArrayAttr,
    literal_is_packed: bool,
}

fn verify_struct(ty: StructType, cx: &Context) -> Result<(), String> {
    let is_valid = |element: &Attr| element.cast::<TypeAttr>(cx).is_some_and(|it| super::is_member(it.value(cx), cx));
    match ty.literal_elements(cx).elements(cx).iter().find(|element| !is_valid(element)) {
        Some(element) => Err(format!("invalid LLVM structure element type: '{}'", element.display(cx))),
        None => Ok(()),
    }
}

impl StructType {
    /// The literal struct of `elements`, or why they cannot be in one.
    pub fn try_literal(cx: &Context, elements: &[Type], is_packed: bool) -> Result<Self, String> {
        Self::try_get(cx, None, ArrayAttr::collect(cx, elements.iter().map(|&ty| TypeAttr::get(cx, ty))), is_packed)
    }

    /// The literal struct of `elements`, with padding between them.
    ///
    /// # Panics
    ///
    /// If one of them cannot be in a struct.
    pub fn literal(cx: &Context, elements: &[Type]) -> Self {
        Self::try_literal(cx, elements, false).expect("the elements can be in a struct")
    }

    /// The struct that is known as `name`.
    pub fn identified(cx: &Context, name: Name) -> Self {
        Self::get(cx, Some(name), ArrayAttr::get(cx, &[]), false)
    }

    /// Gives an identified struct the elements of `literal`, or none for good. Says whether it has no others.
    #[must_use]
    pub fn define(self, cx: &Context, literal: Option<Self>) -> bool {
        Type::from(self).define_body(cx, literal.map_or(Attr::UNIT, |literal| TypeAttr::get(cx, literal.into()).into()))
    }

    /// The literal struct with the same elements, unless this one is opaque.
    pub fn definition(self, cx: &Context) -> Option<Self> {
        if self.name(cx).is_none() {
            return Some(self);
        }
        Type::from(self).body(cx)?.cast::<TypeAttr>(cx)?.value(cx).cast(cx)
    }

    /// The types of the elements. An opaque struct has none.
    pub fn elements(self, cx: &Context) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.element_attrs(cx).iter().map(move |&element| TypeAttr::assume(element).value(cx))
    }

    /// The type of the element at `index`, if there is one.
    pub fn element(self, cx: &Context, index: usize) -> Option<Type> {
        Some(TypeAttr::assume(*self.element_attrs(cx).get(index)?).value(cx))
    }

    fn element_attrs(self, cx: &Context) -> &[Attr] {
        self.definition(cx).map_or(&[], |literal| literal.literal_elements(cx).elements(cx))
    }

    /// Whether the elements follow each other without padding.
    pub fn is_packed(self, cx: &Context) -> bool {
        self.definition(cx).is_some_and(|literal| literal.literal_is_packed(cx))
    }
}

/// The type of the member of `aggregate` that the indices in `position` lead to.
pub fn member_type(cx: &Context, aggregate: Type, position: &[i64]) -> Result<Type, String> {
    position.iter().try_fold(aggregate, |ty, &index| {
        let member = if let Some(ty) = ty.cast::<StructType>(cx) {
            usize::try_from(index).ok().and_then(|index| ty.element(cx, index))
        } else if let Some(ty) = ty.cast::<ArrayType>(cx) {
            u64::try_from(index).is_ok_and(|index| index < ty.num_elements(cx)).then(|| ty.element_type(cx))
        } else {
            return Err(format!("expected LLVM IR structure/array type, got: '{}'", ty.display(cx)));
        };
        member.ok_or_else(|| format!("position out of bounds: {index}"))
    })
}
