// RUN: --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error@+1 {{fits into a SME tile}}
  arm_sme.zero : vector<[4]x4xf32>
  return
}

// -----

func.func @f(%i: index, %m: memref<?x?xf32>) {
  // expected-error@+1 {{same element type}}
  arm_sme.tile_load %m[%i, %i] : memref<?x?xf32>, vector<[4]x[4]xi32>
  return
}

// -----

func.func @f(%i: index, %m: memref<?x?xf32>, %x: f32) {
  // expected-error@+1 {{both `padding` and `mask`}}
  "arm_sme.tile_load"(%m, %i, %i, %x) <{operandSegmentSizes = array<i32: 1, 2, 1, 0>}> : (memref<?x?xf32>, index, index, f32) -> vector<[4]x[4]xf32>
  return
}

// -----

func.func @f(%all: vector<[16]xi1>, %i: index, %t: vector<[4]x[4]xf32>, %m: memref<?x?xf32>) {
  // expected-error@+1 {{mask to have [4] lanes}}
  arm_sme.load_tile_slice %m[%i, %i], %all, %t, %i : memref<?x?xf32>, vector<[16]xi1>, vector<[4]x[4]xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xi32>, %i: index, %t: vector<[4]x[4]xf32>) {
  // expected-error@+1 {{same element type}}
  arm_sme.insert_tile_slice %s, %t[%i] : vector<[4]xi32> into vector<[4]x[4]xf32>
  return
}

// -----

func.func @f(%f: vector<[4]xf32>, %p: vector<[4]xi1>) {
  // expected-error@+1 {{both `lhsMask` and `rhsMask`}}
  "arm_sme.outerproduct"(%f, %f, %p) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (vector<[4]xf32>, vector<[4]xf32>, vector<[4]xi1>) -> vector<[4]x[4]xf32>
  return
}

// -----

func.func @f(%sh: vector<[8]xi16>) {
  // expected-error@+1 {{input element size * 4}}
  arm_sme.smopa_4way %sh, %sh : vector<[8]xi16>, vector<[8]xi16> into vector<[4]x[4]xi32>
  return
}

// -----

func.func @f(%f: vector<[4]xf32>, %all: vector<[16]xi1>, %w: i32) {
  // expected-error@+1 {{same shape}}
  "arm_sme.intr.write.vert"(%w, %all, %f) <{tile_id = 0 : i32}> : (i32, vector<[16]xi1>, vector<[4]xf32>) -> ()
  return
}

// -----

func.func @f(%f: vector<[4]xf32>, %p: vector<[4]xi1>, %w: i32) {
  // expected-error@+1 {{same element type}}
  "arm_sme.intr.read.vert"(%f, %p, %w) <{tile_id = 0 : i32}> : (vector<[4]xf32>, vector<[4]xi1>, i32) -> vector<[4]xi32>
  return
}
