// RUN: --split-input-file --verify-diagnostics

func.func @f(%a0: !mpi.comm) {
  // expected-error@+1 {{must be 32-bit signless integer}}
  mpi.comm_size(%a0) : i64
  return
}
