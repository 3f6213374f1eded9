// RUN: --allow-unregistered-dialect --canonicalize

// In a graph region, an op may use its own results, or those of an op after it.
%true = arith.constant true
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%p = "t.make"() : () -> i1

%own = scf.if %true -> i32 {
  scf.yield %own : i32
} else {
  scf.yield %own : i32
}
%never = scf.for %i = %c0 to %c0 step %c1 iter_args(%x = %never) -> i32 {
  "t.use"(%x) : (i32) -> ()
  scf.yield %x : i32
}
%once = scf.for %i = %c0 to %c1 step %c1 iter_args(%x = %once) -> i32 {
  scf.yield %x : i32
}
%first = scf.if %p -> i32 {
  %0 = "t.step"(%second) : (i32) -> i32
  scf.yield %0 : i32
} else {
  scf.yield %second : i32
}
%second = scf.if %p -> i32 {
  %0 = "t.step"(%first) : (i32) -> i32
  scf.yield %0 : i32
} else {
  scf.yield %first : i32
}
%not = arith.xori %not, %true : i1
scf.if %not {
  "t.use"(%own, %never) : (i32, i32) -> ()
} else {
  "t.use"(%once, %second) : (i32, i32) -> ()
}
