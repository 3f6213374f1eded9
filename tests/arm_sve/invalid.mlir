// RUN: --split-input-file --verify-diagnostics

func.func @f(%half: vector<[2]xi32>) {
  // expected-error@+1 {{an SVE vector}}
  arm_sve.zip.x2 %half, %half : vector<[2]xi32>
  return
}

// -----

func.func @f(%ps: vector<2x[4]xi1>) {
  // expected-error@+1 {{has the type 'vector<2x[16]xi1>'}}
  "arm_sve.convert_to_svbool"(%ps) : (vector<2x[4]xi1>) -> vector<[16]xi1>
  return
}

// -----

func.func @f(%all: vector<[16]xi1>, %ps: vector<2x[4]xi1>, %i: index) {
  // expected-error@+1 {{must be vector<[1]xi1>}}
  arm_sve.psel %ps, %all[%i] : vector<2x[4]xi1>, vector<[16]xi1>
  return
}

// -----

func.func @f(%f: vector<[4]xf32>, %all: vector<[16]xi1>) {
  // expected-error@+1 {{'mask' has the type 'vector<[4]xi1>'}}
  arm_sve.masked.addf %all, %f, %f : vector<[16]xi1>, vector<[4]xf32>
  return
}

// -----

func.func @f(%n: i64) {
  // expected-error@+1 {{result #0 must be}}
  "arm_sve.intr.whilelt"(%n, %n) : (i64, i64) -> vector<[4]xi32>
  return
}
