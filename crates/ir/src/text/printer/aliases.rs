//! Chooses the names of aliases, and the order in which they are defined.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::attrs::TypeSuffix;
use super::survey::Sighting;
use super::{PrintOptions, Printer, Survey};
use crate::{Context, Location, SubElement};

/// Where in a file an alias is defined.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Placement {
    /// Before the ops.
    Leading,
    /// After the ops, since only their locations use it.
    Trailing,
}

/// Something that is, or holds, what gets an alias.
struct Node {
    element: SubElement,
    /// The longest chain of nodes that leads from here to an alias.
    depth: u32,
    /// A position in `Aliases::stems`.
    stem: Option<u32>,
    /// What follows the stem, unless it is zero.
    number: u32,
    placement: Placement,
}

/// Where the node of each element is.
#[derive(Default)]
struct Positions {
    /// Most locations come later in their file than all before them, and a list of those needs no hashing.
    ascending: Vec<(Location, u32)>,
    others: FxHashMap<SubElement, u32>,
}

impl Positions {
    #[inline]
    fn is_highest(&self, location: Location) -> bool {
        self.ascending.last().is_none_or(|(last, _)| last.rank() < location.rank())
    }

    #[inline]
    fn get(&self, element: SubElement) -> Option<usize> {
        let listed = match element {
            SubElement::Location(location) if self.is_highest(location) => return None,
            SubElement::Location(location) => {
                self.ascending.binary_search_by_key(&location.rank(), |it| it.0.rank()).ok()
            }
            _ => None,
        };
        listed.map(|at| self.ascending[at].1).or_else(|| self.others.get(&element).copied()).map(|it| it as usize)
    }

    #[inline]
    fn insert(&mut self, element: SubElement, position: usize) -> usize {
        match element {
            SubElement::Location(location) if self.is_highest(location) => {
                self.ascending.push((location, position as u32))
            }
            _ => _ = self.others.insert(element, position as u32),
        }
        position
    }
}

/// The aliases of one text.
#[derive(Default)]
pub struct Aliases {
    nodes: Vec<Node>,
    positions: Positions,
    stems: Vec<String>,
    /// The nodes that have a stem, each after all that it holds.
    order: Vec<u32>,
}

impl Aliases {
    /// Names whatever in `survey` gets an alias.
    pub fn new(cx: &Context, options: &PrintOptions, survey: Survey) -> Self {
        if options.local_scope {
            return Self::default();
        }
        let mut surveyor = Printer::surveying(cx, options);
        surveyor.survey.get_or_insert_default().keeps_repeats = true;
        let mut collector = Collector { aliases: Self::default(), stems: FxHashMap::default(), surveyor };
        collector.aliases.nodes.reserve(survey.sightings.len());
        for sighting in survey.sightings {
            collector.visit(sighting);
        }
        let mut aliases = collector.aliases;
        aliases.sort();
        aliases.number();
        aliases
    }

    /// Whether nothing has an alias.
    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    /// Orders by depth, then types before attributes, then by stem, then as first seen.
    fn sort(&mut self) {
        let mut sorted: Vec<_> = self.stems.iter().collect();
        sorted.sort();
        let ranks: Vec<_> = self.stems.iter().map(|stem| sorted.partition_point(|other| *other < stem)).collect();
        let positions = (0..).zip(&self.nodes).filter(|(_, node)| node.stem.is_some());
        self.order = positions.map(|(position, _)| position).collect();
        self.order.sort_by_key(|&position| {
            let node = &self.nodes[position as usize];
            (node.depth, !matches!(node.element, SubElement::Type(_)), node.stem.map(|stem| ranks[stem as usize]))
        });
    }

    fn number(&mut self) {
        // Only a stem that ends in a digit can spell what another stem and a number do.
        let can_clash = self.stems.iter().any(|stem| ends_in_digit(stem));
        let mut taken = FxHashSet::default();
        let mut next = vec![0; self.stems.len()];
        for &position in &self.order {
            let node = &mut self.nodes[position as usize];
            let stem = node.stem.expect("only nodes with a stem are ordered") as usize;
            loop {
                node.number = next[stem];
                next[stem] += 1;
                if !can_clash {
                    break;
                }
                let mut name = Vec::new();
                spell(&self.stems[stem], node.number, &mut name);
                if taken.insert(name) {
                    break;
                }
            }
        }
    }

    /// The node of `element`. `next_location` is where the next new location is expected.
    #[inline]
    fn find(&self, element: SubElement, next_location: &mut usize) -> Option<&Node> {
        /// Enough to step over the parts of a usual location.
        const LOOKAHEAD: usize = 4;
        let looked_up = || self.positions.get(element);
        if !matches!(element, SubElement::Location(_)) {
            return looked_up().map(|position| &self.nodes[position]);
        }
        // Locations are mostly printed in the order of their nodes, which spares a cache miss in a large table.
        let expected = self.nodes[*next_location..].iter().take(LOOKAHEAD).position(|node| node.element == element);
        let position = expected.map(|ahead| *next_location + ahead).or_else(looked_up)?;
        *next_location = position + 1;
        Some(&self.nodes[position])
    }

    fn write_name(&self, node: &Node, out: &mut Vec<u8>) -> bool {
        let Some(stem) = node.stem else {
            return false;
        };
        out.push(if matches!(node.element, SubElement::Type(_)) { b'!' } else { b'#' });
        spell(&self.stems[stem as usize], node.number, out);
        true
    }
}

fn ends_in_digit(stem: &str) -> bool {
    stem.as_bytes().last().is_some_and(u8::is_ascii_digit)
}

fn spell(stem: &str, number: u32, out: &mut Vec<u8>) {
    out.extend_from_slice(stem.as_bytes());
    if number > 0 {
        out.extend(ends_in_digit(stem).then_some(b'_'));
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
}

/// `suggestion`, changed as little as it takes to be read as one name.
fn sanitized(suggestion: &str) -> String {
    let mut name = String::new();
    if suggestion.bytes().next().is_none_or(|first| first.is_ascii_digit()) {
        name.push('_');
    }
    for byte in suggestion.bytes() {
        match byte {
            b' ' => name.push('_'),
            _ if byte.is_ascii_alphanumeric() || b"$_-".contains(&byte) => name.push(byte.into()),
            _ => write!(name, "{byte:X}").expect("a string takes any write"),
        }
    }
    name
}

/// Finds the nodes. It learns what one holds by surveying it, so the order is that of the text.
struct Collector<'a> {
    aliases: Aliases,
    stems: FxHashMap<Cow<'static, str>, u32>,
    surveyor: Printer<'a>,
}

impl Collector<'_> {
    /// Adds what was sighted and all that it holds, and gives its depth.
    fn visit(&mut self, sighting: Sighting) -> u32 {
        let Sighting { element, suffix, trailing } = sighting;
        let placement = if trailing { Placement::Trailing } else { Placement::Leading };
        let position = match self.aliases.positions.get(element) {
            None => self.aliases.positions.insert(element, self.aliases.nodes.len()),
            Some(position) => {
                let node = &mut self.aliases.nodes[position];
                if trailing || node.placement == Placement::Leading {
                    return node.depth;
                }
                // It is needed earlier than was thought, and so is all that it holds.
                node.placement = Placement::Leading;
                position
            }
        };
        if position == self.aliases.nodes.len() {
            let stem = element.alias_stem(self.surveyor.cx).map(|stem| self.stem_position(stem));
            self.aliases.nodes.push(Node { element, depth: stem.is_some().into(), stem, number: 0, placement });
        }
        // A definition gives the type, even where the uses leave it out.
        let suffix = if self.aliases.nodes[position].stem.is_some() { TypeSuffix::Always } else { suffix };
        let deepest = self.visit_parts(element, suffix, trailing);
        let node = &mut self.aliases.nodes[position];
        if deepest > 0 {
            node.depth = deepest + 1;
        }
        node.depth
    }

    fn visit_parts(&mut self, element: SubElement, suffix: TypeSuffix, trailing: bool) -> u32 {
        let first = self.pending().len();
        self.surveyor.body(element, suffix);
        self.surveyor.out.clear();
        let mut deepest = 0;
        for part in first..self.pending().len() {
            let part = Sighting { trailing, ..self.pending()[part] };
            deepest = deepest.max(self.surveyor.cx.with_stack(|| self.visit(part)));
        }
        self.pending().truncate(first);
        deepest
    }

    /// The parts of every node that is being visited, outermost first.
    fn pending(&mut self) -> &mut Vec<Sighting> {
        &mut self.surveyor.survey.get_or_insert_default().sightings
    }

    fn stem_position(&mut self, suggestion: Cow<'static, str>) -> u32 {
        let suggestion = match suggestion {
            Cow::Owned(text) => Cow::Owned(sanitized(&text)),
            builtin => builtin,
        };
        *self.stems.entry(suggestion).or_insert_with_key(|stem| {
            self.aliases.stems.push(stem.to_string());
            self.aliases.stems.len() as u32 - 1
        })
    }
}

impl Printer<'_> {
    /// Prints the alias of `element` if it has one, and says whether it does.
    #[inline]
    pub(super) fn alias(&mut self, element: SubElement) -> bool {
        self.aliases.is_some_and(|aliases| {
            aliases.find(element, &mut self.next_location).is_some_and(|node| aliases.write_name(node, &mut self.out))
        })
    }

    /// Prints a line for each alias that is defined at `placement`.
    pub fn alias_definitions(&mut self, placement: Placement) -> &mut Self {
        self.some_alias_definitions(placement, 0..self.alias_count())
    }

    /// How many aliases there are.
    pub(crate) fn alias_count(&self) -> usize {
        self.aliases.map_or(0, |aliases| aliases.order.len())
    }

    /// Like [`alias_definitions`](Self::alias_definitions), for the aliases in `range`.
    pub(crate) fn some_alias_definitions(&mut self, placement: Placement, range: Range<usize>) -> &mut Self {
        let Some(aliases) = self.aliases else {
            return self;
        };
        let nodes = aliases.order[range].iter().map(|&position| &aliases.nodes[position as usize]);
        for node in nodes.filter(|node| node.placement == placement) {
            aliases.write_name(node, &mut self.out);
            self.str(" = ").body(node.element, TypeSuffix::Always);
            self.str("\n");
        }
        self
    }
}
