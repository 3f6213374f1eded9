// ROUNDTRIP: --allow-unregistered-dialect
// The files v0.mlirbc to v6.mlirbc were written from this one. None of them may change.

module @frozen {
  func.func @flow(%n: index loc(unknown), %c: i1, %m: memref<?x4xf32, strided<[4, 1], offset: ?>, 3>) -> index {
    %zero = arith.constant 0 : index loc("name"("a.c":1:2 to 3:4))
    %buffer = memref.alloc(%n) {alignment = 64} : memref<?xf32> loc(callsite("a.c":5:6 at "b.c":7:8))
    %sum = scf.for %i = %zero to %n step %n iter_args(%partial = %zero) -> index {
      %next = affine.linearize_index disjoint [%partial, %i] by (8, %n) : index loc(fused<"why">["a.c":1:1, "b"])
      scf.yield %next : index
    }
    cf.cond_br %c, ^define, ^exit(%sum : index)
  ^use:
    cf.br ^exit(%late : index) loc(fused["a.c":9:1 to :5, "b.c":300:200])
  ^define:
    %late = arith.addi %sum, %sum overflow<nsw> : index
    cf.br ^use
  ^exit(%result: index):
    return %result : index
  }
  func.func private @types(si7, ui300, bf16, f16, f80, f128, f8E5M2, none, complex<f64>, tuple<i1, tuple<>>,
    vector<2x[4]xi8>, vector<f32>, tensor<?x2xi64, "encoding">, tensor<*xf32>, memref<*xi8>, memref<*xi8, 2>, !x.type<1>)
  "x.graph"() ({
    %cycle:2 = "x.node"(%cycle#1, %cycle#0) : (i1, i1) -> (i1, i1)
  }, {}) : () -> ()
  "x.attrs"() {
    numbers = [true, -3 : i8, -1 : i32, -9223372036854775808, -2 : i128, 0 : i128, 1.5 : f80, -0.0 : f32, 1.0 : f8E5M2],
    names = ["a\00b", "typed" : i32, @a, @a::@b::@c, unit, i32, {}, loc("c.c":1:2), #x.attr<"y"> : i8],
    maps = [affine_map<(d0)[s0] -> (d0 + s0)>, affine_set<(d0) : (d0 >= 0)>],
    arrays = [array<i1: true, false>, array<f64: 1.0>, array<i16>],
    dense = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : vector<9xi1>, dense<(1.0, 2.0)> : tensor<complex<f32>>,
             dense<> : tensor<0xi32>, dense<["a", "b"]> : tensor<2x!x.s>, dense<"a"> : tensor<9x!x.s>],
    sparse = sparse<[[1, 0]], [7]> : tensor<2x2xi32>,
    same = [distinct[0]<1>, distinct[1]<1>, distinct[0]<1>],
    resources = [dense_resource<weights> : tensor<2xi16>, dense_resource<absent> : tensor<2xi16>]
  } : () -> ()
}

{-#
  dialect_resources: { builtin: { weights: "0x1000000001000200" } },
  external_resources: { tool: { on: true, text: "abc", blob: "0x04000000AB" } }
#-}
