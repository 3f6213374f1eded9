// RUN: --split-input-file --output-split-marker=NEXT --mlir-print-debuginfo --mlir-print-local-scope

demo.func @first {
  return
}

// -----

demo.func @second {
  retrun
}

// ---- is one dash short

// -----

demo.func @first {
  return
}
