//! Simplifying the values that flow through any [`RegionBranch`].

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{RegionBranch, RegionPoint};
use crate::{Dyn, Ir, List, Op, Rewriter, Value};

/// A pattern for any op whose results and region arguments are nothing but the ends of its edges.
///
/// It replaces those that can only be one value from outside, or that always equal an earlier one, and removes
/// those that are unused together with the operands that are passed for them.
pub fn simplify_region_flow<T: RegionBranch + Into<Op>>(op: T, rw: &mut Rewriter) -> Option<()> {
    let op = op.into();
    let flow = Flow::of(op.interface(rw)?, rw)?;
    flow.replace_invariants(op, rw).or_else(|| flow.replace_duplicates(rw)).or_else(|| flow.remove_unused(op, rw))
}

/// One operand that is passed to one input.
#[derive(Clone, Copy)]
struct Link {
    source: Op,
    operand: u32,
    input: u32,
}

impl Link {
    fn value(self, ir: &Ir) -> Value {
        self.source.operand(ir, self.operand as usize)
    }
}

/// What is known of the values that can reach an input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reaching {
    Nothing,
    Only(Value),
    Several,
}

impl Reaching {
    /// Adds `other`, and gives whether that was news.
    fn join(&mut self, other: Self) -> bool {
        let is_news = other != Self::Nothing && *self != other && *self != Self::Several;
        if is_news {
            *self = if *self == Self::Nothing { other } else { Self::Several };
        }
        is_news
    }
}

#[derive(Default)]
struct Flow {
    /// The results and arguments that edges lead to.
    inputs: List<Value>,
    /// Which of those belong to each target.
    targets: List<(RegionPoint, Range<usize>)>,
    /// In the order of the edges, and so grouped by source.
    links: List<Link>,
}

impl Flow {
    /// Gives nothing if no value flows, or one changes its type on the way.
    fn of(branch: Dyn<dyn RegionBranch>, ir: &Ir) -> Option<Self> {
        let mut flow = Self::default();
        for edge in branch.edges(ir).into_iter().filter(|edge| !edge.operands.is_empty()) {
            let known = flow.targets.iter().find(|(target, _)| *target == edge.target);
            let first = known.map_or(flow.inputs.len(), |(_, inputs)| inputs.start);
            if known.is_none() {
                flow.inputs.extend(branch.successor_inputs(ir, edge.target));
                flow.targets.push((edge.target, first..flow.inputs.len()));
            }
            let link = |(operand, input)| Link { source: edge.source, operand: operand as u32, input };
            flow.links.extend(edge.operands.clone().zip(first as u32..).map(link));
        }
        let keeps_type = |link: &Link| link.value(ir).ty(ir) == flow.inputs[link.input as usize].ty(ir);
        (!flow.links.is_empty() && flow.links.iter().all(keeps_type)).then_some(flow)
    }

    /// Which input `value` is.
    fn position(&self, value: Value, ir: &Ir) -> Option<usize> {
        self.targets.iter().find_map(|(_, inputs)| {
            let position = inputs.start + value.position(ir).checked_sub(self.inputs[inputs.start].position(ir))?;
            (self.inputs.get(position) == Some(&value)).then_some(position)
        })
    }

    /// For each input, the values that can reach it, directly or through other inputs.
    fn reaching(&self, ir: &Ir) -> List<Reaching> {
        let mut reaching = List::from_elem(Reaching::Nothing, self.inputs.len());
        let mut copies = List::<(usize, usize)>::new();
        for link in &self.links {
            let (value, input) = (link.value(ir), link.input as usize);
            match self.position(value, ir) {
                Some(from) => copies.push((from, input)),
                None => _ = reaching[input].join(Reaching::Only(value)),
            }
        }
        copies.sort_unstable();
        let mut pending: List<usize> = copies.chunk_by(|a, b| a.0 == b.0).map(|copies| copies[0].0).collect();
        while let Some(from) = pending.pop() {
            let (first, known) = (copies.partition_point(|copy| copy.0 < from), reaching[from]);
            let receivers = copies[first..].iter().take_while(|copy| copy.0 == from).map(|copy| copy.1);
            pending.extend(receivers.filter(|&to| reaching[to].join(known)));
        }
        reaching
    }

    fn replace_invariants(&self, op: Op, rw: &mut Rewriter) -> Option<()> {
        let mut outcome = None;
        for (&input, reaching) in self.inputs.iter().zip(self.reaching(rw)) {
            if let Reaching::Only(value) = reaching
                && input.is_used(rw)
                && !value.is_defined_inside(rw, op)
            {
                rw.replace_all_uses(input, value);
                outcome = Some(());
            }
        }
        outcome
    }

    fn replace_duplicates(&self, rw: &mut Rewriter) -> Option<()> {
        if self.inputs.len() == self.targets.len() {
            return None;
        }
        let mut passed = vec![List::<Value>::new(); self.inputs.len()];
        self.links.iter().for_each(|link| passed[link.input as usize].push(link.value(rw)));
        let mut outcome = None;
        for (_, inputs) in &self.targets {
            let mut firsts = FxHashMap::default();
            for (&input, passed) in self.inputs[inputs.clone()].iter().zip(&passed[inputs.clone()]) {
                let first = *firsts.entry(passed).or_insert(input);
                if first != input && input.is_used(rw) {
                    rw.replace_all_uses(input, first);
                    outcome = Some(());
                }
            }
        }
        outcome
    }

    /// The links of each source.
    fn by_source(&self) -> impl Iterator<Item = &[Link]> {
        self.links.chunk_by(|a, b| a.source == b.source)
    }

    /// Whether each operand of the source of `links` is passed to an input that is `chosen`.
    fn operands_for(links: &[Link], ir: &Ir, chosen: impl Fn(usize) -> bool) -> List<bool> {
        let mut operands = List::from_elem(false, links[0].source.operand_count(ir));
        links.iter().for_each(|link| operands[link.operand as usize] |= chosen(link.input as usize));
        operands
    }

    /// Whether each input can go: it is unused, and so is every other that shares an operand with it.
    fn removable(&self, ir: &Ir) -> Option<List<bool>> {
        let mut removable: List<bool> = self.inputs.iter().map(|input| !input.is_used(ir)).collect();
        while removable.contains(&true) {
            let before = removable.clone();
            for links in self.by_source() {
                let is_needed = Self::operands_for(links, ir, |input| !removable[input]);
                links.iter().for_each(|link| removable[link.input as usize] &= !is_needed[link.operand as usize]);
            }
            if removable == before {
                return Some(removable);
            }
        }
        None
    }

    fn remove_unused(&self, op: Op, rw: &mut Rewriter) -> Option<()> {
        let removable = self.removable(rw)?;
        for links in self.by_source() {
            let operands = Self::operands_for(links, rw, |input| removable[input]);
            rw.erase_operands(links[0].source, |operand| operands[operand]);
        }
        // The results go last, since that replaces the op and its regions.
        let mut targets = self.targets.clone();
        targets.sort_by_key(|(target, _)| *target == RegionPoint::Parent);
        for (target, inputs) in &targets {
            let (first, removable) = (self.inputs[inputs.start].position(rw), &removable[inputs.clone()]);
            let goes = |position: usize| position.checked_sub(first).and_then(|at| removable.get(at)) == Some(&true);
            match target {
                _ if !removable.contains(&true) => {}
                RegionPoint::Parent => _ = rw.erase_results(op, goes),
                RegionPoint::Region(region) => rw.erase_arguments(region.entry(rw)?, goes),
            }
        }
        Some(())
    }
}
