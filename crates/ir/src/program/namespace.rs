//! Checks, while compiling, that a dialect lists only names by which it can be found.

use crate::Lazy;
use crate::spec::{DefSpec, OpSpec};

/// Gives `dialect`, and fails to compile if a definition is in another namespace or in the wrong list.
pub(crate) const fn checked_namespace(
    dialect: &'static str,
    ops: &[Lazy<OpSpec>],
    types: &[Lazy<DefSpec>],
    attrs: &[Lazy<DefSpec>],
) -> &'static str {
    assert!(!dialect.is_empty(), "a dialect needs a `name`, and an extension a `host`");
    check_list(ops, "ops", "", dialect);
    check_list(types, "types", "!", dialect);
    check_list(attrs, "attrs", "#", dialect);
    dialect
}

const fn check_list<S>(mut definitions: &[Lazy<S>], field: &str, sigil: &str, dialect: &str) {
    while let [Lazy { name, .. }, rest @ ..] = definitions {
        if !starts_with(name.as_bytes(), &[sigil, dialect, "."]) {
            fail(&["`", name, "` is listed in `", field, "`, where names start with `", sigil, dialect, ".`"]);
        }
        definitions = rest;
    }
}

const fn starts_with(mut text: &[u8], mut pieces: &[&str]) -> bool {
    while let [piece, later @ ..] = pieces {
        let mut piece = piece.as_bytes();
        while let [expected, rest @ ..] = piece {
            match text {
                [found, after @ ..] if *found == *expected => (text, piece) = (after, rest),
                _ => return false,
            }
        }
        pieces = later;
    }
    true
}

/// Panics with `pieces` joined, since a constant cannot format a message.
const fn fail(mut pieces: &[&str]) -> ! {
    let (mut message, mut length) = ([0; 1024], 0);
    while let [piece, later @ ..] = pieces {
        message.split_at_mut(length).1.split_at_mut(piece.len()).0.copy_from_slice(piece.as_bytes());
        (length, pieces) = (length + piece.len(), later);
    }
    match str::from_utf8(message.split_at(length).0) {
        Ok(message) => panic!("{}", message),
        Err(_) => unreachable!(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "`demos.add` is listed in `ops`, where names start with `demo.`"]
    fn an_op_of_another_namespace_is_refused() {
        checked_namespace("demo", &["demo.sub", "demos.add"].map(|name| Lazy::new(name, OpSpec::default)), &[], &[]);
    }

    #[test]
    #[should_panic = "`!demo.fixed` is listed in `attrs`, where names start with `#demo.`"]
    fn a_type_among_the_attributes_is_refused() {
        checked_namespace("demo", &[], &[], &[Lazy::new("!demo.fixed", DefSpec::default)]);
    }
}
