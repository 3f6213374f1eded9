//! Properties of `canonicalize` and `cse` on random programs.

mod demo;

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terrace_register_everything as _;

/// What one op is, and which earlier values or which blocks it picks.
type Choice = (u8, usize, usize);

fn function(number: usize, blocks: &[Vec<Choice>]) -> String {
    let mut text = format!("demo.func @f{number} {{\n^entry(%x: i32, %y: i32):\n  br ^b0(%x)\n");
    for (block, choices) in blocks.iter().enumerate() {
        writeln!(text, "^b{block}(%p{block}: i32):").unwrap();
        let mut values = vec!["%x".to_string(), "%y".to_string(), format!("%p{block}")];
        let mut last = (0, 0, 0);
        for (position, &choice) in choices.iter().enumerate() {
            let (a, b) = (&values[choice.1 % values.len()], &values[choice.2 % values.len()]);
            let op = match choice.0 {
                0 => format!("constant {} : i32", choice.1 % 3),
                1 => format!("load {a}"),
                2 => format!("scope {{ store {a}, {b}\n yield {a} }}"),
                _ => format!("add {a}, {b}"),
            };
            writeln!(text, "  %v{block}_{position} = {op}").unwrap();
            values.push(format!("%v{block}_{position}"));
            last = choice;
        }
        let (value, yes, no) = (&values[values.len() - 1], last.1 % (blocks.len() + 1), last.2 % (blocks.len() + 1));
        writeln!(text, "  cond_br %y, ^b{yes}({value}), ^b{no}(%p{block})").unwrap();
    }
    text + &format!("^b{}(%r: i32):\n  return %r\n}}\n", blocks.len())
}

fn programs() -> impl Strategy<Value = String> {
    let block = prop::collection::vec((0..6_u8, 0..50_usize, 0..50_usize), 0..6);
    let functions = prop::collection::vec(prop::collection::vec(block, 1..8), 25..35);
    functions.prop_map(|all| all.iter().enumerate().map(|(number, blocks)| function(number, blocks)).collect())
}

fn run(flags: &[&str], input: &str) -> String {
    let captured = terrace_driver::run(flags, input.as_bytes());
    assert_eq!(captured.code, 0, "{}", captured.stderr);
    captured.stderr + &String::from_utf8(captured.stdout).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn threads_do_not_change_the_output(program in programs()) {
        for pipeline in ["builtin.module(canonicalize,cse)", "builtin.module(demo.func(demo-remark,canonicalize,cse))"] {
            let with = |threads| run(&["-p", pipeline, "--mlir-pass-statistics", threads], &program);
            prop_assert_eq!(with("--threads=1"), with("--threads=4"));
        }
    }

    #[test]
    fn a_module_pass_does_what_a_function_pass_does(program in programs()) {
        prop_assert_eq!(run(&["--canonicalize", "--cse"], &program), run(&["--demo-clean"], &program));
    }

    #[test]
    fn a_canonical_program_stays_as_it_is(program in programs(), top_down: bool) {
        let flag = format!("--canonicalize=region-simplify=aggressive test-convergence max-iterations=-1 top-down={top_down}");
        let canonical = run(&[&flag], &program);
        prop_assert_eq!(run(&[&flag], &canonical), canonical);
    }
}

#[test]
fn long_chains_and_deep_nests_need_no_deep_stack() {
    let chain: String = (0..20_000).map(|n| format!("^b{n}(%p{n}: i32):\n  br ^b{}(%p{n})\n", n + 1)).collect();
    let program = format!("demo.func @f {{\n{chain}^b20000(%r: i32):\n  return\n}}");
    assert!(!run(&["--cse", "--canonicalize"], &program).contains("br ^bb1("));

    let open: String = (0..2000).map(|n| format!("%s{n} = scope {{\n")).collect();
    let program = format!("demo.func @f {{\n^e(%x: i32):\n{open}{}return\n}}", "yield %x }\n".repeat(2000));
    for pass in ["--cse", "--canonicalize"] {
        assert!(!run(&[pass], &program).contains("scope"));
    }
}
