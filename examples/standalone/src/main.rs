//! Parses, builds, rewrites and prints, with nothing but the core and one dialect.

use terrace_arith::{AddI, Constant, MulI};
use terrace_ir::prelude::*;

/// x + x  =>  x * 2
fn double_by_multiplying(op: AddI, rw: &mut Rewriter) -> Option<()> {
    let x = Some(op.lhs(rw)).filter(|&lhs| lhs == op.rhs(rw))?;
    let two = Constant::int(rw, 2, x.ty(rw));
    let product = MulI::build(rw, x, two);
    rw.replace(op, product)
}

fn main() -> Result<()> {
    let mut ir = Ir::default();
    let module = ir.parse("%x = arith.constant 21 : i32")?;
    let body = module.body(&ir);
    let x = body.ops(&ir).find_map(|op| op.cast::<Constant>(&ir)).expect("the text has a constant");

    let rw = &mut Rewriter::new(&mut ir);
    rw.set_insert_point(InsertPoint::End(body));
    let sum = AddI::build(rw, x, x);
    Pattern::new(double_by_multiplying).apply(*sum, rw);

    module.verify(rw)?;
    print!("{}", module.to_text(rw, &PrintOptions::default()));
    Ok(())
}
