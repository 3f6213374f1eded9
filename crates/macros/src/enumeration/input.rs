//! Reads the arguments and the cases of an `#[enumeration]`.

use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Expr, Ident, ItemEnum, Lit, Result, Token};
use terrace_format::snake_case;

use crate::annotations::take_name;
use crate::header::Keys;
use crate::tokens::{name_of, ungrouped_expr};

/// `"dialect.name", i64, flags, key = value`, each of which may be left out.
pub(super) struct Arguments {
    /// The name of the attribute that stores it, unless an integer does.
    pub(super) name: Option<Expr>,
    pub(super) width: u32,
    pub(super) flags: bool,
    pub(super) keys: Keys,
}

impl Parse for Arguments {
    fn parse(input: ParseStream) -> Result<Self> {
        let mut arguments = Self { name: None, width: 32, flags: false, keys: Keys::default() };
        while !input.is_empty() {
            if input.peek2(Token![=]) {
                arguments.keys.parse_one(input)?;
            } else if input.peek(Ident) && !input.peek2(Token![!]) {
                let word: Ident = input.parse()?;
                match &*word.to_string() {
                    "flags" => arguments.flags = true,
                    "i8" => arguments.width = 8,
                    "i16" => arguments.width = 16,
                    "i32" => arguments.width = 32,
                    "i64" => arguments.width = 64,
                    _ => {
                        return Err(Error::new(word.span(), "expected `flags`, `i8`, `i16`, `i32` or `i64`"));
                    }
                }
            } else {
                arguments.name = Some(input.parse()?);
            }
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        arguments.keys.allow(&["summary", "separator"])?;
        Ok(arguments)
    }
}

pub(super) struct Case {
    pub(super) ident: Ident,
    /// The doc comments, and `#[default]`.
    pub(super) attrs: Vec<Attribute>,
    pub(super) keyword: String,
    pub(super) value: u64,
}

pub(super) fn cases(item: &ItemEnum, arguments: &Arguments) -> Result<Vec<Case>> {
    let mut cases: Vec<Case> = Vec::new();
    for variant in &item.variants {
        let (ident, mut attrs) = (variant.ident.clone(), variant.attrs.clone());
        let fail = |message: &str| Err(Error::new(ident.span(), message));
        if !variant.fields.is_empty() {
            return fail("a case has no fields");
        }
        let value = match &variant.discriminant {
            Some((_, value)) => evaluate(value, &cases)?,
            None if arguments.flags => return fail("a flag needs a value, such as `= 1 << 3`"),
            None => cases.last().map_or(0, |previous| previous.value.wrapping_add(1)),
        };
        let keyword = take_name(&mut attrs, snake_case(&name_of(&ident)))?;
        if value.checked_shr(arguments.width).is_some_and(|excess| excess != 0) {
            return fail(&format!("{value} does not fit in {} bits", arguments.width));
        }
        if cases.iter().any(|case| case.keyword == keyword || case.value == value && !arguments.flags) {
            return fail("an earlier case has the same keyword or value");
        }
        cases.push(Case { ident, attrs, keyword, value });
    }
    if cases.is_empty() {
        return Err(Error::new(item.ident.span(), "an enumeration needs a case"));
    }
    Ok(cases)
}

/// The value of integers and earlier cases, combined with `<<` and `|`.
fn evaluate(expr: &Expr, earlier: &[Case]) -> Result<u64> {
    let value = match ungrouped_expr(expr) {
        Expr::Lit(syn::ExprLit { lit: Lit::Int(value), .. }) => Some(value.base10_parse()?),
        Expr::Paren(inner) => Some(evaluate(&inner.expr, earlier)?),
        Expr::Path(name) => earlier.iter().find(|case| name.path.is_ident(&case.ident)).map(|case| case.value),
        Expr::Binary(binary) => {
            let (left, right) = (evaluate(&binary.left, earlier)?, evaluate(&binary.right, earlier)?);
            match binary.op {
                syn::BinOp::BitOr(_) => Some(left | right),
                syn::BinOp::Shl(_) => right.try_into().ok().and_then(|bits| left.checked_shl(bits)),
                _ => None,
            }
        }
        _ => None,
    };
    value.ok_or_else(|| Error::new_spanned(expr, "expected integers and earlier cases, combined with `<<` and `|`"))
}
