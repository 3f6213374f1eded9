//! Which blocks, ops and values come before others on every path.

use rustc_hash::FxHashMap;

use crate::{Block, Ir, Op, Region, SideTable, Value};

/// The dominator tree of the blocks of one region that can be reached from its entry.
#[derive(Default)]
pub struct DominatorTree {
    /// Each block's position in `nodes`.
    numbers: SideTable<Block, u32>,
    /// In the order of a depth-first search of the control-flow graph.
    nodes: Vec<Node>,
}

struct Node {
    block: Block,
    dominator: u32,
    /// The node's place in a pre-order of the tree, and the size of its subtree.
    place: u32,
    size: u32,
}

impl DominatorTree {
    /// The tree of `region`, by the Semi-NCA algorithm.
    pub fn new(ir: &Ir, region: Region) -> Self {
        let mut tree = Self::default();
        tree.search(ir, region);
        tree.find_dominators(ir);
        tree.number_subtrees();
        tree
    }

    /// Numbers the blocks depth first, with the parent of each as its provisional dominator.
    fn search(&mut self, ir: &Ir, region: Region) {
        let mut pending: Vec<(Block, u32)> = region.entry(ir).map(|entry| (entry, 0)).into_iter().collect();
        while let Some((block, parent)) = pending.pop() {
            if !self.numbers.contains(block) {
                let number = self.nodes.len() as u32;
                self.numbers.insert(block, number);
                self.nodes.push(Node { block, dominator: parent, place: 0, size: 1 });
                pending.extend(block.successors(ir).rev().map(|successor| (successor, number)));
            }
        }
    }

    fn find_dominators(&mut self, ir: &Ir) {
        let count = self.nodes.len() as u32;
        let mut forest = Forest {
            ancestor: self.nodes.iter().map(|node| node.dominator).collect(),
            least: (0..count).collect(),
            path: Vec::new(),
        };
        let mut semidominators: Vec<u32> = (0..count).collect();
        for node in (1..count).rev() {
            let predecessors =
                self.nodes[node as usize].block.predecessors(ir).filter_map(|block| self.numbers.get(block));
            let least = predecessors.map(|predecessor| forest.least_above(predecessor, node)).fold(node, u32::min);
            (semidominators[node as usize], forest.least[node as usize]) = (least, least);
        }
        for (node, &semidominator) in semidominators.iter().enumerate().skip(1) {
            let mut dominator = self.nodes[node].dominator;
            while dominator > semidominator {
                dominator = self.nodes[dominator as usize].dominator;
            }
            self.nodes[node].dominator = dominator;
        }
    }

    /// A dominator has a smaller number than all that it dominates, so two sweeps are enough.
    fn number_subtrees(&mut self) {
        for node in (1..self.nodes.len()).rev() {
            let Node { dominator, size, .. } = self.nodes[node];
            self.nodes[dominator as usize].size += size;
        }
        let mut next_place = vec![1; self.nodes.len()];
        for node in 1..self.nodes.len() {
            let Node { dominator, size, .. } = self.nodes[node];
            let place = next_place[dominator as usize];
            next_place[dominator as usize] += size;
            (self.nodes[node].place, next_place[node]) = (place, place + 1);
        }
    }

    #[inline]
    fn node(&self, block: Block) -> Option<&Node> {
        self.numbers.get(block).map(|number| &self.nodes[number as usize])
    }

    /// Whether a path leads from the entry to `block`.
    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.numbers.contains(block)
    }

    /// Whether every path from the entry to `later` passes through `earlier`, as it does if there is none.
    #[inline]
    pub fn dominates(&self, earlier: Block, later: Block) -> bool {
        let is_above =
            |later: &Node| self.node(earlier).is_some_and(|node| later.place.wrapping_sub(node.place) < node.size);
        self.node(later).is_none_or(is_above)
    }

    /// The nearest other block that dominates `block`.
    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        self.node(block).filter(|node| node.place != 0).map(|node| self.nodes[node.dominator as usize].block)
    }

    /// The reachable blocks, each directly followed by all that it dominates.
    pub fn pre_order(&self) -> Vec<Block> {
        let mut blocks: Vec<Block> = self.nodes.iter().map(|node| node.block).collect();
        self.nodes.iter().for_each(|node| blocks[node.place as usize] = node.block);
        blocks
    }
}

/// The nodes whose semidominators are known, linked to their ancestors in the search.
struct Forest {
    ancestor: Vec<u32>,
    /// The least semidominator between a node and its `ancestor`.
    least: Vec<u32>,
    path: Vec<u32>,
}

impl Forest {
    /// The least semidominator of `node` and its ancestors that are numbered above `current`.
    fn least_above(&mut self, node: u32, current: u32) -> u32 {
        let mut top = node as usize;
        while top as u32 > current && self.ancestor[top] > current {
            self.path.push(top as u32);
            top = self.ancestor[top] as usize;
        }
        while let Some(below) = self.path.pop() {
            let below = below as usize;
            self.least[below] = self.least[below].min(self.least[top]);
            self.ancestor[below] = self.ancestor[top];
            top = below;
        }
        self.least[node as usize]
    }
}

/// Answers questions of dominance across regions. It holds for as long as no branch or block changes.
#[derive(Default)]
pub struct Dominance {
    trees: FxHashMap<Region, DominatorTree>,
}

impl Dominance {
    /// The tree of `region`.
    pub fn tree(&mut self, ir: &Ir, region: Region) -> &DominatorTree {
        self.trees.entry(region).or_insert_with(|| DominatorTree::new(ir, region))
    }

    /// Whether `value` may be an operand of `user`.
    pub fn value_dominates(&mut self, ir: &Ir, value: Value, user: Op) -> bool {
        match (value.defining_op(ir), value.argument_of(ir)) {
            (Some(op), _) => self.op_dominates(ir, op, user),
            (_, block) => block.is_some_and(|block| self.block_dominates(ir, block, user)),
        }
    }

    /// Whether `earlier` has ended on every path to `later`. In a graph region, all ops count as having ended.
    pub fn op_dominates(&mut self, ir: &Ir, earlier: Op, later: Op) -> bool {
        let Some(block) = earlier.parent_block(ir) else { return false };
        match block.ancestor_of(ir, later) {
            Some(later) => {
                earlier.is_before(ir, later) || block.parent_region(ir).is_some_and(|region| region.is_graph(ir))
            }
            None => self.block_dominates(ir, block, later),
        }
    }

    /// Whether `block` has been entered on every path to `later`.
    pub fn block_dominates(&mut self, ir: &Ir, block: Block, later: Op) -> bool {
        let region = block.parent_region(ir);
        let mut enclosing = later.ancestors(ir).filter_map(|op| op.parent_block(ir));
        enclosing.find(|each| each.parent_region(ir) == region).is_some_and(|later| {
            later == block || region.is_some_and(|region| self.tree(ir, region).dominates(block, later))
        })
    }
}
