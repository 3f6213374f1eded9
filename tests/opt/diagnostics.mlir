// RUN: --demo-remark=fail-on=b
// RUN: --demo-remark=fail-on=b --mlir-diagnostic-verbosity-level=errors --mlir-disable-diagnostic-notes
// RUN: --demo-remark=fail-on=a --mlir-diagnostic-verbosity-level=warnings --mlir-print-op-on-diagnostic

	demo.func @a { return }
demo.func @b { return } loc(callsite("inner.py":1:2 at callsite("middle.py":3:4 at "outer.py":5:6)))
demo.func @c { return } loc("only a name")
