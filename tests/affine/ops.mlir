// ROUNDTRIP: --allow-unregistered-dialect
// RUN: --allow-unregistered-dialect --mlir-print-local-scope

func.func @indices(%a: index, %n: index) {
  %0 = affine.apply affine_map<(i)[n] -> (i * 2 + n)>(%a)[%n] {note}
  %1 = affine.apply affine_map<() -> (7)>()
  %2 = affine.min affine_map<(i)[n] -> (n - i, 16)>(%a)[%n]
  %3 = affine.max affine_map<()[n] -> (n, 0)>()[%n]
  %4:3 = affine.delinearize_index %a into (4, %n) : index, index, index
  %5:2 = affine.delinearize_index %a into (4, 8) {note} : index, index
  %6 = affine.linearize_index [%4#0, %4#1] by (%n) : index
  %7 = affine.linearize_index disjoint [%5#0, %5#1] by (4, 8) {note} : index
  return
}

func.func @loops(%n: index, %x: f32) {
  affine.for %i = -2 to %n step 3 {
    affine.for %j = max affine_map<(i) -> (i, 0)>(%i) to min affine_map<(i)[n] -> (i + 3, n)>(%i)[%n] {
    } {note}
    affine.for %j = affine_map<(i) -> (i)>(%i) to 9 {
      affine.yield
    }
  }
  %0:2 = affine.for %i = 0 to 4 iter_args(%p = %x, %q = %n) -> (f32, index) {
    affine.yield %p, %i : f32, index
  }
  affine.parallel () = () to () {
  }
  %1 = affine.parallel (%i, %j) = (max(0, %n - 4), 1) to (symbol(%n), min(%n, symbol(%n) * 2, 9)) step (2, 1)
      reduce ("mulf") -> f32 {
    affine.yield %x : f32
  } {note}
  return
}

func.func @conditions(%a: index, %n: index, %x: f32) {
  affine.if affine_set<(i)[n] : (i <= n, i mod 2 == 0)>(%a)[%n] {
    "some.op"() : () -> ()
  } {note}
  %0:2 = affine.if affine_set<(i) : (i >= 1)>(%a) -> (f32, index) {
    affine.yield %x, %a : f32, index
  } else {
    affine.yield %x, %n : f32, index
  }
  return
}

func.func @memory(%m: memref<8x?xf32>, %scalar: memref<f32>, %tag: memref<1xi32>, %n: index) {
  %pair:2 = "some.op"() : () -> (index, index)
  affine.for %i = 0 to 8 {
    %0 = affine.load %m[%i, symbol(%n) - %i floordiv 2] {note} : memref<8x?xf32>
    affine.store %0, %scalar[] : memref<f32>
    %1 = affine.vector_load %m[%pair#0, %pair#1] : memref<8x?xf32>, vector<4xf32>
    affine.vector_store %1, %m[symbol(%n), %n] : memref<8x?xf32>, vector<4xf32>
    affine.prefetch %m[%i + 1, 0], read, locality<3>, data : memref<8x?xf32>
    affine.prefetch %scalar[], write, locality<0>, instr {note} : memref<f32>
    affine.dma_start %m[%i, 0], %m[0, symbol(%n)], %tag[0], %n : memref<8x?xf32>, memref<8x?xf32>, memref<1xi32>
    affine.dma_start %m[0, 0], %scalar[], %tag[%i], %n, %i, %n : memref<8x?xf32>, memref<f32>, memref<1xi32>
    affine.dma_wait %tag[%i mod 2], %n : memref<1xi32>
  }
  return
}

func.func @valid_symbols_and_dims(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %square = arith.muli %n, %n : index
    %of_argument = memref.dim %m, %i : memref<?xf32>
    %buffer = memref.alloc(%square, %i) : memref<?x?xf32>
    %cast = memref.cast %buffer : memref<?x?xf32> to memref<?x?xf32, strided<[?, ?]>>
    %of_buffer = memref.dim %cast, %c0 : memref<?x?xf32, strided<[?, ?]>>
    %split:2 = affine.delinearize_index %i into (%n) : index, index
    %0 = affine.load %m[%split#1 + symbol(%square) + symbol(%of_argument) + symbol(%of_buffer)] : memref<?xf32>
  }
  return
}
