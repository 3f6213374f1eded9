// RUN:
// ROUNDTRIP

#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton), posWidth = 32 }>
#blocks = #sparse_tensor.encoding<{ map = {a, b, c} (i = a, j = b * 4 + c) -> (a = i : dense, b = j floordiv 4 : dense, c = j mod 4 : structured[2, 4]) }>
#slice = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, ?, 2)>, j) -> (i : batch, j : loose_compressed(nonordered)) }>
#ell = #sparse_tensor.encoding<{ map = [n] (i) -> (i * n : dense), explicitVal = 1 : i8, implicitVal = 0 : i8 }>

func.func private @types(tensor<4x8xf32, #blocks>, tensor<4x8xf32, #slice>, tensor<4xi8, #ell>, !sparse_tensor.storage_specifier<#coo>)

func.func @ops(%t: tensor<4x4xf32, #coo>, %zero: f32) {
  %positions = sparse_tensor.positions %t {level = 0 : index} : tensor<4x4xf32, #coo> to memref<?xi32>
  %columns = sparse_tensor.coordinates %t {level = 1 : index} : tensor<4x4xf32, #coo> to memref<?xindex, strided<[?], offset: ?>>
  %space = sparse_tensor.extract_iteration_space %t lvls = 0 to 2 : tensor<4x4xf32, #coo> -> !sparse_tensor.iter_space<#coo, lvls = 0 to 2>
  %last = sparse_tensor.iterate %it in %space at(_, %j) iter_args(%x = %zero) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    %v = sparse_tensor.extract_value %t at %it : tensor<4x4xf32, #coo>, !sparse_tensor.iterator<#coo, lvls = 0 to 2>
    sparse_tensor.yield %v : f32
  }
  %kept = sparse_tensor.coiterate (%space, %space) at(%i) iter_args(%x = %zero) : (!sparse_tensor.iter_space<#coo, lvls = 0 to 2>, !sparse_tensor.iter_space<#coo, lvls = 0 to 2>) -> f32
  case %a, _ {
    sparse_tensor.yield %x : f32
  }
  case %a, %b {
    sparse_tensor.yield %last : f32
  }
  %either = sparse_tensor.binary %last, %kept : f32, f32 to f32 overlap = {} left = identity right = {
  ^bb0(%y: f32):
    sparse_tensor.yield %y : f32
  }
  return
}
