// ROUNDTRIP

func.func @products(%b: vector<[16]xi8>, %s: vector<[4]xi32>, %f: vector<[4]xf32>, %h: vector<[8]xbf16>) {
  arm_sve.sdot %s, %b, %b : vector<[16]xi8> to vector<[4]xi32>
  arm_sve.udot %s, %b, %b : vector<[16]xi8> to vector<[4]xi32>
  arm_sve.smmla %s, %b, %b : vector<[16]xi8> to vector<[4]xi32>
  arm_sve.ummla %s, %b, %b : vector<[16]xi8> to vector<[4]xi32>
  arm_sve.usmmla %s, %b, %b : vector<[16]xi8> to vector<[4]xi32>
  arm_sve.intr.bfmmla %f, %h, %h : vector<[8]xbf16> to vector<[4]xf32>
  return
}

func.func @masked(%s: vector<[4]xi32>, %f: vector<[4]xf32>, %p: vector<[4]xi1>) {
  arm_sve.masked.addi %p, %s, %s : vector<[4]xi1>, vector<[4]xi32>
  arm_sve.masked.subi %p, %s, %s : vector<[4]xi1>, vector<[4]xi32>
  arm_sve.masked.muli %p, %s, %s : vector<[4]xi1>, vector<[4]xi32>
  arm_sve.masked.divi_signed %p, %s, %s : vector<[4]xi1>, vector<[4]xi32>
  arm_sve.masked.divi_unsigned %p, %s, %s : vector<[4]xi1>, vector<[4]xi32>
  arm_sve.masked.addf %p, %f, %f : vector<[4]xi1>, vector<[4]xf32>
  arm_sve.masked.subf %p, %f, %f : vector<[4]xi1>, vector<[4]xf32>
  arm_sve.masked.mulf %p, %f, %f : vector<[4]xi1>, vector<[4]xf32>
  arm_sve.masked.divf %p, %f, %f : vector<[4]xi1>, vector<[4]xf32>
  return
}

func.func @lanes(%b: vector<[16]xi8>, %f: vector<[4]xf32>, %h: vector<[8]xbf16>, %p: vector<[4]xi1>, %all: vector<[16]xi1>, %ps: vector<2x[4]xi1>, %i: index) {
  arm_sve.convert_to_svbool %ps : vector<2x[4]xi1>
  arm_sve.convert_from_svbool %all : vector<[4]xi1>
  arm_sve.zip.x2 %h, %h : vector<[8]xbf16>
  arm_sve.zip.x4 %f, %f, %f, %f : vector<[4]xf32>
  arm_sve.psel %p, %all[%i] : vector<[4]xi1>, vector<[16]xi1>
  arm_sve.dupq_lane %b[1] : vector<[16]xi8>
  return
}

func.func @intrinsics(%b: vector<[16]xi8>, %f: vector<[4]xf32>, %p: vector<[4]xi1>, %all: vector<[16]xi1>, %n: i64, %w: i32) {
  "arm_sve.intr.fadd"(%p, %f, %f) : (vector<[4]xi1>, vector<[4]xf32>, vector<[4]xf32>) -> vector<[4]xf32>
  "arm_sve.intr.convert.to.svbool"(%p) : (vector<[4]xi1>) -> vector<[16]xi1>
  "arm_sve.intr.convert.from.svbool"(%all) : (vector<[16]xi1>) -> vector<[4]xi1>
  "arm_sve.intr.psel"(%all, %p, %w) : (vector<[16]xi1>, vector<[4]xi1>, i32) -> vector<[16]xi1>
  "arm_sve.intr.whilelt"(%n, %n) : (i64, i64) -> vector<[4]xi1>
  "arm_sve.intr.dupq_lane"(%b) <{lane = 1}> : (vector<[16]xi8>) -> vector<[16]xi8>
  return
}
