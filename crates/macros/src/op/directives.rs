//! Writes the glue between the syntax engine and an op's `custom<...>` directives.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Error, Expr, Ident, Path, Result};
use terrace_format::{Argument, Arity, Custom, Part, Select, Values};

use super::Op;
use crate::annotations::Syntax;
use crate::tokens::{local, pattern};

impl Op<'_> {
    /// A `Directive` that calls `Name::parse` and `Name::print` with typed arguments.
    pub(super) fn directive(&self, syntax: &Syntax, custom: &Custom) -> Result<TokenStream> {
        let (path, span): (Path, _) = (syntax.code(custom.name)?, syntax.span_of(custom.name));
        let (p, op, ir, cx, fields) = (local("p"), local("op"), local("ir"), local("cx"), local("fields"));
        let (mut parse_inputs, mut parse_arguments, mut parsed, mut stores) = (vec![], vec![], vec![], vec![]);
        let (mut print_inputs, mut print_arguments) = (vec![], vec![]);
        for (position, argument) in custom.arguments.iter().enumerate() {
            let name = local(&format!("argument{position}"));
            let part = match *argument {
                Argument::Code(code) => {
                    let code: Expr = syntax.code(code)?;
                    parse_arguments.push(quote!(#code));
                    print_arguments.push(quote!(#code));
                    continue;
                }
                Argument::Bound(Part::PropDict) | Argument::Ref(Part::PropDict) => {
                    return Err(Error::new(span, "a custom directive cannot take `prop-dict`"));
                }
                Argument::Bound(part) => {
                    stores.push(self.store(part, &name));
                    parsed.push((name.clone(), self.parsed_type(part)));
                    part
                }
                Argument::Ref(part) => {
                    let recalled = self.recall(part);
                    parse_inputs.push(quote!(let #name = #recalled;));
                    parse_arguments.push(self.lend(part, &name));
                    part
                }
            };
            let value = self.read(part);
            print_inputs.push(quote!(let #name = #value;));
            print_arguments.push(self.lend(part, &name));
        }
        let parsed = pattern(&parsed);
        let parse = quote_spanned!(span=> let #parsed = #path::parse(#p, #(#parse_arguments),*)?;);
        let print = quote_spanned!(span=> #path::print(#p, #(#print_arguments),*););
        Ok(quote! {
            ::terrace_ir::spec::Directive {
                parse: |#p, #fields| {
                    let #cx = #p.cx();
                    #(#parse_inputs)*
                    #parse
                    #(#stores)*
                    ::core::result::Result::Ok(())
                },
                print: |#op, #p| {
                    let #ir = #p.ir();
                    #(#print_inputs)*
                    #print
                },
            }
        })
    }

    fn arity(&self, part: Part) -> Arity {
        let of_part = |variadic| if variadic { Arity::Variadic } else { Arity::One };
        match part {
            Part::Operands(Select::Field(index)) | Part::Types(Values::Operands(Select::Field(index))) => {
                self.shape.operands[index].arity
            }
            Part::Types(Values::Results(Select::Field(index))) => self.shape.results[index].arity,
            Part::Regions(Select::Field(index)) => of_part(self.shape.regions[index].variadic),
            Part::Successors(Select::Field(index)) => of_part(self.shape.successors[index].variadic),
            _ => Arity::Variadic,
        }
    }

    /// The type that a directive's `parse` must give for `part`.
    fn parsed_type(&self, part: Part) -> TokenStream {
        let item = match part {
            Part::Property(index) => return self.fields.properties[index].is.value_type(),
            Part::AttrDict | Part::PropDict => return quote!(_),
            Part::Operands(_) => quote!(::terrace_ir::Unresolved),
            Part::Types(_) => quote!(::terrace_ir::Type),
            Part::Regions(_) => quote!(::terrace_ir::Region),
            Part::Successors(_) => quote!(::terrace_ir::Block),
        };
        match self.arity(part) {
            Arity::One => item,
            Arity::Optional => quote!(::core::option::Option<#item>),
            Arity::Variadic => quote!(::terrace_ir::List<#item>),
            Arity::Grouped(_) => quote!(::terrace_ir::List<::terrace_ir::List<#item>>),
        }
    }

    /// The argument that a directive is given for the variable `name`, which holds `part`.
    fn lend(&self, part: Part, name: &Ident) -> TokenStream {
        match part {
            Part::Property(index) => self.fields.properties[index].is.lent(name),
            _ if self.arity(part).is_list() => quote!(&#name),
            _ => quote!(#name),
        }
    }

    /// Turns a flat list of what `part` holds into the form that its arity calls for.
    fn shaped(&self, part: Part, list: TokenStream, sizes: impl FnOnce(usize) -> TokenStream) -> TokenStream {
        match self.arity(part) {
            Arity::One => quote!(#list[0]),
            Arity::Optional => quote!(#list.first().copied()),
            Arity::Variadic => list,
            Arity::Grouped(property) => {
                let sizes = sizes(property);
                quote!(::terrace_ir::spec::split_lists(&#list, #sizes))
            }
        }
    }

    /// What `part` holds in the op that is being printed.
    fn read(&self, part: Part) -> TokenStream {
        let (op, ir) = (local("op"), local("ir"));
        let list = match part {
            Part::Property(index) => {
                return self.fields.properties[index].is.value(quote!(#op.property_or_default(#ir, #index)), &ir);
            }
            Part::AttrDict | Part::PropDict => quote!(unspelled_attrs(#op, #ir)),
            _ => {
                let (noun, selector) = selector(part);
                quote!(#noun(#op, #ir, #selector))
            }
        };
        let list = quote!(::terrace_ir::text::declarative::select::#list);
        self.shaped(part, list, |sizes| quote!(#op.property(#ir, #sizes), #ir))
    }

    /// What was parsed for `part`.
    fn recall(&self, part: Part) -> TokenStream {
        let (fields, cx) = (local("fields"), local("cx"));
        let list = match part {
            Part::Property(index) => {
                return self.fields.properties[index].is.value(quote!(#fields.checked_property(#index, #cx)?), &cx);
            }
            Part::AttrDict | Part::PropDict => quote!(#fields.attrs()),
            _ => {
                let (noun, selector) = selector(part);
                quote!(#fields.#noun(#selector))
            }
        };
        self.shaped(part, list, |sizes| quote!(#fields.checked_property(#sizes, #cx)?, #cx))
    }

    /// Records the variable `name` as what was parsed for `part`.
    fn store(&self, part: Part, name: &Ident) -> TokenStream {
        let (fields, cx) = (local("fields"), local("cx"));
        match part {
            Part::Property(index) => {
                let property = &self.fields.properties[index].is;
                let stored = property.stored(property.lent(name), &cx);
                return quote!(#fields.set_property(#index, #stored););
            }
            Part::AttrDict | Part::PropDict => return quote!(#fields.set_attrs(&#name, #cx);),
            _ => {}
        }
        let (noun, selector) = selector(part);
        let setter = quote::format_ident!("set_{noun}");
        match self.arity(part) {
            Arity::One => quote!(#fields.#setter(#selector, &[#name]);),
            Arity::Optional => {
                quote!(#fields.#setter(#selector, ::core::option::Option::as_slice(&#name));)
            }
            Arity::Variadic => quote!(#fields.#setter(#selector, &#name);),
            Arity::Grouped(sizes) => quote! {
                #fields.#setter(#selector, &#name.concat());
                #fields.set_property(#sizes, ::core::option::Option::Some(::terrace_ir::spec::list_sizes(&#name, #cx)));
            },
        }
    }
}

/// The word for the sort of `part` in the engine's function names, and the tokens that pick it out.
fn selector(part: Part) -> (Ident, TokenStream) {
    let select = |select| match select {
        Select::Field(index) => quote!(::terrace_ir::format::Select::Field(#index)),
        Select::All => quote!(::terrace_ir::format::Select::All),
    };
    let (noun, which) = match part {
        Part::Operands(which) => ("operands", which),
        Part::Types(Values::Operands(which)) => ("operand_types", which),
        Part::Types(Values::Results(which)) => ("result_types", which),
        Part::Regions(which) => ("regions", which),
        Part::Successors(which) => ("successors", which),
        Part::Property(_) | Part::AttrDict | Part::PropDict => {
            unreachable!("attributes are not lists")
        }
    };
    (quote::format_ident!("{noun}"), select(which))
}
