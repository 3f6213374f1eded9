//! The elements that the formats of ops, types and attributes share.

/// One checked piece of a format. `I` is what stands for a field or a directive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Element<'a, I> {
    /// A keyword or punctuation.
    Literal {
        /// The text between the backticks.
        text: &'a str,
        /// Whether a space is printed before it.
        spaced: bool,
    },
    /// A space that is printed, and not needed when parsing.
    Space,
    /// A line break that is printed, and not needed when parsing.
    Newline,
    /// A variable or a directive.
    Item {
        /// What it stands for.
        item: I,
        /// Whether a space is printed before it.
        spaced: bool,
    },
    /// An optional group.
    Group(Group<'a, I>),
    /// Optional clauses in any order: `oilist(...)`.
    Clauses(Vec<Clause<'a, I>>),
}

/// `(then)?` or `(then):(otherwise)?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group<'a, I> {
    /// Parsed if its first literal or item is found.
    pub then: Vec<Element<'a, I>>,
    /// Parsed if not.
    pub otherwise: Vec<Element<'a, I>>,
    /// The item marked `^`. The branch that holds it is printed if it is present.
    pub anchor: I,
    /// Whether the anchor is in `otherwise`.
    pub inverted: bool,
}

/// One clause of an `oilist`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause<'a, I> {
    /// The literal that starts the clause.
    pub keyword: &'a str,
    /// Whether a space is printed before the keyword.
    pub spaced: bool,
    /// What follows the keyword.
    pub elements: Vec<Element<'a, I>>,
}

impl<I> Element<'_, I> {
    /// Calls `visit` on every item in this element, in order.
    pub fn for_each_item<'s>(&'s self, visit: &mut dyn FnMut(&'s I)) {
        match self {
            Element::Literal { .. } | Element::Space | Element::Newline => {}
            Element::Item { item, .. } => visit(item),
            Element::Group(group) => {
                group.then.iter().chain(&group.otherwise).for_each(|e| e.for_each_item(visit));
            }
            Element::Clauses(clauses) => {
                clauses.iter().flat_map(|c| &c.elements).for_each(|e| e.for_each_item(visit));
            }
        }
    }
}
