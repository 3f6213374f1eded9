//! The typed handles: `build`, accessors, setters and hooks.

use terrace_ir::builtin::Module;
use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;

use crate::defs::*;
use crate::dialect::*;
use crate::new_ir;

/// Runs `build` at the end of a module with an `i32`, an `i1`, an `index` and a memref, and verifies the result.
fn in_module(build: impl FnOnce(&mut Rewriter, [Value; 4])) {
    let mut ir = new_ir();
    let mut rw = Rewriter::new(&mut ir);
    let module = Module::empty(&mut rw);
    rw.set_insert_point(InsertPoint::End(module.body(&rw)));
    let memref = MemRefType::contiguous(&rw, &[4], Type::F32).into();
    let values = Source::build(&mut rw, &[Type::I32, Type::I1, Type::INDEX, memref]).values(&rw);
    build(&mut rw, values[..].try_into().unwrap());
    module.verify(&ir).unwrap();
}

#[test]
fn result_types_follow() {
    in_module(|rw, [int, flag, index, memref]| {
        let constant = Constant::build(rw, IntegerAttr::i32(rw, 3).into());
        assert_eq!(Add::build(rw, int, constant).result_type(rw), Type::I32);
        assert_eq!(Compare::build(rw, Predicate::NotEqual, int, int).result_type(rw), Type::I1);
        assert_eq!(Load::build(rw, memref, &[index]).result_type(rw), Type::F32);
        assert!(Wait::build(rw, &[]).done_type(rw).is::<TokenType>(rw));
        assert_eq!(Pair::build(rw, flag).result_type(rw), *TupleType::get(rw, &[Type::I1; 2]));
        assert_eq!(Pairs::build(rw, &[int, flag], &[int, flag]).boxed(rw).len(), 2);
    });
}

#[test]
fn a_type_that_does_not_follow_is_left_to_the_verifier() {
    in_module(|rw, [int, ..]| {
        let load = Load::build(rw, int, &[]);
        assert!(load.verify(rw).unwrap_err().text().contains("must be memref of any type values"));
        rw.erase(load);
    });
}

#[test]
fn properties_have_rust_values() {
    in_module(|rw, [int, _, index, memref]| {
        let load = Load::build(rw, memref, &[index]);
        assert_eq!((load.alignment(rw), load.nontemporal(rw)), (None, false));
        load.set_alignment(rw, Some(16)).set_nontemporal(rw, true);
        assert_eq!((load.alignment(rw), load.nontemporal(rw)), (Some(16), true));

        let add = Add::build(rw, int, int);
        assert!(add.overflow_flags(rw).is_empty());
        assert!(
            add.set_overflow_flags(rw, Overflow::NSW | Overflow::NUW).overflow_flags(rw).contains(Overflow::WRAPLESS)
        );

        let modes = Modes::build(rw, Name::get(rw, "m"), &[1, 2]).set_fast(rw, true);
        assert_eq!((modes.fast(rw), modes.level(rw), &modes.shape(rw)[..]), (true, 1, &[1, 2][..]));
    });
}

#[test]
fn groups_of_operands_keep_their_sizes() {
    in_module(|rw, [int, flag, index, _]| {
        let split = Split::build(rw, None, &[index], int, None, &[Type::I8]);
        split.set_condition(rw, Some(flag)).set_indices(rw, &[index; 3]).set_last(rw, flag);
        assert_eq!((split.condition(rw), split.indices(rw).len(), split.last(rw)), (Some(flag), 3, flag));
        assert_eq!((split.found(rw), split.rest(rw).len()), (None, 1));

        let bundles = Bundles::build(rw, &[list![int], list![]]);
        let lists = [list![], list![flag, index]];
        assert_eq!(bundles.set_bundles(rw, &lists).bundles(rw)[..], lists);
        assert_eq!(Cases::build(rw, 2).cases(rw).len(), 2);
    });
}

#[test]
fn the_spec_has_docs_hooks_and_interfaces() {
    in_module(|rw, [int, ..]| {
        let add = Add::build(rw, int, int);
        let spec = &add.info(rw).spec;
        assert_eq!(spec.doc, "Adds.\n\nIt wraps.");
        assert!(spec.hooks.fold.is_some() && spec.patterns[0].name().ends_with("to_lhs"));
        assert_eq!(Pair::build(rw, int).interface::<dyn Weighted>(rw).unwrap().weight(), 2);
    });
}

#[test]
fn definitions_have_constructors_and_accessors() {
    let ir = new_ir();
    let buffer = BufferType::get(&ir, Type::F32, Some(4), false, Some(Axis::Y));
    assert_eq!((buffer.element(&ir), buffer.size(&ir), buffer.axis(&ir)), (Type::F32, Some(4), Some(Axis::Y)));
    assert_eq!(BoxType::get(&ir, buffer, buffer).inner(&ir), buffer);
    assert_eq!(BufferType::try_get(&ir, Type::F32, Some(0), false, None).unwrap_err(), "a buffer cannot be empty");
    assert_eq!(Attr::from(ExternAttr::get(&ir, Name::EMPTY, 1, Type::I8)).ty(&ir), Some(Type::I8));
}

#[test]
fn enums_convert() {
    assert_eq!((Predicate::from_bits(7), Predicate::from_bits(2)), (Some(Predicate::ThreeWay), None));
    assert_eq!(Overflow::from_keyword("nsw, trap"), Some(Overflow::NSW | Overflow::TRAP));
    assert_eq!(Overflow::WRAPLESS.without(Overflow::NSW).to_string(), "nuw");
    assert_eq!((Access::from_bits(4), Axis::default()), (None, Axis::X));
}
