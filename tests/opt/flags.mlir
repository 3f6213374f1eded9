// RUN: -mlir-print-op-generic
// RUN: --mlir-print-op-generic --mlir-print-op-generic=false --verify-roundtrip --verify-each=0
// RUN: --mlir-print-debuginfo --mlir-print-local-scope
// RUN: --no-implicit-module --mlir-elide-elementsattrs-if-larger 2
// RUN: --no-implicit-module --mlir-print-elementsattrs-with-hex-if-larger=1
// RUN: --no-implicit-module --mlir-print-elementsattrs-with-hex-if-larger -1
// RUN: --mlir-print-skip-regions
// RUN: --canonicalise
// RUN: --mlir-print-op-genric
// RUN: --mlir-print-ir-after=cze
// RUN: --threads=0
// RUN: --cse -p 'builtin.module(cse)'
// ROUNDTRIP

demo.func @f attributes {table = dense<[1, 2, 3]> : tensor<3xi8>} {
  return
}
