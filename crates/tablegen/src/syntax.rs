//! Writes an assembly format as `#[syntax]`.

use crate::source::{WIDTH, fill, list, literal, prefixed, regex};

/// `#[syntax(...)]` for `format`, with each variable called by its Rust name.
pub(crate) fn attribute(format: &str, names: &[&str], idents: &[String]) -> String {
    let renamed = regex!(r"\$(\w+)").replace_all(format, |found: &regex_lite::Captures| {
        format!("${}", names.iter().position(|name| *name == &found[1]).map_or(&found[1], |index| &idents[index]))
    });
    let words = regex!(r#"(?:`[^`]*`|"(?:[^"\\]|\\.)*"|\S)+"#).find_iter(&renamed).map(|word| word.as_str());
    let mut lines: Vec<_> = fill(words, WIDTH - 20).iter().map(|line| literal(line)).collect();
    if lines.is_empty() {
        lines.push(literal(""));
    }
    list("#[syntax(", &lines, ")]", WIDTH - 7)
}

/// The same as a comment, for a format that needs a hook first.
pub(crate) fn held_back(attribute: &str) -> String {
    prefixed("// ", attribute)
}

/// What remains to be written for the custom directives of `format`.
pub(crate) fn directives(format: &str) -> Vec<String> {
    let mut needs = Vec::new();
    for found in regex!(r"custom\s*<\s*([\w:]+)\s*>").captures_iter(format) {
        let need = format!("the directive `{}`", &found[1]);
        if !needs.contains(&need) {
            needs.push(need);
        }
    }
    needs
}
