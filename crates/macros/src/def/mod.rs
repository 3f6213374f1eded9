//! `#[type_def]` and `#[attr_def]`.

mod params;
mod spec;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Ident, ItemStruct, Result};
use terrace_format::{DefFormat, DefShape};

use self::params::Param;
use crate::annotations::{Docs, Syntax, named_fields};
use crate::header::Header;
use crate::tokens::{local, name_of};

const KEYS: [&str; 5] = ["summary", "verify", "alias", "parse", "print"];

/// What is being defined.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Family {
    Type,
    Attr,
}

/// A checked declaration.
struct Def<'a> {
    family: Family,
    handle: &'a Ident,
    header: &'a Header,
    docs: Docs,
    params: &'a [Param],
    self_type: Option<usize>,
    syntax: Option<(&'a Syntax, DefFormat<'a>)>,
}

pub(crate) fn expand(family: Family, arguments: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let header: Header = syn::parse2(arguments)?;
    let mut item: ItemStruct = syn::parse2(item)?;
    header.keys.allow(&KEYS)?;
    if let Some(name) = header.traits.first() {
        return Err(syn::Error::new_spanned(name, "expected `dyn Interface` or `key = value`"));
    }
    let (params, self_type) = params::read(family, named_fields(&item)?)?;
    let rename = |ident: &str| params.iter().find(|p| name_of(&p.ident) == ident).map(|p| p.name.clone());
    let syntax = Syntax::take(&mut item.attrs, &rename)?;
    header.keys.check_text_hooks(syntax.is_some())?;
    let shape = DefShape { params: params.iter().map(|p| p.property.shape(&p.name)).collect(), self_type };
    let syntax = match &syntax {
        Some(syntax) => Some((syntax, DefFormat::compile(&syntax.text, &shape).map_err(|error| syntax.error(&error))?)),
        None if header.keys.get("parse").is_none() && params.len() > usize::from(self_type.is_some()) => {
            let message = "a definition with parameters needs `#[syntax]`, or `parse` and `print`";
            return Err(syn::Error::new(item.ident.span(), message));
        }
        None => None,
    };
    let docs = Docs::of(&item.attrs);
    let def = Def { family, handle: &item.ident, header: &header, docs, params: &params, self_type, syntax };

    let ItemStruct { attrs, vis, ident: handle, .. } = &item;
    let (base, it, cx) = (def.base(), local("it"), local("cx"));
    let defined = defined(family, handle, &header.name, def.spec()?);
    let (methods, kinds) = (def.methods(), def.kinds());
    Ok(quote! {
        ::terrace_ir::handle! {
            #(#attrs)*
            #vis struct #handle(#base) if |#it, #cx| {
                ::terrace_ir::spec::is_instance(#it.instance(#cx), <#handle as ::terrace_ir::Identified>::IDENTITY, #cx)
            }
        }

        #defined

        #[allow(dead_code, clippy::too_many_arguments, clippy::wrong_self_convention)]
        impl #handle {
            #methods
        }

        #kinds
    })
}

/// Implements `Identified` and `Defined` for `handle`.
pub(crate) fn defined(family: Family, handle: &Ident, name: &syn::Expr, spec: TokenStream) -> TokenStream {
    let sigil = if family == Family::Type { "!" } else { "#" };
    let listed = quote_spanned!(handle.span()=> ::terrace_ir::spec::assert_listed::<#handle>());
    quote! {
        impl ::terrace_ir::Identified for #handle {
            const IDENTITY: ::terrace_ir::Identity = ::terrace_ir::Identity::of(::core::concat!(#sigil, #name));
        }

        impl ::terrace_ir::spec::Defined for #handle {
            const DEF: ::terrace_ir::Lazy<::terrace_ir::spec::DefSpec> =
                ::terrace_ir::Lazy::new(::core::concat!(#sigil, #name), || #spec);
        }

        const _: () = #listed;
    }
}

impl Def<'_> {
    fn base(&self) -> TokenStream {
        match self.family {
            Family::Type => quote!(::terrace_ir::Type),
            Family::Attr => quote!(::terrace_ir::Attr),
        }
    }

    /// The handle for `instance`, an expression.
    fn intern(&self, instance: TokenStream, cx: &Ident) -> TokenStream {
        let handle = self.handle;
        match self.family {
            Family::Type => quote!(#handle(#instance.into_type(#cx))),
            Family::Attr => quote!(#handle(#instance.into_attr(#cx))),
        }
    }

    /// `get`, `try_get` and the accessors.
    fn methods(&self) -> TokenStream {
        let (cx, instance) = (local("cx"), local("instance"));
        let idents: Vec<_> = self.params.iter().map(|param| &param.ident).collect();
        let inputs: Vec<_> = self.params.iter().map(|param| param.property.input_type()).collect();
        let stored = self.params.iter().map(|Param { ident, property, .. }| property.stored(quote!(#ident), &cx));
        let interned = self.intern(quote!(#instance), &cx);
        let accessors = self.params.iter().enumerate().map(|(index, param)| {
            let Param { ident, name, docs, property } = param;
            let (docs, ty) = (docs.or(&format!("The parameter `{name}`.")), property.value_type());
            let value = property.value(quote!(::terrace_ir::spec::params(self.0.instance(#cx))[#index]), &cx);
            quote! {
                #docs
                #[inline]
                pub fn #ident(self, #cx: &::terrace_ir::Context) -> #ty {
                    #value
                }
            }
        });
        quote! {
            /// The one with these parameters.
            ///
            /// # Panics
            ///
            /// If they are not valid. Use `try_get` for those that come from input.
            #[inline]
            pub fn get(#cx: &::terrace_ir::Context, #(#idents: #inputs),*) -> Self {
                Self::try_get(#cx, #(#idents),*).unwrap_or_else(|reason| ::terrace_ir::spec::invalid_params(&reason))
            }

            /// The one with these parameters, or why they are not valid.
            #[inline]
            pub fn try_get(
                #cx: &::terrace_ir::Context,
                #(#idents: #inputs),*
            ) -> ::core::result::Result<Self, ::std::string::String> {
                let #instance = ::terrace_ir::spec::Instance::checked(
                    #cx,
                    &<Self as ::terrace_ir::spec::Defined>::DEF,
                    &[#(#stored),*],
                )?;
                ::core::result::Result::Ok(#interned)
            }

            #(#accessors)*
        }
    }

    /// Lets the handle be the kind of a field.
    fn kinds(&self) -> TokenStream {
        let (handle, cx) = (self.handle, local("cx"));
        let summary = self.header.keys.get("summary").unwrap_or(&self.header.name);
        if self.family == Family::Attr {
            return quote!(::terrace_ir::defined_attr_kind!(#handle, #summary););
        }
        let exact = match self.params {
            [] => quote!(Some(|#cx| #handle::get(#cx).0)),
            _ => quote!(None),
        };
        quote!(::terrace_ir::defined_type_kind!(#handle, #summary, ::core::option::Option::#exact);)
    }
}
