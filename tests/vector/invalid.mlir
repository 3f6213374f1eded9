// RUN: --split-input-file --verify-diagnostics

func.func @f(%w: vector<2x4xf32>, %q: vector<2x2xf32>) {
  // expected-error@+1 {{invalid contracting dimension map}}
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %w, %w, %q : vector<2x4xf32>, vector<2x4xf32> into vector<2x2xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>, %wt: vector<4x2xf32>) {
  // expected-error@+1 {{invalid accumulator/result vector shape}}
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %w, %wt, %w : vector<2x4xf32>, vector<4x2xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %wt: vector<4x2xf32>, %q: vector<2x2xf32>) {
  // expected-error@+1 {{expected indexing map 0 to have 1 outputs}}
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %v, %wt, %q : vector<4xf32>, vector<4x2xf32> into vector<2x2xf32>
  return
}

// -----

func.func @f(%s: f32, %v: vector<4xf32>) {
  // expected-error@+1 {{unexpected iterator_type (window)}}
  vector.contract {iterator_types = ["window"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%s: f32, %v: vector<4xf32>) {
  // expected-error@+1 {{expected "iterator_types" array attribute}}
  vector.contract {} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected at least 2 operands}}
  vector.outerproduct %v : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%z: vector<f32>) {
  // expected-error@+1 {{must be vector}}
  vector.outerproduct %z, %z : vector<f32>, vector<f32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %sv: vector<[4]xf32>) {
  // expected-error@+1 {{either both or only #2}}
  vector.outerproduct %sv, %v : vector<[4]xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{unsupported reduction type 'f32' for kind 'xor'}}
  vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%w: vector<2x4xf32>) {
  // expected-error@+1 {{unsupported reduction rank: 2}}
  vector.reduction <add>, %w : vector<2x4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<2x4xf32>) {
  // expected-error@+1 {{expected destination type to be 'vector<2xf32>'}}
  vector.multi_reduction <add>, %w, %v [1] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<2x4xf32>) {
  // expected-error@+1 {{reduction dimension -1}}
  vector.scan <add>, %w, %v {inclusive = true, reduction_dim = -1} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<2x4xf32>) {
  // expected-error@+1 {{incompatible input/initial value shapes}}
  vector.scan <add>, %w, %v {inclusive = true, reduction_dim = 1} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>) {
  // expected-error@+1 {{position attribute #1}}
  vector.extract %w[2] : vector<4xf32> from vector<2x4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>) {
  // expected-error@+1 {{inferred type}}
  vector.extract %w[0] : f32 from vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{no greater than vector rank}}
  vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %z: vector<f32>) {
  // expected-error@+1 {{expected a scalar instead of a 0-d vector}}
  vector.insert %z, %v[0] : vector<f32> into vector<4xf32>
  return
}

// -----

func.func @f(%s: f32, %w: vector<2x4xf32>) {
  // expected-error@+1 {{to match dest vector rank}}
  vector.insert %s, %w[0] : f32 into vector<2x4xf32>
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error@+1 {{needs one for each element}}
  vector.from_elements %s : vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{confined to [1, 1]}}
  vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%sv: vector<[4]xf32>) {
  // expected-error@+1 {{all of the scalable}}
  vector.extract_strided_slice %sv {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<2x4xf32>) {
  // expected-error@+1 {{offsets dimension 0}}
  vector.insert_strided_slice %v, %w {offsets = [2, 0], strides = [1]} : vector<4xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %sv: vector<[4]xf32>) {
  // expected-error@+1 {{mismatching scalable}}
  vector.insert_strided_slice %v, %sv {offsets = [0], strides = [1]} : vector<4xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%sv: vector<[4]xf32>) {
  // expected-error@+1 {{multiple of the length}}
  vector.scalable.extract %sv[2] : vector<4xf32> from vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{dimension mismatch (4 vs. [4])}}
  vector.broadcast %v : vector<4xf32> to vector<[4]xf32>
  return
}

// -----

func.func @f(%t: tensor<8x8xf32>) {
  // expected-error@+1 {{source type is not a vector}}
  vector.broadcast %t : tensor<8x8xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{mask index #1 out of range}}
  vector.shuffle %v, %v [8] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{invalid mask length}}
  vector.shuffle %v, %v [] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{twice the trailing dimension}}
  vector.interleave %v, %v : vector<4xf32> -> vector<4xf32>
  return
}

// -----

func.func @f(%q: vector<2x2xf32>) {
  // expected-error@+1 {{duplicate position index}}
  vector.transpose %q, [0, 0] : vector<2x2xf32> to vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{different number of scalable dims}}
  vector.shape_cast %v : vector<4xf32> to vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{bitwidth}}
  vector.bitcast %v : vector<4xf32> to vector<4xf16>
  return
}

// -----

func.func @f(%i: index, %gaps: memref<8xf32, strided<[2]>>) {
  // expected-error@+1 {{unit stride}}
  vector.load %gaps[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %buf: memref<8x8xf32>) {
  // expected-error@+1 {{requires 2 indices}}
  vector.store %v, %buf[%i] : memref<8x8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %wm: vector<4x2xi1>, %buf: memref<8x8xf32>) {
  // expected-error@+1 {{match that of its mask}}
  vector.maskedload %buf[%i, %i], %wm, %v : memref<8x8xf32>, vector<4x2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %m: vector<4xi1>, %ix: vector<4xi32>, %t: tensor<8x8xf32>) {
  // expected-error@+1 {{element type should match}}
  vector.gather %t[%i, %i][%ix], %m, %ix : tensor<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return
}

// -----

func.func @f(%buf: memref<8x8xf32>) {
  // expected-error@+1 {{shapes to be equal}}
  vector.type_cast %buf : memref<8x8xf32> to memref<vector<8x4xf32>>
  return
}

// -----

func.func @f(%s: f32, %i: index, %gaps: memref<8xf32, strided<[2]>>) {
  // expected-error@+1 {{expected a custom permutation_map}}
  vector.transfer_read %gaps[%i], %s : memref<8xf32, strided<[2]>>, vector<2x4xf32>
  return
}

// -----

func.func @f(%s: f32, %i: index, %buf: memref<8x8xf32>) {
  // expected-error@+1 {{projected permutation_map}}
  vector.transfer_read %buf[%i, %i], %s {permutation_map = affine_map<(i, j) -> (i, i)>} : memref<8x8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%s: f32, %i: index, %buf: memref<8x8xf32>) {
  // expected-error@+1 {{in_bounds attr to have 2 entries}}
  vector.transfer_read %buf[%i, %i], %s {in_bounds = [true]} : memref<8x8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %m: vector<4xi1>, %rows: memref<8xvector<4xf32>>) {
  // expected-error@+1 {{does not support masks}}
  vector.transfer_read %rows[%i], %v, %m : memref<8xvector<4xf32>>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %buf: memref<8x8xf32>) {
  // expected-error@+1 {{broadcast dimensions}}
  vector.transfer_write %v, %buf[%i, %i] {permutation_map = affine_map<(i, j) -> (0)>} : vector<4xf32>, memref<8x8xf32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{to be zeros}}
  vector.constant_mask [0, 1] : vector<4x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{'none set' or 'all set'}}
  vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error@+1 {{an operand for each}}
  vector.create_mask %i : vector<4x2xi1>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error@+1 {{an op that can be masked}}
  vector.mask %m { arith.addf %v, %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %wm: vector<4x2xi1>) {
  // expected-error@+1 {{expected mask type to be 'vector<4xi1>'}}
  vector.mask %wm { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4x2xi1> -> f32
  return
}

// -----

func.func @f(%s: f32, %v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error@+1 {{doesn't expect a passthru}}
  vector.mask %m, %s { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error@+1 {{prints a string without}}
  vector.print %s : f32 str "a"
  return
}
