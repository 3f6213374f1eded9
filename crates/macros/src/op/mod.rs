//! `#[op]`.

mod accessors;
mod build;
mod directives;
mod fields;
mod spec;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Ident, ItemStruct, Result};
use terrace_format::{Arity, OpFormat, OpShape, Origin, Slot, TypePlan};

use self::fields::Fields;
use crate::annotations::{Docs, Syntax, named_fields};
use crate::header::Header;
use crate::tokens::local;

const KEYS: [&str; 9] =
    ["verify", "verify_regions", "fold", "canonicalize", "infer", "names", "default_dialect", "parse", "print"];

/// A checked declaration.
struct Op<'a> {
    handle: &'a Ident,
    header: &'a Header,
    docs: Docs,
    fields: &'a Fields,
    shape: &'a OpShape<'a>,
    syntax: Option<(&'a Syntax, OpFormat<'a>)>,
    build_plan: TypePlan,
}

pub(crate) fn expand(arguments: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let header: Header = syn::parse2(arguments)?;
    let mut item: ItemStruct = syn::parse2(item)?;
    header.keys.allow(&KEYS)?;
    let fields = Fields::read(named_fields(&item)?)?;
    let shape = fields.shape(&header)?;
    let syntax = Syntax::take(&mut item.attrs, &|ident| fields.public_name(ident).map(Into::into))?;
    header.keys.check_text_hooks(syntax.is_some())?;
    let syntax = match &syntax {
        Some(syntax) => Some((syntax, OpFormat::compile(&syntax.text, &shape).map_err(|error| syntax.error(&error))?)),
        None => None,
    };
    let op = Op {
        handle: &item.ident,
        header: &header,
        docs: Docs::of(&item.attrs),
        fields: &fields,
        shape: &shape,
        syntax,
        build_plan: TypePlan::for_building(&shape),
    };

    let ItemStruct { attrs, vis, ident: handle, .. } = &item;
    let name = &header.name;
    let (base, ir) = (local("op"), local("ir"));
    let (spec, accessors, build) = (op.spec()?, op.accessors(), op.build());
    let (as_value, exact_checks) = (op.as_value(), op.exact_checks());
    let listed = quote_spanned!(handle.span()=> ::terrace_ir::spec::assert_listed::<#handle>());
    Ok(quote! {
        ::terrace_ir::handle! {
            #(#attrs)*
            #vis struct #handle(::terrace_ir::Op) if |#base, #ir| {
                #base.info(#ir).identity() == <#handle as ::terrace_ir::Identified>::IDENTITY
            }
        }

        impl ::terrace_ir::Identified for #handle {
            const IDENTITY: ::terrace_ir::Identity = ::terrace_ir::Identity::of(#name);
        }

        impl ::terrace_ir::spec::OpHandle for #handle {
            const NAME: &'static str = #name;
            const DEF: ::terrace_ir::Lazy<::terrace_ir::spec::OpSpec> = ::terrace_ir::Lazy::new(#name, || #spec);
        }

        #[allow(dead_code, clippy::too_many_arguments, clippy::wrong_self_convention)]
        impl #handle {
            #accessors
            #build
        }

        #as_value

        const _: () = {
            #listed;
            #exact_checks
        };
    })
}

impl Op<'_> {
    /// An op with one result can be passed where a value is wanted.
    fn as_value(&self) -> Option<TokenStream> {
        let [result] = &self.fields.results[..] else { return None };
        let (handle, ir) = (self.handle, local("ir"));
        (result.is.arity == Arity::One).then(|| {
            quote! {
                impl ::terrace_ir::AsValue for #handle {
                    #[inline]
                    fn as_value(self, #ir: &::terrace_ir::Ir) -> ::terrace_ir::Value {
                        self.0.result(#ir, 0)
                    }
                }
            }
        })
    }

    /// Only the compiler can see whether a kind holds one type, so it checks those that plans rely on.
    fn exact_checks(&self) -> TokenStream {
        let parse_steps = self.syntax.iter().flat_map(|(_, format)| &format.types.steps);
        let steps = || parse_steps.clone().chain(&self.build_plan.steps);
        let relied_on = |&slot: &Slot| steps().any(|step| step.target == slot && step.origin == Origin::Exact);
        let checks = self.shape.slots().filter(relied_on).map(|slot| {
            let field = self.fields.value(slot);
            let (name, kind) = (&field.ident, &field.is.kind);
            let message = format!(
                "the type of `{name}` cannot be inferred: its kind allows several, and no syntax or rule gives it"
            );
            quote_spanned! {kind.span()=>
                ::core::assert!(<#kind as ::terrace_ir::spec::TypeKind>::CONSTRAINT.exact.is_some(), #message);
            }
        });
        checks.collect()
    }
}

/// The tokens of a `terrace_format::Slot`.
fn slot_tokens(slot: Slot) -> TokenStream {
    match slot {
        Slot::Operand(index) => quote!(::terrace_ir::format::Slot::Operand(#index)),
        Slot::Result(index) => quote!(::terrace_ir::format::Slot::Result(#index)),
    }
}
