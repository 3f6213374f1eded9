//! Writes the expression that builds an op's spec.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::Result;
use syn::spanned::Spanned;
use terrace_format::{Arity, Rule, Slot, Source};

use super::Op;
use super::fields::{Field, Part, Value};
use crate::tokens::{hook, local};

impl Op<'_> {
    pub(super) fn spec(&self) -> Result<TokenStream> {
        let (fields, header) = (self.fields, self.header);
        let mut calls = Vec::new();
        calls.extend(fields.operands.iter().map(|field| value(quote!(operand), field)));
        calls.extend(fields.results.iter().map(|field| value(quote!(result), field)));
        calls.extend(fields.properties.iter().map(|Field { name, is, .. }| {
            let declaration = is.declaration();
            quote!(property(#name, #declaration))
        }));
        calls.extend(fields.regions.iter().chain(&fields.successors).map(part));
        calls.extend(self.shape.slots().filter_map(|slot| self.type_rule(slot)));
        calls.extend(
            header
                .traits
                .iter()
                .map(|name| quote_spanned!(name.span()=> traits.push(<#name as ::terrace_ir::traits::OpTrait>::SPEC))),
        );
        calls.extend(header.implementations(self.handle).map(|it| quote!(interfaces.push(#it))));
        calls.extend(header.keys.list("canonicalize").into_iter().map(|function| {
            let handle = self.handle;
            quote_spanned!(function.span()=> patterns.push(::terrace_ir::Pattern::new::<#handle>(#function)))
        }));
        calls.extend(header.keys.get("default_dialect").map(|name| quote!(default_to_dialect(#name))));
        if let Some((syntax, format)) = &self.syntax {
            let text = &syntax.text;
            calls.push(quote!(spell(#text)));
            for custom in &format.customs {
                let directive = self.directive(syntax, custom)?;
                calls.push(quote!(directives.push(#directive)));
            }
        }
        calls.extend(self.hooks());

        let (name, doc, spec) = (&header.name, self.docs.text(), local("spec"));
        Ok(quote!(::terrace_ir::spec::OpSpec::declare(#name, #doc, |#spec| { #(#spec.#calls;)* })))
    }

    fn type_rule(&self, slot: Slot) -> Option<TokenStream> {
        let (Rule::SameAs(source) | Rule::DerivedFrom(source)) = self.shape.value(slot).rule?;
        let (from, to) = (typed_field(source), typed_field(Source::Value(slot)));
        let derive = match &self.fields.value(slot).is.type_from {
            Some((_, Some(function))) => quote!(Some(#function)),
            _ => quote!(None),
        };
        Some(quote! {
            type_rules.push(::terrace_ir::spec::TypeRule {
                from: #from,
                to: #to,
                derive: ::core::option::Option::#derive,
            })
        })
    }

    fn hooks(&self) -> Vec<TokenStream> {
        let handle = self.handle;
        let (op, a, b) = (local("op"), local("a"), local("b"));
        let mut hooks = Vec::new();
        let mut add = |key: &str, glue: &dyn Fn(&syn::Expr) -> TokenStream| {
            if let Some(function) = self.header.keys.get(key) {
                let (key, glue) = (format_ident!("{key}"), glue(function));
                hooks.push(quote!(hooks.#key = ::core::option::Option::Some(#glue)));
            }
        };
        for key in ["verify", "verify_regions"] {
            add(key, &|function| {
                let hook = hook(function, quote!(fn(#handle, &::terrace_ir::Ir) -> ::terrace_ir::Result<()>));
                quote!(|#op, #a| #hook(#handle(#op), #a))
            });
        }
        add("fold", &|function| {
            let call = quote_spanned!(function.span()=> ::terrace_ir::spec::call_fold);
            quote!(|#op, #a| #call(#handle(#op), #a, #function))
        });
        add("names", &|function| {
            if let syn::Expr::Lit(name) = function {
                return quote!(|#op, #a, #b| #b.name_first_result(#op, #a, #name));
            }
            let hook = hook(function, quote!(fn(#handle, &::terrace_ir::Ir, &mut ::terrace_ir::ValueNamer)));
            quote!(|#op, #a, #b| #hook(#handle(#op), #a, #b))
        });
        add("print", &|function| {
            let hook = hook(function, quote!(fn(#handle, &mut ::terrace_ir::OpPrinter<'_>)));
            quote!(|#op, #a| #hook(#handle(#op), #a))
        });
        for key in ["infer", "parse"] {
            add(key, &|function| quote!(#function));
        }
        hooks
    }
}

fn value(method: TokenStream, field: &Field<Value>) -> TokenStream {
    let (name, Value { kind, effects, .. }) = (&field.name, &field.is);
    let arity = arity(field.is.arity);
    let constraint = quote_spanned!(kind.span()=> <#kind as ::terrace_ir::spec::TypeKind>::CONSTRAINT);
    quote!(#method(#name, #arity, #constraint, &[#(::terrace_ir::interfaces::EffectKind::#effects),*]))
}

fn part(field: &Field<Part>) -> TokenStream {
    let name = &field.name;
    let arity = arity(if field.is.variadic { Arity::Variadic } else { Arity::One });
    match &field.is.kind {
        Some(kind) => quote_spanned! {kind.span()=>
            region(#name, #arity, <#kind as ::terrace_ir::spec::RegionKind>::CONSTRAINT)
        },
        None => quote!(successor(#name, #arity)),
    }
}

fn arity(arity: Arity) -> TokenStream {
    let variant = match arity {
        Arity::One => quote!(One),
        Arity::Optional => quote!(Optional),
        Arity::Variadic => quote!(Variadic),
        Arity::Grouped(sizes) => quote!(Grouped(#sizes)),
    };
    quote!(::terrace_ir::spec::Arity::#variant)
}

fn typed_field(source: Source) -> TokenStream {
    let variant = match source {
        Source::Value(Slot::Operand(index)) => quote!(Operand(#index)),
        Source::Value(Slot::Result(index)) => quote!(Result(#index)),
        Source::Property(index) => quote!(Property(#index)),
    };
    quote!(::terrace_ir::spec::TypedField::#variant)
}
