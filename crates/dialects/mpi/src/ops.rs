//! The ops.

use terrace_ir::prelude::*;

use crate::{CommType, ErrorKind, Reduction, RequestType, RetvalType};

op_family! {
    #[op()]
    #[syntax("attr-dict (`:` type($retval)^)?")]
    struct _ { retval: OptionalOutput<RetvalType> }

    /// Starts MPI. It comes before every other call.
    Init("mpi.init");
    /// Shuts MPI down. It comes after every other call.
    Finalize("mpi.finalize");
}

/// The group of all processes.
#[op("mpi.comm_world", Pure)]
#[syntax("attr-dict `:` type(results)")]
pub struct CommWorld {
    #[inferred]
    comm: Output<CommType>,
}

/// The number of this process in a group.
#[op("mpi.comm_rank", Pure, names = ValueNamer::by_field)]
#[syntax("`(` $comm `)` attr-dict `:` type(results)")]
pub struct CommRank {
    comm: Operand<CommType>,
    retval: OptionalOutput<RetvalType>,
    rank: Output<I32>,
}

/// How many processes a group has.
#[op("mpi.comm_size", Pure, names = ValueNamer::by_field)]
#[syntax("`(` $comm `)` attr-dict `:` type(results)")]
pub struct CommSize {
    comm: Operand<CommType>,
    retval: OptionalOutput<RetvalType>,
    size: Output<I32>,
}

/// The group of the processes that pass the same color, numbered in the order of their keys.
#[op("mpi.comm_split", Pure, names = ValueNamer::by_field)]
#[syntax("`(` $comm `,` $color `,` $key `)` attr-dict `:` type(results)")]
pub struct CommSplit {
    comm: Operand<CommType>,
    color: Operand<I32>,
    key: Operand<I32>,
    retval: OptionalOutput<RetvalType>,
    #[inferred]
    newcomm: Output<CommType>,
}

op_family! {
    #[op()]
    #[syntax(
        "`(` $buffer `,` $tag `,` $peer `,` $comm `)` attr-dict `:` type($buffer) `,` type($tag) `,` type($peer)",
        "(`->` type($retval)^)?"
    )]
    struct _ {
        buffer: Operand<AnyMemRef>,
        tag: Operand<I32>,
        peer: Operand<I32>,
        comm: Operand<CommType>,
        retval: OptionalOutput<RetvalType>,
    }

    /// Sends a buffer to a process, and returns once the buffer may be changed.
    Transmit("mpi.send");
    /// Waits for a message from a process, and stores it in a buffer.
    Receive("mpi.recv");
}

op_family! {
    #[op(names = ValueNamer::by_field)]
    #[syntax(
        "`(` $buffer `,` $tag `,` $peer `,` $comm `)` attr-dict `:` type($buffer) `,` type($tag) `,` type($peer) `->`",
        "type(results)"
    )]
    struct _ {
        buffer: Operand<AnyMemRef>,
        tag: Operand<I32>,
        peer: Operand<I32>,
        comm: Operand<CommType>,
        retval: OptionalOutput<RetvalType>,
        #[inferred]
        req: Output<RequestType>,
    }

    /// Starts to send a buffer, and returns at once.
    StartTransmit("mpi.isend");
    /// Starts to receive into a buffer, and returns at once.
    StartReceive("mpi.irecv");
}

/// Returns once a transfer has ended.
#[op("mpi.wait")]
#[syntax("`(` $req `)` attr-dict `:` type($req) (`->` type($retval)^)?")]
pub struct Wait {
    req: Operand<RequestType>,
    retval: OptionalOutput<RetvalType>,
}

/// Combines the buffers of all processes element by element, and gives each the outcome.
#[op("mpi.allreduce")]
#[syntax(
    "`(` $sendbuf `,` $recvbuf `,` $reduction `,` $comm `)` attr-dict `:` type($sendbuf) `,` type($recvbuf) (`->`",
    "type($retval)^)?"
)]
pub struct AllReduce {
    sendbuf: Operand<AnyMemRef>,
    recvbuf: Operand<AnyMemRef>,
    #[name("op")]
    reduction: Property<Reduction>,
    comm: Operand<CommType>,
    retval: OptionalOutput<RetvalType>,
}

/// Returns once every process of a group has got here.
#[op("mpi.barrier")]
#[syntax("`(` $comm `)` attr-dict (`->` type($retval)^)?")]
pub struct Barrier {
    comm: Operand<CommType>,
    retval: OptionalOutput<RetvalType>,
}

/// Whether a code is the given one.
#[op("mpi.retval_check")]
#[syntax("$val `=` $errclass attr-dict `:` type($res)")]
pub struct RetvalCheck {
    val: Operand<RetvalType>,
    errclass: Property<ErrorKind>,
    res: Output<I1>,
}

/// The standard code that covers one of the implementation's own.
#[op("mpi.error_class")]
#[syntax("$val attr-dict `:` type($val)")]
pub struct ErrorClass {
    val: Operand<RetvalType>,
    #[inferred]
    errclass: Output<RetvalType>,
}
