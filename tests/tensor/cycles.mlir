// RUN: --allow-unregistered-dialect --canonicalize

// In a module, a value may be used before it is defined. No op may be replaced by its own result.
%n = "other.make"() : () -> index
%flat = tensor.collapse_shape %rows [[0, 1]] : tensor<0x?xf32> into tensor<?xf32>
%rows = tensor.expand_shape %flat [[0, 1]] output_shape [0, %n] : tensor<?xf32> into tensor<0x?xf32>
"other.use"(%rows) : (tensor<0x?xf32>) -> ()
