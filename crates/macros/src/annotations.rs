//! The attributes on a definition or a field: doc comments and `#[syntax]`.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, Field, Fields, ItemStruct, LitStr, Meta, Result, Token};

/// Removes the attribute called `name`, which may be there once.
pub(crate) fn take(attrs: &mut Vec<Attribute>, name: &str) -> Result<Option<Attribute>> {
    let mut found = attrs.extract_if(.., |attr| attr.path().is_ident(name));
    match (found.next(), found.next()) {
        (_, Some(second)) => Err(Error::new_spanned(second, format!("`#[{name}]` is given twice"))),
        (first, None) => Ok(first),
    }
}

/// Removes `#[name(argument)]`, and gives the argument.
pub(crate) fn take_argument<T: syn::parse::Parse>(attrs: &mut Vec<Attribute>, name: &str) -> Result<Option<T>> {
    take(attrs, name)?.map(|attr| attr.parse_args()).transpose()
}

/// Removes `#[name("...")]`, and gives that name or else the field's own.
pub(crate) fn take_name(attrs: &mut Vec<Attribute>, own: String) -> Result<String> {
    Ok(take_argument::<LitStr>(attrs, "name")?.map_or(own, |name| name.value()))
}

/// The named fields of a definition.
pub(crate) fn named_fields(item: &ItemStruct) -> Result<Vec<Field>> {
    if !item.generics.params.is_empty() {
        return Err(Error::new_spanned(&item.generics, "a definition cannot be generic"));
    }
    match &item.fields {
        Fields::Unnamed(fields) => Err(Error::new_spanned(fields, "the fields need names")),
        fields => Ok(fields.iter().cloned().collect()),
    }
}

/// Doc comments.
pub(crate) struct Docs(Vec<Attribute>);

impl Docs {
    pub(crate) fn of(attrs: &[Attribute]) -> Self {
        Self(attrs.iter().filter(|attr| attr.path().is_ident("doc")).cloned().collect())
    }

    /// The doc comments of a field, from which every attribute that applies has been taken.
    pub(crate) fn only(attrs: &[Attribute]) -> Result<Self> {
        match attrs.iter().find(|attr| !attr.path().is_ident("doc")) {
            Some(attr) => {
                let name = attr.path().to_token_stream();
                let message = format!("`#[{name}]` does not apply to this field");
                Err(Error::new_spanned(attr, message))
            }
            None => Ok(Self::of(attrs)),
        }
    }

    /// An expression for the text, as a `&'static str`.
    pub(crate) fn text(&self) -> TokenStream {
        let lines = self.0.iter().filter_map(|attr| match &attr.meta {
            Meta::NameValue(line) => Some(match string(&line.value) {
                Some(text) => {
                    let text = text.value();
                    text.strip_prefix(' ').unwrap_or(&text).to_token_stream()
                }
                None => line.value.to_token_stream(),
            }),
            _ => None,
        });
        let lines = lines.enumerate().map(|(i, line)| if i == 0 { line } else { quote!("\n", #line) });
        quote!(::core::concat!(#(#lines),*))
    }

    /// The doc comments, or else `fallback` as one.
    pub(crate) fn or(&self, fallback: &str) -> TokenStream {
        let attrs = &self.0;
        if attrs.is_empty() { quote!(#[doc = #fallback]) } else { quote!(#(#attrs)*) }
    }
}

/// The literal that `expr` is, if it is a string.
pub(crate) fn string(expr: &Expr) -> Option<&LitStr> {
    match crate::tokens::ungrouped_expr(expr) {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text),
        _ => None,
    }
}

/// `#[syntax("...", "...")]`: a format, in pieces that are joined with spaces.
pub(crate) struct Syntax {
    pub(crate) text: String,
    /// Where each piece starts in `text`.
    pieces: Vec<(usize, Span)>,
}

impl Syntax {
    /// Removes `#[syntax]`. Each variable is given the name that `rename` has for it, if any.
    pub(crate) fn take(attrs: &mut Vec<Attribute>, rename: &dyn Fn(&str) -> Option<String>) -> Result<Option<Self>> {
        let Some(attr) = take(attrs, "syntax")? else { return Ok(None) };
        let literals = attr.parse_args_with(Punctuated::<LitStr, Token![,]>::parse_terminated)?;
        let mut syntax = Syntax { text: String::new(), pieces: Vec::new() };
        for literal in literals {
            if !syntax.pieces.is_empty() {
                syntax.text.push(' ');
            }
            syntax.pieces.push((syntax.text.len(), literal.span()));
            for (position, part) in literal.value().split('$').enumerate() {
                let end = part.find(|c: char| !c.is_alphanumeric() && c != '_');
                let (word, rest) = part.split_at(end.unwrap_or(part.len()));
                syntax.text += &match position {
                    0 => part.to_owned(),
                    _ => format!("${}{rest}", rename(word).as_deref().unwrap_or(word)),
                };
            }
        }
        Ok(Some(syntax))
    }

    /// The span of the piece that holds `offset`.
    fn span_at(&self, offset: usize) -> Span {
        let piece = self.pieces.iter().rfind(|(start, _)| *start <= offset);
        piece.map_or_else(Span::call_site, |(_, span)| *span)
    }

    /// The span of the piece that holds `part`, which is a slice of the text.
    pub(crate) fn span_of(&self, part: &str) -> Span {
        self.span_at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }

    /// Reads `part`, a slice of the text, as Rust code that points at its piece.
    pub(crate) fn code<T: syn::parse::Parse>(&self, part: &str) -> Result<T> {
        LitStr::new(part, self.span_of(part)).parse()
    }

    pub(crate) fn error(&self, error: &terrace_format::Error) -> Error {
        Error::new(self.span_at(error.offset), error.render(&self.text))
    }
}
