// RUN: --split-input-file --verify-diagnostics

// expected-error@+1 {{must not be empty}}
func.func private @f(!emitc.array<i32>)

// -----

// expected-error@+1 {{invalid array element}}
func.func private @f(!emitc.array<2xi7>)

// -----

// expected-error@+1 {{cannot wrap}}
func.func private @f(!emitc.lvalue<!emitc.array<2x3xi32>>)

// -----

// expected-error@+1 {{use !emitc.ptr}}
func.func private @f(!emitc.opaque<"int*">)

// -----

// expected-error@+1 {{pointers to lvalues}}
func.func private @f(!emitc.ptr<!emitc.lvalue<i32>>)

// -----

func.func @f(%a0: !emitc.ptr<i32>, %a1: f32) {
  // expected-error@+1 {{can add only}}
  emitc.add %a0, %a1 : (!emitc.ptr<i32>, f32) -> !emitc.ptr<i32>
  return
}

// -----

func.func @f(%a0: i32, %a1: !emitc.ptr<i32>) {
  // expected-error@+1 {{only be a pointer}}
  emitc.sub %a0, %a1 : (i32, !emitc.ptr<i32>) -> i32
  return
}

// -----

func.func @f(%a0: !emitc.array<2x3xi32>) {
  // expected-error@+1 {{cast incompatible}}
  emitc.cast %a0 : !emitc.array<2x3xi32> to i32
  return
}

// -----

func.func @f(%a0: i32) {
  // expected-error@+1 {{takes a pointer}}
  emitc.apply "*"(%a0) : (i32) -> i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{value of type 'i32'}}
  "emitc.constant"() <{value = 1 : i8}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{out of range}}
  emitc.call_opaque "f"() {args = [0 : index]} : () -> ()
  return
}

// -----

func.func @f(%a0: !emitc.array<2x3xi32>, %a1: i32) {
  // expected-error@+1 {{requires 2 indices}}
  emitc.subscript %a0[%a1] : (!emitc.array<2x3xi32>, i32) -> !emitc.lvalue<i32>
  return
}

// -----

func.func @f(%a0: i32, %a1: !emitc.lvalue<i32>) {
  // expected-error@+1 {{block argument}}
  emitc.assign %a0 : i32 to %a1 : <i32>
  return
}

// -----

func.func @f(%a0: i32) {
  // expected-error@+1 {{each placeholder}}
  emitc.verbatim "{} {}" args %a0 : i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{valid function}}
  emitc.call @none() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{valid emitc.global}}
  emitc.get_global @none : !emitc.lvalue<i32>
  return
}

// -----

// expected-error@+1 {{both static and extern}}
emitc.global extern static @g : i32

// -----

// expected-error@+1 {{but has 2}}
emitc.func private @f() -> (i8, i8)

// -----

func.func @f(%a0: !emitc.lvalue<i32>) {
  // expected-error@+1 {{exactly one use}}
  emitc.expression %a0 : (!emitc.lvalue<i32>) -> i32 {
    %x = load %a0 : <i32>
    %y = add %x, %x : (i32, i32) -> i32
    yield %y : i32
  }
  return
}

// -----

func.func @f(%a0: !emitc.lvalue<i32>) {
  // expected-error@+1 {{unused operation}}
  emitc.expression %a0 : (!emitc.lvalue<i32>) -> i32 {
    %x = load %a0 : <i32>
    %y = unary_minus %x : (i32) -> i32
    yield %x : i32
  }
  return
}

// -----

func.func @f(%a0: i32) {
  // expected-error@+1 {{duplicate case value: 1}}
  emitc.switch %a0 : i32 case 1 {
    yield
  } case 1 {
    yield
  } default {
    yield
  }
  return
}

// -----

func.func @f(%a0: i1) {
  // expected-error@+1 {{one emitc.expression}}
  emitc.do {
  } while {
    yield %a0 : i1
  }
  return
}
