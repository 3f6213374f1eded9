// ROUNDTRIP

func.func @tiles(%f: vector<[4]xf32>, %p: vector<[4]xi1>, %i: index, %t: vector<[4]x[4]xf32>, %tm: vector<[4]x[4]xi1>, %m: memref<?x?xf32>, %x: f32) {
  arm_sme.get_tile : vector<[1]x[1]xi128>
  arm_sme.zero : vector<[4]x[4]xf32>
  arm_sme.copy_tile %t : vector<[4]x[4]xf32>
  arm_sme.tile_load %m[%i, %i], %x, %tm layout<vertical> : memref<?x?xf32>, vector<[4]x[4]xf32>
  arm_sme.tile_store %t, %m[%i, %i] layout<horizontal> : memref<?x?xf32>, vector<[4]x[4]xf32>
  arm_sme.load_tile_slice %m[%i, %i], %p, %t, %i : memref<?x?xf32>, vector<[4]xi1>, vector<[4]x[4]xf32>
  arm_sme.store_tile_slice %t, %i, %p, %m[%i, %i] : memref<?x?xf32>, vector<[4]xi1>, vector<[4]x[4]xf32>
  arm_sme.insert_tile_slice %f, %t[%i] : vector<[4]xf32> into vector<[4]x[4]xf32>
  arm_sme.extract_tile_slice %t[%i] layout<vertical> : vector<[4]xf32> from vector<[4]x[4]xf32>
  arm_sme.streaming_vl <word>
  return
}

func.func @products(%b: vector<[16]xi8>, %f: vector<[4]xf32>, %h: vector<[8]xbf16>, %p: vector<[4]xi1>, %t: vector<[4]x[4]xf32>, %sh: vector<[8]xi16>, %hp: vector<[8]xi1>) {
  arm_sme.outerproduct %f, %f masks(%p, %p) acc(%t) kind<sub> : vector<[4]xf32>, vector<[4]xf32>
  arm_sme.fmopa_2way %h, %h acc(%t) : vector<[8]xbf16>, vector<[8]xbf16> into vector<[4]x[4]xf32>
  arm_sme.umops_2way %sh, %sh masks(%hp, %hp) : vector<[8]xi16>, vector<[8]xi16> into vector<[4]x[4]xi32>
  arm_sme.sumopa_4way %b, %b : vector<[16]xi8>, vector<[16]xi8> into vector<[4]x[4]xi32>
  return
}

func.func @intrinsics(%f: vector<[4]xf32>, %p: vector<[4]xi1>, %w: i32, %ptr: !llvm.ptr) {
  "arm_sme.intr.zero"() <{tile_mask = 255 : i32}> : () -> ()
  "arm_sme.intr.mopa"(%p, %p, %f, %f) <{tile_id = 0 : i32}> : (vector<[4]xi1>, vector<[4]xi1>, vector<[4]xf32>, vector<[4]xf32>) -> ()
  "arm_sme.intr.ld1w.vert"(%p, %ptr, %w) <{tile_id = 1 : i32}> : (vector<[4]xi1>, !llvm.ptr, i32) -> ()
  "arm_sme.intr.write.horiz"(%w, %p, %f) <{tile_id = 0 : i32}> : (i32, vector<[4]xi1>, vector<[4]xf32>) -> ()
  "arm_sme.intr.read.vert"(%f, %p, %w) <{tile_id = 0 : i32}> : (vector<[4]xf32>, vector<[4]xi1>, i32) -> vector<[4]xf32>
  "arm_sme.intr.cntsd"() : () -> i64
  return
}
