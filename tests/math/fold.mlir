// RUN: --canonicalize

func.func @rounding() -> (vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>) {
  %c = arith.constant dense<[-2.5, 0.5, 1.75]> : vector<3xf32>
  %0 = math.absf %c : vector<3xf32>
  %1 = math.ceil %c : vector<3xf32>
  %2 = math.floor %c : vector<3xf32>
  %3 = math.round %c : vector<3xf32>
  %4 = math.roundeven %c : vector<3xf32>
  %5 = math.trunc %c : vector<3xf32>
  return %0, %1, %2, %3, %4, %5 : vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>
}

// Results that every math library gives exactly.
func.func @exact() -> (f64, f64, f64, f64, f64, f64, f64) {
  %zero = arith.constant 0.0 : f64
  %minus = arith.constant -1.0 : f64
  %two = arith.constant 2.0 : f64
  %four = arith.constant 4.0 : f64
  %0 = math.sqrt %four : f64
  %1 = math.log2 %four : f64
  %2 = math.exp2 %four : f64
  %3 = math.powf %two, %four : f64
  %4 = math.copysign %four, %minus : f64
  %5 = math.atan2 %zero, %zero : f64
  %6 = math.erfc %zero : f64
  return %0, %1, %2, %3, %4, %5, %6 : f64, f64, f64, f64, f64, f64, f64
}

func.func @left_to_the_target() -> (f32, f32, f32, f16) {
  %negative = arith.constant -2.0 : f32
  %half = arith.constant 2.0 : f16
  %0 = math.sqrt %negative : f32
  %1 = math.log %negative : f32
  %2 = math.log1p %negative : f32
  %3 = math.exp %half : f16
  return %0, %1, %2, %3 : f32, f32, f32, f16
}

func.func @classes() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %c = arith.constant dense<[0x3C00, 0x0001, 0xFC00, 0x7E00]> : vector<4xf16>
  %0 = math.isfinite %c : vector<4xf16>
  %1 = math.isinf %c : vector<4xf16>
  %2 = math.isnan %c : vector<4xf16>
  %3 = math.isnormal %c : vector<4xf16>
  return %0, %1, %2, %3 : vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>
}

func.func @bits() -> (vector<3xi8>, vector<3xi8>, vector<3xi8>, vector<3xi8>) {
  %c = arith.constant dense<[0, 12, -128]> : vector<3xi8>
  %0 = math.absi %c : vector<3xi8>
  %1 = math.ctlz %c : vector<3xi8>
  %2 = math.cttz %c : vector<3xi8>
  %3 = math.ctpop %c : vector<3xi8>
  return %0, %1, %2, %3 : vector<3xi8>, vector<3xi8>, vector<3xi8>, vector<3xi8>
}

func.func @powers() -> (vector<7xi8>, i8) {
  %base = arith.constant dense<[3, 0, 2, -1, -1, 1, 2]> : vector<7xi8>
  %exponent = arith.constant dense<[4, 0, 9, -3, -2, -5, -1]> : vector<7xi8>
  %zero = arith.constant 0 : i8
  %negative = arith.constant -1 : i8
  %0 = math.ipowi %base, %exponent : vector<7xi8>
  %1 = math.ipowi %zero, %negative : i8
  return %0, %1 : vector<7xi8>, i8
}

func.func @poison() -> f32 {
  %p = ub.poison : f32
  %0 = math.sin %p : f32
  return %0 : f32
}
