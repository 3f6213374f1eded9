// RUN: --dump-pass-pipeline --cse '--demo-remark=text="a b" fail-on=x,{y z}' --demo-clean=rounds=2
// RUN: -p 'builtin.module( builtin.module(any(demo-remark{text={in, there}})) , cse )'
// RUN: -p 'builtin.module(demo.fun(cse))'
// RUN: -p 'builtin.module(deno.func(cse))' --allow-unregistered-dialect
// RUN: -p 'builtin.module(demo.scope(cse))'
// RUN: -p 'builtin.module(demo-remark)'
// RUN: -p 'builtin.module(demo-rename)'
// RUN: -p 'demo.func(cse)'
// RUN: -p cse
// RUN: -p 'builtin.module(cse,)'
// RUN: -p 'builtin.module(cse'
// RUN: -p 'builtin.module(cse))'
// RUN: -p 'builtin.module(canonicalize{top-down)'
// RUN: -p 'builtin.module(canonicalise)'
// RUN: --canonicalize=topdown
// RUN: --canonicalize=max-iterations=many
// RUN: --canonicalize=region-simplify

demo.func @outer { return }
module {
  demo.func @inner { return }
}
