//! Whatever edits are made, the IR's lists agree with each other.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terrace_ir::builtin::Module;
use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, DominatorTree, Registry};

fn config() -> ProptestConfig {
    ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn new_ir() -> Ir {
    let options = ContextOptions { allow_unregistered_dialects: true, ..ContextOptions::default() };
    Ir::new(Context::new(Registry::builtin(), options))
}

fn create(rw: &mut Rewriter, operands: &[Value], results: usize, successors: &[Block]) -> Op {
    let mut state = OpState::new(rw, OpName::get(rw, "demo.op"), Location::UNKNOWN);
    state.add_operands(operands).add_results(&vec![Type::I32; results]).successors = successors.into();
    rw.create(state)
}

/// Makes the edit that four random numbers stand for, if it is allowed.
fn edit(rw: &mut Rewriter, module: Module, [kind, a, b, c]: [usize; 4]) -> Option<()> {
    fn pick<T: Copy>(items: &[T], number: usize) -> Option<T> {
        items.get(number.checked_rem(items.len())?).copied()
    }
    let ops: Vec<Op> = module.walk(rw).skip(1).collect();
    let blocks: Vec<Block> = module.walk(rw).flat_map(|op| op.blocks(rw)).collect();
    let arguments = blocks.iter().flat_map(|block| block.arguments(rw));
    let values: Vec<Value> = ops.iter().flat_map(|op| op.results(rw)).chain(arguments).collect();
    let some_values: Vec<Value> = (0..c % 12).filter_map(|n| pick(&values, b + n * 7)).collect();
    let point = pick(&ops, b).filter(|_| c % 3 > 0).map_or(InsertPoint::End(pick(&blocks, b)?), InsertPoint::Before);
    rw.set_insert_point(point);
    match kind % 12 {
        0..=2 => _ = create(rw, &some_values, a % 3, &[]),
        3 => {
            let mut state = OpState::new(rw, OpName::get(rw, "demo.region"), Location::UNKNOWN);
            state.regions.push(rw.new_region());
            rw.append_block(state.regions[0], &[Type::I32]);
            rw.create(state);
        }
        4 => rw.replace_all_uses(pick(&values, a)?, pick(&values, b)?),
        5 => rw.set_operands(pick(&ops, a)?, &some_values),
        6 => {
            let (op, parent) = (pick(&ops, a)?, point.block(rw)?.parent_op(rw)?);
            (!op.contains(rw, parent)).then(|| rw.move_op(op, point))?;
        }
        7 => {
            let op = pick(&ops, a)?;
            let is_local = |value: &Value| value.defining_op(rw) == Some(op) || value.is_defined_inside(rw, op);
            let mut users = values.iter().copied().filter(is_local).flat_map(|value| value.users(rw));
            let is_unused = users.all(|user| op.contains(rw, user));
            drop(users);
            is_unused.then(|| rw.erase(op))?;
            assert!(!op.is_live(rw));
        }
        8 if ops.len() < 200 => _ = rw.clone_op(pick(&ops, a)?, &mut Mapping::default()),
        9 => _ = rw.split_block(point),
        10 => {
            let block = pick(&blocks, a)?;
            rw.insert_argument(block, b % (block.argument_count(rw) + 1), Type::I32, Location::UNKNOWN);
        }
        _ => {
            let block = pick(&blocks, a)?;
            let unused: Vec<bool> = block.arguments(rw).map(|argument| !argument.is_used(rw)).collect();
            rw.erase_arguments(block, |position| unused[position]);
        }
    }
    Some(())
}

fn assert_whole(ir: &Ir, module: Module) {
    let (mut by_operands, mut by_values) = (HashSet::new(), HashSet::new());
    for op in module.walk(ir) {
        by_operands.extend(op.operands(ir).enumerate().map(|(position, value)| (Use { user: op, position }, value)));
        for value in op.results(ir).chain(op.blocks(ir).flat_map(|block| block.arguments(ir))) {
            assert!(value.uses(ir).all(|each| by_values.insert((each, value))));
        }
        for block in op.blocks(ir) {
            let ops: Vec<Op> = block.ops(ir).collect();
            assert_eq!(ops.len(), block.op_count(ir));
            assert!(block.ops_reversed(ir).eq(ops.iter().rev().copied()));
            assert!(ops.iter().all(|child| child.parent_block(ir) == Some(block) && child.parent_op(ir) == Some(op)));
            assert!(ops.windows(2).all(|pair| pair[0].is_before(ir, pair[1]) && !pair[1].is_before(ir, pair[0])));
            assert!(block.arguments(ir).enumerate().all(|(position, argument)| argument.position(ir) == position));
        }
    }
    assert_eq!(by_operands, by_values);
    assert_eq!(module.walk(ir).collect::<HashSet<_>>(), module.walk_post_order(ir).collect());
}

/// The blocks that can be reached from the first without passing through `avoided`.
fn reachable(edges: &[Vec<usize>], avoided: Option<usize>) -> HashSet<usize> {
    let (mut seen, mut pending) = (HashSet::new(), vec![0]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && seen.insert(block) {
            pending.extend(edges[block].iter().map(|target| target % edges.len()));
        }
    }
    seen
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn random_edits_keep_all_lists_whole(edits in prop::collection::vec(prop::array::uniform4(0..1000usize), 1..120)) {
        let mut ir = new_ir();
        let mut rw = Rewriter::new(&mut ir);
        let module = Module::empty(&mut rw);
        for numbers in edits {
            edit(&mut rw, module, numbers);
        }
        assert_whole(&rw, module);
    }

    #[test]
    fn a_block_dominates_those_that_cannot_be_reached_without_it(
        edges in prop::collection::vec(prop::collection::vec(0..100usize, 0..4), 1..24),
    ) {
        let mut ir = new_ir();
        let mut rw = Rewriter::new(&mut ir);
        let region = rw.new_region();
        let blocks: Vec<Block> = edges.iter().map(|_| rw.append_block(region, &[])).collect();
        for (&block, targets) in blocks.iter().zip(&edges) {
            let successors: Vec<Block> = targets.iter().map(|target| blocks[target % blocks.len()]).collect();
            rw.at(InsertPoint::End(block), |rw| create(rw, &[], 0, &successors));
        }
        let tree = DominatorTree::new(&rw, region);
        for (number, &earlier) in blocks.iter().enumerate() {
            let without = reachable(&edges, Some(number));
            for (other, &later) in blocks.iter().enumerate() {
                prop_assert_eq!(tree.dominates(earlier, later), !without.contains(&other));
            }
        }
        prop_assert_eq!(tree.pre_order().len(), reachable(&edges, None).len());
    }
}

#[test]
fn order_survives_many_insertions_at_one_place() {
    let mut ir = new_ir();
    let mut rw = Rewriter::new(&mut ir);
    let module = Module::empty(&mut rw);
    rw.set_insert_point(InsertPoint::End(module.body(&rw)));
    let (first, last) = (create(&mut rw, &[], 0, &[]), create(&mut rw, &[], 0, &[]));
    for _ in 0..3000 {
        rw.at(InsertPoint::after(&rw, first), |rw| create(rw, &[], 0, &[]));
        rw.at(InsertPoint::Before(last), |rw| create(rw, &[], 0, &[]));
    }
    assert_whole(&rw, module);
}

#[test]
#[should_panic(expected = "use of an op that has been erased")]
fn a_stale_handle_never_reads_the_op_that_took_its_slot() {
    let mut ir = new_ir();
    let mut rw = Rewriter::new(&mut ir);
    let erased = create(&mut rw, &[], 0, &[]);
    rw.erase(erased);
    create(&mut rw, &[], 0, &[]);
    erased.name(&rw);
}

#[test]
#[should_panic(expected = "cannot be erased while its results are in use")]
fn a_used_op_cannot_be_erased() {
    let mut ir = new_ir();
    let mut rw = Rewriter::new(&mut ir);
    let op = create(&mut rw, &[], 1, &[]);
    let result = op.result(&rw, 0);
    create(&mut rw, &[result], 0, &[]);
    rw.erase(op);
}

#[test]
fn symbol_lookup_follows_renames_moves_and_erasures() {
    let mut ir = new_ir();
    let module = ir.parse("module @a {}  module @b {}").unwrap();
    let [a, b, c] = ["a", "b", "c"].map(|name| Name::get(&ir, name));
    let (first, second) = (module.lookup_symbol(&ir, a).unwrap(), module.lookup_symbol(&ir, b).unwrap());

    let mut rw = Rewriter::new(&mut ir);
    Module::assume(first).set_sym_name(&mut rw, Some(c));
    assert_eq!([a, c].map(|name| module.lookup_symbol(&rw, name)), [None, Some(first)]);
    rw.move_op(second, InsertPoint::End(Module::assume(first).body(&rw)));
    assert_eq!([*module, first].map(|table| table.lookup_symbol(&rw, b)), [None, Some(second)]);
    rw.erase(first);
    assert_eq!(module.lookup_symbol(&rw, c), None);
}
