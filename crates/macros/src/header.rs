//! The arguments of a definition macro: a name, then traits, interfaces and hooks.

use proc_macro2::TokenStream;
use quote::quote_spanned;
use syn::parse::{Parse, ParseStream};
use syn::spanned::Spanned;
use syn::{Error, Expr, Ident, Result, Token, Type};

use crate::tokens::{last_segment, local, ungrouped, ungrouped_expr};

/// `"dialect.name", Trait, dyn Interface, key = value, ...`.
pub(crate) struct Header {
    pub(crate) name: Expr,
    pub(crate) traits: Vec<Type>,
    /// Each is a `dyn Trait`.
    pub(crate) interfaces: Vec<Type>,
    pub(crate) keys: Keys,
}

impl Parse for Header {
    fn parse(input: ParseStream) -> Result<Self> {
        if input.is_empty() || input.peek2(Token![=]) {
            return Err(input.error("expected a name, such as \"dialect.name\""));
        }
        let name = input.parse()?;
        let mut header = Header { name, traits: Vec::new(), interfaces: Vec::new(), keys: Keys::default() };
        while !input.is_empty() {
            // A `macro_rules!` wrapper may leave commas around an empty repetition.
            input.parse::<Token![,]>()?;
            if input.is_empty() || input.peek(Token![,]) {
                continue;
            }
            if input.peek(Ident) && input.peek2(Token![=]) {
                header.keys.parse_one(input)?;
                continue;
            }
            let ty = input.parse()?;
            match ungrouped(&ty) {
                Type::TraitObject(_) => header.interfaces.push(ty),
                _ => header.traits.push(ty),
            }
        }
        Ok(header)
    }
}

impl Header {
    /// The `Implementation` of each interface by `handle`.
    pub(crate) fn implementations(&self, handle: &Ident) -> impl Iterator<Item = TokenStream> {
        self.interfaces.iter().map(move |interface| {
            let base = local("base");
            quote_spanned! {interface.span()=>
                ::terrace_ir::Implementation::new::<#interface>(|#base| {
                    <#handle as ::terrace_ir::bytemuck::TransparentWrapper<_>>::wrap_ref(#base)
                })
            }
        })
    }

    /// Whether a trait called `name` is listed.
    pub(crate) fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().filter_map(last_segment).any(|last| last.ident == name)
    }
}

/// The `key = value` arguments.
#[derive(Default)]
pub(crate) struct Keys(Vec<(Ident, Expr)>);

impl Keys {
    /// Parses one `key = value`.
    pub(crate) fn parse_one(&mut self, input: ParseStream) -> Result<()> {
        let key: Ident = input.parse()?;
        if self.0.iter().any(|(earlier, _)| *earlier == key) {
            return Err(Error::new(key.span(), format!("`{key}` is given twice")));
        }
        input.parse::<Token![=]>()?;
        self.0.push((key, input.parse()?));
        Ok(())
    }

    /// Refuses any key but those in `known`.
    pub(crate) fn allow(&self, known: &[&str]) -> Result<()> {
        match self.0.iter().find(|(key, _)| !known.iter().any(|name| key == name)) {
            Some((key, _)) => {
                let message = format!("unknown key `{key}`; expected one of {}", known.join(", "));
                Err(Error::new(key.span(), message))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Expr> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// The values of `key = [a, b]`, or of `key = a`.
    pub(crate) fn list(&self, name: &str) -> Vec<&Expr> {
        match self.get(name).map(ungrouped_expr) {
            Some(Expr::Array(array)) => array.elems.iter().collect(),
            single => single.into_iter().collect(),
        }
    }

    /// Checks that text is spelled by a format or by both hooks, and not in two ways.
    pub(crate) fn check_text_hooks(&self, has_syntax: bool) -> Result<()> {
        match (self.get("parse"), self.get("print")) {
            (Some(hook), _) | (_, Some(hook)) if has_syntax => {
                Err(Error::new_spanned(hook, "give `#[syntax]` or `parse` and `print`, not both"))
            }
            (Some(hook), None) | (None, Some(hook)) => Err(Error::new_spanned(hook, "`parse` and `print` go together")),
            _ => Ok(()),
        }
    }
}
