// RUN: --split-input-file --verify-diagnostics

func.func @apply_operands(%n: index) {
  // expected-error@+1 {{dimension or symbol index mismatch}}
  affine.apply affine_map<(i)[n] -> (i + n)>(%n, %n)
  return
}

// -----

func.func @apply_generic_operands() {
  // expected-error@+1 {{operand count and affine map dimension and symbol count must match}}
  "affine.apply"() <{map = affine_map<(i) -> (i)>}> : () -> index
  return
}

// -----

func.func @apply_two_results(%n: index) {
  // expected-error@+1 {{mapping must produce one value}}
  affine.apply affine_map<(i) -> (i, i)>(%n)
  return
}

// -----

func.func @apply_counter_as_symbol() {
  affine.for %i = 0 to 4 {
    // expected-error@+1 {{dimensional operand cannot be used as a symbol}}
    affine.apply affine_map<()[n] -> (n)>()[%i]
  }
  return
}

// -----

func.func @min_operands() {
  // expected-error@+1 {{operand count and affine map}}
  affine.min affine_map<(i) -> (i, 1)>()
  return
}

// -----

func.func @max_of_nothing(%n: index) {
  // expected-error@+1 {{at least one result}}
  affine.max affine_map<(i) -> ()>(%n)
  return
}

// -----

func.func @delinearize_results(%n: index) {
  // expected-error@+1 {{should return an index for each basis element}}
  affine.delinearize_index %n into (2, 3) : index
  return
}

// -----

func.func @delinearize_by_zero(%n: index) {
  // expected-error@+1 {{statically non-positive}}
  affine.delinearize_index %n into (0) : index, index
  return
}

// -----

func.func @linearize_sizes(%n: index) {
  // expected-error@+1 {{should be passed a basis element for each index}}
  affine.linearize_index [%n, %n, %n] by (2) : index
  return
}

// -----

func.func @load_rank(%m: memref<4xf32>) {
  // expected-error@+1 {{num results must equal memref rank}}
  affine.load %m[0, 1] : memref<4xf32>
  return
}

// -----

func.func @load_subscripts(%m: memref<4xf32>) {
  // expected-error@+1 {{as many subscripts as affine map inputs}}
  "affine.load"(%m) <{map = affine_map<(i) -> (i)>}> : (memref<4xf32>) -> f32
  return
}

// -----

func.func @load_type(%m: memref<4xf32>) {
  // expected-error@+1 {{result type must match element type}}
  "affine.load"(%m) <{map = affine_map<() -> (0)>}> : (memref<4xf32>) -> i32
  return
}

// -----

func.func @load_not_a_memref(%x: f32) {
  // expected-error@+1 {{invalid kind of type}}
  affine.load %x[] : f32
  return
}

// -----

func.func @load_of_a_square(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %square = arith.muli %i, %i : index
    // expected-error@+1 {{cannot be used as a dimension id}}
    affine.load %m[%square] : memref<4xf32>
  }
  return
}

// -----

func.func @store_counter_as_symbol(%m: memref<4xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error@+1 {{cannot be used as a symbol}}
    affine.store %x, %m[symbol(%i)] : memref<4xf32>
  }
  return
}

// -----

func.func @size_that_varies(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %buffer, %c0 : memref<?xf32>
    // expected-error@+1 {{cannot be used as a symbol}}
    affine.load %m[symbol(%size)] : memref<4xf32>
  }
  return
}

// -----

func.func @vector_elements(%m: memref<4xf32>) {
  // expected-error@+1 {{same elemental type}}
  affine.vector_load %m[0] : memref<4xf32>, vector<2xi32>
  return
}

// -----

func.func @prefetch_index(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %square = arith.muli %i, %i : index
    // expected-error@+1 {{valid dimension or symbol identifier}}
    affine.prefetch %m[%square], read, locality<0>, data : memref<4xf32>
  }
  return
}

// -----

func.func @dma_stride(%m: memref<4xf32>, %n: index) {
  // expected-error@+1 {{incorrect number of operands}}
  affine.dma_start %m[0], %m[1], %m[2], %n, %n : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

func.func @dma_tag(%n: index, %x: f32) {
  // expected-error@+1 {{expected DMA tag to be of memref type}}
  affine.dma_wait %x[], %n : f32
  return
}

// -----

func.func @dma_without_map(%m: memref<4xf32>, %n: index) {
  // expected-error@+1 {{requires attribute 'tag_map'}}
  "affine.dma_wait"(%m, %n) : (memref<4xf32>, index) -> ()
  return
}

// -----

func.func @for_without_max() {
  // expected-error@+1 {{requires 'max' prefix}}
  affine.for %i = affine_map<() -> (0, 1)>() to 4 {}
  return
}

// -----

func.func @for_bound_operands() {
  // expected-error@+1 {{dim operand count and affine map dim count must match}}
  affine.for %i = 0 to affine_map<(i) -> (i)>() {}
  return
}

// -----

func.func @for_empty_bound() {
  // expected-error@+1 {{upper bound map to have at least one result}}
  affine.for %i = 0 to affine_map<() -> ()>() {}
  return
}

// -----

func.func @for_backwards() {
  // expected-error@+1 {{positive signed integer}}
  affine.for %i = 4 to 0 step -1 {}
  return
}

// -----

func.func @for_carried(%x: f32) {
  // expected-error@+1 {{number of loop-carried values and results}}
  affine.for %i = 0 to 4 iter_args(%p = %x) -> (f32, f32) {}
  return
}

// -----

func.func @parallel_rank() {
  // expected-error@+1 {{must all match}}
  affine.parallel (%i, %j) = (0) to (4) {}
  return
}

// -----

func.func @parallel_empty_group() {
  // expected-error@+1 {{at least one result}}
  affine.parallel (%i) = (max()) to (4) {}
  return
}

// -----

func.func @parallel_step(%n: index) {
  // expected-error@+1 {{steps must be constant integers}}
  affine.parallel (%i) = (0) to (4) step (%n) {}
  return
}

// -----

func.func @parallel_without_reduction(%x: f32) {
  // expected-error@+1 {{a reduction must be specified}}
  affine.parallel (%i) = (0) to (4) -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @parallel_unknown_reduction(%x: f32) {
  // expected-error@+1 {{invalid reduction value}}
  affine.parallel (%i) = (0) to (4) reduce ("mean") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @parallel_reduction_type(%x: f32) {
  // expected-error@+1 {{cannot match reduction}}
  affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @if_symbols() {
  // expected-error@+1 {{symbol operand count and integer set symbol count must match}}
  affine.if affine_set<()[n] : (n >= 0)>() {}
  return
}

// -----

func.func @if_result_without_else(%n: index, %x: f32) {
  // expected-error@+1 {{along control flow edge}}
  affine.if affine_set<(i) : (i >= 0)>(%n) -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @yield_count(%x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error@+1 {{same number of results}}
    affine.yield %x : f32
  }
  return
}

// -----

func.func @yield_type(%x: f32) {
  affine.for %i = 0 to 4 iter_args(%p = %x) -> f32 {
    // expected-error@+1 {{types mismatch between yield op and its parent}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @yield_elsewhere() {
  // expected-error@+1 {{only terminates affine.if/for/parallel}}
  affine.yield
}
