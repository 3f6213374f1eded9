//! The `demo` dialect.

use terrace_ir::prelude::*;

static DIALECT: Dialect = Dialect {
    name: "demo",
    ops: ops![Func, Return, Constant, Add, Double, Load, Store, Scope, Yield, Br, CondBr],
    materialize_constant: Some(|rw, value, _| {
        let value = value.cast::<IntegerAttr>(rw)?;
        Some(Constant::build(rw, value.into()).result(rw))
    }),
    ..Dialect::EMPTY
};
register!(DIALECT);

/// A function.
#[op("demo.func", IsolatedFromAbove, Symbol, default_dialect = "demo")]
#[syntax("$sym_name attr-dict-with-keyword $body")]
pub struct Func {
    sym_name: Property<SymbolNameAttr>,
    body: Body<AnyRegion>,
}

/// Leaves a function.
#[op("demo.return", Terminator, Pure)]
#[syntax("($values^)? attr-dict")]
pub struct Return {
    values: Operands<I32>,
}

/// A number.
#[op("demo.constant", Pure, ConstantLike)]
#[syntax("$value attr-dict")]
pub struct Constant {
    value: Property<AnyAttr>,
    result: Output<I32>,
}

/// A sum.
#[op("demo.add", Pure, Commutative, fold = fold_add, canonicalize = [add_to_itself])]
#[syntax("$lhs `,` $rhs attr-dict")]
pub struct Add {
    lhs: Operand<I32>,
    rhs: Operand<I32>,
    result: Output<I32>,
}

fn fold_add(add: Add, rw: &mut Rewriter) -> Option<Folded> {
    let number = |value: Value| value.constant(rw)?.cast::<IntegerAttr>(rw)?.to_i64(rw);
    match (number(add.lhs(rw)), number(add.rhs(rw))?) {
        (_, 0) => Some(add.lhs(rw).into()),
        (lhs, rhs) => Some(Attr::from(IntegerAttr::i32(rw, (lhs? + rhs) as i32)).into()),
    }
}

fn add_to_itself(add: Add, rw: &mut Rewriter) -> Option<()> {
    let input = Some(add.lhs(rw)).filter(|&lhs| lhs == add.rhs(rw))?;
    let double = Double::build(rw, input);
    rw.replace(add, double)
}

/// Twice a number.
#[op("demo.double", Pure)]
#[syntax("$input attr-dict")]
pub struct Double {
    input: Operand<I32>,
    result: Output<I32>,
}

/// Reads memory.
#[op("demo.load")]
#[syntax("$address attr-dict")]
pub struct Load {
    #[reads]
    address: Operand<I32>,
    result: Output<I32>,
}

/// Writes memory.
#[op("demo.store")]
#[syntax("$value `,` $address attr-dict")]
pub struct Store {
    value: Operand<I32>,
    #[writes]
    address: Operand<I32>,
}

/// Runs its body once.
#[op("demo.scope", RecursiveEffects, default_dialect = "demo")]
#[syntax("$body attr-dict")]
pub struct Scope {
    body: Body<AnyRegion>,
    result: Output<I32>,
}

/// Leaves a scope.
#[op("demo.yield", Terminator, Pure)]
#[syntax("$value attr-dict")]
pub struct Yield {
    value: Operand<I32>,
}

/// Jumps.
#[op("demo.br", Terminator, Pure, dyn BranchLike)]
#[syntax("$target (`(` $passed^ `)`)? attr-dict")]
pub struct Br {
    passed: Operands<I32>,
    target: Successor,
}

impl BranchLike for Br {
    fn successor_operands(&self, _: &Ir, _: usize) -> SuccessorOperands {
        Self::PASSED.into()
    }
}

/// Jumps one way or the other.
#[op("demo.cond_br", Terminator, Pure, dyn BranchLike)]
#[syntax("$condition `,` $yes (`(` $to_yes^ `)`)? `,` $no (`(` $to_no^ `)`)? attr-dict")]
pub struct CondBr {
    condition: Operand<I32>,
    to_yes: Operands<I32>,
    to_no: Operands<I32>,
    yes: Successor,
    no: Successor,
}

impl BranchLike for CondBr {
    fn successor_operands(&self, _: &Ir, position: usize) -> SuccessorOperands {
        [Self::TO_YES, Self::TO_NO][position].into()
    }
}
