//! Merges the scalar constants of two integer ops in a row.

use terrace_ir::prelude::*;

use crate::elementwise::Scalar;
use crate::{AddI, Constant, MulI, Overflow, SubI};

/// How an op combines a value `x` with a constant `c`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `x + c`
    Plus,
    /// `x - c`
    Minus,
    /// `c - x`
    From,
}

/// An op of one of these forms.
struct Offset {
    form: Form,
    value: Value,
    constant: ApInt,
    flags: Overflow,
}

#[inline]
fn scalar(value: Value, ir: &Ir) -> Option<ApInt> {
    ApInt::from_attr(value.constant(ir)?, ir)
}

impl Offset {
    fn of_sum(op: AddI, ir: &Ir) -> Option<Self> {
        let constant = scalar(op.rhs(ir), ir)?;
        Some(Self { form: Form::Plus, value: op.lhs(ir), constant, flags: op.overflow(ir) })
    }

    fn of_difference(op: SubI, ir: &Ir) -> Option<Self> {
        let (form, value, constant) = match scalar(op.rhs(ir), ir) {
            Some(constant) => (Form::Minus, op.lhs(ir), constant),
            None => (Form::From, op.rhs(ir), scalar(op.lhs(ir), ir)?),
        };
        Some(Self { form, value, constant, flags: op.overflow(ir) })
    }

    fn of(value: Value, ir: &Ir) -> Option<Self> {
        match value.producer(ir) {
            Some(sum) => Self::of_sum(sum, ir),
            None => Self::of_difference(value.producer(ir)?, ir),
        }
    }

    /// The one op that does what this one and the op that gives its value do.
    fn merged(self, ir: &Ir) -> Option<Self> {
        let inner = Self::of(self.value, ir)?;
        let (a, b) = (&inner.constant, &self.constant);
        // The constant and the form; and whether the two ops can be free of unsigned wrap even if that constant wraps.
        let (form, constant, may_cancel) = match (inner.form, self.form) {
            (Form::Plus, Form::Plus) => (Form::Plus, Wrapped::sum(a, b), false),
            (Form::Plus, Form::Minus) => (Form::Plus, Wrapped::difference(a, b), true),
            (Form::Plus, Form::From) => (Form::From, Wrapped::difference(b, a), false),
            (Form::Minus, Form::Plus) | (Form::From, Form::From) => (Form::Plus, Wrapped::difference(b, a), true),
            (Form::Minus, Form::Minus) => (Form::Minus, Wrapped::sum(a, b), false),
            (Form::Minus, Form::From) | (Form::From, Form::Plus) => (Form::From, Wrapped::sum(a, b), true),
            (Form::From, Form::Minus) => (Form::From, Wrapped::difference(a, b), false),
        };
        let flags = match (inner.form, self.form) {
            // MLIR's canonical form of `(x + a) - b` has no flags.
            (Form::Plus, Form::Minus) => Overflow::NONE,
            _ => constant.keep(inner.flags & self.flags, may_cancel),
        };
        Some(Self { form, value: inner.value, constant: constant.value, flags })
    }

    fn replace(self, op: Op, rw: &mut Rewriter) -> Option<()> {
        let constant = Constant::from_attr(rw, IntegerAttr::get(rw, self.value.ty(rw), self.constant));
        let merged = match self.form {
            Form::Plus => *AddI::build(rw, self.value, constant).set_overflow(rw, self.flags),
            Form::Minus => *SubI::build(rw, self.value, constant).set_overflow(rw, self.flags),
            Form::From => *SubI::build(rw, constant, self.value).set_overflow(rw, self.flags),
        };
        rw.replace(op, merged)
    }
}

/// A constant made from two, and how it wrapped.
struct Wrapped {
    value: ApInt,
    as_signed: bool,
    as_unsigned: bool,
}

impl Wrapped {
    fn new((value, as_signed): (ApInt, bool), (_, as_unsigned): (ApInt, bool)) -> Self {
        Self { value, as_signed, as_unsigned }
    }

    fn sum(a: &ApInt, b: &ApInt) -> Self {
        Self::new(a.overflowing_sadd(b), a.overflowing_uadd(b))
    }

    fn difference(a: &ApInt, b: &ApInt) -> Self {
        Self::new(a.overflowing_ssub(b), a.overflowing_usub(b))
    }

    fn product(a: &ApInt, b: &ApInt) -> Self {
        Self::new(a.overflowing_smul(b), a.overflowing_umul(b))
    }

    /// Those of `flags` that still hold for an op with this constant. Where they would not, it would give poison.
    fn keep(&self, flags: Overflow, may_cancel: bool) -> Overflow {
        let flags = if self.as_signed { flags.without(Overflow::NSW) } else { flags };
        if self.as_unsigned && may_cancel { flags.without(Overflow::NUW) } else { flags }
    }
}

/// (x + a) + b  =>  x + (a + b), and likewise after a difference
pub(crate) fn merge_into_sum(op: AddI, rw: &mut Rewriter) -> Option<()> {
    Offset::of_sum(op, rw)?.merged(rw)?.replace(*op, rw)
}

/// (x - a) - b  =>  x - (a + b), and likewise with either constant first, or after a sum
pub(crate) fn merge_into_difference(op: SubI, rw: &mut Rewriter) -> Option<()> {
    Offset::of_difference(op, rw)?.merged(rw)?.replace(*op, rw)
}

/// (x * a) * b  =>  x * (a * b)
pub(crate) fn merge_into_product(op: MulI, rw: &mut Rewriter) -> Option<()> {
    let outer_factor = scalar(op.rhs(rw), rw)?;
    let inner = op.lhs(rw).producer::<MulI>(rw)?;
    let factor = Wrapped::product(&scalar(inner.rhs(rw), rw)?, &outer_factor);
    let flags = factor.keep(inner.overflow(rw) & op.overflow(rw), false);
    let factor = Constant::from_attr(rw, IntegerAttr::get(rw, op.result_type(rw), factor.value));
    let product = MulI::build(rw, inner.lhs(rw), factor).set_overflow(rw, flags);
    rw.replace(op, product)
}
