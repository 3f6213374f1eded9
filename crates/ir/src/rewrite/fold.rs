//! Folding: simplifying an op to values or constants that need no further ops.

use super::{InsertPoint, Rewriter};
use crate::traits::{CastLike, Commutative, ConstantLike, Idempotent, Involution};
use crate::{Attr, Dialect, List, Op, Type, Value};

/// What an op folds to. A fold hook may give anything that converts to it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Folded {
    /// The op was changed in place.
    InPlace,
    /// A result is this value.
    Value(Value),
    /// A result is this constant.
    Constant(Attr),
    /// One `Value` or `Constant` for each result.
    Results(Vec<Folded>),
}

impl From<Value> for Folded {
    #[inline]
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<Attr> for Folded {
    #[inline]
    fn from(constant: Attr) -> Self {
        Self::Constant(constant)
    }
}

impl Folded {
    /// The fold of an op whose results are `values`.
    pub fn values(values: impl IntoIterator<Item = Value>) -> Self {
        Self::Results(values.into_iter().map(Self::Value).collect())
    }

    /// What each result folds to; nothing for a fold in place.
    #[inline]
    pub fn results(&self) -> &[Folded] {
        match self {
            Self::InPlace => &[],
            Self::Results(results) => results,
            single => std::slice::from_ref(single),
        }
    }
}

impl Rewriter<'_> {
    /// Asks the op's fold hook, and then its traits, what it folds to. It may change the op in place.
    pub fn try_fold(&mut self, op: Op) -> Option<Folded> {
        let info = op.name(self).info(self.cx);
        if info.has::<ConstantLike>() {
            return op.constant_value(self).map(Folded::Constant);
        }
        let by_hook = info.spec.hooks.fold.and_then(|fold| fold(op, self));
        let folded = match by_hook {
            None | Some(Folded::InPlace) => self.fold_by_traits(op).or(by_hook),
            folded => folded,
        }?;
        // In a graph region, or in unreachable code, a fold can lead back to the op's own result. And operands
        // that must have "the same" type as the result may still differ from it in which sizes they know.
        let suits = |(each, ty): (&Folded, Type)| match each {
            Folded::Value(value) => value.defining_op(self) != Some(op) && value.ty(self) == ty,
            _ => true,
        };
        folded.results().iter().zip(op.result_types(self)).all(suits).then_some(folded)
    }

    fn fold_by_traits(&mut self, op: Op) -> Option<Folded> {
        let info = op.name(self).info(self.cx);
        if info.has::<CastLike>() && op.operand_count(self) > 0 && op.operand_types(self).eq(op.result_types(self)) {
            return Some(Folded::values(op.operands(self)));
        }
        let same_op = |value: Value| value.defining_op(self).filter(|inner| inner.name(self) == op.name(self));
        if info.has::<Involution>()
            && let Some(inner) = same_op(op.operand(self, 0))
        {
            return Some(inner.operand(self, 0).into());
        }
        if info.has::<Idempotent>() {
            let first = op.operand(self, 0);
            let is_redundant =
                if op.operand_count(self) == 1 { same_op(first).is_some() } else { op.operand(self, 1) == first };
            if is_redundant {
                return Some(first.into());
            }
        }
        info.has::<Commutative>().then(|| self.move_constants_last(op)).flatten()
    }

    fn move_constants_last(&mut self, op: Op) -> Option<Folded> {
        let is_constant = |value: &Value| value.constant(self).is_some();
        if op.operands(self).is_sorted_by_key(|operand| is_constant(&operand)) {
            return None;
        }
        let mut operands: List<Value> = op.operands(self).collect();
        operands.sort_by_key(is_constant);
        self.set_operands(op, &operands);
        Some(Folded::InPlace)
    }

    /// Has `dialect` create an op that holds `value` as a constant of type `ty`.
    pub fn materialize_constant(&mut self, dialect: &Dialect, value: Attr, ty: Type) -> Option<Value> {
        dialect.materialize_constant?(self, value, ty)
    }

    /// The values that stand for what `op` folded to, with constants created just before it.
    ///
    /// Gives nothing, and creates nothing, if the op's dialect has no op for one of the constants.
    pub fn materialize_fold(&mut self, op: Op, folded: &Folded) -> Option<List<Value>> {
        let mut created = List::<Value>::new();
        let values = self.at(InsertPoint::Before(op), |rw| {
            rw.focus(op);
            let value_of = |(position, result): (usize, &Folded)| match *result {
                Folded::Value(value) => Some(value),
                Folded::Constant(constant) => {
                    let (dialect, ty) = (op.info(rw).dialect?, op.result(rw, position).ty(rw));
                    rw.materialize_constant(dialect, constant, ty).inspect(|&value| created.push(value))
                }
                Folded::InPlace | Folded::Results(_) => None,
            };
            folded.results().iter().enumerate().map(value_of).collect::<Option<List<Value>>>()
        });
        if values.is_none() {
            let unused: List<Op> = created.iter().filter_map(|value| value.defining_op(self)).collect();
            unused.into_iter().for_each(|constant| _ = self.erase(constant));
        }
        values
    }

    /// Folds an op that has just been built, and gives the values that stand for its results.
    pub fn fold_results(&mut self, op: impl Into<Op>) -> List<Value> {
        let op = op.into();
        let mut folded = Some(Folded::InPlace).filter(|_| !op.has::<ConstantLike>(self));
        while folded == Some(Folded::InPlace) {
            folded = self.try_fold(op);
        }
        match folded.and_then(|folded| self.materialize_fold(op, &folded)) {
            Some(values) => {
                self.replace(op, &*values);
                values
            }
            None => op.results(self).collect(),
        }
    }

    /// Folds an op that has just been built, and gives the value that stands for its only result.
    pub fn fold(&mut self, op: impl Into<Op>) -> Value {
        self.fold_results(op)[0]
    }
}
