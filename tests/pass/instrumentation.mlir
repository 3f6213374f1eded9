// RUN: --demo-clean --mlir-print-ir-before=cse --mlir-print-ir-after-all --mlir-print-ir-after-change
// RUN: -p 'builtin.module(any(cse))' --mlir-print-ir-after=cse --mlir-print-ir-after-change --mlir-print-ir-module-scope
// RUN: --cse --mlir-print-ir-before-all
// RUN: --cse --demo-clean --mlir-pass-statistics
// RUN: --cse --demo-clean --mlir-pass-statistics --mlir-pass-statistics-display=list

demo.func @changes {
^entry(%x: i32):
  %0 = double %x
  %1 = double %x
  return %0, %1
}
demo.func @stays { return }
