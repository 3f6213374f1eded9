// RUN:
// ROUNDTRIP

func.func private @declared(i32 {t.first}, f32) -> (i32 {t.result}) attributes {no_inline}
func.func nested @"odd name"() -> ((i32) -> i32)

func.func @defined(%a: i32 {t.first}, %x: f32) -> (i32, i32) attributes {t.note} {
  %0 = call @declared(%a, %x) {no_inline} : (i32, f32) -> i32
  %function = constant @declared : (i32, f32) -> i32
  %1 = call_indirect %function(%0, %x) {t.note} : (i32, f32) -> i32
  return %0, %1 : i32, i32
}
