//! One op, in generic or custom form.

use smallvec::SmallVec;

use super::{OpParser, Unresolved};
use crate::{
    Delimiter, Diagnostic, FunctionType, List, Op, OpName, OpState, ParseLists, Result, TokenKind, Type, limits,
};

/// `%name` or `%name:count`, before the `=`.
type ResultGroup = (Unresolved, u32);

impl<'a> OpParser<'a> {
    /// Reads an op, and creates it at the insertion point.
    pub(super) fn operation(&mut self) -> Result<Op> {
        let mut groups = SmallVec::<[ResultGroup; 1]>::new();
        if self.peek() == TokenKind::PercentId {
            groups.push(self.result_group()?);
            while self.eat(",") {
                groups.push(self.result_group()?);
            }
            self.expect_in("=", "after SSA name")?;
        }
        let op = match self.peek() {
            TokenKind::BareId => self.custom_operation()?,
            TokenKind::String => self.generic_operation()?,
            _ => return Err(self.expected("operation name in quotes")),
        };
        self.name_results(op, &groups)?;
        Ok(op)
    }

    #[inline]
    fn result_group(&mut self) -> Result<ResultGroup> {
        if self.peek() != TokenKind::PercentId {
            return Err(self.expected("valid ssa identifier"));
        }
        let name = self.value_name()?;
        if !self.eat(":") {
            return Ok((name, 1));
        }
        if self.peek() != TokenKind::Integer {
            return Err(self.expected("integer number of results"));
        }
        let count = match self.peek_u64() {
            Some(0) => return Err(self.error("expected named operation to have at least 1 result")),
            Some(count) if count <= limits::RESULTS as u64 => count as u32,
            _ => return Err(self.error(format_args!("an op can have at most {} results", limits::RESULTS))),
        };
        self.advance();
        Ok((name, count))
    }

    #[inline]
    fn name_results(&mut self, op: Op, groups: &[ResultGroup]) -> Result<()> {
        let Some((first, _)) = groups.first() else { return Ok(()) };
        let (defined, named) =
            (op.result_count(&self.rw), groups.iter().map(|(_, count)| *count as usize).sum::<usize>());
        if defined != named {
            let message = match defined {
                0 => "cannot name an operation with no results".into(),
                _ => format!("operation defines {defined} results but was provided {named} to bind"),
            };
            return Err(Diagnostic::error(first.location, message));
        }
        let mut position = 0;
        for &(name, count) in groups {
            self.define(name, op.result(&self.rw, position), count)?;
            position += count as usize;
        }
        Ok(())
    }

    fn custom_operation(&mut self) -> Result<Op> {
        let (name, location) = (self.custom_name()?, self.location());
        let info = name.info(self.cx());
        self.advance();
        let mut state = OpState::new(self, name, location);
        let outer = std::mem::replace(&mut self.default_dialect, info.spec.default_dialect.as_deref().unwrap_or(""));
        match (info.spec.hooks.parse, info.syntax()) {
            (Some(parse), _) => parse(self, &mut state)?,
            (_, Some(syntax)) => syntax.parse(self, &mut state)?,
            _ => {
                let message = format!("custom op '{}' has no custom assembly form", info.spec.name);
                return Err(Diagnostic::error(location, message));
            }
        }
        self.default_dialect = outer;
        let op = self.rw.create_with_declared_regions(&mut state);
        self.trailing_location(op)?;
        Ok(op)
    }

    #[inline]
    fn custom_name(&self) -> Result<OpName> {
        let spelled = self.spelling();
        let name = if spelled.contains(&b'.') || self.default_dialect.is_empty() {
            OpName::get(self, spelled)
        } else {
            let mut full = SmallVec::<[u8; 64]>::from_slice(self.default_dialect.as_bytes());
            full.push(b'.');
            full.extend_from_slice(spelled);
            OpName::get(self, full)
        };
        if name.info(self).is_registered() { Ok(name) } else { Err(self.unknown_custom_op(name)) }
    }

    #[cold]
    fn unknown_custom_op(&self, name: OpName) -> Diagnostic {
        let spelled = String::from_utf8_lossy(self.spelling());
        let mut in_any_dialect = self.registry().dialects().iter().map(|dialect| format!("{}.{spelled}", dialect.name));
        let advice = match in_any_dialect.find(|full| OpName::get(self, full).info(self).is_registered()) {
            Some(full) => format!("; did you mean '{full}'?"),
            None if spelled.contains('.') || !self.default_dialect.is_empty() => name.advice_for_unregistered(self),
            None => String::new(),
        };
        self.error(format_args!("custom op '{spelled}' is unknown{advice}"))
    }

    /// Reads an op in generic form, without result names, and creates it at the insertion point.
    pub fn generic_operation(&mut self) -> Result<Op> {
        let location = self.location();
        let mut state = OpState::new(self, self.generic_name()?, location);
        self.advance();

        self.expect_in("(", "to start operand list")?;
        let operands = self.operands()?;
        self.expect_in(")", "to end operand list")?;
        if self.at("[") {
            let info = state.name.info(self);
            if info.is_registered() && !info.has::<crate::traits::Terminator>() {
                return Err(self.error("successors in non-terminator"));
            }
            self.advance();
            state.successors = self.separated(Self::successor)?;
            self.expect("]")?;
        }
        self.prop_dict(&mut state)?;
        if self.at("(") {
            state.regions = self.delimited(Delimiter::Paren, |p| p.region(&[]))?;
        }
        self.attr_dict(&mut state)?;

        self.expect_in(":", "followed by operation type")?;
        let type_location = self.location();
        let (inputs, results) = self.operation_type()?;
        if inputs.len() != operands.len() {
            let plural = if operands.len() == 1 { "" } else { "s" };
            let message = format!("expected {} operand type{plural} but had {}", operands.len(), inputs.len());
            return Err(Diagnostic::error(type_location, message));
        }
        for (&operand, ty) in operands.iter().zip(inputs) {
            state.operands.push(self.resolve(operand, ty)?);
        }
        state.results = results;
        let op = self.rw.create_as_is(&mut state);
        self.trailing_location(op)?;
        Ok(op)
    }

    fn generic_name(&self) -> Result<OpName> {
        if self.peek() != TokenKind::String {
            return Err(self.expected("operation name in quotes"));
        }
        let spelled = crate::text::lexer::unescape(self.spelling());
        let name = OpName::get(self, &spelled);
        let info = name.info(self);
        if info.is_registered() {
            Ok(name)
        } else if spelled.is_empty() {
            Err(self.error("empty operation name is invalid"))
        } else if spelled.contains(&0) {
            Err(self.error("null character not allowed in operation name"))
        } else if info.dialect.is_none() && !self.allows_unregistered_dialects() {
            Err(self.error(name.explain_unregistered(self)))
        } else {
            Ok(name)
        }
    }

    #[inline]
    fn operation_type(&mut self) -> Result<(List<Type>, List<Type>)> {
        if self.at("(") {
            return self.function_type();
        }
        let start = self.token();
        let ty = self.ty()?.cast::<FunctionType>(self).ok_or_else(|| self.error_at(start, "expected function type"))?;
        Ok((ty.inputs(self).into(), ty.results(self).into()))
    }
}
