// RUN: --split-input-file --verify-diagnostics

// expected-error@+1 {{positive integer}}
shard.grid @grid(shape = [])

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{not a grid}}
  shard.process_linear_index on @none : index
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{must have 2 results}}
  shard.grid_shape @grid : index
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{out of bounds}}
  shard.grid_shape @grid axes = [2] : index
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{twice}}
  shard.grid_shape @grid axes = [0, 0] : index, index
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{duplicated}}
  shard.sharding @grid split_axes = [[0], [0]] : !shard.sharding
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{all split axes}}
  shard.sharding @grid split_axes = [[0]] halo_sizes = [1] : !shard.sharding
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{non-decreasing}}
  shard.sharding @grid split_axes = [[0]] sharded_dims_offsets = [0, 3, 2] : !shard.sharding
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{must have the shape}}
  shard.all_gather %t on @grid grid_axes = [0] gather_axis = 0 : tensor<6x4xf32> -> tensor<6x4xf32>
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{cannot split}}
  shard.all_slice %t on @grid grid_axes = [1] slice_axis = 1 : tensor<6x4xf32> -> tensor<6x4xf32>
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{coordinate 2}}
  shard.broadcast %t on @grid grid_axes = [0] root = [2] : (tensor<6x4xf32>) -> tensor<6x4xf32>
  return
}

// -----

shard.grid @grid(shape = 2x3)
func.func @f(%t: tensor<6x4xf32>) {
  // expected-error@+1 {{one of the grid axes}}
  shard.shift %t on @grid grid_axes = [0] shift_axis = 1 offset = 1 : tensor<6x4xf32> -> tensor<6x4xf32>
  return
}
