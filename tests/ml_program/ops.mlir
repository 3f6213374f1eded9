// RUN:
// ROUNDTRIP

ml_program.global private @fixed(1 : i32) : i32
ml_program.global private mutable @state : i32
ml_program.global public @weights(#ml_program.extern : tensor<2xf32>) : tensor<2xf32>

ml_program.func @step() -> i32 {
  %x = ml_program.global_load_const @fixed : i32
  ml_program.global_store @state = %x : i32
  %y = ml_program.global_load @state : i32
  ml_program.return %y : i32
}

ml_program.subgraph @graph() -> i32 {
  %stored = ml_program.global_store_graph @state = %x ordering(%loaded, %start -> !ml_program.token) : i32
  %x, %loaded = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : i32
  %start = ml_program.token
  ml_program.output %x : i32
}
