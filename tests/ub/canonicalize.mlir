// RUN: --allow-unregistered-dialect --canonicalize

func.func @one_poison_for_each_type(%a: i32) {
  %0 = ub.poison : i32
  %1 = ub.poison : i32
  %2 = ub.poison : f32
  %unused = ub.poison : i8
  %sum = arith.addi %1, %a : i32
  "t.use"(%0, %sum, %2) : (i32, i32, f32) -> ()
  return
}
