// RUN: --canonicalize

func.func @constants() -> (i32, i32, i8, index, index, f32, f32, i8, f64, f16, i32, vector<2xi16>) {
  %i = arith.constant -2 : i16
  %f = arith.constant -2.5 : f32
  %v = arith.constant dense<[1.0, -2.0]> : vector<2xf16>
  %0 = arith.extsi %i : i16 to i32
  %1 = arith.extui %i : i16 to i32
  %2 = arith.trunci %i : i16 to i8
  %3 = arith.index_cast %i : i16 to index
  %4 = arith.index_castui %i : i16 to index
  %5 = arith.sitofp %i : i16 to f32
  %6 = arith.uitofp %i : i16 to f32
  %7 = arith.fptosi %f : f32 to i8
  %8 = arith.extf %f : f32 to f64
  %9 = arith.truncf %f : f32 to f16
  %10 = arith.bitcast %f : f32 to i32
  %11 = arith.bitcast %v : vector<2xf16> to vector<2xi16>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i32, i32, i8, index, index, f32, f32, i8, f64, f16, i32, vector<2xi16>
}

func.func @out_of_range_or_inexact() -> (i8, f16) {
  %f = arith.constant -2.1 : f32
  %0 = arith.fptoui %f : f32 to i8
  %1 = arith.truncf %f : f32 to f16
  return %0, %1 : i8, f16
}

func.func @integer_chains(%a: i16) -> (i64, i64, i64, i8, i16, i24, index, index, index) {
  %signed = arith.extsi %a : i16 to i32
  %unsigned = arith.extui %a : i16 to i32
  %0 = arith.extsi %signed : i32 to i64
  %1 = arith.extsi %unsigned : i32 to i64
  %2 = arith.extui %signed : i32 to i64
  %3 = arith.trunci %signed : i32 to i8
  %4 = arith.trunci %signed : i32 to i16
  %5 = arith.trunci %unsigned : i32 to i24
  %6 = arith.index_cast %signed : i32 to index
  %7 = arith.index_castui %unsigned : i32 to index
  %8 = arith.index_cast %unsigned : i32 to index
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i64, i64, i64, i8, i16, i24, index, index, index
}

// The bits that the first op drops may be set.
func.func @truncations_keep_common_flags(%a: i32) -> i8 {
  %half = arith.trunci %a overflow<nsw> : i32 to i16
  %0 = arith.trunci %half overflow<nsw, nuw> : i16 to i8
  return %0 : i8
}

func.func @round_trips_that_keep_all_bits(%a: i16, %n: index) -> (i16, index) {
  %index = arith.index_cast %a : i16 to index
  %0 = arith.index_cast %index : index to i16
  %wide = arith.index_castui %n : index to i64
  %1 = arith.index_castui %wide : i64 to index
  return %0, %1 : i16, index
}

func.func @round_trips_that_lose_bits(%a: i128, %n: index, %v: vector<2xindex>) -> (i128, index, vector<2xindex>) {
  %index = arith.index_cast %a : i128 to index
  %0 = arith.index_cast %index : index to i128
  %short = arith.index_castui %n : index to i16
  %1 = arith.index_castui %short : i16 to index
  %ints = arith.index_cast %v : vector<2xindex> to vector<2xi32>
  %2 = arith.index_cast %ints : vector<2xi32> to vector<2xindex>
  return %0, %1, %2 : i128, index, vector<2xindex>
}

func.func @float_chains(%a: f32, %small: f8E8M0FNU) -> (f32, f16, f32, f32, f8E8M0FNU) {
  %wide = arith.extf %a : f32 to f64
  %0 = arith.truncf %wide : f64 to f32
  %1 = arith.truncf %wide : f64 to f16
  %narrow = arith.truncf %a fastmath<contract> : f32 to f16
  %2 = arith.extf %narrow fastmath<contract> : f16 to f32
  %3 = arith.extf %narrow : f16 to f32
  %lossy = arith.extf %small : f8E8M0FNU to f16
  %4 = arith.truncf %lossy : f16 to f8E8M0FNU
  return %0, %1, %2, %3, %4 : f32, f16, f32, f32, f8E8M0FNU
}

// Rounding twice can differ from rounding once.
func.func @conversions_that_round(%a: i32, %b: i64) -> (f32, f32, f32, f32) {
  %exact = arith.sitofp %a : i32 to f64
  %0 = arith.truncf %exact : f64 to f32
  %rounded = arith.uitofp %b : i64 to f64
  %1 = arith.truncf %rounded : f64 to f32
  %2 = arith.truncf %rounded fastmath<contract> : f64 to f32
  %3 = arith.truncf %exact upward : f64 to f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

func.func @bit_casts(%a: f16) -> (bf16, f16) {
  %bits = arith.bitcast %a : f16 to i16
  %0 = arith.bitcast %bits : i16 to bf16
  %1 = arith.bitcast %bits : i16 to f16
  return %0, %1 : bf16, f16
}

func.func @upper_byte(%a: i32) -> (i8, i16) {
  %amount = arith.constant 24 : i32
  %shifted = arith.shrsi %a, %amount exact : i32
  %0 = arith.trunci %shifted overflow<nsw> : i32 to i8
  %1 = arith.trunci %shifted : i32 to i16
  return %0, %1 : i8, i16
}

func.func @logic_and_equality_before_extension(%a: i8, %b: i8) -> (i32, i32, i32, i1, i1) {
  %x = arith.extsi %a : i8 to i32
  %y = arith.extsi %b : i8 to i32
  %u = arith.extui %a : i8 to i32
  %v = arith.extui %b : i8 to i32
  %0 = arith.andi %x, %y : i32
  %1 = arith.xori %u, %v : i32
  %2 = arith.ori %x, %v : i32
  %3 = arith.cmpi ne, %u, %v : i32
  %4 = arith.cmpi slt, %u, %v : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i1, i1
}
