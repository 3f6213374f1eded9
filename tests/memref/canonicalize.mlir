// RUN: --canonicalize --allow-unregistered-dialect

func.func @constant_sizes(%n: index) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>, memref<?xf32, strided<[?]>>) {
  %c6 = arith.constant 6 : index
  %negative = arith.constant -6 : index
  %0 = memref.alloc(%c6, %n) {alignment = 32, note} : memref<?x?xf32>
  %1 = memref.alloca(%c6) : memref<?xf32>
  %2 = memref.alloc(%negative) : memref<?xf32>
  %3 = memref.alloc(%c6)[%n] : memref<?xf32, strided<[?]>>
  return %0, %1, %2, %3 : memref<?x?xf32>, memref<?xf32>, memref<?xf32>, memref<?xf32, strided<[?]>>
}

func.func @buffers_that_are_never_read(%x: f32, %i: index, %slot: memref<memref<4xf32>>, %old: memref<2xf32>) {
  %heap = memref.alloc() : memref<4xf32>
  memref.store %x, %heap[%i] : memref<4xf32>
  memref.dealloc %heap : memref<4xf32>
  %stack = memref.alloca() : memref<4xf32>
  memref.store %x, %stack[%i] : memref<4xf32>
  %escapes = memref.alloc() : memref<4xf32>
  memref.store %escapes, %slot[] : memref<memref<4xf32>>
  %grown = memref.realloc %old : memref<2xf32> to memref<4xf32>
  memref.dealloc %grown : memref<4xf32>
  return
}

func.func @scopes_without_allocations(%x: i32) -> i32 {
  %0 = memref.alloca_scope -> (i32) {
    %sum = arith.addi %x, %x : i32
    memref.alloca_scope.return %sum : i32
  }
  "some.use"() : () -> ()
  return %0 : i32
}

func.func @scopes_that_end_with_their_function() {
  memref.alloca_scope {
    %early = memref.alloca() : memref<i8>
    "some.use"(%early) : (memref<i8>) -> ()
  }
  memref.alloca_scope {
    %late = memref.alloca() : memref<i16>
    "some.use"(%late) : (memref<i16>) -> ()
  }
  return
}

func.func @hoisted_allocations(%n: index, %c: i1) {
  scf.if %c {
    %inner = "some.size"() : () -> index
    memref.alloca_scope {
      %moves = memref.alloca(%n) : memref<?xi8>
      %stays = memref.alloca(%inner) : memref<?xi8>
      "some.use"(%moves, %stays) : (memref<?xi8>, memref<?xi8>) -> ()
    }
  }
  return
}

func.func @copies(%m: memref<4xf32>, %none: memref<0x?xf32>, %any: memref<?x?xf32>, %s: memref<4xf32, strided<[?], offset: ?>>) {
  memref.copy %m, %m : memref<4xf32> to memref<4xf32>
  memref.copy %none, %any : memref<0x?xf32> to memref<?x?xf32>
  memref.copy %any, %none : memref<?x?xf32> to memref<0x?xf32>
  %strided = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
  memref.copy %strided, %s : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32, strided<[?], offset: ?>>
  return
}

func.func @dim_of_reshape(%m: memref<*xf32>, %shape: memref<?xi32>, %i: index, %x: i32) -> (index, index) {
  %reshaped = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  memref.store %x, %shape[%i] : memref<?xi32>
  %late = arith.addi %i, %i : index
  %0 = memref.dim %reshaped, %i : memref<*xf32>
  %1 = memref.dim %reshaped, %late : memref<*xf32>
  return %0, %1 : index, index
}

func.func @constant_slices(%m: memref<8x8xf32>, %n: index)
    -> (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?x?xf32, strided<[8, 1]>>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %0 = memref.subview %m[%c1, %c2] [%c2, %n] [%c2, %c1] : memref<8x8xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %1 = memref.subview %m[%c1, 0] [%c1, 1] [%c1, 1] : memref<8x8xf32> to memref<?xf32, strided<[?], offset: ?>>
  %too_large = memref.subview %m[0, 0] [%c9, %c2] [1, 1] : memref<8x8xf32> to memref<?x?xf32, strided<[8, 1]>>
  return %0, %1, %too_large
    : memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?x?xf32, strided<[8, 1]>>
}

func.func @subviews_of_casts(%m: memref<4x6xf32>, %n: index) -> (memref<3xf32, strided<[1], offset: ?>>, memref<4x6xf32, strided<[6, 1]>>) {
  %cast = memref.cast %m : memref<4x6xf32> to memref<?x?xf32>
  %0 = memref.subview %cast[2, 1] [1, 3] [1, 1] : memref<?x?xf32> to memref<3xf32, strided<[1], offset: ?>>
  %1 = memref.subview %m[0, 0] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xf32, strided<[6, 1]>>
  return %0, %1 : memref<3xf32, strided<[1], offset: ?>>, memref<4x6xf32, strided<[6, 1]>>
}

func.func @reassembled(%m: memref<?x4xf32, strided<[?, 1], offset: ?>>)
    -> (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>) {
  %c4 = arith.constant 4 : index
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
    : memref<?x4xf32, strided<[?, 1], offset: ?>> -> memref<f32>, index, index, index, index, index
  %same = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0, %c4], strides: [%strides#0, %strides#1]
    : memref<f32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %column = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0], strides: [%strides#0]
    : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  return %same, %column : memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>
}

func.func @constant_layouts(%m: memref<?xf32>, %n: index) -> (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32>, memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %negative = arith.constant -3 : index
  %0 = memref.reinterpret_cast %m to offset: [%c0], sizes: [%c3, %n], strides: [%n, %negative]
    : memref<?xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %1 = memref.reinterpret_cast %m to offset: [0], sizes: [%c3], strides: [1] : memref<?xf32> to memref<?xf32>
  %2 = memref.reinterpret_cast %m to offset: [0], sizes: [3], strides: [1] : memref<?xf32> to memref<?xf32>
  return %0, %1, %2 : memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32>, memref<?xf32>
}

func.func @views(%n: index) -> (memref<?x?xf32>, memref<4xf32>) {
  %c5 = arith.constant 5 : index
  %bytes = memref.alloc() : memref<512xi8>
  %cast = memref.cast %bytes : memref<512xi8> to memref<?xi8>
  %0 = memref.view %bytes[%n][%n, %c5] : memref<512xi8> to memref<?x?xf32>
  %1 = memref.view %cast[%n][] : memref<?xi8> to memref<4xf32>
  return %0, %1 : memref<?x?xf32>, memref<4xf32>
}

func.func @view_of_cast_argument(%bytes: memref<64xi8>, %n: index) -> memref<4xf32> {
  %cast = memref.cast %bytes : memref<64xi8> to memref<?xi8>
  %0 = memref.view %cast[%n][] : memref<?xi8> to memref<4xf32>
  return %0 : memref<4xf32>
}

func.func @composed_reshapes(%m: memref<2x3x4x5xf32>, %flat: memref<120xf32>)
    -> (memref<120xf32>, memref<2x3x20xf32>, memref<6x20xf32>, memref<6x4x5xf32>) {
  %0 = memref.collapse_shape %m [[0, 1], [2, 3]] : memref<2x3x4x5xf32> into memref<6x20xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<6x20xf32> into memref<120xf32>
  %2 = memref.expand_shape %flat [[0, 1]] output_shape [6, 20] : memref<120xf32> into memref<6x20xf32>
  %3 = memref.expand_shape %2 [[0, 1], [2]] output_shape [2, 3, 20] : memref<6x20xf32> into memref<2x3x20xf32>
  %4 = memref.collapse_shape %3 [[0, 1], [2]] : memref<2x3x20xf32> into memref<6x20xf32>
  %5 = memref.expand_shape %1 [[0, 1, 2]] output_shape [6, 4, 5] : memref<120xf32> into memref<6x4x5xf32>
  return %1, %3, %4, %5 : memref<120xf32>, memref<2x3x20xf32>, memref<6x20xf32>, memref<6x4x5xf32>
}

func.func @reshapes_of_casts(%m: memref<4x6xf32>, %half: memref<?x6xf32>, %n: index)
    -> (memref<?xf32>, memref<?xf32>, memref<?x2x?xf32>, memref<?x2x?xf32>, memref<?x2x?xf32>) {
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %cast = memref.cast %m : memref<4x6xf32> to memref<?x?xf32>
  %other = memref.cast %half : memref<?x6xf32> to memref<?x?xf32>
  %0 = memref.collapse_shape %cast [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %1 = memref.collapse_shape %other [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %2 = memref.expand_shape %cast [[0, 1], [2]] output_shape [%c2, 2, %c6] : memref<?x?xf32> into memref<?x2x?xf32>
  %3 = memref.expand_shape %other [[0, 1], [2]] output_shape [%n, 2, %c6] : memref<?x?xf32> into memref<?x2x?xf32>
  %4 = memref.expand_shape %cast [[0, 1], [2]] output_shape [%n, 2, %c6] : memref<?x?xf32> into memref<?x2x?xf32>
  return %0, %1, %2, %3, %4 : memref<?xf32>, memref<?xf32>, memref<?x2x?xf32>, memref<?x2x?xf32>, memref<?x2x?xf32>
}

func.func @zero_strides(%m: memref<4xf32>) -> (memref<2xf32, strided<[?]>>, memref<2xf32, strided<[?]>>) {
  %c0 = arith.constant 0 : index
  %0 = memref.subview %m[0] [2] [%c0] : memref<4xf32> to memref<2xf32, strided<[?]>>
  %1 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [%c0] : memref<4xf32> to memref<2xf32, strided<[?]>>
  return %0, %1 : memref<2xf32, strided<[?]>>, memref<2xf32, strided<[?]>>
}
