// ROUNDTRIP
// RUN:

func.func @one_float(%a: f32) {
  %0 = math.absf %a : f32
  %1 = math.ceil %a : f32
  %2 = math.floor %a : f32
  %3 = math.round %a : f32
  %4 = math.roundeven %a : f32
  %5 = math.trunc %a : f32
  %6 = math.sqrt %a : f32
  %7 = math.rsqrt %a : f32
  %8 = math.cbrt %a : f32
  %9 = math.exp %a : f32
  %10 = math.exp2 %a : f32
  %11 = math.expm1 %a : f32
  %12 = math.log %a : f32
  %13 = math.log2 %a : f32
  %14 = math.log10 %a : f32
  %15 = math.log1p %a : f32
  %16 = math.erf %a : f32
  %17 = math.erfc %a : f32
  %18 = math.sin %a : f32
  %19 = math.cos %a : f32
  %20 = math.tan %a : f32
  %21 = math.asin %a : f32
  %22 = math.acos %a : f32
  %23 = math.atan %a : f32
  %24 = math.sinh %a : f32
  %25 = math.cosh %a : f32
  %26 = math.tanh %a : f32
  %27 = math.asinh %a : f32
  %28 = math.acosh %a : f32
  %29 = math.atanh %a : f32
  return
}

func.func @other_floats(%v: vector<2xf16>, %n: vector<2xi8>) {
  %0 = math.atan2 %v, %v fastmath<afn> : vector<2xf16>
  %1 = math.copysign %v, %v fastmath<afn> : vector<2xf16>
  %2 = math.powf %v, %v fastmath<afn> : vector<2xf16>
  %3 = math.isfinite %v : vector<2xf16>
  %4 = math.isinf %v : vector<2xf16>
  %5 = math.isnan %v : vector<2xf16>
  %6 = math.isnormal %v : vector<2xf16>
  %7 = math.fma %v, %v, %v : vector<2xf16>
  %8 = math.clampf %v to [%0, %1] : vector<2xf16>
  %9:2 = math.sincos %v fastmath<fast> : vector<2xf16>
  %10 = math.fpowi %v, %n : vector<2xf16>, vector<2xi8>
  return
}

func.func @integers(%a: i32) {
  %0 = math.absi %a : i32
  %1 = math.ctlz %a : i32
  %2 = math.cttz %a : i32
  %3 = math.ctpop %a : i32
  %4 = math.ipowi %a, %a : i32
  return
}
