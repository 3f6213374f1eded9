// RUN: --allow-unregistered-dialect
// RUN: --allow-unregistered-dialect --mlir-print-value-users
// RUN: --allow-unregistered-dialect --mlir-print-unique-ssa-ids --mlir-use-nameloc-as-prefix
// ROUNDTRIP: --allow-unregistered-dialect

func.func @groups(%a: i32 loc("input"), %unused: f32) -> i32 {
  %one = arith.constant 1 : i32
  %again = arith.constant 1 : i32
  %x, %y:2 = "some.three"(%a, %one) : (i32, i32) -> (i32, i32, i32) loc("a name")
  "some.regions"() ({
    %nested = arith.constant 1 : i32
    "some.use"(%nested, %y#1) : (i32, i32) -> ()
  }, {
  ^entry(%z: i32):
    "some.branch"()[^next, ^next] : () -> ()
  ^next:
    "some.use"(%z) : (i32) -> ()
  ^unreachable:
    "some.use"(%again) : (i32) -> ()
  }) : () -> ()
  return %x : i32
}

"some.graph"() ({
  %early = "some.use"(%late) : (i32) -> i32
  %late = "some.use"(%early) : (i32) -> i32
}) : () -> ()

memref.global @optional_string_left_out : memref<3xi32>
