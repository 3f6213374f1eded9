// RUN: --split-input-file --verify-diagnostics

// expected-error@+1 {{before singleton}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : singleton) }>>)

// -----

// expected-error@+1 {{leading levels}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : batch) }>>)

// -----

// expected-error@+1 {{unknown level format}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : packed) }>>)

// -----

// expected-error@+1 {{doesn't support}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense(nonunique), j : dense) }>>)

// -----

// expected-error@+1 {{failed to infer}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i + j : dense, j : dense) }>>)

// -----

// expected-error@+1 {{1xm block}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j floordiv 2 : dense, j mod 2 : structured[2, 4]) }>>)

// -----

// expected-error@+1 {{an inverse}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = {a, b} (i = b, j = a) -> (a = i : dense, b = j : dense) }>>)

// -----

// expected-error@+1 {{dimension-rank mismatch}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i) -> (i : dense) }>>)

// -----

// expected-error@+1 {{bitwidth: 7}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : dense), crdWidth = 7 }>>)

// -----

// expected-error@+1 {{must be zero}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : dense), implicitVal = 1.0 : f32 }>>)

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<4x4xf32, #csr>) {
  // expected-error@+1 {{out of bounds}}
  sparse_tensor.positions %a0 {level = 2 : index} : tensor<4x4xf32, #csr> to memref<?xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<4x4xf32, #csr>) {
  // expected-error@+1 {{are incompatible}}
  sparse_tensor.values %a0 : tensor<4x4xf32, #csr> to memref<?xf64>
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<4x4xf32, #csr>) {
  // expected-error@+1 {{COO region}}
  sparse_tensor.coordinates_buffer %a0 : tensor<4x4xf32, #csr> to memref<?xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<?x4xf32>) {
  // expected-error@+1 {{dimension 0}}
  sparse_tensor.convert %a0 : tensor<?x4xf32> to tensor<4x4xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton), posWidth = 32 }>
func.func @f(%a0: tensor<4x4xf32, #csr>) {
  // expected-error@+1 {{Level type mismatch}}
  sparse_tensor.reinterpret_map %a0 : tensor<4x4xf32, #csr> to tensor<4x4xf32, #coo>
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<5xindex>, %a1: tensor<3xf32>) {
  // expected-error@+1 {{number of fields}}
  sparse_tensor.assemble (%a0), %a1 : (tensor<5xindex>), tensor<3xf32> to tensor<4x4xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<4x4xf32, #csr>, %a1: tensor<4x4xf32, #csr>) {
  // expected-error@+1 {{must have the shape}}
  sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x4xf32, #csr>, tensor<4x4xf32, #csr> to tensor<4x4xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<4x4xf32, #csr>) {
  // expected-error@+1 {{COO sparse tensors only}}
  sparse_tensor.reorder_coo quick_sort %a0 : tensor<4x4xf32, #csr> to tensor<4x4xf32, #csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: index) {
  // expected-error@+1 {{rank mismatch}}
  sparse_tensor.crd_translate dim_to_lvl [%a0] as #csr : index
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: !sparse_tensor.storage_specifier<#csr>) {
  // expected-error@+1 {{missing level}}
  sparse_tensor.storage_specifier.get %a0 lvl_sz : !sparse_tensor.storage_specifier<#csr>
  return
}

// -----

func.func @f(%a0: memref<5xindex>) {
  %n = arith.constant 3 : index
  // expected-error@+1 {{needs 6 elements}}
  sparse_tensor.sort heap_sort %n, %a0 {perm_map = affine_map<(i, j) -> (j, i)>} : memref<5xindex>
  return
}

// -----

func.func @f(%a0: f32) {
  // expected-error@+1 {{yield type mismatch}}
  sparse_tensor.select %a0 : f32 {
  ^bb0(%x: f32):
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

func.func @f(%a0: f32) {
  // expected-error@+1 {{absent region cannot yield}}
  sparse_tensor.unary %a0 : f32 to f32 present = {} absent = {
    sparse_tensor.yield %a0 : f32
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<4x4xf32, #csr>) {
  // expected-error@+1 {{exactly 3 arguments}}
  sparse_tensor.foreach in %a0 : tensor<4x4xf32, #csr> do {
  ^bb0(%i: index, %v: f32):
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
func.func @f(%a0: tensor<4x4xf32, #csr>) {
  // expected-error@+1 {{parent iterator}}
  sparse_tensor.extract_iteration_space %a0 lvls = 1 : tensor<4x4xf32, #csr> -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}

// -----

#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton), posWidth = 32 }>
func.func @f(%a0: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>) {
  // expected-error@+1 {{duplicated cases}}
  sparse_tensor.coiterate (%a0) : (!sparse_tensor.iter_space<#coo, lvls = 0 to 2>) case %x {
  } case %y {
  }
  return
}
