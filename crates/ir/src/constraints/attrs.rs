//! Kinds of attributes that are neither numbers nor arrays.

use std::marker::PhantomData;

use super::is_of_kind;
pub use crate::UnitAttr;
use crate::spec::{AttrConstraint, AttrForm, AttrKind, TypeKind};
use crate::{
    AffineMapAttr, ArrayAttr, Attr, AttrData, BoolAttr, Context, DenseElementsAttr, DictAttr, FloatAttr, Handle,
    IntegerAttr, IntegerSetAttr, LocationAttr, Name, StringAttr, SymbolRefAttr, TokenKind, Type, TypeAttr, attr_kind,
    copied_attr_kind,
};

/// The form of attributes that have no type, so that a colon after one is not taken for its own.
const UNTYPED: AttrForm = AttrForm::OfType(|_| Type::NONE);

pub(super) fn attr_summary<K: AttrKind>() -> String {
    (K::CONSTRAINT.summary)()
}

/// Makes builtin handles kinds whose value is the handle.
macro_rules! handle_kinds {
    ($($handle:ident: $form:expr, $summary:literal;)*) => {$(
        copied_attr_kind!(
            impl[] $handle => $handle,
            AttrConstraint::new(|| $summary.into(), $handle::matches, $form),
            |attr, _| $handle::assume(attr),
            |value, _| value.into(),
        );
    )*};
}

handle_kinds! {
    UnitAttr: UNTYPED, "unit attribute";
    IntegerAttr: AttrForm::Full, "arbitrary integer attribute";
    FloatAttr: AttrForm::Full, "arbitrary float attribute";
    ArrayAttr: AttrForm::Opening(TokenKind::LSquare), "array attribute";
    DictAttr: UNTYPED, "dictionary of named attribute values";
    SymbolRefAttr: AttrForm::Opening(TokenKind::AtId), "symbol reference attribute";
    AffineMapAttr: AttrForm::OfType(|_| Type::INDEX), "AffineMap attribute";
    IntegerSetAttr: UNTYPED, "IntegerSet attribute";
    LocationAttr: AttrForm::Full, "location attribute";
    DenseElementsAttr: AttrForm::Full, "dense elements attribute";
}

/// Declares kinds whose value is the attribute itself, or a handle to it.
macro_rules! classes {
    ($($(#[$doc:meta])* $name:ident => $value:ty, $summary:literal, $class:expr, $wrap:expr;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        copied_attr_kind!(
            impl[] $name => $value,
            AttrConstraint::new(|| $summary.into(), $class, AttrForm::Full),
            |attr, _| $wrap(attr),
            |value, _| Attr::from(value),
        );
    )*};
}

classes! {
    /// Every attribute.
    AnyAttr => Attr, "any attribute", |_, _| true, Attr::from;
    /// An attribute whose value has a type.
    TypedAttr => Attr, "TypedAttr instance", |attr, cx| attr.ty(cx).is_some(), Attr::from;
    /// The elements of a vector or tensor, stored in any way.
    AnyElementsAttr => Attr, "constant vector/tensor attribute", is_elements, Attr::from;
    /// Dense elements that are integers or indices.
    AnyIntElementsAttr => DenseElementsAttr, "integer elements attribute", is_dense_integers, DenseElementsAttr::assume;
}

fn is_elements(attr: Attr, cx: &Context) -> bool {
    matches!(attr.data(cx), AttrData::DenseElements(_) | AttrData::SparseElements(_) | AttrData::DenseResource(_))
}

fn element_type(attr: Attr, cx: &Context) -> Option<Type> {
    attr.ty(cx).map(|ty| ty.element_type_or_self(cx))
}

fn is_dense_integers(attr: Attr, cx: &Context) -> bool {
    attr.is::<DenseElementsAttr>(cx) && element_type(attr, cx).is_some_and(|ty| ty.is_int_or_index(cx))
}

attr_kind!(
    /// Dense elements of type `i32`.
    pub I32ElementsAttr: AnyIntElementsAttr, "32-bit signless integer elements attribute",
    |attr, cx| element_type(*attr, cx) == Some(Type::I32)
);
attr_kind!(
    /// Dense elements of type `i64`.
    pub I64ElementsAttr: AnyIntElementsAttr, "64-bit signless integer elements attribute",
    |attr, cx| element_type(*attr, cx) == Some(Type::I64)
);

impl I64ElementsAttr {
    /// `values` as a tensor of one dimension.
    pub fn of(cx: &Context, values: &[i64]) -> DenseElementsAttr {
        let ty = crate::RankedTensorType::get(cx, &[values.len() as i64], Type::I64);
        DenseElementsAttr::get(cx, crate::ShapedType::assume(ty.into()), values.iter().copied())
    }
}

attr_kind!(
    /// Dense elements of type `index`.
    pub IndexElementsAttr: AnyIntElementsAttr, "index elements attribute",
    |attr, cx| element_type(*attr, cx) == Some(Type::INDEX)
);

copied_attr_kind!(
    impl[] BoolAttr => bool,
    AttrConstraint::new(|| "bool attribute".into(), BoolAttr::matches, AttrForm::OfType(|_| Type::I1)),
    |attr, _| attr == Attr::TRUE,
    |value, _| BoolAttr::get(value).into(),
);

/// A string, read as a [`Name`].
pub type StrAttr = StringAttr;

copied_attr_kind!(
    impl[] StringAttr => Name,
    AttrConstraint::new(|| "string attribute".into(), StringAttr::matches, AttrForm::Opening(TokenKind::String)),
    |attr, cx| StringAttr(attr).value(cx),
    |name, cx| StringAttr::get(cx, name).into(),
);

/// The name that an op gives a symbol: a string that custom syntax writes as `@name`.
pub enum SymbolNameAttr {}

copied_attr_kind!(
    impl[] SymbolNameAttr => Name,
    AttrConstraint {
        form: AttrForm::Own {
            starts: |p| p.peek() == TokenKind::AtId,
            parse: |p| p.symbol_name().map(|name| StringAttr::make(name, p)),
            print: |attr, p| {
                p.symbol_name(StringAttr::read(attr, p.cx()));
            },
        },
        ..*StringAttr::CONSTRAINT
    },
    |attr, cx| StringAttr::read(attr, cx),
    |name, cx| StringAttr::make(name, cx),
);

/// A reference to a symbol in the nearest table, read as its [`Name`].
pub enum FlatSymbolRefAttr {}

copied_attr_kind!(
    impl[] FlatSymbolRefAttr => Name,
    AttrConstraint::new(
        || "flat symbol reference attribute".into(),
        |attr, cx| attr.cast::<SymbolRefAttr>(cx).is_some_and(|symbol| symbol.is_flat(cx)),
        AttrForm::Opening(TokenKind::AtId),
    ),
    |attr, cx| SymbolRefAttr(attr).root(cx),
    |name, cx| SymbolRefAttr::flat(cx, name).into(),
);

copied_attr_kind!(
    impl[] TypeAttr => Type,
    AttrConstraint::new(|| "any type attribute".into(), TypeAttr::matches, UNTYPED),
    |attr, cx| TypeAttr(attr).value(cx),
    |ty, cx| TypeAttr::get(cx, ty).into(),
);

/// An attribute that holds a type of the kind `K`, read as that [`Type`].
pub struct TypeAttrOf<K>(PhantomData<K>);
attr_kind!(
    impl[K: TypeKind] TypeAttrOf<K>: TypeAttr,
    format!("type attribute of {}", (K::CONSTRAINT.summary)()),
    |ty, cx| is_of_kind::<K>(ty, cx)
);

attr_kind!(
    /// An attribute that holds a ranked memref type.
    pub MemRefTypeAttr: TypeAttrOf<crate::MemRefType>, "memref type attribute"
);

/// An attribute of either kind.
pub struct EitherAttr<A, B>(PhantomData<(A, B)>);
attr_kind!(
    impl[A: AttrKind, B: AttrKind] EitherAttr<A, B>: AnyAttr,
    format!("{} or {}", attr_summary::<A>(), attr_summary::<B>()),
    |attr, cx| (A::CONSTRAINT.accepts)(attr, cx) || (B::CONSTRAINT.accepts)(attr, cx)
);
