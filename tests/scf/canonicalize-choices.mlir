// RUN: --allow-unregistered-dialect --canonicalize

func.func @known(%a: i32, %b: i32) {
  %c2 = arith.constant 2 : index
  %false = arith.constant false
  %true = arith.constant true
  scf.if %false {
    "t.use"() : () -> ()
  }
  %0 = scf.index_switch %c2 -> i32
  case 2 {
    "t.other"() : () -> ()
    scf.yield %a : i32
  }
  default {
    scf.yield %b : i32
  }
  scf.if %true {
    "t.use"(%0) : (i32) -> ()
  }
  return
}

func.func @negated(%p: i1) {
  %true = arith.constant true
  %not = arith.xori %p, %true : i1
  scf.if %not {
    "t.use"(%p) : (i1) -> ()
  } else {
    "t.other"(%p) : (i1) -> ()
  }
  return
}

func.func @empty_else(%p: i1) {
  scf.if %p {
    "t.use"() : () -> ()
  } else {
  } {note}
  return
}

func.func @outer_unused_and_equal_results(%p: i1, %a: i32, %b: i32) {
  %0:4 = scf.if %p -> (i32, i32, i32, i32) {
    %x = "t.make"() : () -> i32
    scf.yield %a, %x, %x, %x : i32, i32, i32, i32
  } else {
    scf.yield %b, %a, %b, %b : i32, i32, i32, i32
  }
  "t.use"(%0#0, %0#2, %0#3) : (i32, i32, i32) -> ()
  return
}

func.func @condition_as_result(%p: i1, %a: i32) {
  %false = arith.constant false
  %true = arith.constant true
  %0:2 = scf.if %p -> (i1, i1) {
    %yes = arith.cmpi eq, %a, %a : i32
    %no = arith.cmpi ne, %a, %a : i32
    scf.yield %yes, %no : i1, i1
  } else {
    scf.yield %false, %true : i1, i1
  }
  "t.use"(%0#0, %0#1) : (i1, i1) -> ()
  return
}

func.func @adjacent(%p: i1, %a: i32) {
  %true = arith.constant true
  %not = arith.xori %p, %true : i1
  %0 = scf.if %p -> i32 {
    %x = "t.make"() : () -> i32
    scf.yield %x : i32
  } else {
    scf.yield %a : i32
  }
  scf.if %not {
    "t.use"(%0) : (i32) -> ()
  }
  "t.other"(%0) : (i32) -> ()
  return
}

func.func @long_row(%p: i1, %a: i32) {
  scf.if %p {
    "t.use"() : () -> ()
  }
  %0 = scf.if %p -> i32 {
    %x0 = "t.make"() : () -> i32
    %x1 = arith.muli %x0, %a : i32
    %x2 = arith.muli %x1, %a : i32
    %x3 = arith.muli %x2, %a : i32
    %x4 = arith.muli %x3, %a : i32
    %x5 = arith.muli %x4, %a : i32
    %x6 = arith.muli %x5, %a : i32
    %x7 = arith.muli %x6, %a : i32
    %x8 = arith.muli %x7, %a : i32
    %x9 = arith.muli %x8, %a : i32
    %x10 = arith.muli %x9, %a : i32
    %x11 = arith.muli %x10, %a : i32
    %x12 = arith.muli %x11, %a : i32
    %x13 = arith.muli %x12, %a : i32
    %x14 = arith.muli %x13, %a : i32
    %x15 = arith.muli %x14, %a : i32
    %x16 = arith.muli %x15, %a : i32
    %x17 = arith.muli %x16, %a : i32
    %x18 = arith.muli %x17, %a : i32
    %x19 = arith.muli %x18, %a : i32
    %x20 = arith.muli %x19, %a : i32
    %x21 = arith.muli %x20, %a : i32
    %x22 = arith.muli %x21, %a : i32
    %x23 = arith.muli %x22, %a : i32
    %x24 = arith.muli %x23, %a : i32
    %x25 = arith.muli %x24, %a : i32
    %x26 = arith.muli %x25, %a : i32
    %x27 = arith.muli %x26, %a : i32
    %x28 = arith.muli %x27, %a : i32
    %x29 = arith.muli %x28, %a : i32
    %x30 = arith.muli %x29, %a : i32
    %x31 = arith.muli %x30, %a : i32
    %x32 = arith.muli %x31, %a : i32
    %x33 = arith.muli %x32, %a : i32
    %x34 = arith.muli %x33, %a : i32
    %x35 = arith.muli %x34, %a : i32
    %x36 = arith.muli %x35, %a : i32
    %x37 = arith.muli %x36, %a : i32
    %x38 = arith.muli %x37, %a : i32
    %x39 = arith.muli %x38, %a : i32
    %x40 = arith.muli %x39, %a : i32
    %x41 = arith.muli %x40, %a : i32
    %x42 = arith.muli %x41, %a : i32
    %x43 = arith.muli %x42, %a : i32
    %x44 = arith.muli %x43, %a : i32
    %x45 = arith.muli %x44, %a : i32
    %x46 = arith.muli %x45, %a : i32
    %x47 = arith.muli %x46, %a : i32
    %x48 = arith.muli %x47, %a : i32
    %x49 = arith.muli %x48, %a : i32
    %x50 = arith.muli %x49, %a : i32
    %x51 = arith.muli %x50, %a : i32
    %x52 = arith.muli %x51, %a : i32
    %x53 = arith.muli %x52, %a : i32
    %x54 = arith.muli %x53, %a : i32
    %x55 = arith.muli %x54, %a : i32
    %x56 = arith.muli %x55, %a : i32
    %x57 = arith.muli %x56, %a : i32
    %x58 = arith.muli %x57, %a : i32
    %x59 = arith.muli %x58, %a : i32
    %x60 = arith.muli %x59, %a : i32
    scf.yield %x0 : i32
  } else {
    scf.yield %a : i32
  }
  scf.if %p {
    "t.other"(%0) : (i32) -> ()
  } else {
    "t.use"(%0) : (i32) -> ()
  }
  return
}

func.func @nested(%p: i1, %q: i1, %a: i32, %b: i32) {
  %0:2 = scf.if %p -> (i32, i32) {
    %1 = scf.if %q -> i32 {
      %x = "t.make"() : () -> i32
      scf.yield %x : i32
    } else {
      scf.yield %a : i32
    }
    scf.yield %1, %a : i32, i32
  } else {
    scf.yield %a, %b : i32, i32
  }
  "t.use"(%0#0, %0#1) : (i32, i32) -> ()
  return
}

func.func @execute_regions(%p: i1, %a: i32, %b: i32) {
  %0 = scf.execute_region -> i32 {
    %x = "t.make"() : () -> i32
    scf.yield %x : i32
  }
  %1 = scf.execute_region -> i32 {
    cf.cond_br %p, ^a, ^b
^a:
    "t.use"() : () -> ()
    scf.yield %0 : i32
^b:
    scf.yield %b : i32
  }
  %2 = scf.execute_region -> i32 no_inline {
    "t.use"(%1) : (i32) -> ()
    scf.yield %a : i32
  }
  "t.other"(%2) : (i32) -> ()
  return
}
