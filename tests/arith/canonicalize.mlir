// RUN: --canonicalize

func.func @two_constants(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %a = arith.constant 3 : i8
  %b = arith.constant 10 : i8
  %plus = arith.addi %x, %a overflow<nsw, nuw> : i8
  %minus = arith.subi %x, %a overflow<nsw, nuw> : i8
  %from = arith.subi %a, %x overflow<nsw, nuw> : i8
  %times = arith.muli %x, %a overflow<nsw, nuw> : i8
  %0 = arith.addi %plus, %b overflow<nsw, nuw> : i8
  %1 = arith.subi %plus, %b overflow<nsw, nuw> : i8
  %2 = arith.subi %b, %plus overflow<nsw, nuw> : i8
  %3 = arith.addi %minus, %b overflow<nsw, nuw> : i8
  %4 = arith.subi %minus, %b overflow<nsw, nuw> : i8
  %5 = arith.subi %b, %minus overflow<nsw, nuw> : i8
  %6 = arith.addi %from, %b overflow<nsw, nuw> : i8
  %7 = arith.subi %from, %b overflow<nsw, nuw> : i8
  %8 = arith.subi %b, %from overflow<nsw, nuw> : i8
  %9 = arith.muli %times, %b overflow<nsw, nuw> : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// A flag is dropped where the merged constant wraps, and the op could then give poison.
func.func @two_constants_that_wrap(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %a = arith.constant -100 : i8
  %b = arith.constant 100 : i8
  %plus = arith.addi %x, %a overflow<nsw, nuw> : i8
  %minus = arith.subi %x, %a overflow<nsw, nuw> : i8
  %from = arith.subi %a, %x overflow<nsw, nuw> : i8
  %times = arith.muli %x, %a overflow<nsw, nuw> : i8
  %0 = arith.addi %plus, %b overflow<nsw, nuw> : i8
  %1 = arith.subi %plus, %b overflow<nsw, nuw> : i8
  %2 = arith.subi %b, %plus overflow<nsw, nuw> : i8
  %3 = arith.addi %minus, %b overflow<nsw, nuw> : i8
  %4 = arith.subi %minus, %b overflow<nsw, nuw> : i8
  %5 = arith.subi %b, %minus overflow<nsw, nuw> : i8
  %6 = arith.addi %from, %b overflow<nsw, nuw> : i8
  %7 = arith.subi %from, %b overflow<nsw, nuw> : i8
  %8 = arith.subi %b, %from overflow<nsw, nuw> : i8
  %9 = arith.muli %times, %b overflow<nsw, nuw> : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @negations(%a: i8, %b: i8, %f: f32, %g: f32) -> (i8, i8, f32, f32) {
  %minus_one = arith.constant -1 : i8
  %negated = arith.muli %b, %minus_one : i8
  %0 = arith.addi %negated, %a : i8
  %difference = arith.subi %a, %b overflow<nsw> : i8
  %1 = arith.subi %difference, %a overflow<nsw> : i8
  %nf = arith.negf %f : f32
  %ng = arith.negf %g : f32
  %2 = arith.mulf %nf, %ng fastmath<nsz> : f32
  %3 = arith.divf %nf, %ng : f32
  return %0, %1, %2, %3 : i8, i8, f32, f32
}

func.func @unused_halves(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0, %carry = arith.addui_extended %a, %b : i8, i1
  %1, %signed = arith.mulsi_extended %a, %b : i8
  %2, %unsigned = arith.mului_extended %a, %a : i8
  return %0, %1, %2 : i8, i8, i8
}

func.func @signed_product_with_one(%a: i8, %n: index) -> (i8, i8, index, index) {
  %one = arith.constant 1 : i8
  %unit = arith.constant 1 : index
  %0, %1 = arith.mulsi_extended %a, %one : i8
  %2, %3 = arith.mulsi_extended %n, %unit : index
  return %0, %1, %2, %3 : i8, i8, index, index
}

func.func @choices(%c: i1, %a: i8, %b: i8, %d: i8) -> (i8, i8, i8, i8, i8, i1, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %not = arith.xori %c, %true : i1
  %inner = arith.select %c, %a, %b : i8
  %less = arith.cmpi ult, %a, %b : i8
  %0 = arith.select %not, %a, %b : i8
  %1 = arith.select %c, %inner, %d : i8
  %2 = arith.select %c, %d, %inner : i8
  %3 = arith.select %c, %one, %zero : i8
  %4 = arith.select %c, %zero, %one : i8
  %5 = arith.select %c, %false, %true : i1
  %6 = arith.xori %less, %true : i1
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i8, i1, i1
}

func.func @comparisons_of_converted_integers(%a: i8, %b: i32) -> (i1, i1, i1, i1, i1, i1, i1, i1) {
  %signed = arith.sitofp %a : i8 to f32
  %unsigned = arith.uitofp %a : i8 to f32
  %rounded = arith.sitofp %b : i32 to f32
  %whole = arith.constant 7.0 : f32
  %above = arith.constant 7.5 : f32
  %below = arith.constant -7.5 : f32
  %coarse = arith.constant 33554432.0 : f32
  %0 = arith.cmpf ueq, %signed, %whole : f32
  %1 = arith.cmpf oeq, %signed, %above : f32
  %2 = arith.cmpf olt, %unsigned, %above : f32
  %3 = arith.cmpf ole, %signed, %below : f32
  %4 = arith.cmpf ogt, %unsigned, %below : f32
  %5 = arith.cmpf olt, %signed, %coarse : f32
  %6 = arith.cmpf olt, %rounded, %coarse : f32
  %7 = arith.cmpf true, %signed, %whole : f32
  return %0, %1, %2, %3, %4, %5, %6, %7 : i1, i1, i1, i1, i1, i1, i1, i1
}
