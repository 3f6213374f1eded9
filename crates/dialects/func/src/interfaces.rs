//! How generic passes see functions and calls.

use terrace_ir::prelude::*;

use crate::{Call, CallIndirect, Func};

impl FunctionLike for Func {
    fn argument_types(&self, ir: &Ir) -> List<Type> {
        self.signature(ir).inputs(ir).into()
    }

    fn returned_types(&self, ir: &Ir) -> List<Type> {
        self.signature(ir).results(ir).into()
    }

    fn argument_attrs(&self, ir: &Ir) -> Option<List<DictAttr>> {
        self.arg_attrs(ir)
    }

    fn result_attrs(&self, ir: &Ir) -> Option<List<DictAttr>> {
        self.res_attrs(ir)
    }
}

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
