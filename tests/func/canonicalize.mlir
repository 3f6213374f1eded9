// RUN: --canonicalize

func.func private @callee(i32) -> i32

func.func @known_and_unknown(%a: i32, %unknown: (i32) -> i32) -> i32 {
  %known = constant @callee : (i32) -> i32
  %0 = call_indirect %known(%a) : (i32) -> i32
  %1 = call_indirect %unknown(%0) : (i32) -> i32
  return %1 : i32
}
