//! How generic passes see functions and calls.

use terrace_ir::prelude::*;

use crate::{Call, CallIndirect, Func};

terrace_ir::function_like!(Func);

impl CallLike for Call {
    fn target(&self, ir: &Ir) -> Callee {
        Callee::Symbol(SymbolRefAttr::flat(ir, self.callee(ir)))
    }

    fn passed_arguments(&self, ir: &Ir) -> List<Value> {
        self.arguments(ir)
    }
}

impl CallLike for CallIndirect {
    fn target(&self, ir: &Ir) -> Callee {
        Callee::Value(self.callee(ir))
    }

    fn passed_arguments(&self, ir: &Ir) -> List<Value> {
        self.callee_operands(ir)
    }
}
