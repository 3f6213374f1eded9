// RUN: --split-input-file --verify-diagnostics

// expected-error@+1 {{must have an initial value}}
ml_program.global private @g : i32

// -----

ml_program.global private @fixed(1 : i32) : i32
ml_program.global private mutable @state : i32
ml_program.func @f(%x: i32) {
  // expected-error@+1 {{undefined global: @none}}
  ml_program.global_load @none : i32
  ml_program.return
}

// -----

ml_program.global private @fixed(1 : i32) : i32
ml_program.global private mutable @state : i32
ml_program.func @f(%x: i32) {
  // expected-error@+1 {{typed 'i32' as 'f32'}}
  ml_program.global_load @state : f32
  ml_program.return
}

// -----

ml_program.global private @fixed(1 : i32) : i32
ml_program.global private mutable @state : i32
ml_program.func @f(%x: i32) {
  // expected-error@+1 {{from mutable global}}
  ml_program.global_load_const @state : i32
  ml_program.return
}

// -----

ml_program.global private @fixed(1 : i32) : i32
ml_program.global private mutable @state : i32
ml_program.func @f(%x: i32) {
  // expected-error@+1 {{immutable global}}
  ml_program.global_store @fixed = %x : i32
  ml_program.return
}

// -----

ml_program.subgraph @f() -> i32 {
  // expected-error@+1 {{has 0 operands}}
  ml_program.output
}
