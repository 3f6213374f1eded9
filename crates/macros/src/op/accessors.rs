//! Writes the accessors, setters and keys of an op's fields.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;
use terrace_format::{Arity, Slot};

use super::Op;
use super::fields::{Field, Part, Value};
use crate::property::{Presence, Property};
use crate::tokens::{derived, local};

impl Op<'_> {
    pub(super) fn accessors(&self) -> TokenStream {
        let fields = self.fields;
        let mut out = TokenStream::new();
        for slot in self.shape.slots() {
            out.extend(self.value_accessors(slot));
        }
        for (index, field) in fields.properties.iter().enumerate() {
            out.extend(self.property_accessors(index, field));
        }
        for (index, field) in fields.regions.iter().enumerate() {
            out.extend(part(index, field, quote!(Region), quote!(region), quote!(regions)));
        }
        for (index, field) in fields.successors.iter().enumerate() {
            out.extend(part(index, field, quote!(Block), quote!(successor), quote!(successors)));
        }
        out
    }

    /// A name for something that goes with a field, unless another field has it.
    fn companion(&self, field: &Ident, suffix: &str) -> Option<Ident> {
        let name = derived(field, |name| name + suffix);
        self.fields.public_name(&name.to_string()).is_none().then_some(name)
    }

    /// The position of the first value of `slot`, as an expression.
    fn position(&self, slot: Slot, ir: &Ident) -> TokenStream {
        let (index, siblings, range) = match slot {
            Slot::Operand(index) => (index, &self.fields.operands, quote!(operand_range)),
            Slot::Result(index) => (index, &self.fields.results, quote!(result_range)),
        };
        if siblings[..index].iter().all(|field| field.is.arity == Arity::One) {
            quote!(#index)
        } else {
            quote!(self.0.#range(#ir, #index).start)
        }
    }

    fn value_accessors(&self, slot: Slot) -> TokenStream {
        let field = self.fields.value(slot);
        let (ir, value) = (local("ir"), quote!(::terrace_ir::Value));
        let (index, noun, one, group) = match slot {
            Slot::Operand(index) => (index, "operand", quote!(operand), quote!(operand_group)),
            Slot::Result(index) => (index, "result", quote!(result), quote!(result_group)),
        };
        let position = self.position(slot, &ir);
        let (ty, body) = match field.is.arity {
            Arity::One => (value, quote!(self.0.#one(#ir, #position))),
            Arity::Optional => {
                (quote!(::core::option::Option<#value>), quote!(self.0.#group(#ir, #index).first().copied()))
            }
            Arity::Variadic => (quote!(::terrace_ir::List<#value>), quote!(self.0.#group(#ir, #index))),
            Arity::Grouped(_) => {
                (quote!(::terrace_ir::List<::terrace_ir::List<#value>>), quote!(self.0.operand_lists(#ir, #index)))
            }
        };
        let (ident, name) = (&field.ident, &field.name);
        let mut out = getter(ident, field.docs.or(&format!("The {noun} `{name}`.")), ty, body);
        if let (Arity::One, Some(getter_name)) = (field.is.arity, self.companion(ident, "_type")) {
            let doc = format!("The type of `{name}`.");
            let body = quote!(self.#ident(#ir).ty(#ir));
            out.extend(getter(&getter_name, quote!(#[doc = #doc]), quote!(::terrace_ir::Type), body));
        }
        if let Slot::Operand(_) = slot {
            out.extend(self.operand_setter(index, field));
            out.extend(key(field, quote!(OperandKey), quote!(OperandKey(#index))));
        }
        out
    }

    fn operand_setter(&self, index: usize, field: &Field<Value>) -> TokenStream {
        let (rw, value, position) = (local("rw"), local("value"), local("position"));
        let input = operand_input(field.is.arity);
        let body = match field.is.arity {
            Arity::One => {
                let first = self.position(Slot::Operand(index), &rw);
                quote! {
                    let (#position, #value) = (#first, ::terrace_ir::AsValue::as_value(#value, #rw));
                    #rw.set_operand(self.0, #position, #value);
                }
            }
            Arity::Optional => quote!(#rw.set_operand_group(self.0, #index, #value.as_slice());),
            Arity::Variadic => quote!(#rw.set_operand_group(self.0, #index, #value);),
            Arity::Grouped(_) => quote!(#rw.set_operand_lists(self.0, #index, #value);),
        };
        setter(field, input, body)
    }

    fn property_accessors(&self, index: usize, field: &Field<Property>) -> TokenStream {
        let (ir, rw, value) = (local("ir"), local("rw"), local("value"));
        let (property, name) = (&field.is, &field.name);
        let attr = match property.presence {
            Presence::Defaulted(_) | Presence::Implied(_) => {
                quote!(self.0.property_or_default(#ir, #index))
            }
            _ => quote!(self.0.property(#ir, #index)),
        };
        let docs = field.docs.or(&format!("The property `{name}`."));
        let mut out = getter(&field.ident, docs, property.value_type(), property.value(attr.clone(), &ir));
        if let Some(getter_name) = self.companion(&field.ident, "_attr") {
            let doc = format!("The attribute that holds `{name}`.");
            let (ty, body) = match property.presence {
                Presence::Optional | Presence::Flag => (quote!(::core::option::Option<::terrace_ir::Attr>), attr),
                _ => (quote!(::terrace_ir::Attr), quote!(::terrace_ir::spec::required(#attr))),
            };
            out.extend(getter(&getter_name, quote!(#[doc = #doc]), ty, body));
        }
        let stored = property.stored(quote!(#value), &rw);
        let body = quote! {
            let #value = #stored;
            #rw.set_property(self.0, #index, #value);
        };
        out.extend(setter(field, property.input_type(), body));
        let kind = &property.kind;
        out.extend(key(field, quote!(PropertyKey<#kind>), quote!(PropertyKey::new(#index))));
        out
    }
}

/// What a builder or a setter takes for an operand field.
pub(super) fn operand_input(arity: Arity) -> TokenStream {
    match arity {
        Arity::One => quote!(impl ::terrace_ir::AsValue),
        Arity::Optional => quote!(::core::option::Option<::terrace_ir::Value>),
        Arity::Variadic => quote!(&[::terrace_ir::Value]),
        Arity::Grouped(_) => quote!(&[::terrace_ir::List<::terrace_ir::Value>]),
    }
}

fn part(index: usize, field: &Field<Part>, ty: TokenStream, one: TokenStream, all: TokenStream) -> TokenStream {
    let (ir, ty) = (local("ir"), quote!(::terrace_ir::#ty));
    let docs = field.docs.or(&format!("The {one} `{}`.", field.name));
    if field.is.variadic {
        let skip = (index > 0).then(|| quote!(.skip(#index)));
        getter(&field.ident, docs, quote!(::terrace_ir::List<#ty>), quote!(self.0.#all(#ir) #skip .collect()))
    } else {
        getter(&field.ident, docs, ty, quote!(self.0.#one(#ir, #index)))
    }
}

fn getter(name: &Ident, docs: TokenStream, ty: TokenStream, body: TokenStream) -> TokenStream {
    let ir = local("ir");
    quote! {
        #docs
        #[inline]
        pub fn #name(self, #ir: &::terrace_ir::Ir) -> #ty {
            #body
        }
    }
}

fn setter<T>(field: &Field<T>, input: TokenStream, body: TokenStream) -> TokenStream {
    let (rw, value) = (local("rw"), local("value"));
    let name = derived(&field.ident, |name| format!("set_{name}"));
    let doc = format!("Changes `{}`.", field.name);
    quote! {
        #[doc = #doc]
        #[inline]
        pub fn #name(self, #rw: &mut ::terrace_ir::Rewriter<'_>, #value: #input) -> Self {
            #body
            self
        }
    }
}

fn key<T>(field: &Field<T>, ty: TokenStream, value: TokenStream) -> TokenStream {
    let name = derived(&field.ident, |name| name.to_uppercase());
    let doc = format!("Names `{}` in an `OpState`.", field.name);
    quote! {
        #[doc = #doc]
        pub const #name: ::terrace_ir::spec::#ty = ::terrace_ir::spec::#value;
    }
}
