// RUN: --split-input-file --verify-diagnostics

func.func @f(%a: tensor<4x4xf32>, %m: memref<4x4xf32>) {
  // expected-error@+1 {{pure tensor or buffer semantics}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%m : memref<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 }
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{number of indexing_map (1)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{to have 1 dim(s)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error@+1 {{operand #0 rank (1)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%v : tensor<4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{non-invertible}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, i)>, affine_map<(i, j) -> (i, i)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %r: tensor<4x8xf32>) {
  // expected-error@+1 {{operand #1's dimension #1 to be 4, but found 8}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%r : tensor<4x8xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 } -> tensor<4x8xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{reaches index 4}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + 1, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{reaches index -1}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, 2 - j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{expected 2 region arguments}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%o: f32): linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %n: tensor<4x4xi8>) {
  // expected-error@+1 {{bb argument #0}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%n : tensor<4x4xi8>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{number of yield values (0)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%d: f64, %a: tensor<4x4xf32>) {
  // expected-error@+1 {{type of yield operand #0}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): linalg.yield %d : f64 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{lower than the number of loops (2)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) { ^bb0(%e: f32, %o: f32): %j = linalg.index 2 : index linalg.yield %o : f32 } -> tensor<4x4xf32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{parent op to be a structured op}}
  linalg.index 0 : index
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %r: tensor<4x8xf32>) {
  // expected-error@+1 {{input to have the shape [4, 4]}}
  linalg.map { math.exp } ins(%r : tensor<4x8xf32>) outs(%a : tensor<4x4xf32>)
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{expected 1 or more operands}}
  linalg.map { math.exp }
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{'math.nothing' is unknown}}
  linalg.map { math.nothing } ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>)
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error@+1 {{in the range [0, 2)}}
  linalg.reduce { arith.addf } ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%r: tensor<4x8xf32>, %v: tensor<4xf32>) {
  // expected-error@+1 {{init to have the shape [8]}}
  linalg.reduce { arith.addf } ins(%r : tensor<4x8xf32>) outs(%v : tensor<4xf32>) dimensions = [0]
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{at least one input}}
  linalg.reduce dimensions = [] () { linalg.yield }
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{permutation is not valid}}
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%r: tensor<4x8xf32>) {
  // expected-error@+1 {{init to have the shape [8, 4]}}
  linalg.transpose ins(%r : tensor<4x8xf32>) outs(%r : tensor<4x8xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %b: tensor<2x4x4xf32>) {
  // expected-error@+1 {{should be distinct}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%b : tensor<2x4x4xf32>) dimensions = [0, 0]
  return
}

// -----

func.func @f(%r: tensor<4x8xf32>, %v: tensor<4xf32>) {
  // expected-error@+1 {{input to have the shape [8]}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%r : tensor<4x8xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%k: tensor<4x4xi32>) {
  // expected-error@+1 {{not a float}}
  linalg.exp ins(%k : tensor<4x4xi32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %k: tensor<4x4xi32>) {
  // expected-error@+1 {{which its output does not hold}}
  linalg.exp ins(%a : tensor<4x4xf32>) outs(%k : tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{wrong number of operands}}
  linalg.add ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xi1>) {
  // expected-error@+1 {{unsupported operation: 'sub' of 'i1'}}
  linalg.sub ins(%t, %t : tensor<4x4xi1>, tensor<4x4xi1>) outs(%t : tensor<4x4xi1>) -> tensor<4x4xi1>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{a condition of type 'i1'}}
  linalg.select ins(%a, %a, %a : tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %x: tensor<4x4xcomplex<f32>>) {
  // expected-error@+1 {{could not cast}}
  linalg.copy ins(%x : tensor<4x4xcomplex<f32>>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{not supported by the linalg dialect}}
  linalg.copy {linalg.note} ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%d: f64, %a: tensor<4x4xf32>) {
  // expected-error@+1 {{fill value type ('f64')}}
  linalg.fill ins(%d : f64) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error@+1 {{has other maps}}
  linalg.dot {linalg.memoized_indexing_maps = []} ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%line: tensor<1x4x1xf32>, %w: tensor<2xf32>) {
  // expected-error@+1 {{strides not to be 0}}
  linalg.pooling_nwc_sum {strides = dense<0> : tensor<1xi64>} ins(%line, %w : tensor<1x4x1xf32>, tensor<2xf32>) outs(%line : tensor<1x4x1xf32>) -> tensor<1x4x1xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{only use the loops}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error@+1 {{invalid broadcast}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %a : tensor<4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%b: tensor<2x4x4xf32>) {
  // expected-error@+1 {{start with the batch dimension}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, b, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%b, %b : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%b : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%b: tensor<2x4x4xf32>) {
  // expected-error@+1 {{map of its output}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%b, %b : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%b : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{expected 'indexing_maps' attribute}}
  linalg.contract ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error@+1 {{neither contracted nor parallel}}
  linalg.contract indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (m)>, affine_map<(m, k) -> (m)>] ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error@+1 {{at least 1 reduction}}
  linalg.contract indexing_maps = [affine_map<(m) -> (m)>, affine_map<(m) -> (m)>, affine_map<(m) -> (m)>] ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error@+1 {{expected add/mul op}}
  "linalg.matvec"(%a, %v, %v) <{operandSegmentSizes = array<i32: 2, 1>}> ({ ^bb0(%f: f32, %e: f32, %o: f32): linalg.yield %o : f32 }) : (tensor<4x4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x4x2xf32>) {
  // expected-error@+1 {{zero tile factor}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [0] into %p : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x4x2xf32>) {
  // expected-error@+1 {{invalid inner_dims_pos}}
  linalg.pack %a inner_dims_pos = [2] inner_tiles = [2] into %p : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %p: tensor<2x4x2xf32>) {
  // expected-error@+1 {{must be a permutation}}
  linalg.pack %a outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%i: index, %a: tensor<4x4xf32>, %p: tensor<2x4x2xf32>) {
  // expected-error@+1 {{then [?]}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [%i] into %p : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%b: tensor<2x4x4xf32>, %odd: tensor<5x4xf32>) {
  // expected-error@+1 {{only full tiles}}
  linalg.pack %odd inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<5x4xf32> -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%d: f64, %a: tensor<4x4xf32>, %p: tensor<2x4x2xf32>) {
  // expected-error@+1 {{padding_value of type 'f32'}}
  linalg.pack %a padding_value(%d : f64) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x4x2xf32>, %odd: tensor<5x4xf32>) {
  // expected-error@+1 {{the shape [3, 4, 2]}}
  linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %odd : tensor<2x4x2xf32> -> tensor<5x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error@+1 {{incorrect dimension}}
  linalg.softmax dimension(2) ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%flt: tensor<3x3x3x2xf32>, %wf: tensor<4x4x2x3xf32>) {
  // expected-error@+1 {{height and width to be 5}}
  linalg.winograd_filter_transform fmr(F_2_5) ins(%flt : tensor<3x3x3x2xf32>) outs(%wf : tensor<4x4x2x3xf32>) -> tensor<4x4x2x3xf32>
  return
}

// -----

func.func @f(%img: tensor<1x6x6x2xf32>, %wi: tensor<4x4x2x2x1x2xf32>) {
  // expected-error@+1 {{the shape [6, 6, 1, 1, 1, 2]}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%img : tensor<1x6x6x2xf32>) outs(%wi : tensor<4x4x2x2x1x2xf32>) -> tensor<4x4x2x2x1x2xf32>
  return
}

// -----

func.func @f(%wi: tensor<4x4x2x2x1x2xf32>, %wo: tensor<1x4x4x2xf32>) {
  // expected-error@+1 {{of a tile to be 6 or 1}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%wi : tensor<4x4x2x2x1x2xf32>) outs(%wo : tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return
}
