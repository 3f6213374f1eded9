// RUN: --allow-unregistered-dialect --canonicalize

// In a module, a value may be used before it is defined. No op may be replaced by its own result.
%whole = memref.subview %whole[0, 0] [3, 5] [1, 1] : memref<3x5xf32> to memref<3x5xf32>
"other.use"(%whole) : (memref<3x5xf32>) -> ()
