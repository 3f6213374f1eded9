//! Loops that another dialect's attributes map to a device.

use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, Registry};
use terrace_scf::{DeviceMapping, Forall};

/// An axis of a grid of processors.
#[attr_def("device.axis", dyn DeviceMapping)]
pub struct Axis {}

impl DeviceMapping for Axis {
    fn mapping_id(&self, _: &Context) -> i64 {
        0
    }

    fn is_linear(&self, _: &Context) -> bool {
        false
    }

    fn relative_index(&self, _: &Context) -> i64 {
        0
    }
}

static DEVICE: Dialect = Dialect { name: "device", attrs: defs![Axis], ..Dialect::EMPTY };
register!(DEVICE);

fn new_ir() -> Ir {
    Ir::new(Context::new(Registry::linked(), ContextOptions::default()))
}

#[test]
fn each_dimension_is_mapped() {
    let error = new_ir().parse("scf.forall (%i, %j) in (2, 2) {} {mapping = [#device.axis]}").unwrap_err();
    assert!(format!("{error:?}").contains("mapping attribute size must match op rank"));
}

#[test]
fn a_mapped_dimension_stays_but_its_only_index_is_known() {
    let mut ir = new_ir();
    let text = "scf.forall (%i) = (3) to (4) step (1) { %0 = arith.addi %i, %i : index } {mapping = [#device.axis]}";
    let module = ir.parse(text).unwrap();
    let forall: Forall = module.walk(&ir).find_map(|op| op.cast(&ir)).unwrap();
    let rw = &mut Rewriter::new(&mut ir);
    let patterns = forall.name(rw).info(rw.cx()).canonicalization_patterns(rw.cx());
    while patterns.iter().any(|pattern| pattern.apply(*forall, rw).is_some()) {}
    assert_eq!(forall.rank(rw), 1);
    assert_eq!(forall.block(rw).first_op(rw).unwrap().operand(rw, 0).constant_i64(rw), Some(3));
}
