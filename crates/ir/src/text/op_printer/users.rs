//! The comments that say what uses each value.

use rustc_hash::FxHashSet;

use super::OpPrinter;
use super::names::write_numbered;
use crate::{Op, PrintLists, Value};

impl OpPrinter<'_> {
    pub(super) fn op_users_comment(&mut self, op: Op) {
        let ir = self.ir;
        match op.result_count(ir) {
            0 if op.operand_count(ir) == 0 => {}
            0 => self.str(" // id: ").user(op),
            _ if !op.is_used(ir) => _ = self.str(" // unused"),
            count => {
                let users = distinct(op.uses(ir).map(|each| each.user));
                let is_one = matches!(*users, [only] if only.result_count(ir) <= 1);
                let (open, close) = if count > 1 { ("(", ")") } else { ("", "") };
                self.str(if is_one { " // user: " } else { " // users: " });
                self.separated(op.results(ir), |p, result| _ = p.str(open).users(result).str(close));
            }
        }
    }

    pub(super) fn argument_users_comment(&mut self, argument: Value) {
        let verb = if argument.is_used(self.ir) { " is used by " } else { " is " };
        self.write_indent().str("// ").value(argument).str(verb).users(argument).str("\n");
    }

    fn users(&mut self, value: Value) -> &mut Self {
        let users = distinct(value.users(self.ir));
        if users.is_empty() { self.str("unused") } else { self.separated(users, Self::user) }
    }

    fn user(&mut self, op: Op) {
        match self.names.op_number(op) {
            Some(number) => write_numbered(b"%", number, &mut self.text.out),
            None => _ = self.values(op.results(self.ir)),
        }
    }
}

fn distinct(ops: impl Iterator<Item = Op>) -> Vec<Op> {
    let mut seen = FxHashSet::default();
    ops.filter(|op| seen.insert(*op)).collect()
}
