// RUN: --split-input-file --verify-diagnostics --demo-remark --demo-remark=text=again

// expected-remark @below {{here}}
// expected-remark@below {{again}}
demo.func @below { return }

demo.func @above { return }
// expected-remark @above {{here}}
// expected-remark @-2 {{again}}

// expected-remark-re @+1 {{h{{[a-z]+}}e}}
demo.func @same_line { return } // expected-remark {{again}}

// expected-remark @unknown {{here}}
// expected-remark @unknown {{again}}
demo.func @nowhere { return } loc(unknown)

// -----

// expected-note @+1 {{}}
demo.func @twice { return }
// expected-error @+1 {{redefinition}}
demo.func @twice { return }
