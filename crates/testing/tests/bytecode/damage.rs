//! A damaged file gets an error, or reads as other valid IR. It never causes a panic.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use terrace_bytecode::{WriteOptions, encode};
use terrace_ir::builtin::Module;
use terrace_ir::{ArrayAttr, Attr, InsertPoint, Ir, Name, Rewriter};

use super::*;

#[derive(Clone, Debug)]
enum Damage {
    Flip(u8),
    Set(u8),
    Remove,
    /// A number of nine bytes, far larger than any count or index.
    Huge(u8),
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        4 => (0..8_u8).prop_map(Damage::Flip),
        4 => (0..40_u8).prop_map(|small| Damage::Set(small << 1 | 1)),
        1 => Just(Damage::Remove),
        1 => any::<u8>().prop_map(Damage::Huge),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damage_is_refused_or_harmless(version in VERSIONS, edits in prop::collection::vec((any::<Index>(), damage()), 1..3)) {
        let mut bytes = fixture(&format!("v{version}.mlirbc"));
        for (place, damage) in edits {
            let at = place.index(bytes.len());
            match damage {
                Damage::Flip(bit) => bytes[at] ^= 1 << bit,
                Damage::Set(byte) => bytes[at] = byte,
                Damage::Remove => _ = bytes.remove(at),
                Damage::Huge(fill) => bytes[at..].iter_mut().zip([0].into_iter().chain([fill; 8])).for_each(|(old, new)| *old = new),
            }
        }
        let captured = attempt(&["--emit-bytecode"], &bytes);
        if captured.code == 0 {
            prop_assert_eq!(print(captured.stdout), print(bytes));
        } else {
            prop_assert!(captured.stderr.contains("error"));
        }
    }
}

#[test]
fn every_truncation_is_refused() {
    for version in [0, 6] {
        let bytes = fixture(&format!("v{version}.mlirbc"));
        for size in 4..bytes.len() {
            assert!(error(&[], &bytes[..size]).contains("truncated"), "{size} bytes of version {version}");
        }
    }
}

#[test]
fn a_later_version_is_named() {
    let mut bytes = emit("");
    bytes[4] = 7 << 1 | 1;
    assert!(error(&[], bytes).contains("bytecode version 7 is newer than the current version 6"));
}

/// The bytecode of a module that no text could give.
fn built(fill: impl FnOnce(&mut Rewriter, Module)) -> Vec<u8> {
    let (mut ir, mut bytes) = (Ir::default(), Vec::new());
    let mut rw = Rewriter::new(&mut ir);
    let module = Module::empty(&mut rw);
    fill(&mut rw, module);
    encode(module.into(), &ir, &WriteOptions::default()).unwrap().write_to(&mut bytes).unwrap();
    bytes
}

#[test]
fn the_limits_hold() {
    let arrays = |depth, width| {
        built(|rw, module| {
            let attr = (0..depth).fold(Attr::UNIT, |inner, _| ArrayAttr::get(rw, &vec![inner; width]).into());
            rw.set_attr(module, Name::get(rw, "x.a"), Some(attr));
        })
    };
    assert!(print(arrays(2000, 1)).contains("unit"));
    assert!(error(&[], arrays(20_000, 1)).contains("nested at most 2048 deep"));
    assert!(error(&[], arrays(60, 2)).contains("stands for more than"));
    let modules = built(|rw, mut module| {
        for _ in 0..5000 {
            rw.set_insert_point(InsertPoint::End(module.body(rw)));
            module = Module::empty(rw);
        }
    });
    assert!(error(&[], modules).contains("regions can be nested at most 4096 deep"));
}
