//! Work on several threads gives what work on one gives.

use std::fmt::Write;
use std::num::NonZeroUsize;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terrace_ir::builtin::Module;
use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, Registry};

fn new_ir(threads: usize) -> Ir {
    let options = ContextOptions { allow_unregistered_dialects: true, threads: NonZeroUsize::new(threads) };
    Ir::new(Context::new(Registry::builtin(), options))
}

/// A file large enough to be split, of isolated ops with `lengths` ops each. `oddity` goes in at `position`.
fn file(lengths: &[usize], oddity: &str, position: usize) -> String {
    let mut text = String::new();
    for (number, &length) in lengths.iter().enumerate() {
        if number == position % lengths.len() {
            text.push_str(oddity);
        }
        writeln!(text, "module @m{number} {{\n  %v0 = \"demo.start\"() : () -> i32 loc(#late)").unwrap();
        for n in 0..length {
            let map = format!("affine_map<(d0) -> (d0 + {})>", (number + n) % 5);
            writeln!(text, "  %v{} = \"demo.step\"(%v{n}) {{map = {map}}} : (i32) -> i32", n + 1).unwrap();
        }
        text.push_str("}\n");
    }
    text + "#late = loc(\"late\":1:2)\n"
}

/// The text in several forms, or all errors with their places.
fn outcome(text: &str, threads: usize) -> Vec<String> {
    let mut ir = new_ir(threads);
    let usual = PrintOptions::default();
    let forms =
        [PrintOptions { generic: true, ..usual.clone() }, PrintOptions { debug_info: true, ..usual.clone() }, usual];
    match ir.parse(text) {
        Ok(module) => forms.iter().map(|options| module.to_text(&ir, options)).collect(),
        Err(error) => error.messages().iter().map(|it| format!("{}: {}", it.location.display(&ir), it.text)).collect(),
    }
}

/// What can stand between two functions and make a guessed cut, or what follows it, wrong.
const ODDITIES: [&str; 8] = [
    "",
    "#alias = 1 : i32\n\"demo.use\"() {a = #alias} : () -> ()\n",
    "%v3 = \"demo.shadowed\"() : () -> i32\n",
    "\"demo.use\"(%later) : (i32) -> ()\n%later = \"demo.def\"() : () -> i32\n",
    "\"demo.outer\"() ({\n\"demo.not_indented\"() : () -> ()\nmodule {}\n}) : () -> ()\n",
    "module { syntax error }\n",
    "module @m0 {}\n",
    "module attributes {no_prefix} {}\nmodule attributes {nor_here} {}\n",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn threads_change_neither_text_nor_errors(lengths in prop::collection::vec(50..150usize, 45), position in 0..45usize) {
        for oddity in ODDITIES {
            let text = file(&lengths, oddity, position);
            prop_assert!(outcome(&text, 1) == outcome(&text, 3), "with {oddity}");
        }
    }
}

fn functions(threads: usize) -> (Ir, Module, Vec<Op>) {
    let mut ir = new_ir(threads);
    let module = ir.parse(file(&[100; 8], "", 0)).unwrap();
    let functions = module.body(&ir).ops(&ir).collect();
    (ir, module, functions)
}

#[test]
fn parallel_edits_keep_handles_and_rename_at_the_join() {
    let texts = [1, 4].map(|threads| {
        let (mut ir, module, functions) = functions(threads);
        let added = Rewriter::new(&mut ir).for_each_isolated(&functions, |rw, op| {
            let (function, last) = (Module::assume(op), Module::assume(op).body(rw).last_op(rw).unwrap());
            let name = Name::get(rw, format!("new_{}", function.sym_name(rw).unwrap().text(rw)));
            function.set_sym_name(rw, Some(name));
            assert!(module.body(rw).ops(rw).all(|neighbour| neighbour.symbol_name(rw).is_some()));
            rw.focus(last);
            let copy = rw.clone_op(last, &mut Mapping::default());
            rw.erase(last);
            copy
        });
        assert!(added.iter().map(|op| op.parent_op(&ir).unwrap()).eq(functions.iter().copied()));
        assert_eq!(module.lookup_symbol(&ir, Name::get(&ir, "new_m3")), Some(functions[3]));
        module.to_text(&ir, &PrintOptions::default())
    });
    assert_eq!(texts[0], texts[1]);
}

#[test]
#[should_panic(expected = "outside it")]
fn a_task_cannot_read_the_body_of_another() {
    let (mut ir, _, functions) = functions(2);
    let bodies: Vec<Block> = functions.iter().map(|&op| Module::assume(op).body(&ir)).collect();
    Rewriter::new(&mut ir)
        .for_each_isolated(&functions, |rw, _| bodies.iter().map(|body| body.op_count(rw)).sum::<usize>());
}

#[test]
#[should_panic(expected = "outside it")]
fn a_task_cannot_change_the_module_around_it() {
    let (mut ir, _, functions) = functions(2);
    Rewriter::new(&mut ir).for_each_isolated(&functions, |rw, op| rw.erase(op));
}
