// RUN: --split-input-file --verify-diagnostics

func.func @floats(%x: f32) {
  // expected-error @+1 {{operand #0 must be signless integer or fixed-point number}}
  %sum = demo.add %x, %x : f32
  return
}

// -----

// expected-error @+1 {{32 fraction bits leave no room for a sign}}
func.func private @too_fine(!demo.fixed<32>)
