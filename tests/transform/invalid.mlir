// RUN: --split-input-file --verify-diagnostics

// expected-error@+1 {{transform.with_named_sequence}}
transform.named_sequence private @f()

// -----

// expected-error@+1 {{unknown attribute}}
module attributes {transform.misspelled} {}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @f() {
    transform.include @main failures(suppress) () : () -> ()
    transform.yield
  }
  // expected-error@+1 {{recursion not allowed}}
  transform.named_sequence @main() {
    transform.include @f failures(suppress) () : () -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error@+1 {{consumed in the body}}
  transform.named_sequence @main(%a: !transform.any_op {transform.readonly}) {
    transform.sequence %a : !transform.any_op failures(suppress) {
    ^bb0(%x: !transform.any_op):
      transform.loop.unroll %x {factor = 2} : !transform.any_op
    }
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{more than one potential consumer}}
    transform.sequence %a : !transform.any_op failures(suppress) {
    ^bb0(%x: !transform.any_op):
      // expected-note@+1 {{here}}
      transform.loop.unroll %x {factor = 2} : !transform.any_op
      // expected-note@+1 {{here}}
      transform.loop.unroll %x {factor = 2} : !transform.any_op
    }
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @act(%op: !transform.any_op {transform.consumed}) {
    transform.yield
  }
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{to consume its operand #0}}
    transform.foreach_match in %a @act -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @act(%op: !transform.any_op {transform.consumed}) {
    transform.yield
  }
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{mismatching type interfaces}}
    transform.collect_matching @match in %a : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{unresolved}}
    transform.include @absent failures(suppress) () : () -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{parameter attribute}}
    transform.num_associations %a : (!transform.any_op) -> !transform.type
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{overflow_result}}
    transform.split_handle %a {overflow_result = 1} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{unique}}
    transform.get_result %a[1, 1] : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{PatternDescriptorOpInterface}}
    transform.apply_patterns to %a {
      // expected-note@+1 {{this op does not}}
      transform.print
    } : !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    transform.apply_conversion_patterns to %a {
      // expected-error@+1 {{expected LLVMTypeConverter}}
      transform.apply_conversion_patterns.func.func_to_llvm
    } with type_converter {
      transform.type_conversion.tensor.cast_shape_dynamic_dims
    } : !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{duplicate keys}}
    transform.apply_registered_pass "p" with options = {a = 1, a = 2} to %a : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{number of loops}}
    transform.structured.tile_using_for %a tile_sizes [2] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{must be specified}}
    transform.structured.tile_using_forall %a : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{in range}}
    transform.structured.fuse %a tile_sizes [0] interchange [1] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{permutation}}
    transform.structured.interchange %a iterator_interchange = [0, 2] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{copy_back_op}}
    transform.structured.pad %a {copy_back_op = "x"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{unsupported alloc op}}
    transform.structured.bufferize_to_allocation %a {alloc_op = "x"} : !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{expects parent op}}
    transform.match.structured.rank %a : (!transform.any_op) -> !transform.param<i64>
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{handle to scf.for}}
    transform.loop.pipeline %a : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{requires}}
    transform.bufferization.one_shot_bufferize %a {print_conflicts = true} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{size-3}}
    transform.gpu.map_forall_to_blocks %a grid_dims = [1] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{handle or name}}
    transform.func.cast_and_call before %a : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{not an element}}
    transform.tune.knob<"k"> = 3 from options = [1] -> !transform.any_param
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    // expected-error@+1 {{block arg #0}}
    transform.smt.constrain_params(%p) : (!transform.param<i64>) -> () {
    ^bb0(%x: !smt.bool):
    }
    transform.yield
  }
}
