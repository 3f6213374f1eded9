//! The `mpi` dialect: calls into the Message Passing Interface. Most can give a status as their first result.

mod attrs;
mod ops;
mod types;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::attrs::*;
pub use self::ops::*;
pub use self::types::*;

/// The `mpi` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "mpi",
    ops: ops![
        Init, Finalize, CommWorld, CommRank, CommSize, CommSplit, Transmit, Receive, StartTransmit, StartReceive, Wait,
        AllReduce, Barrier, RetvalCheck, ErrorClass,
    ],
    types: defs![RetvalType, CommType, RequestType, StatusType],
    attrs: defs![ErrorKind],
    ..Dialect::EMPTY
};
register!(DIALECT);
