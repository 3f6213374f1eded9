//! None, complex, tuple, function and opaque types.

use super::{Type, TypeData};
use crate::handle::{builtin_handle, fields};
use crate::{Context, List, Name};

builtin_handle! {
    /// `none`. Its only member is [`Type::NONE`].
    pub struct NoneType(Type) named "!builtin.none" for TypeData::None
}

builtin_handle! {
    /// A complex number: `complex<f32>`.
    pub struct ComplexType(Type) named "!builtin.complex" for TypeData::Complex(_)
}

impl ComplexType {
    /// The type whose two parts are each an `element`.
    pub fn get(cx: &Context, element: Type) -> Self {
        Self(Type::intern(cx, TypeData::Complex(element)))
    }

    /// Like [`get`](Self::get), but checks that `element` is an integer or a float type.
    pub fn try_get(cx: &Context, element: Type) -> Result<Self, String> {
        if !element.is_int_or_float(cx) {
            return Err(format!("invalid element type for complex: '{}'", element.display(cx)));
        }
        Ok(Self::get(cx, element))
    }

    /// The type of each part.
    #[inline]
    pub fn element_type(self, cx: &Context) -> Type {
        fields!(self, cx, TypeData::Complex(element) => *element)
    }
}

builtin_handle! {
    /// A fixed sequence of types: `tuple<i32, f32>`.
    pub struct TupleType(Type) named "!builtin.tuple" for TypeData::Tuple(_)
}

impl TupleType {
    /// The tuple of `types`.
    pub fn get(cx: &Context, types: &[Type]) -> Self {
        Self(Type::intern(cx, TypeData::Tuple(List::from_slice(types))))
    }

    /// The members.
    #[inline]
    pub fn types(self, cx: &Context) -> &[Type] {
        fields!(self, cx, TypeData::Tuple(types) => types)
    }

    /// The members, with each nested tuple replaced by its own.
    pub fn flattened_types(self, cx: &Context) -> List<Type> {
        let (mut flat, mut pending) = (List::new(), vec![self.0]);
        while let Some(ty) = pending.pop() {
            match ty.data(cx) {
                TypeData::Tuple(types) => pending.extend(types.iter().rev()),
                _ => flat.push(ty),
            }
        }
        flat
    }
}

builtin_handle! {
    /// The signature of a function: `(i32, f32) -> i1`.
    pub struct FunctionType(Type) named "!builtin.function" for TypeData::Function { .. }
}

impl FunctionType {
    /// The type of functions from `inputs` to `results`.
    pub fn get(cx: &Context, inputs: &[Type], results: &[Type]) -> Self {
        let (inputs, results) = (List::from_slice(inputs), List::from_slice(results));
        Self(Type::intern(cx, TypeData::Function { inputs, results }))
    }

    /// The types of the arguments.
    #[inline]
    pub fn inputs(self, cx: &Context) -> &[Type] {
        fields!(self, cx, TypeData::Function { inputs, .. } => inputs)
    }

    /// The types of the results.
    #[inline]
    pub fn results(self, cx: &Context) -> &[Type] {
        fields!(self, cx, TypeData::Function { results, .. } => results)
    }
}

builtin_handle! {
    /// A type of a dialect that is not registered: `!dialect<body>`.
    pub struct OpaqueType(Type) named "!builtin.opaque" for TypeData::Opaque { .. }
}

impl OpaqueType {
    /// The type that `dialect` writes as `body`.
    pub fn get(cx: &Context, dialect: Name, body: Name) -> Self {
        Self(Type::intern(cx, TypeData::Opaque { dialect, body }))
    }

    /// Like [`get`](Self::get), but checks that the context accepts `dialect`.
    pub fn try_get(cx: &Context, dialect: Name, body: Name) -> Result<Self, String> {
        check_opaque_dialect(cx, dialect, "type")?;
        Ok(Self::get(cx, dialect, body))
    }

    /// The name of the dialect.
    pub fn dialect(self, cx: &Context) -> Name {
        fields!(self, cx, TypeData::Opaque { dialect, .. } => *dialect)
    }

    /// The text that follows the name of the dialect.
    pub fn body(self, cx: &Context) -> Name {
        fields!(self, cx, TypeData::Opaque { body, .. } => *body)
    }
}

/// Checks that an opaque type or attribute, as `kind` says, may name `dialect`.
pub(crate) fn check_opaque_dialect(cx: &Context, dialect: Name, kind: &str) -> Result<(), String> {
    let name = dialect.text(cx);
    let well_formed = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$'));
    if !well_formed {
        return Err(format!("invalid dialect namespace '{name}'"));
    }
    if !cx.allows_unregistered_dialects() && !cx.has_dialect(&*name) {
        return Err(format!(
            "{kind} created with unregistered dialect '{name}'; pass --allow-unregistered-dialect to keep it as text"
        ));
    }
    Ok(())
}
