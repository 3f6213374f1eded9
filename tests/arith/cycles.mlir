// RUN: --allow-unregistered-dialect --canonicalize

// In a module, a value may be used before it is defined. No rewrite may follow such a cycle for ever.
%one = arith.constant 1 : i64
%true = arith.constant true
%outside = arith.addi %first, %one : i64
%first = arith.addi %second, %one : i64
%second = arith.addi %first, %one : i64
%own = arith.subi %own, %own : i64
%low = arith.trunci %wide : i32 to i8
%wide = arith.extui %half : i16 to i32
%half = arith.trunci %wide : i32 to i16
%bits = arith.bitcast %float : f32 to i32
%float = arith.bitcast %bits : i32 to f32
%flipped = arith.xori %flipped, %true : i1
%chosen = arith.select %flipped, %chosen, %one : i64
%negated = arith.negf %negated : f32
%square = arith.mulf %negated, %negated : f32
"other.use"(%outside, %own, %low, %bits, %chosen, %square) : (i64, i64, i8, i32, i64, f32) -> ()
