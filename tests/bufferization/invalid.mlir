// RUN: --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error@+1 {{incorrect number of dynamic sizes}}
  bufferization.alloc_tensor() : tensor<?xf32>
  return
}

// -----

func.func @f(%i: index, %dyn: tensor<?xf32>) {
  // expected-error@+1 {{not needed when copying}}
  bufferization.alloc_tensor(%i) copy(%dyn) : tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %r: tensor<4x8xf32>) {
  // expected-error@+1 {{shapes are incompatible}}
  bufferization.materialize_in_destination %a in %r : (tensor<4x4xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %k: tensor<4x4xi32>) {
  // expected-error@+1 {{same element type}}
  bufferization.materialize_in_destination %a in %k : (tensor<4x4xf32>, tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{number of tensor results}}
  bufferization.materialize_in_destination %a in %a : (tensor<4x4xf32>, tensor<4x4xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{'restrict' is valid only}}
  bufferization.materialize_in_destination %a in restrict %a : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %m: memref<4x4xf32>) {
  // expected-error@+1 {{'writable' must be given}}
  bufferization.materialize_in_destination %a in %m : (tensor<4x4xf32>, memref<4x4xf32>) -> ()
  return
}

// -----

func.func @f(%dm: memref<?xf32>) {
  // expected-error@+1 {{shapes do not match}}
  bufferization.to_tensor %dm : memref<?xf32> to tensor<4xf32>
  return
}

// -----

func.func @f(%k: tensor<4x4xi32>) {
  // expected-error@+1 {{element types do not match}}
  bufferization.to_buffer %k : tensor<4x4xi32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%c: i1, %m: memref<4x4xf32>) {
  // expected-error@+1 {{same number of conditions}}
  bufferization.dealloc (%m : memref<4x4xf32>) if (%c, %c)
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{allocate or free}}
  bufferization.to_buffer %a {bufferization.manual_deallocation} : tensor<4x4xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{unknown attribute}}
  bufferization.to_buffer %a {bufferization.note} : tensor<4x4xf32> to memref<4x4xf32>
  return
}

// -----

// expected-error@+1 {{invalid value}}
func.func private @f(tensor<4xf32> {bufferization.access = "all"})

// -----

// expected-error@+1 {{invalid on external functions}}
func.func private @f(tensor<4xf32> {bufferization.writable = true})

// -----

// expected-error@+1 {{to be a layout}}
func.func private @f(tensor<4xf32> {bufferization.buffer_layout = 1})

// -----

// expected-error@+1 {{unknown argument attribute}}
func.func private @f(tensor<4xf32> {bufferization.note})
