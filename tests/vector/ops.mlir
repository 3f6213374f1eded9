// ROUNDTRIP

#dot = {
  indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
  iterator_types = ["reduction"], kind = #vector.kind<mul>
}

func.func @arithmetic(%s: f32, %v: vector<4xf32>, %w: vector<2x4xf32>, %wt: vector<4x2xf32>, %q: vector<2x2xf32>, %sv: vector<[4]xf32>) {
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %w, %wt, %q {note} : vector<2x4xf32>, vector<4x2xf32> into vector<2x2xf32>
  vector.contract #dot %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  vector.outerproduct %v, %sv : vector<4xf32>, vector<[4]xf32>
  vector.outerproduct %v, %v {kind = #vector.kind<mul>, note} : vector<4xf32>, vector<4xf32>
  vector.outerproduct %v, %s, %v : vector<4xf32>, f32
  vector.fma %v, %v, %v : vector<4xf32>
  vector.reduction <maxnumf>, %v, %s fastmath<nnan> : vector<4xf32> into f32
  vector.multi_reduction <add>, %w, %v [0] : vector<2x4xf32> to vector<4xf32>
  vector.scan <mul>, %w, %v {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  return
}

func.func @elements(%s: f32, %i: index, %v: vector<4xf32>, %w: vector<2x4xf32>, %q: vector<2x2xf32>, %sv: vector<[4]xf32>) {
  vector.extract %w[%i, -1] : f32 from vector<2x4xf32>
  vector.extract %w[0, 1] : vector<1xf32> from vector<2x4xf32>
  vector.insert %v, %w[1] : vector<4xf32> into vector<2x4xf32>
  vector.to_elements %q : vector<2x2xf32>
  vector.from_elements %s, %s {note} : vector<2xf32>
  vector.extract_strided_slice %w {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
  vector.insert_strided_slice %q, %w {offsets = [0, 2], strides = [1, 1]} : vector<2x2xf32> into vector<2x4xf32>
  vector.scalable.extract %sv[4] : vector<4xf32> from vector<[4]xf32>
  vector.scalable.insert %v, %sv[0] : vector<4xf32> into vector<[4]xf32>
  return
}

func.func @shapes(%v: vector<4xf32>, %w: vector<2x4xf32>, %q: vector<2x2xf32>, %z: vector<f32>) {
  vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
  vector.shuffle %z, %z [1, -1, 0] : vector<f32>, vector<f32>
  vector.interleave %z, %z : vector<f32> -> vector<2xf32>
  vector.deinterleave %w : vector<2x4xf32> -> vector<2x2xf32>
  vector.transpose %w, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  vector.shape_cast %q : vector<2x2xf32> to vector<4xf32>
  vector.bitcast %v : vector<4xf32> to vector<2xindex>
  return
}

func.func @memory(%i: index, %v: vector<4xf32>, %m: vector<4xi1>, %ix: vector<4xi32>, %buf: memref<8x8xf32>, %t: tensor<8x8xf32>, %rows: memref<8xvector<4xf32>>) {
  vector.load %rows[%i] {nontemporal = true} : memref<8xvector<4xf32>>, vector<4xf32>
  vector.store %v, %buf[%i, %i] {alignment = 16} : memref<8x8xf32>, vector<4xf32>
  vector.maskedload %buf[%i, %i], %m, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %buf[%i, %i], %m, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  vector.expandload %buf[%i, %i], %m, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %buf[%i, %i], %m, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  vector.gather %t[%i, %i][%ix], %m, %v : tensor<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %t[%i, %i][%ix], %m, %v : tensor<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<8x8xf32>
  vector.type_cast %buf : memref<8x8xf32> to memref<vector<8x8xf32>>
  return
}

func.func @transfers(%s: f32, %i: index, %v: vector<4xf32>, %w: vector<2x4xf32>, %m: vector<4xi1>, %wm: vector<4x2xi1>, %buf: memref<8x8xf32>, %t: tensor<8x8xf32>, %rows: memref<8xvector<4xf32>>) {
  vector.transfer_read %buf[%i, %i], %s {in_bounds = [false]} : memref<8x8xf32>, vector<4xf32>
  vector.transfer_read %t[%i, %i], %s, %wm {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<8x8xf32>, vector<2x4xf32>
  vector.transfer_read %rows[%i], %v {in_bounds = [true]} : memref<8xvector<4xf32>>, vector<2x4xf32>
  vector.transfer_write %v, %buf[%i, %i], %m {note} : vector<4xf32>, memref<8x8xf32>
  vector.transfer_write %w, %t[%i, %i] : vector<2x4xf32>, tensor<8x8xf32>
  return
}

func.func @masks(%s: f32, %i: index, %v: vector<4xf32>, %m: vector<4xi1>, %buf: memref<8x8xf32>) {
  vector.constant_mask [1, 4] : vector<2x[4]xi1>
  vector.create_mask %i : vector<i1>
  vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } {note} : vector<4xi1> -> f32
  vector.mask %m, %v { vector.transfer_read %buf[%i, %i], %s : memref<8x8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %m { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %m {} : vector<4xi1>
  vector.mask %m {
    vector.transfer_write %v, %buf[%i, %i] : vector<4xf32>, memref<8x8xf32>
    vector.yield {note}
  } : vector<4xi1>
  return
}

func.func @general(%v: vector<4xf32>) {
  vector.step : vector<[4]xindex>
  vector.vscale
  vector.print %v : vector<4xf32> punctuation <comma>
  vector.print str "done"
  return
}

func.func @accumulator_type_listed(%v: vector<4xf32>, %sum: f32) -> f32 {
  %0 = vector.contract #dot %v, %v, %sum : vector<4xf32>, vector<4xf32>, f32 into f32
  return %0 : f32
}
