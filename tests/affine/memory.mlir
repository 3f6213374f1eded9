// RUN: --canonicalize

memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @ones : memref<4xi32> = dense<1>
memref.global "private" @variable : memref<4xi32> = dense<1>

func.func @globals(%i: index) -> (i32, i32, i32, i32, i32) {
  %table = memref.get_global @table : memref<2x2xi32>
  %ones = memref.get_global @ones : memref<4xi32>
  %variable = memref.get_global @variable : memref<4xi32>
  %three = affine.load %table[1, 0] : memref<2x2xi32>
  %one = affine.load %ones[%i] : memref<4xi32>
  %unknown = affine.load %table[1, %i] : memref<2x2xi32>
  %outside = affine.load %table[0, 2] : memref<2x2xi32>
  %mutable = affine.load %variable[0] : memref<4xi32>
  return %three, %one, %unknown, %outside, %mutable : i32, i32, i32, i32, i32
}

func.func @casts(%m: memref<4xf32>, %buffers: memref<1xmemref<?xf32>>, %n: index) {
  %cast = memref.cast %m : memref<4xf32> to memref<?xf32>
  %0 = affine.load %cast[0] : memref<?xf32>
  affine.store %0, %cast[1] : memref<?xf32>
  affine.store %cast, %buffers[0] : memref<1xmemref<?xf32>>
  affine.prefetch %cast[2], read, locality<0>, data : memref<?xf32>
  affine.dma_start %cast[0], %cast[2], %cast[3], %n : memref<?xf32>, memref<?xf32>, memref<?xf32>
  affine.dma_wait %cast[3], %n : memref<?xf32>
  return
}
