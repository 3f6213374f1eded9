// Sums a buffer, with some needless work for the optimiser to find.
func.func @sum(%buffer: memref<64xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %size = memref.dim %buffer, %c0 : memref<64xf32>
  %total = scf.for %i = %c0 to %size step %c1 iter_args(%partial = %zero) -> f32 {
    %same = arith.muli %i, %c1 : index
    %first = memref.load %buffer[%i] : memref<64xf32>
    %again = memref.load %buffer[%same] : memref<64xf32>
    %larger = arith.maximumf %first, %again : f32
    %next = arith.addf %partial, %larger : f32
    scf.yield %next : f32
  }
  return %total : f32
}
