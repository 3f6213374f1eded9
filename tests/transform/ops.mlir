// ROUNDTRIP

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @act(%op: !transform.any_op {transform.consumed}) {
    transform.loop.unroll %op {factor = 2} : !transform.any_op
    transform.yield
  }
  transform.named_sequence private @other(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    %b = transform.apply_registered_pass "cse" with options = {a = 1, "b-c" = [%p, ["x"]], z = %p} to %a : (!transform.any_op, !transform.param<i64>, !transform.param<i64>) -> !transform.any_op
    %c = transform.apply_registered_pass "cse" to %b : (!transform.any_op) -> !transform.any_op
    %d = transform.foreach_match restrict_root in %c @match -> @act, @other -> @act : (!transform.any_op) -> !transform.any_op
    %e = transform.collect_matching @match in %d : (!transform.any_op) -> !transform.any_op
    %v = transform.get_operand %e[except(1, -2)] : (!transform.any_op) -> !transform.any_value
    %w = transform.get_result %e[all] : (!transform.any_op) -> !transform.any_value
    %n = transform.num_associations %v : (!transform.any_value) -> !transform.param<i64>
    transform.match.param.cmpi le %n, %p : !transform.param<i64>
    transform.sequence %e, %p : (!transform.any_op, !transform.param<i64>) failures(suppress) {
    ^bb0(%x: !transform.any_op, %y: !transform.param<i64>):
      transform.include @act failures(propagate) (%x) : (!transform.any_op) -> ()
    }
    transform.foreach %d : !transform.any_op {
    ^bb0(%x: !transform.any_op):
      transform.apply_patterns to %x {
        transform.apply_patterns.canonicalization
      } : !transform.any_op
    }
    transform.alternatives %d : !transform.any_op {
    ^bb0(%x: !transform.any_op):
      transform.annotate %x "seen" : !transform.any_op
    }
    transform.yield
  }
}
