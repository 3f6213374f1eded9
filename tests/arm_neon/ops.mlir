// ROUNDTRIP

func.func @all(%b: vector<8xi8>, %q: vector<16xi8>, %m: vector<4x4xi8>, %s: vector<4xi32>, %p: vector<2xi32>, %h: vector<8xbf16>, %f: vector<4xf32>) {
  arm_neon.intr.smull %b, %b : vector<8xi8> to vector<8xi16>
  arm_neon.intr.sdot %p, %b, %b : vector<8xi8>, vector<8xi8> to vector<2xi32>
  arm_neon.2d.sdot %s, %m, %m : vector<4x4xi8>, vector<4x4xi8> to vector<4xi32>
  arm_neon.intr.smmla %s, %q, %q : vector<16xi8> to vector<4xi32>
  arm_neon.intr.ummla %s, %q, %q : vector<16xi8> to vector<4xi32>
  arm_neon.intr.usmmla %s, %q, %q : vector<16xi8> to vector<4xi32>
  arm_neon.intr.bfmmla %f, %h, %h : vector<8xbf16> to vector<4xf32>
  return
}
