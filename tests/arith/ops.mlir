// ROUNDTRIP: --allow-unregistered-dialect
// RUN: --allow-unregistered-dialect

func.func @constants() {
  %0 = arith.constant true
  %1 = arith.constant -3 : i8
  %2 = arith.constant 7 : index
  %3 = arith.constant 36893488147419103232 : i128
  %4 = arith.constant 0.25 : bf16
  %5 = arith.constant dense<[1, 2]> : tensor<2xui8>
  %6 = arith.constant {note} dense<1.0> : vector<[4]xf32>
  %7 = "vector.vscale"() : () -> index
  %8 = arith.muli %7, %2 : index
  %9 = arith.constant -0.0 : f8E8M0FNU
  return
}

func.func @integers(%a: i32, %b: i32, %v: vector<2xindex>) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %a, %b : i32
  %2 = arith.muli %a, %b : i32
  %3 = arith.divui %a, %b : i32
  %4 = arith.divsi %a, %b : i32
  %5 = arith.ceildivui %a, %b : i32
  %6 = arith.ceildivsi %a, %b : i32
  %7 = arith.floordivsi %a, %b : i32
  %8 = arith.remui %a, %b : i32
  %9 = arith.remsi %a, %b : i32
  %10 = arith.andi %a, %b : i32
  %11 = arith.ori %a, %b : i32
  %12 = arith.xori %a, %b : i32
  %13 = arith.shli %a, %b : i32
  %14 = arith.shrui %a, %b : i32
  %15 = arith.shrsi %a, %b : i32
  %16 = arith.maxsi %a, %b : i32
  %17 = arith.maxui %a, %b : i32
  %18 = arith.minsi %a, %b : i32
  %19 = arith.minui %a, %b : i32
  %flags = arith.addi %v, %v overflow<nuw, nsw> : vector<2xindex>
  %exact = arith.divsi %a, %b exact : i32
  %s:2 = arith.addui_extended %v, %v : vector<2xindex>, vector<2xi1>
  %p:2 = arith.mulsi_extended %a, %b : i32
  %q:2 = arith.mului_extended %a, %b : i32
  return
}

func.func @floats(%a: f32, %b: f32, %t: tensor<?xf16>) {
  %0 = arith.addf %a, %b : f32
  %1 = arith.subf %a, %b : f32
  %2 = arith.mulf %a, %b : f32
  %3 = arith.divf %a, %b : f32
  %4 = arith.remf %a, %b : f32
  %5 = arith.maximumf %a, %b : f32
  %6 = arith.minimumf %a, %b : f32
  %7 = arith.maxnumf %a, %b : f32
  %8 = arith.minnumf %a, %b : f32
  %some = arith.negf %t fastmath<ninf, nnan> : tensor<?xf16>
  %all = arith.addf %a, %b fastmath<reassoc, nnan, ninf, nsz, arcp, contract, afn> : f32
  return
}

func.func @casts(%i: i16, %f: f32, %scale: f8E8M0FNU, %m: memref<?xi32>) {
  %0 = arith.extui %i : i16 to i32
  %1 = arith.extsi %i : i16 to i64
  %2 = arith.trunci %i overflow<nsw> : i16 to i1
  %3 = arith.extf %f fastmath<contract> : f32 to f64
  %4 = arith.truncf %f toward_zero fastmath<nsz> : f32 to bf16
  %5 = arith.scaling_extf %f, %scale : f32, f8E8M0FNU to f64
  %6 = arith.scaling_truncf %f, %scale upward : f32, f8E8M0FNU to f4E2M1FN
  %7 = arith.uitofp %i : i16 to f32
  %8 = arith.sitofp %i : i16 to f32
  %9 = arith.fptoui %f : f32 to i8
  %10 = arith.fptosi %f : f32 to i8
  %11 = arith.index_cast %m : memref<?xi32> to memref<?xindex>
  %12 = arith.index_castui %i : i16 to index
  %13 = arith.bitcast %f : f32 to i32
  return
}

func.func @choices(%a: f32, %v: vector<[2]xi8>, %m: memref<2xf32>) {
  %0 = arith.cmpf uno, %a, %a fastmath<ninf> : f32
  %1 = arith.cmpi uge, %v, %v : vector<[2]xi8>
  %2 = arith.select %0, %m, %m : memref<2xf32>
  %3 = arith.select %1, %v, %v {note} : vector<[2]xi1>, vector<[2]xi8>
  return
}
