// RUN: --irdl-file=../../tests/irdl/definitions.mlir --split-input-file --verify-diagnostics

func.func @f(%pair: !geo.pair<i32, f32>) {
  // expected-error @+1 {{result 'element': expected 'i32' but got 'f32'}}
  "geo.first"(%pair) : (!geo.pair<i32, f32>) -> f32
  return
}

// -----

// expected-error @+1 {{takes 2 parameters, not 1}}
func.func private @f(!geo.pair<i32>)

// -----

// expected-error @+1 {{expected base attribute 'builtin.integer'}}
func.func private @f() attributes {a = #geo.scale<"big">}

// -----

// expected-error @+1 {{unknown type `triple` in dialect `geo`}}
func.func private @f(!geo.triple)

// -----

// expected-error @+1 {{unregistered operation 'geo.second' found in dialect 'geo'}}
"geo.second"() : () -> ()

// -----

// expected-error @+1 {{requires attribute 'scale'}}
"geo.gather"() {operandSegmentSizes = array<i32: 0, 0>} : () -> ()

// -----

func.func @f(%x: f64) {
  // expected-error @+1 {{'f64' does not satisfy the constraint}}
  "geo.gather"(%x) {scale = #geo.scale<2>, operandSegmentSizes = array<i32: 0, 1>} : (f64) -> ()
  return
}

// -----

func.func @f(%n: i32) {
  "geo.repeat"(%n) ({
  // expected-error @+1 {{expected 'i32' but got 'i8'}}
  ^bb0(%k: i8):
    ub.unreachable
  }, {}) : (i32) -> ()
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{expected region 0 to have 1 block(s) but got 0}}
  "geo.repeat"(%n) ({}, {}) : (i32) -> ()
  return
}
