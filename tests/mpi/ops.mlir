// RUN:
// ROUNDTRIP

func.func @ring(%buffer: memref<4xf32>, %tag: i32) {
  mpi.init
  %world = mpi.comm_world : !mpi.comm
  %code, %rank = mpi.comm_rank(%world) : !mpi.retval, i32
  %ok = mpi.retval_check %code = <MPI_SUCCESS> : i1
  %request = mpi.isend(%buffer, %tag, %rank, %world) : memref<4xf32>, i32, i32 -> !mpi.request
  %received = mpi.recv(%buffer, %tag, %rank, %world) : memref<4xf32>, i32, i32 -> !mpi.retval
  mpi.wait(%request) : !mpi.request
  mpi.allreduce(%buffer, %buffer, MPI_MAX, %world) : memref<4xf32>, memref<4xf32>
  mpi.finalize
  return
}
