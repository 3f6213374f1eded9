//! Canonicalization keeps the values of index computations, and copes with long chains of them.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terrace_affine::*;
use terrace_func::Func;
use terrace_ir::prelude::{AffineExpr, AffineMap, AffineOperator, Handle, Ir, List, Mixed, Op, Rewriter, Type, Value};
use terrace_ir::{Block, PrintOptions};
use terrace_pass::{Greedy, PatternSet};

/// A function of `%a`, `%b` and the positive `%n`, which can show values to `@show`.
fn function(ir: &mut Ir, body: &str) -> Func {
    let text = format!(
        "func.func @f(%a: index, %b: index, %n: index, %m: memref<?xindex>) {{\n{body}\nreturn\n}}\n\
         func.func private @show(index)"
    );
    let module = ir.parse(&text).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    module.verify(ir).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    Func::assume(module.children(ir).next().unwrap())
}

/// Canonicalizes `func`, and gives its new text, which must be valid.
fn canonicalize(ir: &mut Ir, func: Func, top_down: bool) -> String {
    let driver = Greedy { top_down, ..Greedy::default() };
    assert!(driver.apply(func, &mut Rewriter::new(ir), &PatternSet::default().with_canonical()).converged);
    let text = func.parent_op(ir).unwrap().to_text(ir, &PrintOptions::default());
    ir.parse(&text).and_then(|module| module.verify(ir)).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    text
}

/// Runs affine ops, and records what they show. It gives up on an overflow.
struct Machine<'a> {
    ir: &'a Ir,
    values: HashMap<Value, i64>,
    shown: Vec<i64>,
}

impl Machine<'_> {
    fn run(ir: &Ir, func: Func, arguments: [i64; 3]) -> Option<Vec<i64>> {
        let block = func.body(ir).entry(ir)?;
        let mut machine = Machine { ir, values: block.arguments(ir).zip(arguments).collect(), shown: Vec::new() };
        machine.block(block).map(|()| machine.shown)
    }

    fn get(&self, values: &[Value]) -> List<i64> {
        values.iter().map(|value| value.constant_i64(self.ir).unwrap_or_else(|| self.values[value])).collect()
    }

    fn results(&self, applied: AppliedMap) -> Option<impl Iterator<Item = i64> + use<>> {
        Some(applied.map.evaluate(&self.get(&applied.operands)).ok()?.into_iter())
    }

    fn inner_sizes(&self, basis: Basis) -> List<i64> {
        let size = |size: &Option<Mixed>| {
            size.unwrap().constant(self.ir).unwrap_or_else(|| self.values[&size.unwrap().value().unwrap()])
        };
        basis.iter().skip(1).map(size).collect()
    }

    fn block(&mut self, block: Block) -> Option<()> {
        let ir = self.ir;
        for op in block.ops(ir) {
            let results = self.op(op)?;
            self.values.extend(op.results(ir).zip(results));
        }
        Some(())
    }

    fn op(&mut self, op: Op) -> Option<List<i64>> {
        let ir = self.ir;
        if let Some(application) = op.interface::<dyn MapApplication>(ir) {
            let results = self.results(application.applied(ir))?;
            return Some(if op.is::<Max>(ir) { results.max() } else { results.min() }.into_iter().collect());
        } else if let Some(op) = op.cast::<DelinearizeIndex>(ir) {
            return eval::delinearize(self.get(&[op.linear_index(ir)])[0], &self.inner_sizes(op.basis(ir)));
        } else if let Some(op) = op.cast::<LinearizeIndex>(ir) {
            let index = eval::linearize(&self.get(&op.multi_index(ir)), &self.inner_sizes(op.basis(ir)))?;
            return Some(List::from_elem(index, 1));
        } else if let Some(op) = op.cast::<For>(ir) {
            let range = self.results(op.lower_bound(ir))?.max()?..self.results(op.upper_bound(ir))?.min()?;
            for counter in range.step_by(op.step(ir) as usize) {
                self.values.insert(op.induction_variable(ir), counter);
                self.block(op.block(ir))?;
            }
        } else if op.is::<terrace_func::Call>(ir) {
            self.shown.push(self.get(&[op.operand(ir, 0)])[0]);
        }
        Some(List::new())
    }
}

/// An expression over `d0`, `d1`, `s0`, and the positive `s1`.
fn expression() -> impl Strategy<Value = AffineExpr> {
    use AffineExpr::{Constant, Dim, Symbol};
    use AffineOperator::*;
    let leaf = prop_oneof![3 => (0..2_usize).prop_map(Dim), 1 => Just(Symbol(0)), 1 => (-9..10_i64).prop_map(Constant)];
    leaf.prop_recursive(3, 8, 2, |inner| {
        let positive = prop_oneof![4 => prop::sample::select(&[2, 3, 4, 8][..]).prop_map(Constant), 1 => Just(Symbol(1))];
        let operator = prop::sample::select(&[Mul, Mod, FloorDiv, CeilDiv][..]);
        prop_oneof![
            2 => (inner.clone(), inner.clone(), -2..3_i64).prop_map(|(x, y, factor)| x + y * factor),
            3 => (operator, inner.clone(), positive.clone()).prop_map(|(operator, x, by)| AffineExpr::binary(operator, x, by)),
            1 => (inner, positive, -1..2_i64, -1..2_i64).prop_map(|(x, by, k, c)| &x + (x.floor_div(&by) * by * k + c)),
        ]
    })
}

/// Which op, the results of its map, and numbers that pick its operands.
type Link = (u8, Vec<AffineExpr>, [usize; 4]);

fn chain(links: &[Link]) -> String {
    let mut lines = vec!["%c = arith.constant 5 : index".to_string()];
    let mut values: Vec<String> = ["%c", "%a", "%b"].map(String::from).into();
    let mut loops = 0;
    for (at, (kind, results, picks)) in links.iter().enumerate() {
        let recent = |pick: usize| &values[values.len() - 1 - pick % values.len().min(4)];
        let (x, y, symbol) = (recent(picks[0]), recent(picks[1]), &values[picks[2] % 3]);
        let size = ["%n", "%c"][picks[3] % 2];
        let applied = |results: &[AffineExpr]| {
            format!("affine_map<{}>({x}, {y})[{symbol}, {size}]", AffineMap::new(2, 2, results.iter().cloned()))
        };
        let op = match kind {
            0 if loops < 2 => {
                let (first, step) = ([0, 0, -3, 4][picks[0] % 4], 1 << (picks[1] % 4));
                let end =
                    format!("affine_map<(i)[n] -> (i + 9, {}, n * 4)>({})[{size}]", [4, 8, 17][picks[2] % 3], "%a");
                let end = if picks[3] % 3 == 0 { format!("min {end}") } else { [4, 8, 17][picks[2] % 3].to_string() };
                lines.push(format!("affine.for %v{at} = {first} to {end} step {step} {{"));
                values.push(format!("%v{at}"));
                loops += 1;
                continue;
            }
            1 => format!("affine.min {}", applied(results)),
            2 => format!("affine.max {}", applied(results)),
            3 => {
                lines.push(format!("%p{at}:3 = affine.delinearize_index {x} into ({size}, 4) : index, index, index"));
                let (outer, last) =
                    (if picks[1] % 2 == 0 { format!("%p{at}#0") } else { y.clone() }, [4, 4, 1][picks[2] % 3]);
                format!("affine.linearize_index [{outer}, %p{at}#1, %p{at}#2] by ({size}, {last}) : index")
            }
            _ => format!("affine.apply {}", applied(&results[..1])),
        };
        lines.push(format!("%v{at} = {op}"));
        lines.extend(
            (picks[3] % 4 == 0 || at + 1 == links.len()).then(|| format!("func.call @show(%v{at}) : (index) -> ()")),
        );
        values.push(format!("%v{at}"));
    }
    lines.join("\n") + &"}".repeat(loops)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_random_chain_keeps_its_values(
        links in prop::collection::vec((0..8_u8, prop::collection::vec(expression(), 1..4), prop::array::uniform4(0..12_usize)), 1..9),
        inputs in prop::collection::vec((-40..40_i64, -40..40_i64, 1..7_i64), 4),
        top_down: bool,
    ) {
        let mut ir = Ir::default();
        let func = function(&mut ir, &chain(&links));
        let run = |ir: &Ir| inputs.iter().map(|&(a, b, n)| Machine::run(ir, func, [a, b, n])).collect::<Option<Vec<_>>>();
        let before = run(&ir);
        prop_assume!(before.is_some());
        let text = canonicalize(&mut ir, func, top_down);
        prop_assert_eq!(run(&ir), before, "{}\nbecame\n{}", chain(&links), text);
    }
}

/// A loop over `length` ops, in which `link` writes each from its number and the names of the two before it.
fn long_chain(length: usize, link: impl Fn(usize, String, String) -> String) -> String {
    let name = |at: usize| at.checked_sub(2).map_or("%i".into(), |at| format!("%v{at}"));
    let links: String = (0..length).map(|at| format!("%v{at} = {}\n", link(at, name(at + 1), name(at)))).collect();
    format!("affine.for %i = 0 to %n {{\n{links}func.call @show(%v{}) : (index) -> ()\n}}", length - 1)
}

#[test]
fn long_chains_with_shared_links_keep_their_values() {
    let ops = [
        (3000, "apply affine_map<(x, y) -> (x - y + 1)>"),
        (60, "apply affine_map<(x, y) -> (x floordiv 2 + y mod 3)>"),
        (150, "min affine_map<(x, y) -> (x, y, 200 - NUMBER)>"),
    ];
    for (length, op) in ops {
        for top_down in [false, true] {
            let mut ir = Ir::default();
            let link = |at: usize, x, y| format!("affine.{}({x}, {y})", op.replace("NUMBER", &at.to_string()));
            let func = function(&mut ir, &long_chain(length, link));
            let before = Machine::run(&ir, func, [0, 0, 9]).unwrap();
            canonicalize(&mut ir, func, top_down);
            assert_eq!(Machine::run(&ir, func, [0, 0, 9]).unwrap(), before);
        }
    }
}

#[test]
fn every_link_of_a_long_chain_can_be_an_index() {
    let link = |at, x, y| {
        format!("affine.apply affine_map<(x, y) -> (x - y)>({x}, {y})\naffine.store %a, %m[%v{at}] : memref<?xindex>")
    };
    let mut ir = Ir::default();
    let func = function(&mut ir, &long_chain(3000, link));
    canonicalize(&mut ir, func, false);
    assert!(func.walk(&ir).filter(|op| op.is::<Apply>(&ir)).count() <= 1);
}

#[test]
fn builders_compose_and_fold() {
    use AffineExpr::{Constant, Dim, Symbol};
    let mut ir = Ir::default();
    let func = function(&mut ir, "");
    let block = func.body(&ir).entry(&ir).unwrap();
    let (a, rw) = (Mixed::from(block.argument(&ir, 0)), &mut Rewriter::new(&mut ir));
    rw.focus(block.last_op(rw).unwrap());

    assert_eq!(folded_expr(rw, Dim(0) * Symbol(0), &[3.into(), 4.into()]), 12.into());
    let next = folded_expr(rw, Dim(0) + 1, &[a]);
    assert_eq!(folded_expr(rw, Dim(0) - Dim(1), &[next, 1.into()]), a);
    let pair = AffineMap::new(2, 0, [Dim(0) - Dim(1), Constant(4)]);
    assert_eq!(folded_min(rw, &pair, &[next, a]), 1.into());
    assert_eq!(folded_max(rw, &pair, &[next, a]), 4.into());
    let least = folded_min(rw, &pair, &[next, 0.into()]).value().unwrap().defining::<Min>(rw).unwrap();
    assert_eq!(least.applied(rw).map.to_string(), "()[s0] -> (s0 + 1, 4)");

    let counted = For::with_bounds(rw, &Mixed::from(1).into(), &Mixed::from(8).into(), 3, &[]);
    assert_eq!((counted.trip_count(rw), counted.induction_variable(rw).ty(rw)), (Some(3), Type::INDEX));
    let tag = Position { memref: block.argument(rw, 3), indices: next.into() };
    let transfer = Transfer { positions: List::from_elem(tag, 1), counts: a.value().into_iter().collect() };
    assert_eq!(DmaWait::from_transfer(rw, &transfer).transfer(rw), Some(transfer));
    func.verify(rw).unwrap();
}
