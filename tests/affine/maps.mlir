// RUN: --canonicalize --mlir-print-local-scope

func.func @fold_apply(%a: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant -7 : index
  %huge = arith.constant 9223372036854775807 : index
  %operand = affine.apply affine_map<(i)[n] -> (n)>(%c7)[%a]
  %number = affine.apply affine_map<(i) -> (i floordiv 2 + i mod 4)>(%c7)
  %poison = affine.apply affine_map<(i)[n] -> (i floordiv n)>(%c7)[%c0]
  %overflows = affine.apply affine_map<(i) -> (i * 2)>(%huge)
  return %operand, %number, %poison, %overflows : index, index, index, index
}

// Only a sum that takes the whole rounded part off is a remainder.
func.func @almost_remainders(%a: index, %t: index) -> (index, index, index, index) {
  %c11 = arith.constant 11 : index
  %c3 = arith.constant 3 : index
  %nineteen = affine.apply affine_map<(x)[q] -> (x + ((x floordiv q) * q - 1))>(%c11)[%c3]
  %sum = affine.apply affine_map<(x)[q] -> (x + ((x floordiv q) * q - 1))>(%a)[%t]
  %scaled = affine.apply affine_map<(x)[q] -> (x + ((x floordiv q) * q) floordiv -1)>(%a)[%t]
  %remainder = affine.apply affine_map<(x)[q] -> (x - (x floordiv q) * q)>(%a)[%t]
  return %nineteen, %sum, %scaled, %remainder : index, index, index, index
}

func.func @compose(%m: memref<?x?xf32>, %n: index, %v: vector<2xf32>) {
  %c2 = arith.constant 2 : index
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<(i, unused, n) -> (i + n)>(%i, %i, %n)
    %1 = affine.apply affine_map<(a, b)[k] -> (a * k - b)>(%0, %i)[%c2]
    %2 = affine.load %m[%0, %1] : memref<?x?xf32>
    affine.store %2, %m[%1 - %0, %c2] : memref<?x?xf32>
    %3 = affine.vector_load %m[%0, 0] : memref<?x?xf32>, vector<2xf32>
    affine.vector_store %3, %m[0, %1] : memref<?x?xf32>, vector<2xf32>
    affine.prefetch %m[%0, %n], read, locality<1>, data : memref<?x?xf32>
  }
  return
}

// A product of two dimensions cannot be written, so one factor stays outside.
func.func @no_product_of_dims(%m: memref<?xindex>, %n: index) {
  affine.for %i = 0 to %n {
    %0 = memref.load %m[%i] : memref<?xindex>
    %1 = affine.apply affine_map<(i) -> (i + 1)>(%0)
    %2 = affine.apply affine_map<(i) -> (i + 2)>(%0)
    %3 = affine.apply affine_map<()[a, b] -> (a * b)>()[%1, %2]
    memref.store %3, %m[%i] : memref<?xindex>
  }
  return
}

func.func @loop_bounds(%m: memref<?x?x?x?x?xf32>, %n: index, %x: f32) {
  affine.for %tile = 0 to %n step 8 {
    affine.for %i = 0 to 8 {
      affine.store %x, %m[%i mod 8, (%i + 8) floordiv 16, (%tile + %i) floordiv 8, (%tile + %i) mod 4, %tile mod 4]
        : memref<?x?x?x?x?xf32>
    }
  }
  return
}

func.func @extrema(%a: index, %b: index) -> (index, index, index, index, index) {
  %c3 = arith.constant 3 : index
  %number = affine.max affine_map<(i) -> (i * 2, 5)>(%c3)
  %single = affine.min affine_map<(i) -> (i + 1, i + 1)>(%a)
  %inner = affine.min affine_map<(i, j) -> (i, j - 1)>(%a, %b)
  %merged = affine.min affine_map<(i, j) -> (i, j + 4)>(%inner, %c3)
  %other_kind = affine.max affine_map<(i) -> (i, 0)>(%inner)
  %the_symbol = affine.min affine_map<(i)[n] -> (n)>(%a)[%b]
  return %number, %single, %merged, %other_kind, %the_symbol : index, index, index, index, index
}

func.func @undo_delinearize(%a: index) -> (index, index) {
  %0:3 = affine.delinearize_index %a into (3, 5) : index, index, index
  %whole = affine.apply affine_map<(x, y, z) -> (z + 2 + x * 15 + y * 5)>(%0#0, %0#1, %0#2)
  %other = affine.apply affine_map<(x, y, z) -> (z + x * 15 + y * 4)>(%0#0, %0#1, %0#2)
  return %whole, %other : index, index
}

// The remainders of the first and the last value say nothing about those in between.
func.func @remainder_wraps(%m: memref<?xf32>, %x: f32) {
  affine.for %i = 2 to 7 {
    affine.store %x, %m[(%i mod 4) floordiv 2] : memref<?xf32>
  }
  return
}
