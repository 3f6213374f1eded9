// RUN: --split-input-file --verify-diagnostics

func.func @f(%x: f32) {
  // expected-error@+1 {{incorrect number of dynamic sizes}}
  tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{incorrect number of dynamic sizes}}
  tensor.splat %x : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{needs one for each element}}
  tensor.from_elements %x : tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{all body arguments must be index}}
  tensor.generate { ^bb0(%i: i32): tensor.yield %x : f32 } : tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{expected yield type to match}}
  tensor.generate { ^bb0(%i: index): tensor.yield %i : index } : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index, %x: f32) {
  // expected-error@+1 {{does not match the inferred shape [6]}}
  tensor.pad %t low[1] high[1] { ^bb0(%k: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index, %x: f32) {
  // expected-error@+1 {{expected the block to have 1 arguments}}
  tensor.pad %t low[1] high[1] { tensor.yield %x : f32 } : tensor<4xf32> to tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{concatenation dim must be less}}
  tensor.concat dim(-1) %t : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{does not match inferred shape [8]}}
  tensor.concat dim(0) %t, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{incorrect number of indices}}
  tensor.extract %t[] : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index, %x: f32) {
  // expected-error@+1 {{incorrect number of indices}}
  tensor.insert %x into %t[%i, %i] : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<2x1xindex>) {
  // expected-error@+1 {{smaller than the rank}}
  tensor.gather %t[%at] gather_dims([1]) : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<2x1xindex>) {
  // expected-error@+1 {{result type mismatch}}
  tensor.gather %t[%at] gather_dims([0]) : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<2x1xindex>, %s: tensor<2xf32>) {
  // expected-error@+1 {{requires 'unique'}}
  tensor.scatter %s into %t[%at] scatter_dims([0]) : (tensor<2xf32>, tensor<4xf32>, tensor<2x1xindex>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{size mismatch}}
  tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{expected offsets to be non-negative}}
  tensor.extract_slice %t[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{offset 0 is out-of-bounds}}
  tensor.insert_slice %t into %t[4] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{expected InParallelOpInterface parent}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{are cast incompatible}}
  tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{are cast incompatible}}
  tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index, %s: tensor<1xi32>) {
  // expected-error@+1 {{same number of elements}}
  tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{must be dynamic if and only if}}
  tensor.expand_shape %t [[0, 1]] output_shape [%i, 2] : tensor<4xf32> into tensor<?x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error@+1 {{sizes of 1}}
  tensor.collapse_shape %t [] : tensor<4xf32> into tensor<f32>
  return
}
