// RUN: --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error@+1 {{failed to verify 'elementType'}}
  amx.tile_zero : !amx.tile<4x4xf64>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{must be 2D tile}}
  amx.tile_zero : !amx.tile<4xi8>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{bad row height: 20}}
  amx.tile_zero : !amx.tile<20x4xi8>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{bad column width: 6}}
  amx.tile_zero : !amx.tile<4x6xi8>
  return
}

// -----

func.func @f(%i: index, %m: memref<?x?xi8>) {
  // expected-error@+1 {{requires 2 indices}}
  amx.tile_load %m[%i] : memref<?x?xi8> into !amx.tile<16x64xi8>
  return
}

// -----

func.func @f(%i: index, %l: memref<?xi8>) {
  // expected-error@+1 {{at least 2D memref}}
  amx.tile_load %l[%i] : memref<?xi8> into !amx.tile<16x64xi8>
  return
}

// -----

func.func @f(%i: index, %g: memref<4x4xi8, strided<[8, 2]>>, %b: !amx.tile<16x64xi8>) {
  // expected-error@+1 {{unit innermost stride}}
  amx.tile_store %g[%i, %i], %b : memref<4x4xi8, strided<[8, 2]>>, !amx.tile<16x64xi8>
  return
}

// -----

func.func @f(%h: !amx.tile<2x4xbf16>, %w: !amx.tile<2x4xf32>) {
  // expected-error@+1 {{bad mult shape}}
  amx.tile_mulf %h, %h, %w : !amx.tile<2x4xbf16>, !amx.tile<2x4xbf16>, !amx.tile<2x4xf32>
  return
}

// -----

func.func @f(%h: !amx.tile<2x4xbf16>, %e: !amx.tile<2x4xf16>, %f: !amx.tile<2x2xf32>) {
  // expected-error@+1 {{unsupported type combination}}
  amx.tile_mulf %h, %e, %f : !amx.tile<2x4xbf16>, !amx.tile<2x4xf16>, !amx.tile<2x2xf32>
  return
}
