// RUN: --allow-unregistered-dialect --canonicalize

func.func @only_default(%a: i32) {
  cf.switch %a : i32, [default: ^a, 1: ^a]
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}

func.func @cases_like_default(%a: i32) {
  cf.switch %a : i32, [default: ^a, 1: ^a, 2: ^b]
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}

// The second case for 1 is never taken, and must not be once the first is gone.
func.func @hidden_case(%a: i32) {
  cf.switch %a : i32, [default: ^a, 1: ^a, 1: ^b, 2: ^b]
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}

func.func @known_case() {
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^a, 255: ^b]
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}

func.func @unused_case_operands(%a: i32, %b: i32) {
  cf.switch %a : i32, [default: ^a(%a, %b : i32, i32), 1: ^b(%b : i32), 2: ^a(%b, %a : i32, i32)]
^a(%x: i32, %y: i32):
  "t.use"(%y) : (i32) -> ()
  return
^b(%z: i32):
  "t.other"() : () -> ()
  return
}

func.func @forwarding(%a: i32) {
  cf.switch %a : i32, [default: ^a, 1: ^f, 2: ^b]
^f:
  cf.br ^b
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}

func.func @earlier_case(%a: i32) {
  cf.switch %a : i32, [default: ^a, 1: ^again]
^again:
  cf.switch %a : i32, [default: ^a, 1: ^b]
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}

func.func @excluded_cases(%a: i32) {
  cf.switch %a : i32, [default: ^again, 1: ^b]
^again:
  cf.switch %a : i32, [default: ^a, 1: ^b, 2: ^b]
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}
