// ROUNDTRIP

smt.solver() : () -> () {
  smt.set_logic "ALL"
  %f = smt.declare_fun "f" : !smt.func<(!smt.int, !smt.bool) !smt.sort<"list"[!smt.int]>>
  %bits = smt.bv.constant #smt.bv<200> : !smt.bv<8>
  %twice = smt.bv.repeat 2 times %bits : !smt.bv<8>
  %joined = smt.bv.concat %twice, %bits : !smt.bv<16>, !smt.bv<8>
  %part = smt.bv.extract %joined from 20 : (!smt.bv<24>) -> !smt.bv<4>
  %n = smt.bv2int %part signed : !smt.bv<4>
  %huge = smt.int.constant 100000000000000000000000
  %low = smt.int.constant -8
  %yes = smt.constant true
  %list = smt.apply_func %f(%n, %yes) : !smt.func<(!smt.int, !smt.bool) !smt.sort<"list"[!smt.int]>>
  %all = smt.array.broadcast %yes : !smt.array<[!smt.int -> !smt.bool]>
  %differ = smt.distinct %n, %huge, %low : !smt.int
  %set = smt.array.store %all[%n], %differ : !smt.array<[!smt.int -> !smt.bool]>
  %claim = smt.forall ["i"] weight 2 {
  ^bb0(%i: !smt.int):
    %at = smt.array.select %set[%i] : !smt.array<[!smt.int -> !smt.bool]>
    %same = smt.eq %at, %yes : !smt.bool
    smt.yield %same : !smt.bool
  } patterns {
  ^bb0(%i: !smt.int):
    smt.yield %i : !smt.int
  }
  smt.assert %claim
  smt.check sat {} unknown {} unsat {}
}
