// RUN:
// ROUNDTRIP

memref.global "private" constant @table : memref<2xi8> = dense<[3, 4]> {alignment = 8}
memref.global @scratch : memref<2xi8> = uninitialized
memref.global @elsewhere : memref<f32>

func.func @allocation(%n: index) {
  %0 = memref.alloc(%n)[%n] {alignment = 16} : memref<?xf32, strided<[?]>>
  %1 = memref.alloc() : memref<2xf32>
  %2 = memref.realloc %1(%n) : memref<2xf32> to memref<?xf32>
  memref.dealloc %2 : memref<?xf32>
  %3 = memref.alloca_scope -> index {
    %4 = memref.alloca() : memref<i1>
    memref.alloca_scope.return %n : index
  }
  memref.alloca_scope {}
  %5 = memref.get_global @table : memref<2xi8>
  return
}

func.func @access(%m: memref<8xf32>, %tag: memref<i32>, %i: index) {
  %0 = memref.load %m[%i] {nontemporal = true} : memref<8xf32>
  memref.store %0, %m[%i] {alignment = 4} : memref<8xf32>
  memref.copy %m, %m : memref<8xf32> to memref<8xf32>
  memref.prefetch %m[%i], write, locality<0>, instr : memref<8xf32>
  %1 = memref.atomic_rmw maximumf %0, %m[%i] : (f32, memref<8xf32>) -> f32
  %2 = memref.generic_atomic_rmw %m[%i] : memref<8xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %old : f32
  }
  memref.dma_start %m[%i], %m[%i], %i, %tag[], %i, %i : memref<8xf32>, memref<8xf32>, memref<i32>
  memref.dma_wait %tag[], %i : memref<i32>
  return
}

func.func @views(%m: memref<2x4xf32>, %bytes: memref<?xi8>, %shape: memref<1xi64>, %i: index) {
  %0 = memref.dim %m, %i : memref<2x4xf32>
  %1 = memref.rank %m : memref<2x4xf32>
  %2 = memref.extract_aligned_pointer_as_index %m : memref<2x4xf32> -> index
  %3:4 = memref.extract_strided_metadata %bytes : memref<?xi8> -> memref<i8>, index, index, index
  %4 = memref.assume_alignment %m, 8 : memref<2x4xf32>
  %5:2 = memref.distinct_objects %m, %bytes : memref<2x4xf32>, memref<?xi8>
  %6 = memref.cast %m : memref<2x4xf32> to memref<*xf32>
  %7 = memref.memory_space_cast %m : memref<2x4xf32> to memref<2x4xf32, 3>
  %8 = memref.reinterpret_cast %6 to offset: [%i], sizes: [3], strides: [2] : memref<*xf32> to memref<3xf32, strided<[2], offset: ?>>
  %9 = memref.subview %m[1, 0] [1, %i] [1, 2] : memref<2x4xf32> to memref<?xf32, strided<[2], offset: 4>>
  %10 = memref.view %bytes[%i][%i] : memref<?xi8> to memref<?x2xi16>
  %11 = memref.transpose %m (i, j) -> (j, i) : memref<2x4xf32> to memref<4x2xf32, strided<[1, 4]>>
  %12 = memref.reshape %m(%shape) : (memref<2x4xf32>, memref<1xi64>) -> memref<?xf32>
  %13 = memref.expand_shape %8 [[0, 1]] output_shape [3, 1]
    : memref<3xf32, strided<[2], offset: ?>> into memref<3x1xf32, strided<[2, 2], offset: ?>>
  %14 = memref.collapse_shape %m [[0, 1]] : memref<2x4xf32> into memref<8xf32>
  return
}
