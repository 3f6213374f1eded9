//! Rust names for TableGen's.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::kinds::stock;
use crate::source::literal;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield";

/// Names from Rust and from the prelude that a definition must not hide, besides the stock kinds and traits.
const TAKEN: &str = "Self Option Some None Ok Err Result Default Box Vec String Op Value Block Region Type Attr Name \
    List Location Context Ir Dialect Extension Rewriter Parser Printer Argument Handle ValueNamer IndexList Keyword Unquoted OneOf Either Holding \
    Int SInt UInt AnyInt Positive NonNegative Alignment AtLeast AtMost ArrayOf Pure HasParent Like Clone Copy From Into";

fn ascii(name: &str) -> String {
    name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect()
}

pub(crate) fn camel(name: &str) -> String {
    match ascii(name).to_upper_camel_case() {
        name if name.starts_with(|c: char| c.is_ascii_alphabetic()) => name,
        name => format!("N{name}"),
    }
}

pub(crate) fn snake(name: &str) -> String {
    match ascii(name).to_snake_case() {
        name if name == "type" => "ty".into(),
        name if KEYWORDS.split(' ').any(|keyword| keyword == name) => name + "_",
        name if name.starts_with(|c: char| c.is_ascii_alphabetic()) => name,
        name => format!("n{name}"),
    }
}

/// A record's name without the prefix that TableGen's convention gives it: `AddOp` for `Toy_AddOp`.
pub(crate) fn unprefixed(name: &str) -> &str {
    name.split_once('_').map_or(name, |(_, rest)| rest)
}

pub(crate) fn is_reserved(name: &str) -> bool {
    TAKEN.split(' ').any(|taken| taken == name) || stock::is_stock(name)
}

/// Hands out names that differ from each other.
#[derive(Default)]
pub(crate) struct Scope(HashSet<String>);

impl Scope {
    pub(crate) fn is_free(&self, name: &str) -> bool {
        !self.0.contains(name) && !is_reserved(name)
    }

    /// `name` if it is free, and otherwise with `suffix` and, if that is not enough, a number.
    pub(crate) fn claim(&mut self, name: &str, suffix: &str) -> String {
        let numbered = (2..).map(|number| format!("{name}{suffix}{number}"));
        let mut candidates = [name.into(), format!("{name}{suffix}")].into_iter().chain(numbered);
        let name = candidates.find(|name| self.is_free(name)).expect("there is no end of numbers");
        self.0.insert(name.clone());
        name
    }
}

/// The identifiers for the fields called `names`, such that no two have an accessor of one name.
pub(crate) fn field_idents(names: &[&str]) -> Vec<String> {
    let accessors =
        |ident: &str| [ident.into(), format!("{ident}_type"), format!("{ident}_attr"), format!("set_{ident}")];
    let mut taken: HashSet<String> = ["build", "get", "try_get", "name_of", "def"].map(Into::into).into();
    let mut ident_for = |name: &&str| {
        let plain = match *name {
            "operands" => "inputs".into(),
            "results" => "outputs".into(),
            "in" => "input".into(),
            "fn" => "function".into(),
            "ref" => "reference".into(),
            _ => snake(name),
        };
        let stem = plain.trim_end_matches('_').to_owned();
        let numbered = (2..).map(|number| format!("{stem}{number}"));
        let mut candidates = [plain, format!("{stem}_value")].into_iter().chain(numbered);
        let is_free = |ident: &String| {
            !ident.ends_with('_')
                && (ident == name || !names.contains(&&**ident))
                && accessors(ident).iter().all(|it| !taken.contains(it))
        };
        let ident = candidates.find(is_free).expect("there is no end of numbers");
        taken.extend(accessors(&ident));
        ident
    };
    names.iter().map(&mut ident_for).collect()
}

/// The attribute that gives a field or case its name in the IR, unless that is the `usual` one.
pub(crate) fn name_attribute(name: &str, usual: &str) -> String {
    if name == usual { String::new() } else { format!("#[name({})]\n", literal(name)) }
}
