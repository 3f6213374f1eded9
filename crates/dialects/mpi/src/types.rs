//! The types.

use terrace_ir::prelude::*;

/// The code that a call returns: success, or an error.
#[type_def("mpi.retval")]
pub struct RetvalType;

/// A group of processes that can reach each other.
#[type_def("mpi.comm")]
pub struct CommType;

/// A transfer that has been started.
#[type_def("mpi.request")]
pub struct RequestType;

/// Where a received message came from, and with what tag.
#[type_def("mpi.status")]
pub struct StatusType;
