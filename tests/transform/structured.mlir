// ROUNDTRIP

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%a: !transform.any_op, %p: !transform.param<i64>) {
    %m = transform.structured.match ops{["linalg.matmul"]} interface{LinalgOp} in %a : (!transform.any_op) -> !transform.any_op
    %s = transform.structured.split %m after %p {dimension = 1, multiway} : !transform.any_op, !transform.param<i64>
    %t = transform.structured.split %s after 3 {dimension = 0} : !transform.any_op
    %sizes:3 = transform.structured.multitile_sizes %t {dimension = 1, target_size = 2} : (!transform.any_op) -> !transform.param<i64>
    %chunks:2 = transform.structured.continuous_tile_sizes %t {dimension = 1, target_size = 9} : (!transform.any_op) -> !transform.param<i64>
    %u:2 = transform.structured.tile_using_forall %t num_threads *(%p) : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %v:2 = transform.structured.tile_using_forall %u#0 tile_sizes [%p, 2] : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %w:3 = transform.structured.tile_using_for %v#0 tile_sizes [[4], 0, %p] interchange = [1, 0] : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %x:2 = transform.structured.fuse %w#0 tile_sizes [0, 8] interchange [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %y:3 = transform.structured.pad %x#0 pad_to_multiple_of [%p] {padding_dimensions = [0]} : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %z = transform.structured.generalize %y#0 : (!transform.any_op) -> !transform.any_op
    %found:2 = transform.match.structured %z : (!transform.any_op) -> (!transform.param<i64>, !transform.any_value) {
    ^bb0(%op: !transform.any_op):
      transform.match.structured.dim %op[except(-1)] {parallel} : !transform.any_op
      %rank = transform.match.structured.rank %op : (!transform.any_op) -> !transform.param<i64>
      %input = transform.match.structured.input %op[0] : (!transform.any_op) -> !transform.any_value
      transform.match.structured.yield %rank, %input : !transform.param<i64>, !transform.any_value
    }
    transform.structured.vectorize %z vector_sizes [%p, [4]] : !transform.any_op, !transform.param<i64>
    transform.yield
  }
}
