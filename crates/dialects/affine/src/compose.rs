//! Composition: taking into a map the computations that give its operands.

use terrace_ir::prelude::*;

use crate::applied::{Inputs, is_well_formed, substituted};
use crate::{AppliedMap, Apply, DelinearizeIndex, MapApplication, Role};

/// How many operands are replaced before repeated ones are merged. Without that, a value that two paths lead to is
/// expanded once for each, and the number of paths can double with every op.
const STEPS_IN_A_ROUND: usize = 32;

/// How many rounds one composition takes at most. It bounds the work for a long chain.
const ROUNDS: usize = 32;

/// How many operators a result may grow to. Each op of a long chain copies all that it takes in, so this is far below
/// [the limit](AffineExpr::is_within_limits) for a single expression.
const COMPOSED_SIZE: usize = 256;

impl AppliedMap {
    /// Takes in the `affine.apply` ops that give the operands, as far as the results stay of a moderate size. Then
    /// [canonicalizes](Self::canonicalize) and simplifies.
    pub fn compose(&mut self, ir: &Ir) {
        for _ in 0..ROUNDS {
            if self.compose_round(ir) {
                break;
            }
        }
    }

    /// One round of [`compose`](Self::compose). Gives whether nothing is left to take in.
    pub(crate) fn compose_round(&mut self, ir: &Ir) -> bool {
        let mut is_done = true;
        if self.operands.iter().any(|&operand| may_compose(operand, ir)) {
            let inputs = [self.dims(), self.symbols()].map(|values| values.iter().copied().map(Some).collect());
            let mut composition = Composition { ir, results: self.map.results().into(), inputs };
            let mut next = [0, 0];
            is_done = (0..STEPS_IN_A_ROUND + self.operands.len()).any(|_| composition.step(&mut next).is_none());
            *self = composition.finish();
        }
        self.canonicalize(ir);
        self.map = self.map.simplified();
        is_done
    }
}

fn may_compose(operand: Value, ir: &Ir) -> bool {
    operand.defining_op(ir).is_some_and(|op| op.is::<Apply>(ir) || op.is::<DelinearizeIndex>(ir))
}

/// A map whose inputs keep their positions while operands are replaced.
struct Composition<'a> {
    ir: &'a Ir,
    results: List<AffineExpr>,
    /// The dimensions and the symbols, with `None` for those that are no longer used.
    inputs: [List<Option<Value>>; 2],
}

impl Composition<'_> {
    /// Replaces the first operand that can be, of the dimensions and symbols from the positions `next` on.
    fn step(&mut self, next: &mut [usize; 2]) -> Option<()> {
        for role in [Role::Dim, Role::Symbol] {
            while let Some(&operand) = self.inputs[role as usize].get(next[role as usize]) {
                let position = next[role as usize];
                next[role as usize] += 1;
                if operand.and_then(|operand| self.take_apply(role, position, operand)).is_some() {
                    return Some(());
                }
            }
        }
        let operands: List<Value> = self.inputs.iter().flatten().flatten().copied().collect();
        operands.into_iter().find_map(|operand| self.undo_delinearize(operand))
    }

    fn take_apply(&mut self, role: Role, position: usize, operand: Value) -> Option<()> {
        let is_moderate = |expr: &AffineExpr| expr.size() <= COMPOSED_SIZE;
        let mut inner = Some(operand.producer::<Apply>(self.ir)?.applied(self.ir))
            .filter(|it| is_moderate(&it.map.results()[0]))?;
        inner.canonicalize(self.ir);
        let [dim_count, symbol_count] = self.inputs.each_ref().map(List::len);
        let replacement = inner.map.results()[0].shift_dims(0, dim_count).shift_symbols(0, symbol_count);
        let input = role.input(position);
        let replaced = |old: &AffineExpr| {
            let new = old.substitute(&mut |part| (*part == input).then(|| replacement.clone()));
            Some(new).filter(|new| (is_moderate(new) || new.size() <= old.size()) && is_well_formed(new))
        };
        self.results = self.results.iter().map(replaced).collect::<Option<_>>()?;
        self.inputs[role as usize][position] = None;
        inner.inputs().for_each(|(role, value)| self.inputs[role as usize].push(Some(value)));
        Some(())
    }

    /// (a, b, c) = delinearize x into (_, 3, 5); a * 15 + b * 5 + c  =>  x
    fn undo_delinearize(&mut self, operand: Value) -> Option<()> {
        let ir = self.ir;
        let op = operand.producer::<DelinearizeIndex>(ir).filter(|op| op.results(ir).next_back() == Some(operand))?;
        let mut terms = List::new();
        let mut stride = Some(1i64);
        for (result, size) in op.results(ir).zip(op.basis(ir)).rev() {
            terms.push(self.input_for(result)? * stride?);
            stride = size.and_then(|size| stride?.checked_mul(size.constant(ir)?));
        }
        let role = if terms.iter().all(AffineExpr::has_dims) { Role::Dim } else { Role::Symbol };
        let whole = role.input(self.inputs[role as usize].len());
        let results: List<_> = self.results.iter().map(|result| replace_sum(result, &terms, &whole)).collect();
        (results != self.results).then(|| {
            self.results = results;
            self.inputs[role as usize].push(Some(op.linear_index(ir)));
        })
    }

    fn input_for(&self, value: Value) -> Option<AffineExpr> {
        let find = |role: Role| self.inputs[role as usize].iter().rposition(|&input| input == Some(value));
        [Role::Symbol, Role::Dim].into_iter().find_map(|role| Some(role.input(find(role)?)))
    }

    fn finish(self) -> AppliedMap {
        let map = AffineMap::new(self.inputs[0].len(), self.inputs[1].len(), self.results);
        let mut kept = Inputs::default();
        let input = |(position, operand): (usize, &Option<Value>)| {
            operand.map_or(AffineExpr::Constant(0), |value| kept.add(Role::of_input(&map, position), value))
        };
        let replacements: List<_> = self.inputs.iter().flatten().enumerate().map(input).collect();
        kept.finish(substituted(&map, &replacements))
    }
}

/// Puts `whole` in place of `terms` in each sum in `expr` that has them all.
fn replace_sum(expr: &AffineExpr, terms: &[AffineExpr], whole: &AffineExpr) -> AffineExpr {
    expr.substitute(&mut |mut sum| {
        let mut summands = List::new();
        while let Some((rest, last)) = sum.operands_of(AffineOperator::Add) {
            summands.push(last);
            sum = rest;
        }
        summands.push(sum);
        for term in terms {
            summands.remove(summands.iter().position(|&summand| summand == term)?);
        }
        Some(summands.into_iter().rev().fold(whole.clone(), |sum, summand| sum + summand))
    })
}
