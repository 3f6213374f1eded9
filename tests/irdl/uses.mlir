// ROUNDTRIP: --irdl-file=../../tests/irdl/definitions.mlir
// RUN: --irdl-file=../../tests/irdl/definitions.mlir --verify-roundtrip

func.func @f(%pair: !geo.pair<i32, !geo.nothing<>>, %i: index, %x: f32) {
  %n = "geo.first"(%pair) : (!geo.pair<i32, !geo.nothing>) -> i32
  "geo.gather"(%i, %i, %x) {scale = #geo.scale<2>, extra, operandSegmentSizes = array<i32: 2, 1>} : (index, index, f32) -> ()
  "geo.repeat"(%n) ({
  ^bb0(%k: i32):
    ub.unreachable
  }, {}) : (i32) -> ()
  return
}
