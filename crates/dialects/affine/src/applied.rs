//! A map together with the values that it is applied to, and its canonical form.

use rustc_hash::FxHashMap;
use terrace_ir::prelude::*;

use crate::Role;

/// A map, and a value for each of its inputs.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct AppliedMap {
    /// The map.
    pub map: AffineMap,
    /// Its dimensions, and then its symbols.
    pub operands: List<Value>,
}

/// Collects the operands of a new map, and hands out the expressions that stand for them.
#[derive(Default)]
pub(crate) struct Inputs {
    dims: List<Value>,
    symbols: List<Value>,
    /// Where each value is, for the first `indexed` of each list. Short lists are searched instead.
    index: FxHashMap<(Role, Value), usize>,
    indexed: [usize; 2],
}

impl Inputs {
    const SHORT: usize = 16;

    /// A new input for `value`.
    pub(crate) fn add(&mut self, role: Role, value: Value) -> AffineExpr {
        let list = if role == Role::Dim { &mut self.dims } else { &mut self.symbols };
        list.push(value);
        role.input(list.len() - 1)
    }

    /// The input that `value` already has in this role, or else a new one.
    fn share(&mut self, role: Role, value: Value) -> AffineExpr {
        let list = if role == Role::Dim { &self.dims } else { &self.symbols };
        let found = if list.len() <= Self::SHORT {
            list.iter().position(|&known| known == value)
        } else {
            let first = std::mem::replace(&mut self.indexed[role as usize], list.len());
            self.index.extend((first..list.len()).map(|position| ((role, list[position]), position)));
            self.index.get(&(role, value)).copied()
        };
        found.map_or_else(|| self.add(role, value), |position| role.input(position))
    }

    /// The results of `applied`, over new inputs for all its operands.
    pub(crate) fn adopt(&mut self, applied: &AppliedMap) -> List<AffineExpr> {
        let inputs: List<_> = applied.inputs().map(|(role, value)| self.add(role, value)).collect();
        substituted(&applied.map, &inputs).collect()
    }

    /// The map from these inputs to `results`.
    pub(crate) fn finish(mut self, results: impl IntoIterator<Item = AffineExpr>) -> AppliedMap {
        let map = AffineMap::new(self.dims.len(), self.symbols.len(), results);
        self.dims.extend(self.symbols);
        AppliedMap { map, operands: self.dims }
    }
}

impl Role {
    /// The dimension or symbol at `position`.
    pub fn input(self, position: usize) -> AffineExpr {
        if self == Self::Dim { AffineExpr::Dim(position) } else { AffineExpr::Symbol(position) }
    }
}

/// The results of `map`, with one of `inputs` in place of each of its own.
pub(crate) fn substituted(map: &AffineMap, inputs: &[AffineExpr]) -> impl Iterator<Item = AffineExpr> {
    let (dims, symbols) = inputs.split_at(map.dim_count());
    map.results().iter().map(move |result| result.replace(dims, symbols))
}

/// Whether `expr` can be written down: it is not too large, and never multiplies or divides by a dimension.
pub(crate) fn is_well_formed(expr: &AffineExpr) -> bool {
    let mut is_affine = expr.is_within_limits();
    if is_affine && !expr.is_pure_affine() {
        expr.walk(&mut |part| match part.as_binary() {
            None | Some((AffineOperator::Add, ..)) => {}
            Some((operator, lhs, rhs)) => {
                is_affine &= !rhs.has_dims() || (operator == AffineOperator::Mul && !lhs.has_dims());
            }
        });
    }
    is_affine
}

impl AppliedMap {
    /// `map` applied to `operands`, of which the numbers become part of the map.
    pub fn new(map: &AffineMap, operands: &[Mixed]) -> Self {
        assert_eq!(map.input_count(), operands.len(), "one operand for each input of the map");
        let mut inputs = Inputs::default();
        let input = |(position, &operand)| match operand {
            Mixed::Static(number) => AffineExpr::Constant(number),
            Mixed::Dynamic(value) => inputs.add(Role::of_input(map, position), value),
        };
        let replacements: List<_> = operands.iter().enumerate().map(input).collect();
        inputs.finish(substituted(map, &replacements))
    }

    /// The map as an attribute.
    pub fn attr(&self, cx: &Context) -> AffineMapAttr {
        AffineMapAttr::get(cx, self.map.clone())
    }

    /// The operands that are dimensions.
    pub fn dims(&self) -> &[Value] {
        &self.operands[..self.map.dim_count()]
    }

    /// The operands that are symbols.
    pub fn symbols(&self) -> &[Value] {
        &self.operands[self.map.dim_count()..]
    }

    /// Each operand, with what the map takes it as.
    pub fn inputs(&self) -> impl Iterator<Item = (Role, Value)> {
        self.operands.iter().enumerate().map(|(position, &value)| (Role::of_input(&self.map, position), value))
    }

    /// The operand that `expr` stands for, if it is just a dimension or a symbol.
    pub fn operand_of(&self, expr: &AffineExpr) -> Option<Value> {
        let position = expr.as_dim().or_else(|| Some(self.map.dim_count() + expr.as_symbol()?))?;
        Some(self.operands[position])
    }

    /// The number or the operand that `expr` is, if it has no operator.
    pub fn mixed_of(&self, expr: &AffineExpr) -> Option<Mixed> {
        expr.as_constant().map(Mixed::Static).or_else(|| self.operand_of(expr).map(Mixed::Dynamic))
    }

    /// The only result, if there is one and it is a number or an operand.
    pub fn as_mixed(&self) -> Option<Mixed> {
        let [result] = self.map.results() else { return None };
        self.mixed_of(result)
    }

    /// For each operand, the constant that it is.
    pub fn constant_operands(&self, ir: &Ir) -> List<Option<i64>> {
        self.operands.iter().map(|operand| operand.constant_i64(ir)).collect()
    }

    /// Makes a symbol of every operand that can be one, takes constants into the map, and drops the operands that are
    /// unused or repeated.
    pub fn canonicalize(&mut self, ir: &Ir) {
        self.reassign(Role::Dim, Role::Symbol, |value| Role::Symbol.plainly_suits(value, ir) == Some(true));
        self.reassign(Role::Symbol, Role::Dim, |value| Role::is_only_dim(value, ir));
        let mut inputs = Inputs::default();
        let input = |((role, value), is_used): ((Role, Value), bool)| match value.constant_i64(ir) {
            None if is_used => inputs.share(role, value),
            constant => AffineExpr::Constant(constant.unwrap_or_default()),
        };
        let replacements: List<_> = self.inputs().zip(self.map.used_inputs()).map(input).collect();
        if inputs.dims.len() + inputs.symbols.len() < self.operands.len() {
            *self = inputs.finish(substituted(&self.map, &replacements));
        }
    }

    /// Gives the `chosen` operands of the role `from` the role `to`, after those that have it already.
    fn reassign(&mut self, from: Role, to: Role, chosen: impl Fn(Value) -> bool) {
        let moves: List<bool> = self.inputs().map(|(role, value)| role == from && chosen(value)).collect();
        if !moves.contains(&true) {
            return;
        }
        let mut inputs = Inputs::default();
        let mut replacements = List::from_elem(AffineExpr::Constant(0), moves.len());
        for moving in [false, true] {
            for (position, (role, value)) in self.inputs().enumerate().filter(|&(at, _)| moves[at] == moving) {
                replacements[position] = inputs.add(if moving { to } else { role }, value);
            }
        }
        let reassigned = inputs.finish(substituted(&self.map, &replacements));
        if reassigned.map.results().iter().all(is_well_formed) {
            *self = reassigned;
        }
    }
}

impl From<Mixed> for AppliedMap {
    /// The map whose only result is the number, or the value as a symbol.
    fn from(index: Mixed) -> Self {
        Self::new(&AffineMap::symbol_identity(), &[index])
    }
}
