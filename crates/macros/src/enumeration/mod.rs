//! `#[enumeration]`.

mod input;

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::{Error, Expr, Ident, ItemEnum, Result};
use terrace_format::{DefFormat, DefShape, PropertyField, snake_case};

use self::input::{Arguments, Case};
use crate::annotations::{Docs, Syntax};
use crate::def::{Family, defined};
use crate::tokens::{derived, local};

/// The syntax of an attribute that holds an enum, unless `#[syntax]` gives another.
const USUAL_SYNTAX: &str = "`<` $value `>`";

pub(crate) fn expand(arguments: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let arguments: Arguments = syn::parse2(arguments)?;
    let mut item: ItemEnum = syn::parse2(item)?;
    let cases = input::cases(&item, &arguments)?;
    let syntax = Syntax::take(&mut item.attrs, &|_| None)?;
    let (handle, bits) = (&item.ident, local("bits"));

    let (declaration, to_bits, from_bits) = if arguments.flags {
        let known = cases.iter().fold(0, |known, case| known | case.value);
        (flag_set(&item, &cases), quote!(self.0), quote!((#bits & !#known == 0).then_some(Self(#bits))))
    } else {
        let arms =
            cases.iter().map(|Case { ident, value, .. }| quote!(#value => ::core::option::Option::Some(Self::#ident)));
        let from_bits = quote!(match #bits { #(#arms,)* _ => ::core::option::Option::None });
        (plain_enum(&item, &cases), quote!(self as u64), from_bits)
    };
    let kind = match (&arguments.name, &syntax) {
        (Some(name), _) => attribute(&item, name, syntax.as_ref())?,
        (None, None) => quote!(::terrace_ir::enum_kind!(#handle as integer);),
        (None, Some(_)) => {
            return Err(Error::new(handle.span(), "`#[syntax]` needs the name of an attribute to apply to"));
        }
    };

    let (name, width) = (handle.to_string(), arguments.width);
    let summary = arguments.keys.get("summary").map_or(quote!(""), |summary| quote!(#summary));
    let separator = match arguments.keys.get("separator") {
        Some(separator) if !arguments.flags => {
            return Err(Error::new_spanned(separator, "only `flags` have a separator"));
        }
        Some(separator) => quote!(Some(#separator)),
        None if arguments.flags => quote!(Some("|")),
        None => quote!(None),
    };
    let table = cases.iter().map(|Case { keyword, value, .. }| quote!((#keyword, #value)));
    Ok(quote! {
        #declaration

        impl ::terrace_ir::spec::Enumeration for #handle {
            const SPEC: &'static ::terrace_ir::spec::EnumSpec = &::terrace_ir::spec::EnumSpec {
                name: #name,
                summary: #summary,
                width: #width,
                cases: &[#(#table),*],
                separator: ::core::option::Option::#separator,
            };

            #[inline]
            fn bits(self) -> u64 {
                #to_bits
            }

            #[inline]
            fn from_bits(#bits: u64) -> ::core::option::Option<Self> {
                #from_bits
            }
        }

        impl ::core::fmt::Display for #handle {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.write_str(&::terrace_ir::spec::Enumeration::keyword(*self))
            }
        }

        #kind
    })
}

/// A case's attributes, with a doc comment if it has none.
fn case_attrs(case: &Case) -> TokenStream {
    let docs = Docs::of(&case.attrs).or(&format!("`{}`.", case.keyword));
    let others = case.attrs.iter().filter(|attr| !attr.path().is_ident("doc"));
    quote!(#docs #(#others)*)
}

fn plain_enum(item: &ItemEnum, cases: &[Case]) -> TokenStream {
    let ItemEnum { attrs, vis, ident, .. } = item;
    let has_default = cases.iter().flat_map(|case| &case.attrs).any(|attr| attr.path().is_ident("default"));
    let default = has_default.then(|| quote!(#[derive(Default)]));
    let largest = cases.iter().map(|case| case.value).max().unwrap_or_default();
    let repr = (largest > i32::MAX as u64).then(|| quote!(#[repr(u64)]));
    let variants = cases.iter().map(|case| {
        let (attrs, ident, value) = (case_attrs(case), &case.ident, Literal::u64_unsuffixed(case.value));
        quote!(#attrs #ident = #value)
    });
    quote! {
        #(#attrs)*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #default
        #repr
        #vis enum #ident { #(#variants),* }
    }
}

fn flag_set(item: &ItemEnum, cases: &[Case]) -> TokenStream {
    let ItemEnum { attrs, vis, ident, .. } = item;
    let constants = cases.iter().map(|case| {
        let name = derived(&case.ident, |name| snake_case(&name).to_uppercase());
        let (attrs, value) = (case_attrs(case), case.value);
        quote!(#attrs pub const #name: Self = Self(#value);)
    });
    quote! {
        #(#attrs)*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
        #vis struct #ident(u64);

        #[allow(dead_code)]
        impl #ident { #(#constants)* }

        ::terrace_ir::flag_set!(#ident);
    }
}

/// Defines the dialect attribute that stores the enum.
fn attribute(item: &ItemEnum, name: &Expr, syntax: Option<&Syntax>) -> Result<TokenStream> {
    if let Some(syntax) = syntax {
        let shape = DefShape { params: vec![PropertyField { name: "value", ..Default::default() }], self_type: None };
        let format = DefFormat::compile(&syntax.text, &shape).map_err(|error| syntax.error(&error))?;
        if let Some(custom) = format.customs.first() {
            return Err(Error::new(syntax.span_of(custom.name), "an enumeration cannot have a custom directive"));
        }
    }
    let text = syntax.map_or(USUAL_SYNTAX, |syntax| &syntax.text);
    let (handle, doc): (&Ident, _) = (&item.ident, Docs::of(&item.attrs).text());
    let value = quote!(<::terrace_ir::constraints::Keyword<#handle> as ::terrace_ir::spec::AttrKind>::CONSTRAINT);
    let defined =
        defined(Family::Attr, handle, name, quote!(::terrace_ir::spec::DefSpec::of_enum(#name, #doc, #text, #value)));
    Ok(quote! {
        #defined
        ::terrace_ir::enum_kind!(#handle as attribute);
    })
}
