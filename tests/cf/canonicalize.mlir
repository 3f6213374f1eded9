// RUN: --allow-unregistered-dialect --canonicalize

func.func @assertions() {
  %false = arith.constant false
  %true = arith.constant true
  cf.assert %true, "goes"
  cf.assert %false, "stays"
  return
}

func.func @only_successor(%a: i32) {
  cf.br ^a(%a : i32)
^a(%x: i32):
  "t.use"(%x) : (i32) -> ()
  return
}

func.func @known_side() {
  %false = arith.constant false
  cf.cond_br %false, ^a, ^b
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}

func.func @forwarding_keeps_weights(%p: i1, %q: i1, %a: i32, %b: i32) {
  cf.cond_br %p weights([1, 2]), ^f(%a : i32), ^b
^f(%x: i32):
  cf.br ^end(%b, %x : i32, i32)
^b:
  "t.other"() : () -> ()
  cf.br ^f(%b : i32)
^end(%y: i32, %z: i32):
  "t.use"(%y, %z) : (i32, i32) -> ()
  cf.cond_br %q, ^end(%z, %y : i32, i32), ^b
}

func.func @same_successors(%p: i1, %a: i32, %b: i32) {
  cf.cond_br %p, ^a(%a, %a : i32, i32), ^a(%b, %a : i32, i32)
^a(%x: i32, %y: i32):
  "t.use"(%x, %y) : (i32, i32) -> ()
  return
}

func.func @repeated_choice(%p: i1) {
  cf.cond_br %p, ^again, ^b
^again:
  "t.use"(%p) : (i1) -> ()
  cf.cond_br %p, ^a, ^b
^a:
  "t.use"() : () -> ()
  return
^b:
  "t.other"() : () -> ()
  return
}

func.func @unreachable_side(%p: i1) {
  cf.cond_br %p, ^never, ^a
^never:
  ub.unreachable
^a:
  "t.use"() : () -> ()
  return
}

func.func @cycle_of_empty_blocks(%p: i1) {
  cf.cond_br %p, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}

func.func @way_into_endless_loop(%p: i1) {
  cf.cond_br %p, ^a, ^b
^a:
  cf.br ^b
^b:
  "t.use"() : () -> ()
  cf.br ^b
}

func.func @long_chain(%p: i1, %a: i32, %b: i32) {
  cf.cond_br %p, ^f0(%a : i32), ^f1(%b : i32)
^f0(%x0: i32):
  cf.br ^f1(%x0 : i32)
^f1(%x1: i32):
  cf.br ^f2(%x1 : i32)
^f2(%x2: i32):
  cf.br ^f3(%x2 : i32)
^f3(%x3: i32):
  cf.br ^f4(%x3 : i32)
^f4(%x4: i32):
  cf.br ^f5(%x4 : i32)
^f5(%x5: i32):
  cf.br ^f6(%x5 : i32)
^f6(%x6: i32):
  cf.br ^f7(%x6 : i32)
^f7(%x7: i32):
  cf.br ^f8(%x7 : i32)
^f8(%x8: i32):
  cf.br ^f9(%x8 : i32)
^f9(%x9: i32):
  cf.br ^f10(%x9 : i32)
^f10(%x10: i32):
  cf.br ^f11(%x10 : i32)
^f11(%x11: i32):
  cf.br ^f12(%x11 : i32)
^f12(%x12: i32):
  cf.br ^f13(%x12 : i32)
^f13(%x13: i32):
  cf.br ^f14(%x13 : i32)
^f14(%x14: i32):
  cf.br ^f15(%x14 : i32)
^f15(%x15: i32):
  cf.br ^f16(%x15 : i32)
^f16(%x16: i32):
  cf.br ^f17(%x16 : i32)
^f17(%x17: i32):
  cf.br ^f18(%x17 : i32)
^f18(%x18: i32):
  "t.use"(%x18) : (i32) -> ()
  return
}

func.func @long_cycle(%p: i1, %a: i32, %b: i32) {
  cf.cond_br %p, ^f0(%a : i32), ^f1(%b : i32)
^f0(%x0: i32):
  cf.br ^f1(%x0 : i32)
^f1(%x1: i32):
  cf.br ^f2(%x1 : i32)
^f2(%x2: i32):
  cf.br ^f3(%x2 : i32)
^f3(%x3: i32):
  cf.br ^f4(%x3 : i32)
^f4(%x4: i32):
  cf.br ^f5(%x4 : i32)
^f5(%x5: i32):
  cf.br ^f6(%x5 : i32)
^f6(%x6: i32):
  cf.br ^f7(%x6 : i32)
^f7(%x7: i32):
  cf.br ^f8(%x7 : i32)
^f8(%x8: i32):
  cf.br ^f9(%x8 : i32)
^f9(%x9: i32):
  cf.br ^f10(%x9 : i32)
^f10(%x10: i32):
  cf.br ^f11(%x10 : i32)
^f11(%x11: i32):
  cf.br ^f12(%x11 : i32)
^f12(%x12: i32):
  cf.br ^f13(%x12 : i32)
^f13(%x13: i32):
  cf.br ^f14(%x13 : i32)
^f14(%x14: i32):
  cf.br ^f15(%x14 : i32)
^f15(%x15: i32):
  cf.br ^f16(%x15 : i32)
^f16(%x16: i32):
  cf.br ^f17(%x16 : i32)
^f17(%x17: i32):
  cf.br ^f18(%x17 : i32)
^f18(%x18: i32):
  cf.br ^f0(%x18 : i32)
}
