// RUN: --canonicalize

func.func @dims(%n: index, %k: index, %m: memref<?x?x?xf32>, %bytes: memref<?xi8>, %fixed: memref<3x?xf32>)
    -> (index, index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %heap = memref.alloc(%n, %k) : memref<?x3x?xf32>
  %stack = memref.alloca(%n) : memref<5x?xf32>
  %view = memref.view %bytes[%n][%k] : memref<?xi8> to memref<2x?xi32>
  %slice = memref.subview %m[0, 0, 0] [%n, 1, %k] [1, 1, 1] : memref<?x?x?xf32> to memref<?x?xf32, strided<[?, 1]>>
  %again = memref.reinterpret_cast %m to offset: [0], sizes: [4, %n], strides: [%k, 1]
    : memref<?x?x?xf32> to memref<4x?xf32, strided<[?, 1]>>
  %unranked = memref.cast %fixed : memref<3x?xf32> to memref<*xf32>
  %0 = memref.dim %heap, %c2 : memref<?x3x?xf32>
  %1 = memref.dim %stack, %c1 : memref<5x?xf32>
  %2 = memref.dim %view, %c1 : memref<2x?xi32>
  %3 = memref.dim %slice, %c1 : memref<?x?xf32, strided<[?, 1]>>
  %4 = memref.dim %again, %c1 : memref<4x?xf32, strided<[?, 1]>>
  %5 = memref.dim %unranked, %c0 : memref<*xf32>
  %6 = memref.dim %fixed, %c2 : memref<3x?xf32>
  %7 = memref.rank %fixed : memref<3x?xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : index, index, index, index, index, index, index, index
}

func.func @dims_of_casts(%m: memref<3x?xf32>, %i: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %cast = memref.cast %m : memref<3x?xf32> to memref<?x?xf32>
  %unranked = memref.cast %m : memref<3x?xf32> to memref<*xf32>
  %0 = memref.dim %cast, %c0 : memref<?x?xf32>
  %1 = memref.dim %cast, %i : memref<?x?xf32>
  %2 = memref.rank %unranked : memref<*xf32>
  return %0, %1, %2 : index, index, index
}

func.func @accesses_see_through_casts(%m: memref<8xf32>, %tag: memref<1xi32>, %slot: memref<memref<?xf32>>,
    %other: memref<*xf32>, %i: index) {
  %cast = memref.cast %m : memref<8xf32> to memref<?xf32>
  %any_tag = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %ranked = memref.cast %other : memref<*xf32> to memref<?xf32>
  %x = memref.load %cast[%i] : memref<?xf32>
  memref.store %x, %cast[%i] : memref<?xf32>
  memref.store %x, %ranked[%i] : memref<?xf32>
  memref.store %cast, %slot[] : memref<memref<?xf32>>
  memref.prefetch %cast[%i], read, locality<1>, data : memref<?xf32>
  %old = memref.atomic_rmw addf %x, %cast[%i] : (f32, memref<?xf32>) -> f32
  memref.dma_start %cast[%i], %ranked[%i], %i, %any_tag[%i] : memref<?xf32>, memref<?xf32>, memref<?xi32>
  memref.dma_wait %any_tag[%i], %i : memref<?xi32>
  memref.copy %cast, %ranked : memref<?xf32> to memref<?xf32>
  memref.dealloc %cast : memref<?xf32>
  return
}

func.func @cast_chains(%m: memref<8xf32>) -> (memref<8xf32>, memref<*xf32>, memref<8xf32, 2>, memref<8xf32>) {
  %same = memref.cast %m : memref<8xf32> to memref<8xf32>
  %dynamic = memref.cast %m : memref<8xf32> to memref<?xf32>
  %unranked = memref.cast %dynamic : memref<?xf32> to memref<*xf32>
  %one = memref.memory_space_cast %m : memref<8xf32> to memref<8xf32, 1>
  %two = memref.memory_space_cast %one : memref<8xf32, 1> to memref<8xf32, 2>
  %back = memref.memory_space_cast %one : memref<8xf32, 1> to memref<8xf32>
  return %same, %unranked, %two, %back : memref<8xf32>, memref<*xf32>, memref<8xf32, 2>, memref<8xf32>
}

func.func @alignments(%m: memref<8xf32>) -> (memref<8xf32>, memref<8xf32>) {
  %0 = memref.assume_alignment %m, 32 : memref<8xf32>
  %1 = memref.assume_alignment %0, 32 : memref<8xf32>
  %2 = memref.assume_alignment %0, 64 : memref<8xf32>
  return %1, %2 : memref<8xf32>, memref<8xf32>
}

func.func @metadata(%m: memref<3x?xf32, strided<[?, 2], offset: 5>>) -> (memref<f32>, index, index, index, index, index) {
  %cast = memref.cast %m : memref<3x?xf32, strided<[?, 2], offset: 5>> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %cast
    : memref<?x?xf32, strided<[?, ?], offset: ?>> -> memref<f32>, index, index, index, index, index
  return %base, %offset, %sizes#0, %sizes#1, %strides#0, %strides#1 : memref<f32>, index, index, index, index, index
}

func.func @metadata_of_refining_cast(%m: memref<?xf32, strided<[?]>>, %any: memref<*xf32>) -> (index, index, index) {
  %cast = memref.cast %m : memref<?xf32, strided<[?]>> to memref<6xf32, strided<[?]>>
  %a:4 = memref.extract_strided_metadata %cast : memref<6xf32, strided<[?]>> -> memref<f32>, index, index, index
  %ranked = memref.cast %any : memref<*xf32> to memref<?xf32>
  %b:4 = memref.extract_strided_metadata %ranked : memref<?xf32> -> memref<f32>, index, index, index
  return %a#2, %a#3, %b#2 : index, index, index
}

func.func @reinterpretations(%m: memref<8xf32>, %n: index) -> (memref<2xf32>, memref<2xf32>, memref<2xf32>, memref<2xf32>, memref<8xf32>) {
  %cast = memref.cast %m : memref<8xf32> to memref<?xf32>
  %first = memref.reinterpret_cast %m to offset: [1], sizes: [4], strides: [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 1>>
  %front = memref.subview %m[0] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1]>>
  %back = memref.subview %m[4] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 4>>
  %0 = memref.reinterpret_cast %cast to offset: [0], sizes: [2], strides: [1] : memref<?xf32> to memref<2xf32>
  %1 = memref.reinterpret_cast %first to offset: [0], sizes: [2], strides: [1] : memref<4xf32, strided<[1], offset: 1>> to memref<2xf32>
  %2 = memref.reinterpret_cast %front to offset: [0], sizes: [2], strides: [1] : memref<4xf32, strided<[1]>> to memref<2xf32>
  %3 = memref.reinterpret_cast %back to offset: [0], sizes: [2], strides: [1] : memref<4xf32, strided<[1], offset: 4>> to memref<2xf32>
  %4 = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<8xf32> to memref<8xf32>
  return %0, %1, %2, %3, %4 : memref<2xf32>, memref<2xf32>, memref<2xf32>, memref<2xf32>, memref<8xf32>
}

func.func @whole_subviews(%m: memref<3x5xf32>, %d: memref<?xf32>, %n: index) -> (memref<3x5xf32>, memref<?xf32, strided<[1], offset: 2>>) {
  %0 = memref.subview %m[0, 0] [3, 5] [1, 1] : memref<3x5xf32> to memref<3x5xf32>
  %1 = memref.subview %d[2] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: 2>>
  %2 = memref.subview %1[0] [%n] [1] : memref<?xf32, strided<[1], offset: 2>> to memref<?xf32, strided<[1], offset: 2>>
  return %0, %2 : memref<3x5xf32>, memref<?xf32, strided<[1], offset: 2>>
}

func.func @transposes(%m: memref<2x3x4xf32>) -> (memref<2x3x4xf32>, memref<3x2x4xf32, strided<[4, 12, 1]>>) {
  %same = memref.transpose %m (i, j, k) -> (i, j, k) : memref<2x3x4xf32> to memref<2x3x4xf32>
  %0 = memref.transpose %m (i, j, k) -> (k, i, j) : memref<2x3x4xf32> to memref<4x2x3xf32, strided<[1, 12, 4]>>
  %1 = memref.transpose %0 (i, j, k) -> (k, j, i) : memref<4x2x3xf32, strided<[1, 12, 4]>> to memref<3x2x4xf32, strided<[4, 12, 1]>>
  return %same, %1 : memref<2x3x4xf32>, memref<3x2x4xf32, strided<[4, 12, 1]>>
}

func.func @whole_views(%bytes: memref<16xi8>, %i: index) -> (memref<16xi8>, memref<16xi8>) {
  %c0 = arith.constant 0 : index
  %0 = memref.view %bytes[%c0][] : memref<16xi8> to memref<16xi8>
  %1 = memref.view %bytes[%i][] : memref<16xi8> to memref<16xi8>
  return %0, %1 : memref<16xi8>, memref<16xi8>
}

func.func @inverse_reshapes(%m: memref<?x4xf32>, %flat: memref<?xf32>, %n: index) -> (memref<?x4xf32>, memref<?xf32>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [%n, 4] : memref<?xf32> into memref<?x4xf32>
  %2 = memref.expand_shape %flat [[0, 1]] output_shape [%n, %n] : memref<?xf32> into memref<?x?xf32>
  %3 = memref.collapse_shape %2 [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  return %1, %3 : memref<?x4xf32>, memref<?xf32>
}
