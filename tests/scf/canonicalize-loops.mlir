// RUN: --allow-unregistered-dialect --canonicalize

func.func @empty_body(%a: i32, %b: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %0 = scf.for %i = %c0 to %c4 step %c1 iter_args(%x = %a) -> i32 {
    scf.yield %b : i32
  }
  %1 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a) -> i32 {
    scf.yield %b : i32
  }
  "t.use"(%0, %1) : (i32, i32) -> ()
  return
}

func.func @invariant_equal_and_unused(%a: i32, %b: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0:5 = scf.for %i = %c0 to %n step %c1 iter_args(%v = %a, %w = %a, %x = %b, %y = %b, %z = %b) -> (i32, i32, i32, i32, i32) {
    "t.use"(%v, %x, %y) : (i32, i32, i32) -> ()
    %next = "t.make"() : () -> i32
    scf.yield %w, %v, %next, %next, %a : i32, i32, i32, i32, i32
  } {note}
  "t.use"(%0#1, %0#3) : (i32, i32) -> ()
  return
}

func.func @static_shape(%n: index, %t: tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %vague = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %vague) -> tensor<?xf32> {
    %element = "t.make"() : () -> f32
    %next = tensor.insert %element into %x[%i] : tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  "t.use"(%0) : (tensor<?xf32>) -> ()
  return
}

// Only the first iteration has four elements.
func.func @growing_shape(%n: index, %t: tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %vague = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %vague) -> tensor<?xf32> {
    %next = tensor.concat dim(0) %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  "t.use"(%0) : (tensor<?xf32>) -> ()
  return
}

func.func @condition_holds_in_body(%a: i32) {
  %0:2 = scf.while : () -> (i1, i32) {
    %x = "t.make"() : () -> i32
    %go = arith.cmpi slt, %x, %a : i32
    scf.condition(%go) %go, %x : i1, i32
  } do {
^bb0(%went: i1, %y: i32):
    %same = arith.cmpi slt, %y, %a : i32
    %opposite = arith.cmpi sge, %y, %a : i32
    %swapped = arith.cmpi slt, %a, %y : i32
    "t.use"(%went, %same, %opposite, %swapped) : (i1, i1, i1, i1) -> ()
    scf.yield
  }
  return
}

func.func @aligned(%p: i1, %a: i32, %n: index) {
  %0:2 = scf.while (%x = %a, %y = %n) : (i32, index) -> (index, i32) {
    scf.condition(%p) %y, %x : index, i32
  } do {
^bb0(%v: index, %w: i32):
    %next:2 = "t.step"(%v, %w) : (index, i32) -> (i32, index)
    scf.yield %next#0, %next#1 : i32, index
  }
  "t.use"(%0#0, %0#1) : (index, i32) -> ()
  return
}

func.func @unused_on_both_sides(%p: i1, %a: i32, %b: i32) {
  %0 = scf.while (%x = %a) : (i32) -> i32 {
    %y = "t.make"() : () -> i32
    scf.condition(%p) %y : i32
  } do {
^bb0(%z: i32):
    scf.yield %b : i32
  }
  return
}

// The body gets the value of the taken side both times, and the results that of the other.
func.func @conditional_forwarded_twice(%a: i32) {
  %0:2 = scf.while : () -> (i32, i32) {
    %go = "t.make"() : () -> i1
    %seed = "t.make"() : () -> i32
    %v = scf.if %go -> i32 {
      %taken = "t.take"(%seed) : (i32) -> i32
      scf.yield %taken : i32
    } else {
      scf.yield %a : i32
    }
    scf.condition(%go) %v, %v : i32, i32
  } do {
^bb0(%x: i32, %y: i32):
    "t.use"(%x, %y) : (i32, i32) -> ()
    scf.yield
  }
  "t.other"(%0#0, %0#1) : (i32, i32) -> ()
  return
}

func.func @conditional_yields_earlier_values() {
  %0 = scf.while : () -> i32 {
    %go = "t.make"() : () -> i1
    %first = "t.make"() : () -> i32
    %v = scf.if %go -> i32 {
      %taken = "t.take"(%first) : (i32) -> i32
      scf.yield %taken : i32
    } else {
      scf.yield %first : i32
    }
    scf.condition(%go) %v : i32
  } do {
^bb0(%x: i32):
    "t.use"(%x) : (i32) -> ()
    scf.yield
  }
  "t.other"(%0) : (i32) -> ()
  return
}
