//! Reads the trees that TableGen's predicates are.

use crate::records::Record;
use crate::source::{regex, unqualified};

/// The predicate that `outer` applies to the elements of a shaped type.
pub(super) fn element_predicate<'a>(outer: Record<'a>, child: Record<'a>) -> Option<Record<'a>> {
    let takes_elements = |code: &str| {
        let found = regex!(r"cast<([\w:]+)>\(\$_self\)\.getElementType\(\)\)?$").captures(code);
        found.is_some_and(|found| {
            ["ShapedType", "VectorType", "MemRefType", "TensorType"].contains(&unqualified(&found[1]))
        })
    };
    match outer {
        _ if takes_elements(outer.text("replacement")) => Some(child),
        _ if takes_elements(outer.text("suffix")) => child.defs("children").first().copied(),
        _ => None,
    }
}

/// A predicate as C++, cut short where it is long.
pub(super) fn cpp(predicate: Record) -> String {
    fn spell(predicate: Record, budget: &mut usize) -> String {
        let Some(left) = budget.checked_sub(1) else { return "...".into() };
        *budget = left;
        let parts: Vec<_> = predicate.defs("children").into_iter().take(left + 1).map(|it| spell(it, budget)).collect();
        match predicate.def("kind").map(|kind| kind.name) {
            None => predicate.text("predExpr").into(),
            Some("PredCombinerAnd") => parts.join(" && "),
            Some("PredCombinerOr") => format!("({})", parts.join(" || ")),
            Some("PredCombinerNot") => format!("!{}", parts.concat()),
            Some("PredCombinerSubstLeaves") => parts.concat().replace("$_self", predicate.text("replacement")),
            Some(_) => format!("{}{}{}", predicate.text("prefix"), parts.concat(), predicate.text("suffix")),
        }
    }
    spell(predicate, &mut 12)
}
