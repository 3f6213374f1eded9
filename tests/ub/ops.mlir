// RUN:
// ROUNDTRIP

func.func @poison() {
  %0 = ub.poison : i32
  %1 = ub.poison {note} <#ub.poison> : vector<4xf32>
  ub.unreachable {note}
}
