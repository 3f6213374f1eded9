//! What passes can learn about any structured op, and how they make named ones.

use terrace_ir::prelude::*;
use terrace_linalg::IteratorType::{Parallel, Reduction};
use terrace_linalg::{Matmul, NamedOp, OperandDim, StructuredOp};

const PRODUCT: &str = "
    %a, %b, %c = builtin.unrealized_conversion_cast to memref<2x?xi8>, memref<?x3xi8>, memref<2x3xi32>
    linalg.matmul ins(%a, %b : memref<2x?xi8>, memref<?x3xi8>) outs(%c : memref<2x3xi32>)";

fn product(ir: &mut Ir) -> StructuredOp {
    let module = ir.parse(PRODUCT).unwrap();
    module.walk(ir).find_map(|op| op.cast(ir)).unwrap()
}

#[test]
fn loops_take_their_sizes_from_the_operands() {
    let ir = &mut Ir::default();
    let op = product(ir);
    assert_eq!(*op.iterator_types(ir), [Parallel, Parallel, Reduction]);
    assert_eq!(*op.static_loop_sizes(ir).unwrap(), [2, 3, DYNAMIC]);
    assert_eq!(op.loop_extents(ir).unwrap()[1], OperandDim { operand: 1, dim: 1 });
}

#[test]
fn an_init_that_is_accumulated_into_is_read_and_written() {
    use EffectKind::{Read, Write};
    let ir = &mut Ir::default();
    let op = product(ir);
    let expected =
        [(Read, 0), (Read, 1), (Read, 2), (Write, 2)].map(|(kind, at)| Effect { kind, on: Some(op.operand(ir, at)) });
    assert_eq!(*Op::from(op).effects(ir).unwrap(), expected);
    assert!(op.is_on_buffers(ir) && !op.is_speculatable(ir));
}

#[test]
fn a_built_op_gets_the_body_and_maps_of_a_parsed_one() {
    let ir = &mut Ir::default();
    let parsed = product(ir);
    let (inputs, inits, rw) = (parsed.inputs(ir), parsed.inits(ir), &mut Rewriter::new(ir));
    let built = *Matmul::build(rw, &inputs, &inits, &[]);
    NamedOp::assume(built).build_body(rw).unwrap();
    let names = |op: Op| op.children(rw).map(|child| child.name(rw).text(rw)).collect::<Vec<_>>();
    assert_eq!(names(built), ["arith.extsi", "arith.extsi", "arith.muli", "arith.addi", "linalg.yield"]);
    assert_eq!(StructuredOp::assume(built).indexing_maps(rw), parsed.indexing_maps(rw));
}
