//! Small helpers for reading and writing tokens.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::{Expr, GenericArgument, Ident, PathArguments, PathSegment, Type};

/// Looks through the invisible brackets that `macro_rules!` puts around a `$ty`.
pub(crate) fn ungrouped(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => ungrouped(&group.elem),
        _ => ty,
    }
}

/// Looks through the invisible brackets that `macro_rules!` puts around an `$expr`.
pub(crate) fn ungrouped_expr(expr: &Expr) -> &Expr {
    match expr {
        Expr::Group(group) => ungrouped_expr(&group.expr),
        _ => expr,
    }
}

/// `C<K>` in `a::b::C<K>`.
pub(crate) fn last_segment(ty: &Type) -> Option<&PathSegment> {
    match ungrouped(ty) {
        Type::Path(path) => path.path.segments.last(),
        _ => None,
    }
}

/// `K` in `C<K>`.
pub(crate) fn type_argument(segment: &PathSegment) -> Option<&Type> {
    match &segment.arguments {
        PathArguments::AngleBracketed(list) if list.args.len() == 1 => match &list.args[0] {
            GenericArgument::Type(ty) => Some(ty),
            _ => None,
        },
        _ => None,
    }
}

/// A variable that no name in the user's code can clash with.
pub(crate) fn local(name: &str) -> Ident {
    Ident::new(name, Span::mixed_site())
}

/// The name of `ident`, without any `r#`.
pub(crate) fn name_of(ident: &Ident) -> String {
    ident.unraw().to_string()
}

/// A name made from that of `ident`, which points at it.
pub(crate) fn derived(ident: &Ident, make: impl FnOnce(String) -> String) -> Ident {
    Ident::new(&make(name_of(ident)), ident.span())
}

/// `function`, held to `signature` so that a mismatch is reported where the user named it.
pub(crate) fn hook(function: &Expr, signature: TokenStream) -> TokenStream {
    let hook = local("hook");
    quote!(({ let #hook: #signature = #function; #hook }))
}

/// Binds variables, each of a type, to what a custom directive's `parse` gives: nothing, one value, or a tuple.
pub(crate) fn pattern(variables: &[(Ident, TokenStream)]) -> TokenStream {
    let (names, types) = (variables.iter().map(|it| &it.0), variables.iter().map(|it| &it.1));
    match variables {
        [(name, ty)] => quote!(#name: #ty),
        _ => quote!((#(#names),*): (#(#types),*)),
    }
}
