// RUN: --demo-break
// RUN: -p 'builtin.module(demo.func(demo-break))' --mlir-print-ir-after-failure
// RUN: --demo-break --verify-each=false
// RUN: -p 'builtin.module(any(demo-rename))'

demo.func @a { return }
demo.func @b {
  %0 = constant 1 : i32
  return {doomed}
}
demo.func @c { return }
