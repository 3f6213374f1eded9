// RUN: --canonicalize

func.func @parts(%a: f32, %b: f32, %z: complex<f32>) -> (f32, f32, f32, f32, complex<f32>, complex<f32>) {
  %made = complex.create %a, %b : complex<f32>
  %negated = complex.neg %made : complex<f32>
  %known = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %real = complex.re %z : complex<f32>
  %imaginary = complex.im %z : complex<f32>
  %0 = complex.re %made : complex<f32>
  %1 = complex.im %known : complex<f32>
  %2 = complex.re %negated : complex<f32>
  %3 = complex.im %negated : complex<f32>
  %4 = complex.create %real, %imaginary : complex<f32>
  %5 = complex.create %imaginary, %real : complex<f32>
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, complex<f32>, complex<f32>
}

func.func @inverses(%z: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %negated = complex.neg %z : complex<f32>
  %conjugate = complex.conj %z : complex<f32>
  %logarithm = complex.log %z : complex<f32>
  %0 = complex.neg %negated : complex<f32>
  %1 = complex.conj %conjugate : complex<f32>
  %2 = complex.exp %logarithm : complex<f32>
  %3 = complex.mul %z, %one : complex<f32>
  %4 = complex.div %z, %one : complex<f32>
  return %0, %1, %2, %3, %4 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

// The logarithm gives angles up to pi only.
func.func @logarithm_of_power(%z: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %small = complex.constant [1.0 : f32, 3.0 : f32] : complex<f32>
  %large = complex.constant [1.0 : f32, 4.0 : f32] : complex<f32>
  %a = complex.exp %small : complex<f32>
  %b = complex.exp %large : complex<f32>
  %c = complex.exp %z : complex<f32>
  %0 = complex.log %a : complex<f32>
  %1 = complex.log %b : complex<f32>
  %2 = complex.log %c : complex<f32>
  return %0, %1, %2 : complex<f32>, complex<f32>, complex<f32>
}

// Adding +0.0 would turn -0.0 into +0.0.
func.func @zeros(%z: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %plus = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %minus = complex.constant [-0.0 : f32, -0.0 : f32] : complex<f32>
  %0 = complex.add %z, %plus : complex<f32>
  %1 = complex.add %z, %plus fastmath<nsz> : complex<f32>
  %2 = complex.add %z, %minus : complex<f32>
  %3 = complex.sub %z, %plus : complex<f32>
  return %0, %1, %2, %3 : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

// A sum is undone only if it is known not to round, or may be regrouped.
func.func @sums(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %a = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %near = complex.constant [4.0 : f32, 8.0 : f32] : complex<f32>
  %far = complex.constant [1.0e30 : f32, 8.0 : f32] : complex<f32>
  %exact = complex.sub %a, %near : complex<f32>
  %0 = complex.add %near, %exact : complex<f32>
  %rounded = complex.add %a, %far : complex<f32>
  %1 = complex.sub %rounded, %far : complex<f32>
  %fast = complex.add %z, %w fastmath<fast> : complex<f32>
  %2 = complex.sub %fast, %w fastmath<fast> : complex<f32>
  %3 = complex.sub %fast, %w : complex<f32>
  return %0, %1, %2, %3 : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

func.func @bit_casts(%z: complex<f32>, %f: f64) -> (complex<f32>, f64, complex<i32>, i64, ui64, complex<i32>) {
  %bits = complex.bitcast %z : complex<f32> to i64
  %0 = complex.bitcast %bits : i64 to complex<f32>
  %1 = arith.bitcast %bits : i64 to f64
  %2 = complex.bitcast %bits : i64 to complex<i32>
  %pair = complex.bitcast %f : f64 to complex<f32>
  %3 = complex.bitcast %pair : complex<f32> to i64
  %4 = complex.bitcast %pair : complex<f32> to ui64
  %word = arith.bitcast %f : f64 to i64
  %5 = complex.bitcast %word : i64 to complex<i32>
  return %0, %1, %2, %3, %4, %5 : complex<f32>, f64, complex<i32>, i64, ui64, complex<i32>
}
