// ROUNDTRIP

func.func @all(%i: index, %m: memref<?x?xi8>, %l: memref<?xi8>, %b: !amx.tile<16x64xi8>, %s: !amx.tile<16x16xi32>, %h: !amx.tile<2x4xbf16>, %f: !amx.tile<2x2xf32>) {
  amx.tile_zero : !amx.tile<2x2xf32>
  amx.tile_load %m[%i, %i] : memref<?x?xi8> into !amx.tile<16x64xi8>
  amx.tile_load %l[%i], %i : memref<?xi8> into !amx.tile<16x64xi8>
  amx.tile_store %m[%i, %i], %b, %i : memref<?x?xi8>, !amx.tile<16x64xi8>
  amx.tile_mulf %h, %h, %f : !amx.tile<2x4xbf16>, !amx.tile<2x4xbf16>, !amx.tile<2x2xf32>
  amx.tile_muli %b zext, %b, %s : !amx.tile<16x64xi8>, !amx.tile<16x64xi8>, !amx.tile<16x16xi32>
  return
}
