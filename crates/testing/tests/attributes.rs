//! Custom syntax never drops an attribute, for any registered op.

use std::collections::BTreeSet;
use std::fs;

use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, Registry};
use terrace_register_everything as _;
use walkdir::WalkDir;

fn new_ir() -> Ir {
    Ir::new(Context::new(Registry::linked(), ContextOptions { allow_unregistered_dialects: true, threads: None }))
}

/// The parts of all file tests.
fn samples() -> Vec<String> {
    let entries = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests")).sort_by_file_name().into_iter();
    let paths =
        entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.extension().is_some_and(|it| it == "mlir"));
    let texts = paths.map(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned());
    texts.flat_map(|text| text.split("// -----").map(String::from).collect::<Vec<_>>()).collect()
}

/// Gives every op of this name an attribute, and says whether they all still have it once printed and read back.
fn keeps_attribute(sample: &str, name: &str) -> bool {
    let mut ir = new_ir();
    let module = ir.parse(sample).unwrap();
    let (rw, options) = (&mut Rewriter::new(&mut ir), PrintOptions::default());
    let ops: Vec<Op> = module.walk(rw).filter(|op| op.name(rw).text(rw) == name).collect();
    ops.iter().for_each(|&op| rw.set_attr(op, Name::get(rw, "sample.kept"), Some(Attr::UNIT)));

    let mut again = new_ir();
    let read_back = again.parse(module.to_text(rw, &options)).unwrap_or_else(|error| panic!("with {name}: {error}"));
    let kept = Name::get(&again, "sample.kept");
    read_back.walk(&again).filter(|op| op.attr(&again, kept).is_some()).count() == ops.len()
}

/// A declarative syntax does not compile without a place for attributes, so those are only checked where a
/// test has the op. An op whose printer is written by hand must be in some test.
#[test]
fn every_op_prints_an_attribute_that_it_does_not_know() {
    let (mut seen, mut dropping) = (BTreeSet::new(), Vec::new());
    for sample in samples() {
        let mut ir = new_ir();
        let Ok(module) = ir.parse(&sample) else { continue };
        for name in module.walk(&ir).map(|op| op.name(&ir).text(&ir)) {
            if seen.insert(name.to_owned()) && !keeps_attribute(&sample, name) {
                dropping.push(name.to_owned());
            }
        }
    }
    let ir = new_ir();
    let registered = ir.registry().dialects().iter().flat_map(|dialect| ir.registry().op_names(dialect));
    let is_untested =
        |name: &String| OpName::get(&ir, name).info(&ir).spec.hooks.print.is_some() && !seen.contains(name);
    let untested: Vec<_> = registered.filter(is_untested).collect();
    assert!(dropping.is_empty() && untested.is_empty(), "these drop it: {dropping:?}; no test has these: {untested:?}");
}
