// RUN: --split-input-file --verify-diagnostics

func.func @f(%b: vector<8xi8>) {
  // expected-error@+1 {{'res' has the type 'vector<8xi16>'}}
  arm_neon.intr.smull %b, %b : vector<8xi8> to vector<8xi32>
  return
}

// -----

func.func @f(%b: vector<8xi8>, %s: vector<4xi32>) {
  // expected-error@+1 {{one lane in `res` for each 4}}
  arm_neon.intr.sdot %s, %b, %b : vector<8xi8>, vector<8xi8> to vector<4xi32>
  return
}

// -----

func.func @f(%m: vector<4x4xi8>, %p: vector<2xi32>) {
  // expected-error@+1 {{2 rows and 4 columns}}
  arm_neon.2d.sdot %p, %m, %m : vector<4x4xi8>, vector<4x4xi8> to vector<2xi32>
  return
}

// -----

func.func @f(%b: vector<8xi8>, %s: vector<4xi32>) {
  // expected-error@+1 {{must be vector<16xi8>}}
  arm_neon.intr.smmla %s, %b, %b : vector<8xi8> to vector<4xi32>
  return
}
