//! How passes see expressions, functions and branches.

use terrace_ir::prelude::*;

use crate::{
    Add, AddressOf, Apply, BitwiseAnd, BitwiseLeftShift, BitwiseNot, BitwiseOr, BitwiseRightShift, BitwiseXor, CNumber,
    Call, CallOpaque, Cast, Cmp, Conditional, Constant, Div, Func, If, Load, LogicalAnd, LogicalNot, LogicalOr, Mul,
    PointerType, Rem, Sub, Switch, UnaryMinus, UnaryPlus, VerbatimType,
};

/// An op that may stand in an [`Expression`](crate::Expression).
pub trait CExpression {
    /// Whether it matters how often the op is evaluated.
    fn has_side_effects(&self, ir: &Ir) -> bool;
}

interface!(dyn CExpression for Op);

macro_rules! side_effects {
    ($($($ops:ty),+ => $rule:expr;)*) => {$($(
        impl CExpression for $ops {
            fn has_side_effects(&self, ir: &Ir) -> bool {
                let rule: fn(Self, &Ir) -> bool = $rule;
                rule(*self, ir)
            }
        }
    )+)*};
}

side_effects! {
    Add, Sub, Mul, Div, Rem, BitwiseAnd, BitwiseOr, BitwiseXor, BitwiseLeftShift, BitwiseRightShift, BitwiseNot,
    UnaryMinus, UnaryPlus, LogicalAnd, LogicalOr, LogicalNot, Cmp
        => |op, ir| op.operand_types(ir).any(|ty| may_overload(ty, ir));
    Constant => |op, ir| may_overload(op.result_type(ir), ir);
    Apply => |op, ir| op.operator(ir).bytes(ir) == b"*";
    AddressOf, Cast, Call, Conditional => |_, _| false;
    CallOpaque, Load => |_, _| true;
}

/// Whether operators on `ty` may run the user's code.
fn may_overload(ty: Type, cx: &Context) -> bool {
    ty.is::<VerbatimType>(cx) || !is_of_kind::<Either<CNumber, PointerType>>(ty, cx)
}

terrace_ir::function_like!(Func {
    fn allows_public_declarations(&self) -> bool {
        true
    }
});

impl CallLike for Call {
    fn target(&self, ir: &Ir) -> Callee {
        Callee::Symbol(SymbolRefAttr::flat(ir, self.callee(ir)))
    }

    fn passed_arguments(&self, ir: &Ir) -> List<Value> {
        self.arguments(ir)
    }
}

/// Control enters one region, where an empty one stands for none, and then leaves.
fn one_of_the_regions(op: Op, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
    let enter = |region: Region| if region.is_empty(ir) { RegionPoint::Parent } else { RegionPoint::Region(region) };
    if point == RegionPoint::Parent { op.regions(ir).map(enter).collect() } else { list![RegionPoint::Parent] }
}

impl RegionBranch for If {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        one_of_the_regions(**self, ir, point)
    }

    fn successor_inputs(&self, _: &Ir, _: RegionPoint) -> List<Value> {
        List::new()
    }
}

impl RegionBranch for Switch {
    fn successors(&self, ir: &Ir, point: RegionPoint) -> List<RegionPoint> {
        one_of_the_regions(**self, ir, point)
    }

    fn successor_inputs(&self, _: &Ir, _: RegionPoint) -> List<Value> {
        List::new()
    }
}
