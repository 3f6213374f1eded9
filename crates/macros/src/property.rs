//! A field that holds an attribute: a property of an op, or a parameter of a type or attribute.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Attribute, Expr, Ident, Result, Type, parse_quote};
use terrace_format::PropertyField;

use crate::annotations::take_argument;
use crate::tokens::{last_segment, local, type_argument};

pub(crate) enum Presence {
    Required,
    Optional,
    Flag,
    /// The value is stored when none is given. Without one, it is the kind's `Default`.
    Defaulted(Option<Expr>),
    /// It may be absent, and then reads as the value.
    Implied(Expr),
}

pub(crate) struct Property {
    pub(crate) kind: Type,
    pub(crate) presence: Presence,
}

impl Property {
    /// Reads a field of type `Property<K>`, `OptionalProperty<K>`, `Defaulted<K>` or `Flag`.
    pub(crate) fn read(ty: &Type, attrs: &mut Vec<Attribute>) -> Result<Option<Self>> {
        let Some(segment) = last_segment(ty) else { return Ok(None) };
        let (kind, presence) = match (&*segment.ident.to_string(), type_argument(segment)) {
            ("Flag", None) => (&parse_quote!(::terrace_ir::constraints::UnitAttr), Presence::Flag),
            ("Property", Some(kind)) => (kind, Presence::Required),
            ("Defaulted", Some(kind)) => (kind, Presence::Defaulted(take_argument(attrs, "default")?)),
            ("OptionalProperty" | "Option", Some(kind)) => {
                (kind, take_argument(attrs, "default")?.map_or(Presence::Optional, Presence::Implied))
            }
            _ => return Ok(None),
        };
        Ok(Some(Self { kind: kind.clone(), presence }))
    }

    pub(crate) fn shape<'a>(&self, name: &'a str) -> PropertyField<'a> {
        let presence = match self.presence {
            Presence::Required => terrace_format::Presence::Required,
            Presence::Flag => terrace_format::Presence::Flag,
            _ => terrace_format::Presence::Optional,
        };
        PropertyField { name, presence }
    }

    /// `<K as AttrKind>`.
    fn as_kind(&self) -> TokenStream {
        let kind = &self.kind;
        quote_spanned!(kind.span()=> <#kind as ::terrace_ir::spec::AttrKind>)
    }

    /// The arguments that follow the name in a call to `OpSpec::property` or `DefSpec::param`.
    pub(crate) fn declaration(&self) -> TokenStream {
        let (kind, cx) = (self.as_kind(), local("cx"));
        let default = |value: &Expr| match value {
            Expr::Closure(make) => {
                let make = quote!((#make) as fn(&::terrace_ir::Context) -> _);
                quote!(|#cx| #kind::make((#make)(#cx), #cx))
            }
            value => quote!(|#cx| #kind::make(#value, #cx)),
        };
        let presence = match &self.presence {
            Presence::Required => quote!(Required),
            Presence::Optional => quote!(Optional),
            Presence::Flag => quote!(Flag),
            Presence::Defaulted(Some(value)) => {
                let value = default(value);
                quote!(Defaulted(#value))
            }
            Presence::Defaulted(None) => {
                let value = quote_spanned!(self.kind.span()=> ::core::default::Default::default());
                quote!(Defaulted(|#cx| #kind::make(#kind::lend(&#value), #cx)))
            }
            Presence::Implied(value) => {
                let value = default(value);
                quote!(Implied(#value))
            }
        };
        quote!(#kind::CONSTRAINT, ::terrace_ir::spec::Presence::#presence)
    }

    /// The type that the accessor gives.
    pub(crate) fn value_type(&self) -> TokenStream {
        self.wrap(quote!(Value))
    }

    /// The type that the setter takes.
    pub(crate) fn input_type(&self) -> TokenStream {
        self.wrap(quote!(Input<'_>))
    }

    fn wrap(&self, associated: TokenStream) -> TokenStream {
        let kind = self.as_kind();
        match self.presence {
            Presence::Flag => quote!(bool),
            Presence::Optional => quote!(::core::option::Option<#kind::#associated>),
            _ => quote!(#kind::#associated),
        }
    }

    /// The value of `stored`, an `Option<Attr>` that has had its default filled in.
    pub(crate) fn value(&self, stored: TokenStream, cx: &Ident) -> TokenStream {
        let (kind, attr) = (self.as_kind(), local("attr"));
        match self.presence {
            Presence::Flag => quote!(#stored.is_some()),
            Presence::Optional => quote!(#stored.map(|#attr| #kind::read(#attr, #cx))),
            _ => quote!(#kind::read(::terrace_ir::spec::required(#stored), #cx)),
        }
    }

    /// The `Option<Attr>` to store for `input`.
    pub(crate) fn stored(&self, input: TokenStream, cx: &Ident) -> TokenStream {
        let (kind, value) = (self.as_kind(), local("value"));
        match self.presence {
            Presence::Flag => quote!(bool::then_some(#input, ::terrace_ir::Attr::UNIT)),
            Presence::Optional => quote!(#input.map(|#value| #kind::make(#value, #cx))),
            _ => quote!(::core::option::Option::Some(#kind::make(#input, #cx))),
        }
    }

    /// The input that the variable `value` stands for.
    pub(crate) fn lent(&self, value: &Ident) -> TokenStream {
        let kind = self.as_kind();
        match self.presence {
            Presence::Flag => quote!(#value),
            Presence::Optional => quote!(#value.as_ref().map(#kind::lend)),
            _ => quote!(#kind::lend(&#value)),
        }
    }
}
