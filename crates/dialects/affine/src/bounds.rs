//! Simplifications that follow from the bounds and steps of the loops whose counters a map takes.

use num_integer::Integer;
use terrace_ir::AffineOperator::{Add, CeilDiv, FloorDiv, Mod};
use terrace_ir::prelude::*;

use crate::{AppliedMap, For};

/// The least and the greatest value of an expression, where known.
#[derive(Clone, Copy, Default)]
struct Range {
    least: Option<i64>,
    greatest: Option<i64>,
}

impl Range {
    /// For a loop that never runs, the ends can cross. Whatever follows from that is about code that never runs.
    fn of_counter(op: For, ir: &Ir) -> Self {
        let (least, step) = (op.constant_lower_bound(ir), op.step(ir));
        let on_a_step =
            |last: i64| least.map_or(Some(last), |first| last.checked_sub(last.checked_sub(first)?.checked_rem(step)?));
        Self { least, greatest: op.constant_upper_bound(ir).and_then(|upper| on_a_step(upper.checked_sub(1)?)) }
    }

    fn map(self, f: impl Fn(i64) -> Option<i64>) -> Self {
        Self { least: self.least.and_then(&f), greatest: self.greatest.and_then(&f) }
    }

    fn exact(self) -> Option<i64> {
        self.least.filter(|_| self.least == self.greatest)
    }

    /// The range of the negated expression, less one, which cannot overflow.
    fn mirrored(self) -> Self {
        Self { least: self.greatest, greatest: self.least }.map(|bound| Some(!bound))
    }

    fn is_below(self, limit: u64) -> bool {
        self.least >= Some(0) && self.greatest.is_some_and(|greatest| i128::from(greatest) < limit.into())
    }
}

/// What the loops around an op say about the expressions of its map.
struct Facts<'a> {
    ir: &'a Ir,
    applied: &'a AppliedMap,
}

impl Facts<'_> {
    fn loop_of(&self, expr: &AffineExpr) -> Option<For> {
        For::counted_by(self.applied.operand_of(expr)?, self.ir)
    }

    fn range(&self, mut expr: &AffineExpr) -> Range {
        let mut divisions = List::new();
        while let Some((operator @ (Mod | FloorDiv | CeilDiv), lhs, &AffineExpr::Constant(divisor @ 1..))) =
            expr.as_binary()
        {
            divisions.push((operator, divisor));
            expr = lhs;
        }
        divisions.into_iter().rfold(self.linear_range(expr).unwrap_or_default(), |range, (operator, divisor)| {
            let divided = |operator: AffineOperator| range.map(|bound| operator.evaluate(bound, divisor).ok());
            match operator {
                Mod if divided(FloorDiv).exact().is_none() => Range { least: Some(0), greatest: Some(divisor - 1) },
                _ => divided(operator),
            }
        })
    }

    fn linear_range(&self, expr: &AffineExpr) -> Option<Range> {
        let form = Flattener::default().flatten(expr)?;
        let mut sum = Range { least: Some(form.constant()), greatest: Some(form.constant()) };
        for &(term, factor) in form.terms() {
            let input = match term {
                LinearTerm::Dim(position) => AffineExpr::Dim(position),
                LinearTerm::Symbol(position) => AffineExpr::Symbol(position),
                LinearTerm::Local(_) => return None,
            };
            let Range { least, greatest } = Range::of_counter(self.loop_of(&input)?, self.ir);
            let (least, greatest) = if factor < 0 { (greatest, least) } else { (least, greatest) };
            let add = |sum: Option<i64>, bound: Option<i64>| sum?.checked_add(bound?.checked_mul(factor)?);
            sum = Range { least: add(sum.least, least), greatest: add(sum.greatest, greatest) };
        }
        Some(sum)
    }

    /// A number that divides every value of `expr`.
    fn divisor(&self, expr: &AffineExpr) -> u64 {
        let of_counter = |op: For| {
            op.lower_bound_map(self.ir).value(self.ir).largest_known_divisor().gcd(&op.step(self.ir).unsigned_abs())
        };
        self.loop_of(expr).map_or(expr.largest_known_divisor(), of_counter)
    }

    /// Whether `expr` is a number or a counter that stays in `0..limit`.
    fn is_small(&self, expr: &AffineExpr, limit: u64) -> bool {
        let ends = match self.loop_of(expr) {
            Some(op) => {
                (op.constant_lower_bound(self.ir), op.constant_upper_bound(self.ir).map(|end| end.saturating_sub(1)))
            }
            None => (expr.as_constant(), expr.as_constant()),
        };
        Range { least: ends.0, greatest: ends.1 }.is_below(limit)
    }

    fn simplified(&self, expr: &AffineExpr) -> AffineExpr {
        expr.rebuild(&mut |part| match part.as_binary()? {
            (operator @ (Mod | FloorDiv | CeilDiv), lhs, &AffineExpr::Constant(divisor @ 1..)) => {
                self.simplified_division(operator, lhs, divisor)
            }
            _ => None,
        })
    }

    fn simplified_division(&self, operator: AffineOperator, lhs: &AffineExpr, divisor: i64) -> Option<AffineExpr> {
        /// Deeper dividends are not looked into, so that nested divisions cost no more than their number.
        const DEPTH: usize = 64;
        let range = if lhs.depth() <= DEPTH { self.range(lhs) } else { Range::default() };
        let by = divisor.unsigned_abs();
        let divided = range.map(|bound| operator.evaluate(bound, divisor).ok()).exact();
        match operator {
            Mod if range.is_below(by) => return Some(lhs.clone()),
            Mod if self.divisor(lhs).is_multiple_of(by) => return Some(0.into()),
            FloorDiv | CeilDiv if divided.is_some() => return divided.map(AffineExpr::Constant),
            _ => {}
        }
        // A multiple of `unit`, and a rest that is less than that.
        let (x, y) = lhs.operands_of(Add)?;
        let (multiple, rest) = [(x, y), (y, x)].into_iter().find(|(x, y)| self.is_small(y, self.divisor(x)))?;
        let unit = self.divisor(multiple);
        match operator {
            FloorDiv if by.is_multiple_of(unit) => Some(multiple.floor_div(divisor)),
            Mod if unit.is_multiple_of(by) => Some(rest % divisor),
            _ => None,
        }
    }
}

impl AppliedMap {
    /// Simplifies divisions and remainders by what is known of the counters of `affine.for` among the operands.
    pub fn simplify_with_loop_bounds(&mut self, ir: &Ir) {
        let facts = Facts { ir, applied: self };
        self.map = self.map.with_results(self.map.results().iter().map(|result| facts.simplified(result)));
    }

    /// Drops the results that can never be the greatest or, unless `greatest`, the least.
    pub(crate) fn drop_dominated_results(&mut self, ir: &Ir, greatest: bool) {
        if self.operands.is_empty() {
            return;
        }
        let facts = Facts { ir, applied: self };
        let ranges: List<Range> = self.map.results().iter().map(|result| facts.range(result)).collect();
        let oriented = |position: usize| if greatest { ranges[position] } else { ranges[position].mirrored() };
        // The result with the highest floor beats all whose ceiling is no higher. Of several, it is the first that can
        // go highest, so that no other is needed to beat it.
        let strength = |&position: &usize| (oriented(position).least, oriented(position).greatest.unwrap_or(i64::MAX));
        let Some(best) = (0..ranges.len()).rev().max_by_key(strength) else { return };
        let is_beaten = |position| oriented(position).greatest.is_some_and(|top| Some(top) <= oriented(best).least);
        let kept = (0..ranges.len()).filter(|&position| position == best || !is_beaten(position));
        let result =
            |at: usize| ranges[at].exact().map_or_else(|| self.map.results()[at].clone(), AffineExpr::Constant);
        self.map = self.map.with_results(kept.map(result));
    }
}
