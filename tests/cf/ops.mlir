// RUN:
// ROUNDTRIP

func.func @branches(%p: i1, %a: i32) {
  cf.assert %p, "must hold" {note}
  cf.br ^a(%a : i32)
^a(%x: i32):
  cf.cond_br %p weights([3, 1]), ^a(%x : i32), ^b {note}
^b:
  return
}

func.func @switches(%p: i1, %a: i32, %b: i32, %wide: i128) {
  cf.switch %a : i32, [default: ^a, -1: ^b(%a : i32), 0x10: ^a] {note}
^a:
  cf.switch %wide : i128, [default: ^b(%b : i32), -1: ^a, 36893488147419103232: ^c]
^b(%x: i32):
  cf.switch %p : i1, [default: ^a, true: ^c]
^c:
  cf.switch %p : i1, [default: ^d]
^d:
  return
}
