// ROUNDTRIP

// A map that only an argument's attribute holds gets no alias.
func.func @arguments(%t: tensor<4xf32> {bufferization.access = "read", bufferization.writable = false,
                                        bufferization.buffer_layout = affine_map<(i) -> (i + 1)>}) {
  return
}

func.func @tensors(%i: index, %a: tensor<4x4xf32>, %v: tensor<4xf32>, %m: memref<4x4xf32>, %dyn: tensor<?xf32>) {
  bufferization.alloc_tensor(%i) size_hint=%i {memory_space = 1} : tensor<?xf32>
  bufferization.alloc_tensor() copy(%dyn) : tensor<?xf32>
  bufferization.dealloc_tensor %a : tensor<4x4xf32>
  bufferization.materialize_in_destination %v in %dyn : (tensor<4xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %a in restrict writable %m : (tensor<4x4xf32>, memref<4x4xf32>) -> ()
  return
}

func.func @buffers(%c: i1, %a: tensor<4x4xf32>, %m: memref<4x4xf32>, %u: memref<*xf32>, %dm: memref<?xf32>) {
  bufferization.to_tensor %m restrict writable : memref<4x4xf32> to tensor<4x4xf32>
  bufferization.to_buffer %a read_only : tensor<4x4xf32> to memref<4x4xf32>
  bufferization.clone %u {bufferization.manual_deallocation} : memref<*xf32> to memref<*xf32>
  bufferization.dealloc (%m, %u : memref<4x4xf32>, memref<*xf32>) if (%c, %c) retain (%dm : memref<?xf32>)
  bufferization.dealloc retain (%m, %u : memref<4x4xf32>, memref<*xf32>)
  bufferization.dealloc
  return
}
