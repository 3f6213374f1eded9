// RUN: --allow-unregistered-dialect --canonicalize

func.func @never() {
  %lower = arith.constant 5 : index
  %upper = arith.constant -5 : index
  %step = arith.constant 1 : index
  scf.for %i = %lower to %upper step %step : index {
    "t.use"(%i) : (index) -> ()
  }
  return
}

func.func @once() {
  %lower = arith.constant 3 : index
  %upper = arith.constant 5 : index
  %step = arith.constant 2 : index
  scf.for %i = %lower to %upper step %step : index {
    "t.use"(%i) : (index) -> ()
  }
  return
}

func.func @twice() {
  %lower = arith.constant 3 : index
  %upper = arith.constant 6 : index
  %step = arith.constant 2 : index
  scf.for %i = %lower to %upper step %step : index {
    "t.use"(%i) : (index) -> ()
  }
  return
}

func.func @whole_range() {
  %lower = arith.constant -9223372036854775808 : index
  %upper = arith.constant 9223372036854775807 : index
  %step = arith.constant 1 : index
  scf.for %i = %lower to %upper step %step : index {
    "t.use"(%i) : (index) -> ()
  }
  return
}

func.func @thrice_in_huge_steps() {
  %lower = arith.constant -9223372036854775808 : index
  %upper = arith.constant 9223372036854775807 : index
  %step = arith.constant 9223372036854775807 : index
  scf.for %i = %lower to %upper step %step : index {
    "t.use"(%i) : (index) -> ()
  }
  return
}

func.func @once_at_the_top() {
  %lower = arith.constant 9223372036854775806 : index
  %upper = arith.constant 9223372036854775807 : index
  %step = arith.constant 9223372036854775807 : index
  scf.for %i = %lower to %upper step %step : index {
    "t.use"(%i) : (index) -> ()
  }
  return
}

func.func @narrow_twice() {
  %lower = arith.constant -100 : i8
  %upper = arith.constant 100 : i8
  %step = arith.constant 100 : i8
  scf.for %i = %lower to %upper step %step : i8 {
    "t.use"(%i) : (i8) -> ()
  }
  return
}

func.func @narrow_never() {
  %lower = arith.constant 1 : i8
  %upper = arith.constant 200 : i8
  %step = arith.constant 1 : i8
  scf.for %i = %lower to %upper step %step : i8 {
    "t.use"(%i) : (i8) -> ()
  }
  return
}

func.func @unsigned_once() {
  %lower = arith.constant 1 : i8
  %upper = arith.constant 200 : i8
  %step = arith.constant 199 : i8
  scf.for unsigned %i = %lower to %upper step %step : i8 {
    "t.use"(%i) : (i8) -> ()
  }
  return
}

func.func @unsigned_never() {
  %lower = arith.constant 200 : i8
  %upper = arith.constant 1 : i8
  %step = arith.constant 1 : i8
  scf.for unsigned %i = %lower to %upper step %step : i8 {
    "t.use"(%i) : (i8) -> ()
  }
  return
}

func.func @one_bit() {
  %lower = arith.constant 0 : i1
  %upper = arith.constant 1 : i1
  %step = arith.constant 1 : i1
  scf.for unsigned %i = %lower to %upper step %step : i1 {
    "t.use"(%i) : (i1) -> ()
  }
  return
}

func.func @wide() {
  %lower = arith.constant 0 : i128
  %upper = arith.constant 18446744073709551617 : i128
  %step = arith.constant 1 : i128
  scf.for %i = %lower to %upper step %step : i128 {
    "t.use"(%i) : (i128) -> ()
  }
  return
}

func.func @zero_step() {
  %lower = arith.constant 0 : index
  %upper = arith.constant 4 : index
  %step = arith.constant 0 : index
  scf.for %i = %lower to %upper step %step : index {
    "t.use"(%i) : (index) -> ()
  }
  return
}

func.func @negative_step() {
  %lower = arith.constant 0 : index
  %upper = arith.constant 4 : index
  %step = arith.constant -1 : index
  scf.for %i = %lower to %upper step %step : index {
    "t.use"(%i) : (index) -> ()
  }
  return
}

func.func @offset_once(%a: i32) {
  %step = arith.constant 1 : i32
  %upper = arith.addi %a, %step overflow<nsw> : i32
  scf.for %i = %a to %upper step %step : i32 {
    "t.use"(%i) : (i32) -> ()
  }
  return
}

func.func @offset_may_wrap(%a: i32) {
  %step = arith.constant 1 : i32
  %upper = arith.addi %a, %step : i32
  scf.for %i = %a to %upper step %step : i32 {
    "t.use"(%i) : (i32) -> ()
  }
  return
}

func.func @unsigned_offset_once(%a: i32) {
  %step = arith.constant 1 : i32
  %upper = arith.addi %a, %step overflow<nuw> : i32
  scf.for unsigned %i = %a to %upper step %step : i32 {
    "t.use"(%i) : (i32) -> ()
  }
  return
}

func.func @unsigned_offset_may_wrap(%a: i32) {
  %step = arith.constant 1 : i32
  %upper = arith.addi %a, %step overflow<nsw> : i32
  scf.for unsigned %i = %a to %upper step %step : i32 {
    "t.use"(%i) : (i32) -> ()
  }
  return
}

func.func @same_bounds(%n: index, %m: index) {
  scf.for %i = %n to %n step %m {
    "t.use"() : () -> ()
  }
  return
}

func.func @up_to_the_step(%n: index) {
  %c0 = arith.constant 0 : index
  scf.for %i = %c0 to %n step %n {
    "t.use"() : () -> ()
  }
  return
}
