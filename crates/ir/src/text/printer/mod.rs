//! Writes types, attributes and locations.

mod affine;
mod aliases;
mod attrs;
mod dialect;
mod display;
mod elements;
mod float;
mod literals;
mod locations;
mod metadata;
mod options;
mod survey;
mod types;

use std::ops::Deref;
use std::sync::atomic::Ordering;

use rustc_hash::FxHashMap;

pub use self::aliases::{Aliases, Placement};
pub use self::display::Displayed;
pub use self::literals::PrintLists;
pub use self::options::PrintOptions;
use self::survey::AliasSearch;
pub use self::survey::Survey;
use self::types::TypeTexts;
use crate::{Attr, Context, Diagnostic, Location, Name, Resource, Result, Type, limits};

/// Writes the part of the text format that needs no IR: types, attributes and locations.
///
/// Aliases take two passes. A [surveying](Self::surveying) printer only notes what it is given,
/// [`Aliases::new`] names that, and a printer from [`new`](Self::new) writes the text.
pub struct Printer<'a> {
    pub(crate) out: Vec<u8>,
    cx: &'a Context,
    options: &'a PrintOptions,
    aliases: Option<&'a Aliases>,
    /// Where among the aliases to look first for a location.
    next_location: usize,
    survey: Option<Survey>,
    alias_search: AliasSearch,
    type_texts: TypeTexts,
    /// The types whose [bodies](Type::body) are being written.
    open_bodies: Vec<Type>,
    /// The file of the latest file location, and its name in quotes.
    quoted_file: Option<(Name, Vec<u8>)>,
    /// The number that each distinct attribute was given when it was first printed.
    distinct_numbers: FxHashMap<Attr, usize>,
    /// The resources that the text refers to, in order and with repeats.
    resources: Vec<Resource>,
    /// Where in `out` the outermost type, attribute or location that is being written began.
    outermost: Option<usize>,
    /// Set once something has outgrown [`limits::UNALIASED_TEXT`], to the location of its op when that is known.
    overflow: Option<Location>,
}

/// What a [fork](Printer::fork) has learnt, which its parent needs to finish the text.
pub struct Findings {
    survey: Option<Survey>,
    resources: Vec<Resource>,
    overflow: Option<Location>,
}

impl Deref for Printer<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.cx
    }
}

impl<'a> Printer<'a> {
    /// A printer that uses `aliases`.
    pub fn new(cx: &'a Context, options: &'a PrintOptions, aliases: &'a Aliases) -> Self {
        Self { aliases: Some(aliases).filter(|aliases| !aliases.is_empty()), ..Self::without_aliases(cx, options) }
    }

    /// A printer that writes everything out.
    pub fn without_aliases(cx: &'a Context, options: &'a PrintOptions) -> Self {
        Self {
            out: Vec::new(),
            cx,
            options,
            aliases: None,
            next_location: 0,
            survey: None,
            alias_search: AliasSearch::default(),
            type_texts: TypeTexts::default(),
            open_bodies: Vec::new(),
            quoted_file: None,
            distinct_numbers: FxHashMap::default(),
            resources: Vec::new(),
            outermost: None,
            overflow: None,
        }
    }

    /// A printer that notes the types, attributes and locations that it is given. Its text means nothing.
    pub fn surveying(cx: &'a Context, options: &'a PrintOptions) -> Self {
        Self { survey: Some(Survey::default()), ..Self::without_aliases(cx, options) }
    }

    /// Whether this printer only notes what it is given.
    #[inline]
    pub fn is_surveying(&self) -> bool {
        self.survey.is_some()
    }

    /// What a surveying printer has noted.
    pub fn into_survey(self) -> Survey {
        self.survey.unwrap_or_default()
    }

    /// Whether forks give the same text as one printer. Distinct attributes are numbered as they are printed.
    pub fn can_fork(&self) -> bool {
        self.is_surveying() || self.distinct_count.load(Ordering::Relaxed) == 0
    }

    /// Has `attr` printed as `distinct[number]`. Call it for all the distinct attributes in the text, or for none.
    pub fn number_distinct(&mut self, attr: Attr, number: usize) {
        self.distinct_numbers.insert(attr, number);
    }

    /// A printer like this one, with no text yet, for a later part of the output.
    pub fn fork(&self) -> Self {
        let survey = self.is_surveying().then(Survey::default);
        Self { aliases: self.aliases, survey, ..Self::without_aliases(self.cx, self.options) }
    }

    /// What this printer has learnt, without its text.
    pub fn into_findings(self) -> Findings {
        Findings { survey: self.survey, resources: self.resources, overflow: self.overflow }
    }

    /// Takes over what a fork has learnt. Call it in the order of the output.
    pub fn absorb(&mut self, fork: Findings) {
        self.resources.extend(fork.resources);
        self.overflow = self.overflow.or(fork.overflow);
        if let Some((survey, later)) = self.survey.as_mut().zip(fork.survey) {
            survey.append(later);
        }
    }

    /// Checks that nothing was left out for being too large.
    pub fn check_complete(&self) -> Result<()> {
        self.overflow.map_or(Ok(()), |location| {
            let limit = limits::UNALIASED_TEXT >> 20;
            let message = format!("without aliases, a type, attribute or location here takes more than {limit} MiB");
            Err(Diagnostic::error(location, message))
        })
    }

    /// The text.
    pub fn finish(self) -> Result<Vec<u8>> {
        self.check_complete().map(|()| self.out)
    }

    /// The context that holds what is printed.
    #[inline]
    pub fn cx(&self) -> &'a Context {
        self.cx
    }

    /// The settings.
    #[inline]
    pub fn options(&self) -> &'a PrintOptions {
        self.options
    }

    /// Runs `write` one level deeper inside a type, attribute or location.
    ///
    /// Parts can be shared, so without aliases the text can be exponentially larger than what it stands for.
    fn nested(&mut self, write: impl FnOnce(&mut Self)) -> &mut Self {
        let outer = self.outermost;
        let start = *self.outermost.get_or_insert(self.out.len());
        let may_explode = self.aliases.is_none() || !self.open_bodies.is_empty();
        if may_explode && self.out.len().saturating_sub(start) > limits::UNALIASED_TEXT {
            self.overflow.get_or_insert(Location::UNKNOWN);
        }
        if self.overflow.is_some() && outer.is_some() {
            return self.str("...");
        }
        self.cx.with_stack(|| write(self));
        self.outermost = outer;
        self
    }
}
