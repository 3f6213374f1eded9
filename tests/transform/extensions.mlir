// ROUNDTRIP

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    transform.apply_patterns to %a {
      transform.apply_patterns.vector.lower_transpose lowering_strategy = shuffle_1d
      transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
      transform.apply_patterns.tensor.rewrite_as_constant aggressive
    } : !transform.any_op
    transform.apply_conversion_patterns to %a {
      transform.apply_conversion_patterns.dialect_to_llvm "arith"
    } with type_converter {
      transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter {index_bitwidth = 32}
    } {preserve_handles} : !transform.any_op
    %call = transform.func.cast_and_call @f after %a : (!transform.any_op) -> !transform.any_op
    %old = transform.cast %a : !transform.any_op to !pdl.operation
    %loop = transform.cast %call : !transform.any_op to !transform.op<"scf.for">
    %peeled:2 = transform.loop.peel %loop {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.xegpu.set_gpu_launch_threads %a threads = [%p, 1, 1] : !transform.any_op, !transform.param<i64>
    %k = transform.tune.knob<"size"> = 4 from options = [2, 4] -> !transform.any_param
    transform.tune.alternatives<"way"> selected_region = 1 {
    }, {
    }
    transform.tune.alternatives<"other"> selected_region = %p : !transform.param<i64> {
    }
    %twice = transform.smt.constrain_params(%p) : (!transform.param<i64>) -> !transform.param<i64> {
    ^bb0(%n: !smt.int):
      %sum = smt.int.add %n, %n
      smt.yield %sum : !smt.int
    }
    %b = transform.bufferization.one_shot_bufferize layout{IdentityLayoutMap} %a : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

transform.with_pdl_patterns {
^bb0(%root: !transform.any_op):
  pdl.pattern @any : benefit(1) {
    %op = operation
    rewrite %op with "transform.dialect"
  }
  sequence %root : !transform.any_op failures(propagate) {
  ^bb0(%a: !transform.any_op):
    %found = pdl_match @any in %a : (!transform.any_op) -> !transform.any_op
  }
}
