//! A dialect with the name of one that the host has.

use terrace_ir::prelude::*;

static DIALECT: Dialect = Dialect { name: "arith", ..Dialect::EMPTY };
register!(DIALECT);
