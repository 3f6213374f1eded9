//! Sets of rewrite patterns.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use terrace_ir::{Context, Identity, Op, OpName, Pattern, Rewriter, Root};

/// Patterns, indexed by the ops that they match. A set belongs to no context, so a pass can keep one.
#[derive(Clone, Default)]
pub struct PatternSet {
    /// For each op that some pattern names, all that may match it, best first.
    by_op: FxHashMap<Identity, Vec<Pattern>>,
    /// Those that name no one op.
    general: Vec<Pattern>,
    has_canonical: bool,
    enabled: Vec<String>,
    disabled: Vec<String>,
}

impl PatternSet {
    /// A set of `patterns`. Of two with the same benefit, the earlier is tried first.
    pub fn new(patterns: impl IntoIterator<Item = Pattern>) -> Self {
        let mut patterns: Vec<Pattern> = patterns.into_iter().collect();
        patterns.sort_by_key(|pattern| Reverse(pattern.benefit()));
        let mut set = Self::default();
        for pattern in patterns {
            if let Root::Op(name) = pattern.root() {
                set.by_op.entry(name).or_insert_with(|| set.general.clone()).push(pattern);
            } else {
                set.by_op.values_mut().for_each(|list| list.push(pattern.clone()));
                set.general.push(pattern);
            }
        }
        set
    }

    /// Adds the canonicalization patterns of every op, to be tried after the others.
    #[must_use]
    pub fn with_canonical(self) -> Self {
        Self { has_canonical: true, ..self }
    }

    /// Keeps only the `enabled` patterns, if any are named, and drops the `disabled` ones.
    ///
    /// A label is the name of a pattern's function, or of a module or crate that it is in.
    #[must_use]
    pub fn filtered(self, enabled: &[String], disabled: &[String]) -> Self {
        Self { enabled: enabled.into(), disabled: disabled.into(), ..self }
    }

    /// A label given to [`filtered`](Self::filtered) that no pattern has, and so would be ignored.
    pub fn unknown_label(&self, cx: &Context) -> Option<&str> {
        let registry = cx.registry();
        let is_known = |label: &str| {
            let ops = registry.dialects().iter().filter(|_| self.has_canonical).flat_map(|it| registry.ops(it));
            let canonical = ops.flat_map(|op| OpName::get(cx, op.name).info(cx).canonicalization_patterns(cx));
            let mut all = self.general.iter().chain(self.by_op.values().flatten()).chain(canonical);
            all.any(|pattern| has_label(pattern, label))
        };
        self.enabled.iter().chain(&self.disabled).map(String::as_str).find(|label| !is_known(label))
    }

    #[inline]
    fn allows(&self, pattern: &Pattern) -> bool {
        let has_label = |label: &String| has_label(pattern, label);
        (self.enabled.is_empty() || self.enabled.iter().any(has_label)) && !self.disabled.iter().any(has_label)
    }

    /// The patterns to try on the ops called `name`, in order.
    #[inline]
    pub(crate) fn for_op<'a>(&'a self, name: OpName, cx: &'a Context) -> impl Iterator<Item = &'a Pattern> {
        let info = name.info(cx);
        let own = self.by_op.get(&info.identity()).unwrap_or(&self.general);
        let canonical = if self.has_canonical { info.canonicalization_patterns(cx) } else { &[] };
        own.iter().chain(canonical).filter(|pattern| self.allows(pattern))
    }

    /// Rewrites `op` with the first pattern that matches, and gives whether one did.
    #[inline]
    pub fn apply(&self, op: Op, rw: &mut Rewriter) -> bool {
        self.for_op(op.name(rw), rw.cx()).any(|pattern| pattern.apply(op, rw).is_some())
    }
}

fn has_label(pattern: &Pattern, label: &str) -> bool {
    format!("::{}::", pattern.name()).contains(&format!("::{label}::"))
}
