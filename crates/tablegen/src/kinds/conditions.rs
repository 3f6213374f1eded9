//! Translates the C++ conditions that TableGen's stock constraints are made of.

use super::{Sort, stock};
use crate::source::regex;

/// The stock kind for a condition on a type, and whether it holds one type.
pub(super) fn stock_kind(code: &str) -> Option<(String, bool)> {
    let kind = if let Some(found) = regex!(r"^\$_self\.is(\w*)Integer\((\d{1,6})\)$").captures(code) {
        match (&found[1], &found[2]) {
            ("Signless", width @ ("1" | "8" | "16" | "32" | "64")) => format!("I{width}"),
            ("Signless", width) => return Some((format!("Int<{width}>"), true)),
            ("Signed", width) => return Some((format!("SInt<{width}>"), true)),
            ("Unsigned", width) => return Some((format!("UInt<{width}>"), true)),
            (_, width) => format!("AnyInt<{width}>"),
        }
    } else if let Some(found) = regex!(r"^(?:\$_self\.isF(\w+)\(\)|isa<Float(\d\w*)Type>\(\$_self\))$").captures(code) {
        let name = format!("F{}", found.get(1).or(found.get(2))?.as_str());
        stock::PLAIN_TYPES.get(&name).or(stock::EXACT_TYPES.get(&name))?.into()
    } else {
        let by_class = || stock::TYPE_CLASSES.get(tested_class(code)?);
        stock::TYPE_CONDITIONS.get(code).or_else(by_class)?.replace(',', ", ")
    };
    let is_exact = stock::PLAIN_TYPES.get(&kind).or(stock::EXACT_TYPES.get(&kind)).is_some();
    Some((kind, is_exact))
}

/// `T` for `isa<T>($_self)`.
pub(super) fn tested_class(code: &str) -> Option<&str> {
    code.strip_prefix("isa<")?.strip_suffix(">($_self)")
}

/// The Rust for a condition on the shape of a type.
pub(super) fn on_shape(code: &str) -> Option<String> {
    if let Some(found) =
        regex!(r"^all_of\(cast<\w+>\(\$_self\)\.getShape\(\),\[\]\(autov\)\{returnv([!=]=)(\d+);\}\)$").captures(code)
    {
        let test = format!("shape.iter().all(|&size| size {} {})", &found[1], &found[2]);
        return Some(format!("ty.ranked_shape(cx).is_some_and(|shape| {test})"));
    }
    let call = regex!(r"^cast<\w+Type>\(\$_self\)\.(.*)$").captures(code)?.get(1)?.as_str();
    if let Some(found) = regex!(r"^get(Rank|NumElements)\(\)(==|>=|>)(\d{1,9})$").captures(call) {
        let measure = if &found[1] == "Rank" { "known_rank" } else { "known_element_count" };
        return Some(format!("ty.{measure}(cx) {} Some({})", &found[2], &found[3]));
    }
    if let Some(found) = regex!(r"^getShape\(\)==ArrayRef<int64_t>\(\{([\d,]+)\}\)$").captures(call) {
        return Some(format!("ty.ranked_shape(cx) == Some(&[{}])", found[1].replace(',', ", ")));
    }
    let condition = match call {
        "hasRank()" => "ty.known_rank(cx).is_some()",
        "hasStaticShape()" => "ty.cast::<ShapedType>(cx).is_some_and(|ty| ty.has_static_shape(cx))",
        "isScalable()" => "is_of_kind::<AnyScalableVector>(ty, cx)",
        "allDimsScalable()" => "ty.cast::<VectorType>(cx).is_some_and(|ty| !ty.scalable_dims(cx).contains(&false))",
        _ => return None,
    };
    Some(condition.into())
}

/// `a || b`, as one `matches!` if each compares the same thing with a number.
pub(super) fn any(conditions: &[String]) -> String {
    let compared: Option<Vec<_>> =
        conditions.iter().map(|it| regex!(r"^(\S+) == Some\((\d+)\)$").captures(it)).collect();
    match compared.as_deref() {
        Some(all @ [first, _, ..]) if all.iter().all(|each| each[1] == first[1]) => {
            format!("matches!({}, Some({}))", &first[1], pattern(all.iter().map(|each| &each[2])))
        }
        _ => conditions.join(" || "),
    }
}

/// `1 | 2 | 4`, or `1..=3` for a run.
fn pattern<'a>(numbers: impl Iterator<Item = &'a str>) -> String {
    let numbers: Vec<i128> = numbers.filter_map(|number| number.trim().parse::<i64>().ok().map(Into::into)).collect();
    match numbers[..] {
        [first, _, .., last] if numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]) => format!("{first}..={last}"),
        _ => numbers.iter().map(i128::to_string).collect::<Vec<_>>().join(" | "),
    }
}

/// The stock kind that narrows `inner` as the constraint with this summary does.
pub(super) fn narrowed(inner: &str, summary: &str) -> Option<String> {
    if let Some(found) = regex!(r"^whose (min|max)imum value is (-?\d{1,18})$").captures(summary) {
        return Some(format!("{}<{inner}, {}>", if &found[1] == "min" { "AtLeast" } else { "AtMost" }, &found[2]));
    }
    match summary {
        "whose value is positive" => Some(format!("Positive<{inner}>")),
        "whose value is non-negative" => Some(format!("NonNegative<{inner}>")),
        "whose value is positive and whose value is a power of two > 0" => Some(format!("Alignment<{inner}>")),
        _ => None,
    }
}

/// The Rust for the constraint with this summary, on a value of the kind `path`.
pub(super) fn on_value(summary: &str, sort: Sort, path: &str) -> Option<String> {
    let holds_integers = regex!(r"^(Dense)?I\d+ArrayAttr$").is_match(path);
    let count = regex!(r"^with (exactly|at least|at most) (\d{1,9}) elements$").captures(summary);
    let choice = regex!(r"^whose value is one of \{(-?\d+(?:, -?\d+)*)\}$").captures(summary);
    match (sort, count, choice, summary) {
        (Sort::List, Some(found), ..) => Some(match (&found[1], &found[2]) {
            ("exactly", count) => format!("value.len() == {count}"),
            ("at least", "1") => "!value.is_empty()".into(),
            ("at least", count) => format!("value.len() >= {count}"),
            (_, count) => format!("value.len() <= {count}"),
        }),
        (Sort::Integer, _, Some(found), _) => Some(format!("matches!(value, {})", pattern(found[1].split(',')))),
        (Sort::Integer, .., "whose value is a power of two > 0") => Some("value.count_ones() == 1".into()),
        (.., "whose value is non-negative") if holds_integers => Some("value.iter().all(|&each| each >= 0)".into()),
        (.., "whose value is positive") if holds_integers => Some("value.iter().all(|&each| each > 0)".into()),
        (.., "should be in increasing order") if holds_integers => Some("value.is_sorted_by(|a, b| a < b)".into()),
        (.., "should be in non-decreasing order") if holds_integers => Some("value.is_sorted()".into()),
        _ => None,
    }
}
