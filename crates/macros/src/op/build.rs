//! Writes an op's `build` function.

use proc_macro2::TokenStream;
use quote::quote;
use terrace_format::{Arity, Origin, Slot, Source, Step};

use super::accessors::operand_input;
use super::fields::Field;
use super::{Op, slot_tokens};
use crate::property::Presence;
use crate::tokens::local;

/// The parameters of `build`, each with the place of its field.
#[derive(Default)]
struct Parameters(Vec<(usize, TokenStream)>);

impl Parameters {
    fn add<T>(&mut self, field: &Field<T>, ty: TokenStream) {
        let ident = &field.ident;
        self.0.push((field.order, quote!(#ident: #ty)));
    }
}

impl Op<'_> {
    pub(super) fn build(&self) -> TokenStream {
        let (fields, rw, parts) = (self.fields, local("rw"), local("parts"));
        let mut parameters = Parameters::default();
        let mut properties = vec![quote!(::core::option::Option::None); fields.properties.len()];

        let mut operands = Vec::new();
        for field in &fields.operands {
            let ident = &field.ident;
            parameters.add(field, operand_input(field.is.arity));
            operands.push(match field.is.arity {
                Arity::One => quote!(&[::terrace_ir::AsValue::as_value(#ident, #rw)]),
                Arity::Optional => quote!(#ident.as_slice()),
                Arity::Variadic => quote!(#ident),
                Arity::Grouped(sizes) => {
                    properties[sizes] =
                        quote!(::core::option::Option::Some(::terrace_ir::spec::list_sizes(#ident, #rw)));
                    quote!(&#ident.concat())
                }
            });
        }

        for (index, field) in fields.properties.iter().enumerate() {
            if matches!(field.is.presence, Presence::Required) && !fields.holds_sizes(index) {
                let ident = &field.ident;
                parameters.add(field, field.is.input_type());
                properties[index] = field.is.stored(quote!(#ident), &rw);
            }
        }

        let mut successors = Vec::new();
        for field in &fields.successors {
            let (ident, block) = (&field.ident, quote!(::terrace_ir::Block));
            parameters.add(field, if field.is.variadic { quote!(&[#block]) } else { block });
            successors.push(if field.is.variadic { quote!(#ident) } else { quote!(&[#ident]) });
        }

        let mut listed_regions = quote!(0);
        if let Some(field) = fields.regions.last().filter(|field| field.is.variadic) {
            let ident = &field.ident;
            parameters.add(field, quote!(usize));
            listed_regions = quote!(#ident);
        }

        let mut results = Vec::new();
        for (index, field) in fields.results.iter().enumerate() {
            if !self.build_plan.missing.contains(&Slot::Result(index)) {
                results.push(quote!(&[]));
                continue;
            }
            let (ident, ty) = (&field.ident, quote!(::terrace_ir::Type));
            let (input, types) = match field.is.arity {
                Arity::One => (quote!(impl ::core::convert::Into<#ty>), quote!(&[#ident.into()])),
                Arity::Optional => (quote!(::core::option::Option<#ty>), quote!(#ident.as_slice())),
                _ => (quote!(&[#ty]), quote!(#ident)),
            };
            parameters.add(field, input);
            results.push(types);
        }

        parameters.0.sort_by_key(|(order, _)| *order);
        let parameters = parameters.0.into_iter().map(|(_, parameter)| parameter);
        let (steps, infer) = (self.build_plan.steps.iter().map(step), self.build_plan.infer);
        quote! {
            /// Creates the op at the rewriter's insertion point. Its regions start empty.
            #[inline]
            pub fn build(#rw: &mut ::terrace_ir::Rewriter<'_>, #(#parameters),*) -> Self {
                let #parts = ::terrace_ir::spec::OpParts {
                    name: ::terrace_ir::OpName::of::<Self>(#rw),
                    operands: &[#(#operands),*],
                    properties: &[#(#properties),*],
                    successors: &[#(#successors),*],
                    listed_regions: #listed_regions,
                    results: &[#(#results),*],
                    steps: &[#(#steps),*],
                    infer: #infer,
                };
                Self(#parts.build(#rw))
            }
        }
    }
}

fn step(step: &Step) -> TokenStream {
    let target = slot_tokens(step.target);
    let origin = match step.origin {
        Origin::Each(from) => wrap(quote!(Each), source(from)),
        Origin::List(from) => wrap(quote!(List), slot_tokens(from)),
        Origin::Derived(from) => wrap(quote!(Derived), source(from)),
        Origin::Exact => quote!(Exact),
    };
    quote!(::terrace_ir::format::Step { target: #target, origin: ::terrace_ir::format::Origin::#origin })
}

fn source(source: Source) -> TokenStream {
    let variant = match source {
        Source::Value(slot) => wrap(quote!(Value), slot_tokens(slot)),
        Source::Property(index) => quote!(Property(#index)),
    };
    quote!(::terrace_ir::format::Source::#variant)
}

fn wrap(variant: TokenStream, inner: TokenStream) -> TokenStream {
    quote!(#variant(#inner))
}
