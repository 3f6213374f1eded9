//! Writes the expression that builds the spec of a type or an attribute.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Expr, Path, Result};
use terrace_format::{DefArgument, DefCustom};

use super::Def;
use super::params::Param;
use crate::annotations::Syntax;
use crate::tokens::{hook, local, pattern};

impl Def<'_> {
    pub(super) fn spec(&self) -> Result<TokenStream> {
        let mut calls = Vec::new();
        calls.extend(self.params.iter().map(|Param { name, property, .. }| {
            let declaration = property.declaration();
            quote!(param(#name, #declaration))
        }));
        calls.extend(self.self_type.map(|index| quote!(self_type = ::core::option::Option::Some(#index))));
        calls.extend(self.header.implementations(self.handle).map(|it| quote!(interfaces.push(#it))));
        if let Some((syntax, format)) = &self.syntax {
            let text = &syntax.text;
            calls.push(quote!(spell(#text)));
            for custom in &format.customs {
                let directive = self.directive(syntax, custom)?;
                calls.push(quote!(directives.push(#directive)));
            }
        }
        calls.extend(self.hooks());
        let (name, doc, spec) = (&self.header.name, self.docs.text(), local("spec"));
        Ok(quote!(::terrace_ir::spec::DefSpec::declare(#name, #doc, |#spec| { #(#spec.#calls;)* })))
    }

    fn hooks(&self) -> Vec<TokenStream> {
        let (handle, keys) = (self.handle, &self.header.keys);
        let (it, cx, p) = (local("it"), local("cx"), local("p"));
        let (context, some) = (quote!(&::terrace_ir::Context), quote!(::core::option::Option::Some));
        let typed = self.intern(quote!(#it.clone()), &cx);
        let mut hooks = Vec::new();
        if let Some(function) = keys.get("verify") {
            let hook =
                hook(function, quote!(fn(#handle, #context) -> ::core::result::Result<(), ::std::string::String>));
            let def = quote!(&<#handle as ::terrace_ir::spec::Defined>::DEF);
            let typed = self.intern(quote!(::terrace_ir::spec::Instance::unchecked(#cx, #def, #it)), &cx);
            hooks.push(quote!(hooks.verify = #some(|#it, #cx| #hook(#typed, #cx))));
        }
        if let Some(function) = keys.get("alias") {
            let hook = hook(function, quote!(fn(#handle, #context) -> ::core::option::Option<::std::string::String>));
            hooks.push(quote!(hooks.alias = #some(|#it, #cx| #hook(#typed, #cx))));
        }
        if let Some(function) = keys.get("parse") {
            let hook = hook(function, quote!(fn(&mut ::terrace_ir::Parser<'_>) -> ::terrace_ir::Result<#handle>));
            hooks.push(quote! {
                hooks.parse = #some(|#p| #hook(#p).map(|#it| ::terrace_ir::spec::params(#it.0.instance(#p)).into()))
            });
        }
        if let Some(function) = keys.get("print") {
            let hook = hook(function, quote!(fn(#handle, &mut ::terrace_ir::Printer<'_>)));
            hooks.push(quote!(hooks.print = #some(|#it, #p| { let #cx = #p.cx(); #hook(#typed, #p) })));
        }
        hooks
    }

    /// A `ParamDirective` that calls `Name::parse` and `Name::print` with typed arguments.
    fn directive(&self, syntax: &Syntax, custom: &DefCustom) -> Result<TokenStream> {
        let (path, span): (Path, _) = (syntax.code(custom.name)?, syntax.span_of(custom.name));
        let (p, cx, params) = (local("p"), local("cx"), local("params"));
        let (mut parse_inputs, mut parse_arguments, mut parsed, mut stores) = (vec![], vec![], vec![], vec![]);
        let (mut print_inputs, mut print_arguments) = (vec![], vec![]);
        for (position, argument) in custom.arguments.iter().enumerate() {
            let index = match *argument {
                DefArgument::Bound(index) | DefArgument::Ref(index) => index,
                DefArgument::Code(code) => {
                    let code: Expr = syntax.code(code)?;
                    parse_arguments.push(quote!(#code));
                    print_arguments.push(quote!(#code));
                    continue;
                }
            };
            let (name, property) = (local(&format!("argument{position}")), &self.params[index].property);
            let (value, lent) = (property.value(quote!(#params[#index]), &cx), property.lent(&name));
            print_inputs.push(quote!(let #name = #value;));
            print_arguments.push(lent.clone());
            if let DefArgument::Ref(_) = argument {
                parse_inputs.push(quote!(let #name = #value;));
                parse_arguments.push(lent);
            } else {
                let stored = property.stored(lent, &cx);
                stores.push(quote!(#params[#index] = #stored;));
                parsed.push((name, property.value_type()));
            }
        }
        let parsed = pattern(&parsed);
        let parse = quote_spanned!(span=> let #parsed = #path::parse(#p, #(#parse_arguments),*)?;);
        let print = quote_spanned!(span=> #path::print(#p, #(#print_arguments),*););
        Ok(quote! {
            ::terrace_ir::spec::ParamDirective {
                parse: |#p, #params| {
                    let #cx = #p.cx();
                    #(#parse_inputs)*
                    #parse
                    #(#stores)*
                    ::core::result::Result::Ok(())
                },
                print: |#params, #p| {
                    let #cx = #p.cx();
                    #(#print_inputs)*
                    #print
                },
            }
        })
    }
}
