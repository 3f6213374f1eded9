// RUN:
// ROUNDTRIP

shard.grid @grid(shape = 2x3)
shard.grid @open(shape = ?x2)

func.func @ops(%t: tensor<6x4xf32>, %m: memref<8xf32>, %i: index) {
  %sizes:2 = shard.grid_shape @open : index, index
  %down, %up = shard.neighbors_linear_indices on @grid[%i, %i] split_axes = [1] : index, index
  %sharding = shard.sharding @grid split_axes = [[], [0]] sharded_dims_offsets = [0, 1, 4] : !shard.sharding
  %marked = shard.shard %t to %sharding annotate_for_users : tensor<6x4xf32>
  %all = shard.all_gather %t on @grid grid_axes = [1] gather_axis = 1 : tensor<6x4xf32> -> tensor<6x12xf32>
  %turned = shard.all_to_all %t on @grid grid_axes = [0] split_axis = 0 concat_axis = 1 : tensor<6x4xf32> -> tensor<3x8xf32>
  %greatest = shard.reduce %t on @grid grid_axes = [0] reduction = max root = [%i] : (tensor<6x4xf32>, index) -> tensor<6x4xf32>
  %from_any = shard.recv %t on @grid : (tensor<6x4xf32>) -> tensor<6x4xf32>
  %from_one = shard.recv %t on @grid grid_axes = [0, 1] source = [1, %i] : (tensor<6x4xf32>, index) -> tensor<6x4xf32>
  %fresh = shard.update_halo %m on @grid split_axes = [[0]] halo_sizes = [1, 1] : memref<8xf32>
  return
}
