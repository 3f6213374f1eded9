//! Finds names for the kinds that are declared. Most constraints have none in TableGen.

use crate::Importer;
use crate::names::{camel, unprefixed};
use crate::records::Record;
use crate::source::regex;

/// The longest name that is made from a kind's parts.
const MAX_NAME: usize = 44;

/// `VectorOfI32` for `VectorOf<I32>`.
fn spelled_out(path: &str) -> String {
    let path = regex!(r"Holding<(\w+), ").replace_all(path, "${1}Of");
    let path = regex!(r"terrace_\w+::|OneOf|Either|Any|NonZeroRankOf|Fixed|Type\b").replace_all(&path, "");
    regex!(r"\W").replace_all(&path.replace(", ", "Or").replace("TypeOf", "Of"), "").into_owned()
}

/// `Length4` for the condition that there are four elements.
fn measure(condition: &str) -> Option<String> {
    let measures = [("known_rank", "Rank"), ("element_count", "Length"), ("ranked_shape(cx) ==", "Shape")];
    let word = measures.iter().find(|measure| condition.contains(measure.0) && !condition.contains("is_of_kind"))?.1;
    let numbers: Vec<_> = regex!(r"\b\d+\b").find_iter(condition).map(|number| number.as_str()).collect();
    match numbers[..] {
        _ if word == "Shape" => Some(format!("Shape{}", numbers.join("x"))),
        [bound] if condition.contains(">=") => Some(format!("{word}From{bound}")),
        [bound] if condition.contains('>') => Some(format!("{word}Above{bound}")),
        [first, last] if condition.contains("..=") => Some(format!("{word}{first}To{last}")),
        [_] | [_, _] => Some(format!("{word}{}", numbers.join("Or"))),
        _ => None,
    }
}

impl<'a> Importer<'a> {
    /// The Rust name for a name in TableGen, with its prefix only where that is needed.
    pub(super) fn kind_name(&self, name: &str) -> String {
        let short = camel(unprefixed(name));
        let is_own = name.to_lowercase().starts_with(&self.catalog.prefix());
        if is_own && self.catalog.scope.is_free(&short) { short } else { camel(name) }
    }

    /// A name for the kind that narrows `wider` by `conditions`, which are all that it asks if `is_translated`.
    pub(super) fn type_kind_name(
        &mut self,
        constraint: Record<'a>,
        wider: &str,
        conditions: &[String],
        is_translated: bool,
    ) -> String {
        let (label, summary) = (constraint.label(), constraint.text("summary"));
        let first_choice =
            constraint.defs("allowedTypes").first().copied().filter(|_| label.ends_with("Of") && label != "AnyTypeOf");
        let name = match first_choice {
            _ if constraint.is_named() => return self.kind_name(label),
            Some(choice) => {
                let first = spelled_out(&self.type_kind(choice).path);
                self.kind_name(label) + first.split_once("Of").map_or(&*first, |(_, element)| element)
            }
            None if is_translated => {
                spelled_out(wider) + &conditions.iter().filter_map(|it| measure(it)).collect::<String>()
            }
            None if (1..=MAX_NAME).contains(&summary.len()) => camel(summary),
            None if wider.contains('<') => spelled_out(wider),
            None => self.kind_name(label),
        };
        if (1..=MAX_NAME).contains(&name.len()) { name } else { self.kinds.context.clone() }
    }
}
