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
