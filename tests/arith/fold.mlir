// RUN: --canonicalize

func.func @right_zero(%a: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %c = arith.constant 0 : i8
  %0 = arith.addi %a, %c : i8
  %1 = arith.subi %a, %c : i8
  %2 = arith.muli %a, %c : i8
  %3 = arith.divui %a, %c : i8
  %4 = arith.divsi %a, %c : i8
  %5 = arith.ceildivui %a, %c : i8
  %6 = arith.ceildivsi %a, %c : i8
  %7 = arith.floordivsi %a, %c : i8
  %8 = arith.remui %a, %c : i8
  %9 = arith.remsi %a, %c : i8
  %10 = arith.andi %a, %c : i8
  %11 = arith.ori %a, %c : i8
  %12 = arith.xori %a, %c : i8
  %13 = arith.shli %a, %c : i8
  %14 = arith.shrui %a, %c : i8
  %15 = arith.shrsi %a, %c : i8
  %16 = arith.maxsi %a, %c : i8
  %17 = arith.maxui %a, %c : i8
  %18 = arith.minsi %a, %c : i8
  %19 = arith.minui %a, %c : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @right_one(%a: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %c = arith.constant 1 : i8
  %0 = arith.muli %a, %c : i8
  %1 = arith.divui %a, %c : i8
  %2 = arith.divsi %a, %c : i8
  %3 = arith.ceildivui %a, %c : i8
  %4 = arith.ceildivsi %a, %c : i8
  %5 = arith.floordivsi %a, %c : i8
  %6 = arith.remui %a, %c : i8
  %7 = arith.remsi %a, %c : i8
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @right_extreme(%a: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %ones = arith.constant -1 : i8
  %min = arith.constant -128 : i8
  %max = arith.constant 127 : i8
  %0 = arith.andi %a, %ones : i8
  %1 = arith.ori %a, %ones : i8
  %2 = arith.maxui %a, %ones : i8
  %3 = arith.minui %a, %ones : i8
  %4 = arith.maxsi %a, %min : i8
  %5 = arith.minsi %a, %min : i8
  %6 = arith.maxsi %a, %max : i8
  %7 = arith.minsi %a, %max : i8
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @same_operand(%a: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.subi %a, %a : i8
  %1 = arith.xori %a, %a : i8
  %2 = arith.andi %a, %a : i8
  %3 = arith.ori %a, %a : i8
  %4 = arith.maxsi %a, %a : i8
  %5 = arith.maxui %a, %a : i8
  %6 = arith.minsi %a, %a : i8
  %7 = arith.minui %a, %a : i8
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}

// No constant has a dynamic shape.
func.func @same_dynamic_operand(%a: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi1>) {
  %0 = arith.subi %a, %a : tensor<?xi8>
  %1 = arith.xori %a, %a : tensor<?xi8>
  %2 = arith.cmpi eq, %a, %a : tensor<?xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?xi8>, tensor<?xi1>
}

func.func @operand_of_another_type(%a: tensor<?xi8>) -> tensor<?xi8> {
  %zero = arith.constant dense<0> : tensor<2xi8>
  %0 = "arith.muli"(%a, %zero) : (tensor<?xi8>, tensor<2xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

func.func @undone(%a: i8, %b: i8) -> (i8, i8, i8, i8, i8) {
  %sum = arith.addi %a, %b : i8
  %difference = arith.subi %a, %b : i8
  %product = arith.muli %a, %b overflow<nsw> : i8
  %differing = arith.xori %a, %b : i8
  %0 = arith.addi %b, %difference : i8
  %1 = arith.subi %sum, %a : i8
  %2 = arith.divsi %product, %a : i8
  %3 = arith.divui %product, %a : i8
  %4 = arith.xori %b, %differing : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}

func.func @logic(%a: i8, %b: i8) -> (i8, i8, i8) {
  %ones = arith.constant -1 : i8
  %not = arith.xori %a, %ones : i8
  %both = arith.andi %a, %b : i8
  %0 = arith.andi %not, %a : i8
  %1 = arith.ori %a, %not : i8
  %2 = arith.andi %b, %both : i8
  return %0, %1, %2 : i8, i8, i8
}

func.func @extended(%a: i8) -> (i8, i1, i8, i1, i8, i8, i8, i8, i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %big = arith.constant -56 : i8
  %0, %1 = arith.addui_extended %a, %zero : i8, i1
  %2, %3 = arith.addui_extended %big, %big : i8, i1
  %4, %5 = arith.mulsi_extended %a, %zero : i8
  %6, %7 = arith.mului_extended %a, %one : i8
  %8, %9 = arith.mulsi_extended %big, %big : i8
  %10, %11 = arith.mului_extended %big, %big : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i8, i1, i8, i1, i8, i8, i8, i8, i8, i8, i8, i8
}

// One element without a result keeps the whole op.
func.func @elements() -> (vector<2xi8>, vector<2xi8>, vector<2xi8>) {
  %splat = arith.constant dense<6> : vector<2xi8>
  %list = arith.constant dense<[0, 4]> : vector<2xi8>
  %0 = arith.muli %splat, %splat : vector<2xi8>
  %1 = arith.subi %splat, %list : vector<2xi8>
  %2 = arith.floordivsi %splat, %list : vector<2xi8>
  return %0, %1, %2 : vector<2xi8>, vector<2xi8>, vector<2xi8>
}

func.func @poison(%a: i8, %c: i1) -> (i8, f32, i8, i8, i1) {
  %p = ub.poison : i8
  %0 = arith.subi %p, %a : i8
  %1 = arith.sitofp %p : i8 to f32
  %2 = arith.select %c, %p, %a : i8
  %3, %4 = arith.addui_extended %a, %p : i8, i1
  return %0, %1, %2, %3, %4 : i8, f32, i8, i8, i1
}

// Adding +0.0 would turn -0.0 into +0.0.
func.func @floats(%a: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %inf = arith.constant 0x7F800000 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %negated = arith.negf %a : f32
  %0 = arith.addf %a, %plus : f32
  %1 = arith.addf %a, %minus : f32
  %2 = arith.subf %a, %plus : f32
  %3 = arith.mulf %one, %a : f32
  %4 = arith.divf %a, %one : f32
  %5 = arith.mulf %a, %plus : f32
  %6 = arith.mulf %a, %plus fastmath<nnan, nsz> : f32
  %7 = arith.minimumf %a, %inf : f32
  %8 = arith.maximumf %a, %inf : f32
  %9 = arith.maxnumf %a, %nan : f32
  %10 = arith.minnumf %a, %a : f32
  %11 = arith.negf %negated : f32
  %12 = arith.negf %one : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

func.func @comparisons(%a: i8, %bit: i1, %f: f32) -> (i1, i1, i1, i1, i1, i1) {
  %zero = arith.constant 0 : i8
  %true = arith.constant true
  %nan = arith.constant 0x7FC00000 : f32
  %wide = arith.extsi %bit : i1 to i8
  %0 = arith.cmpi sle, %a, %a : i8
  %1 = arith.cmpi slt, %zero, %a : i8
  %2 = arith.cmpi ne, %wide, %zero : i8
  %3 = arith.cmpi eq, %bit, %true : i1
  %4 = arith.cmpf olt, %f, %nan : f32
  %5 = arith.cmpf une, %nan, %f : f32
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, i1
}

func.func @choices(%a: i8, %b: i8, %c: i1) -> (i8, i8, i8, i1, vector<2xf16>) {
  %true = arith.constant true
  %false = arith.constant false
  %same = arith.cmpi eq, %b, %a : i8
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %left = arith.constant dense<[1.0, 2.0]> : vector<2xf16>
  %right = arith.constant dense<3.0> : vector<2xf16>
  %0 = arith.select %c, %a, %a : i8
  %1 = arith.select %false, %a, %b : i8
  %2 = arith.select %same, %a, %b : i8
  %3 = arith.select %c, %true, %false : i1
  %4 = arith.select %mask, %left, %right : vector<2xi1>, vector<2xf16>
  return %0, %1, %2, %3, %4 : i8, i8, i8, i1, vector<2xf16>
}
