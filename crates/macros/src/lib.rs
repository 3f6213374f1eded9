//! The macros that define ops, types, attributes and enums. Use them through `terrace-ir`.
//!
//! Each expands to data and to one-line shells over functions of `terrace-ir`, so a definition adds
//! little to a build. `docs/defining-dialects.md` is the reference.

#![forbid(unsafe_code)]

mod annotations;
mod def;
mod enumeration;
mod header;
mod op;
mod property;
mod source;
#[cfg(test)]
mod tests;
mod tokens;

use proc_macro::TokenStream;

/// Declares an op: `#[op("dialect.name", Trait, dyn Interface, hook = function)]`.
///
/// The struct's fields are the op's operands, properties, regions, successors and results, and
/// `#[syntax("...")]` gives its custom form. The struct becomes a typed handle with accessors,
/// setters and `build`.
#[proc_macro_attribute]
pub fn op(arguments: TokenStream, item: TokenStream) -> TokenStream {
    finish(op::expand(arguments.into(), item.into()))
}

/// Declares a type: `#[type_def("dialect.name", dyn Interface, hook = function)]`.
///
/// The struct's fields are the type's parameters. It becomes a typed handle with `get`, `try_get`
/// and accessors, and can be the kind of an operand or a result.
#[proc_macro_attribute]
pub fn type_def(arguments: TokenStream, item: TokenStream) -> TokenStream {
    finish(def::expand(def::Family::Type, arguments.into(), item.into()))
}

/// Declares an attribute, as [`macro@type_def`] does a type. It can be the kind of a property.
#[proc_macro_attribute]
pub fn attr_def(arguments: TokenStream, item: TokenStream) -> TokenStream {
    finish(def::expand(def::Family::Attr, arguments.into(), item.into()))
}

/// Declares an enum, or with `flags` a set of bits, that can be the kind of a property.
///
/// `#[enumeration(i64)]` stores it as an integer attribute, and `#[enumeration("dialect.name")]` as
/// an attribute of a dialect.
#[proc_macro_attribute]
pub fn enumeration(arguments: TokenStream, item: TokenStream) -> TokenStream {
    finish(enumeration::expand(arguments.into(), item.into()))
}

/// A hash of the calling crate's source, as a string. With `core`, it also covers the grammar crate's.
#[doc(hidden)]
#[proc_macro]
pub fn source_hash(input: TokenStream) -> TokenStream {
    finish(source::expand(!input.is_empty()))
}

fn finish(expansion: syn::Result<proc_macro2::TokenStream>) -> TokenStream {
    expansion.unwrap_or_else(syn::Error::into_compile_error).into()
}
