// RUN: --allow-unregistered-dialect --canonicalize --mlir-print-local-scope

func.func @fold(%a: index) -> (index, index, index, index, index, index) {
  %c3 = arith.constant 3 : index
  %c7 = arith.constant -7 : index
  %0:2 = affine.delinearize_index %c7 into (%c3) : index, index
  %1 = affine.delinearize_index %a into (5) : index
  %2 = affine.linearize_index [%c7, %c3] by (9, %c3) : index
  %3 = affine.linearize_index [%a] by () : index
  %4 = affine.linearize_index [] by () : index
  return %0#0, %0#1, %1, %2, %3, %4 : index, index, index, index, index, index
}

func.func @no_fold(%a: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %huge = arith.constant 9223372036854775807 : index
  %by_zero:2 = affine.delinearize_index %a into (%c0) : index, index
  %overflows = affine.linearize_index [%huge, %huge] by (2) : index
  return %by_zero#1, %overflows : index, index
}

func.func @unit_sizes(%a: index, %b: index) -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %0:3 = affine.delinearize_index %a into (1, 4) : index, index, index
  %disjoint = affine.linearize_index disjoint [%a, %b, %a] by (2, 1, 4) : index
  %overlapping = affine.linearize_index [%a, %b, %a] by (2, 1, 4) : index
  %leading_zero = affine.linearize_index [%c0, %a, %b] by (3, 4) : index
  return %0#0, %0#1, %0#2, %disjoint, %overlapping, %leading_zero : index, index, index, index, index, index
}

func.func @delinearize_of_linearize(%a: index, %b: index, %c: index, %n: index) {
  %0 = affine.linearize_index disjoint [%a, %b, %c] by (2, %n, 32) : index
  %same:3 = affine.delinearize_index %0 into (2, %n, 32) : index, index, index
  "same"(%same#0, %same#1, %same#2) : (index, index, index) -> ()
  %tail:2 = affine.delinearize_index %0 into (32) : index, index
  "tail"(%tail#0, %tail#1) : (index, index) -> ()
  %split:3 = affine.delinearize_index %0 into (8, 4) : index, index, index
  "split"(%split#0, %split#1, %split#2) : (index, index, index) -> ()
  %1 = affine.linearize_index [%a, %b] by (2, 32) : index
  %overlapping:2 = affine.delinearize_index %1 into (2, 32) : index, index
  "overlapping"(%overlapping#0, %overlapping#1) : (index, index) -> ()
  return
}

func.func @linearize_of_delinearize(%a: index, %b: index, %n: index) -> (index, index, index) {
  %0:3 = affine.delinearize_index %a into (2, %n, 5) : index, index, index
  %whole = affine.linearize_index [%0#0, %0#1, %0#2] by (%n, 5) : index
  %part = affine.linearize_index [%b, %0#1, %0#2] by (7, %n, 5) : index
  return %whole, %part, %0#2 : index, index, index
}

// The size of the merged index is only known after the delinearize.
func.func @late_size(%a: index, %b: index) -> index {
  %0:2 = affine.delinearize_index %a into (4) : index, index
  %n = "some.size"() : () -> index
  %1 = affine.linearize_index disjoint [%b, %0#0, %0#1] by (%n, 4) : index
  return %1 : index
}
