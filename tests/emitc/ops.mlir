// RUN:
// ROUNDTRIP

emitc.include <"stdint.h">
emitc.include "table.h"
emitc.global static const @table : !emitc.array<2x3xi32> = dense<7>
emitc.global extern @count : i32
emitc.func @elsewhere(i32) -> i32

emitc.class final @Counter {
  emitc.field @value : i32 = 1
}

emitc.func private @run(%n: i32, %c: i1) -> i32 attributes {specifiers = ["static"]} {
  %table = get_global @table : !emitc.array<2x3xi32>
  %place = subscript %table[%n, %n] : (!emitc.array<2x3xi32>, i32, i32) -> !emitc.lvalue<i32>
  %sum = expression %place, %n : (!emitc.lvalue<i32>, i32) -> i32 {
    %old = load %place : <i32>
    %new = add %old, %n : (i32, i32) -> i32
    yield %new : i32
  }
  for %i = %n to %sum step %n : i32 {
    if %c {
      assign %i : i32 to %place : <i32>
    } else {
      verbatim "skip({});" args %i : i32
    }
  }
  switch %sum : i32
  case 4 {
    yield
  }
  default {
    yield
  }
  do {
  } while {
    %stop = expression %c : (i1) -> i1 {
      %not = logical_not %c : i1
      yield %not : i1
    }
    yield %stop : i1
  }
  %result = call @elsewhere(%sum) : (i32) -> i32
  return %result : i32
}
