// RUN: --split-input-file --verify-diagnostics

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{incorrect number of dynamic sizes}}
  memref.alloc(%i) : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{symbol operand count}}
  memref.alloca() : memref<4xf32, strided<[?]>>
  return
}

// -----

// expected-error@+1 {{requires an ancestor op with AutomaticAllocationScope}}
memref.alloca() : memref<f32>

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{different element types}}
  memref.realloc %m : memref<4xf32> to memref<8xi32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{different memory spaces}}
  memref.realloc %m : memref<4xf32> to memref<8xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{unsupported layout for result}}
  memref.realloc %m : memref<4xf32> to memref<8xf32, strided<[2]>>
  return
}

// -----

// expected-error@+1 {{type should be static shaped memref}}
memref.global @g : memref<?xf32>

// -----

// expected-error@+1 {{initial value should be a unit or elements attribute}}
memref.global @g : memref<2xf32> = "text"

// -----

// expected-error@+1 {{cannot fill}}
"memref.global"() <{sym_name = "g", type = memref<2xi8>, initial_value = dense<1> : tensor<3xi8>}> : () -> ()

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{does not reference a valid global memref}}
  memref.get_global @f : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{alignment must be power of 2}}
  memref.assume_alignment %m, 12 : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{incorrect number of indices for load}}
  memref.load %m[] : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32, %i: index) {
  // expected-error@+1 {{incorrect number of indices for store}}
  memref.store %x, %m[%i] : memref<f32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{rw specifier has to be}}
  memref.prefetch %m[%i], peek, locality<1>, data : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %x: f32) {
  // expected-error@+1 {{expects an integer type}}
  memref.atomic_rmw addi %x, %m[%i] : (f32, memref<4xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{no side effects}}
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> { ^bb0(%x: f32): memref.dealloc %m : memref<4xf32> memref.atomic_yield %x : f32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{types mismatch}}
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> { ^bb0(%x: f32): memref.atomic_yield %i : index }
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{expected two stride related operands}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i], %i : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{expected destination to be of memref type}}
  "memref.dma_start"(%m, %i, %i) : (memref<4xf32>, index, index) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{incorrect number of indices}}
  memref.dma_wait %m[], %i : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{are cast incompatible}}
  memref.cast %m : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{are cast incompatible}}
  memref.memory_space_cast %m : memref<4xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{expected result type with offset = 1 instead of 0}}
  memref.reinterpret_cast %m to offset: [1], sizes: [2], strides: [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{expected 1 offset values, got 2}}
  memref.subview %m[0, 0] [1, 1] [1, 1] : memref<4xf32> to memref<f32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{mismatch of result layout}}
  memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{runs out-of-bounds}}
  memref.subview %m[0] [3] [2] : memref<4xf32> to memref<3xf32, strided<[2]>>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %i: index) {
  // expected-error@+1 {{incorrect number of dynamic sizes}}
  memref.view %b[%i][] : memref<8xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error@+1 {{expected a permutation map}}
  memref.transpose %m (i, j) -> (i, i) : memref<2x3xf32> to memref<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error@+1 {{not equivalent}}
  memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %s: memref<2xi32>) {
  // expected-error@+1 {{length of shape operand differs}}
  memref.reshape %m(%s) : (memref<4xf32>, memref<2xi32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{must equal the size}}
  memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<4xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error@+1 {{invalid output shape}}
  memref.expand_shape %m [[0, 1]] output_shape [1, 4] : memref<4xf32> into memref<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error@+1 {{must be contiguous}}
  memref.collapse_shape %m [[1, 0]] : memref<2x3xf32> into memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<2x3xf32, strided<[4, 1]>>) {
  // expected-error@+1 {{non-contiguous}}
  memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32>
  return
}
