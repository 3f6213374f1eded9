// RUN: --canonicalize --demo-lower
// ROUNDTRIP

func.func @integers(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %four = demo.add %two, %two : i32
  %same = demo.add %zero, %x : i32
  %sum = demo.add %same, %four : i32
  return %sum : i32
}

func.func @fixed(%x: !demo.fixed<8>) -> !demo.fixed<8> {
  %sum = demo.add %x, %x : !demo.fixed<8>
  return %sum : !demo.fixed<8>
}
