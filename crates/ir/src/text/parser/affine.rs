//! Reads affine expressions, maps and integer sets.

use rustc_hash::FxHashMap;

use super::{ParseLists, Parser};
use crate::text::lexer::{Token, TokenKind};
use crate::{AffineConstraint, AffineExpr, AffineMap, AffineOperator, IntegerSet, List, Result, limits};

/// How an expression refers to its dimensions and symbols.
enum Inputs<'a, 'r> {
    /// By the names that a map or set declares.
    Named(FxHashMap<&'a [u8], AffineExpr>),
    /// By SSA values, which the callback reads; it is told whether the value is a symbol.
    Values(&'r mut dyn FnMut(&mut Parser<'a>, bool) -> Result<AffineExpr>),
}

struct Header<'a> {
    dim_count: usize,
    symbol_count: usize,
    inputs: Inputs<'a, 'a>,
}

impl<'a> Parser<'a> {
    /// Reads `(d0)[s0] -> (d0 + s0)`.
    pub fn affine_map_body(&mut self) -> Result<AffineMap> {
        let mut header = self.affine_header("->", "expected AffineMap, but got IntegerSet")?;
        let results = self.affine_list("(", ")", "in affine map range", |p| p.affine_sum(&mut header.inputs))?;
        Ok(AffineMap::new(header.dim_count, header.symbol_count, results))
    }

    /// Reads `(d0)[s0] : (d0 >= s0)`.
    pub fn integer_set_body(&mut self) -> Result<IntegerSet> {
        let mut header = self.affine_header(":", "expected IntegerSet, but got AffineMap")?;
        let place = "in integer set constraint list";
        let constraints = self.affine_list("(", ")", place, |p| p.affine_constraint(&mut header.inputs))?;
        Ok(IntegerSet::new(header.dim_count, header.symbol_count, constraints))
    }

    /// Reads an expression over SSA values, such as `%i * 2 + symbol(%n)`.
    ///
    /// `value` is called at each `%id`, which it must read, and is told whether that is a symbol.
    pub fn affine_expr_with(
        &mut self,
        value: &mut dyn FnMut(&mut Parser<'a>, bool) -> Result<AffineExpr>,
    ) -> Result<AffineExpr> {
        self.affine_sum(&mut Inputs::Values(value))
    }

    /// Reads an expression whose dimensions and symbols have the given names.
    pub fn affine_expr_over(&mut self, names: &[(&'a [u8], AffineExpr)]) -> Result<AffineExpr> {
        self.affine_sum(&mut Inputs::Named(names.iter().cloned().collect()))
    }

    /// Reads the inputs and the `separator` that tells a map from a set.
    fn affine_header(&mut self, separator: &str, wrong_kind: &str) -> Result<Header<'a>> {
        let start = self.token();
        let mut names = FxHashMap::default();
        let mut declare = |p: &mut Self, input: &dyn Fn(usize) -> AffineExpr| {
            if p.peek() != TokenKind::BareId {
                return Err(p.expected("bare identifier"));
            }
            if names.insert(p.spelling(), input(names.len())).is_some() {
                return Err(p.error(format_args!("redefinition of identifier '{}'", p.spelling().escape_ascii())));
            }
            p.advance();
            Ok(())
        };
        let place = "in dimensional identifier list";
        let dim_count = self.affine_list("(", ")", place, |p| declare(p, &AffineExpr::Dim))?.len();
        if self.at("[") {
            let symbol = |declared| AffineExpr::Symbol(declared - dim_count);
            self.affine_list("[", "]", "in symbol list", |p| declare(p, &symbol))?;
        }
        if self.eat(separator) {
            Ok(Header { dim_count, symbol_count: names.len() - dim_count, inputs: Inputs::Named(names) })
        } else if self.at("->") || self.at(":") {
            Err(self.error_at(start, wrong_kind))
        } else {
            Err(self.expected("'->' or ':'"))
        }
    }

    fn affine_list<T>(
        &mut self,
        open: &str,
        close: &str,
        place: &str,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<List<T>> {
        self.expect_in(open, place)?;
        let items = if self.at(close) { List::new() } else { self.separated(item)? };
        self.expect_in(close, place)?;
        Ok(items)
    }

    fn affine_constraint(&mut self, inputs: &mut Inputs<'a, '_>) -> Result<AffineConstraint> {
        let lhs = self.affine_sum(inputs)?;
        let comparison = self.peek();
        if !((self.eat(">") || self.eat("<") || self.eat("=")) && self.eat("=")) {
            return Err(self.error("expected '== affine-expr' or '>= affine-expr' at end of affine constraint"));
        }
        let rhs = self.affine_sum(inputs)?;
        let expr = if comparison == TokenKind::Less { rhs - lhs } else { lhs - rhs };
        Ok(AffineConstraint { expr, is_equality: comparison == TokenKind::Equal })
    }

    fn affine_sum(&mut self, inputs: &mut Inputs<'a, '_>) -> Result<AffineExpr> {
        let mut sum = self.affine_product(inputs, false)?;
        while let operator @ Token { kind: TokenKind::Plus | TokenKind::Minus, .. } = self.token() {
            self.advance();
            let term = self.affine_product(inputs, true)?;
            sum = if operator.kind == TokenKind::Plus { sum + term } else { sum - term };
            self.check_affine_depth(&sum, operator)?;
        }
        Ok(sum)
    }

    fn affine_product(&mut self, inputs: &mut Inputs<'a, '_>, follows_operator: bool) -> Result<AffineExpr> {
        let mut product = self.affine_operand(inputs, follows_operator)?;
        loop {
            let token = self.token();
            let operator = match self.spelling() {
                b"*" => AffineOperator::Mul,
                b"mod" => AffineOperator::Mod,
                b"floordiv" => AffineOperator::FloorDiv,
                b"ceildiv" => AffineOperator::CeilDiv,
                _ => return Ok(product),
            };
            self.advance();
            let rhs = self.affine_operand(inputs, true)?;
            if rhs.has_dims() && (operator != AffineOperator::Mul || product.has_dims()) {
                let culprit = match operator {
                    AffineOperator::Mul => "at least one of the multiply operands".into(),
                    _ => format!("right operand of {}", operator.spelling()),
                };
                let message = format!("non-affine expression: {culprit} has to be either a constant or symbolic");
                return Err(self.error_at(token, message));
            }
            product = AffineExpr::binary(operator, product, rhs);
            self.check_affine_depth(&product, token)?;
        }
    }

    fn check_affine_depth(&self, expr: &AffineExpr, operator: Token) -> Result<()> {
        let limit = limits::NESTING_DEPTH;
        if expr.depth() > limit {
            let message = format!("an affine expression can chain at most {limit} operators");
            return Err(self.error_at(operator, message));
        }
        Ok(())
    }

    fn affine_operand(&mut self, inputs: &mut Inputs<'a, '_>, follows_operator: bool) -> Result<AffineExpr> {
        match self.peek() {
            TokenKind::BareId | TokenKind::PercentId => self.affine_input(inputs),
            TokenKind::Integer => self.affine_constant(false),
            TokenKind::Minus => {
                self.advance();
                if self.peek() == TokenKind::Integer {
                    return self.affine_constant(true);
                }
                let operand = self.nested(|p| p.affine_operand(inputs, follows_operator));
                Ok(-operand?)
            }
            TokenKind::LParen => {
                self.advance();
                if self.at(")") {
                    return Err(self.error("no expression inside parentheses"));
                }
                let expr = self.nested(|p| p.affine_sum(inputs))?;
                self.expect(")")?;
                Ok(expr)
            }
            _ if follows_operator => Err(self.error("missing right operand of binary operator")),
            TokenKind::Plus | TokenKind::Star => Err(self.error("missing left operand of binary operator")),
            _ => Err(self.expected_here("affine expression")),
        }
    }

    fn affine_constant(&mut self, negative: bool) -> Result<AffineExpr> {
        let value = self.peek_u64().and_then(|magnitude| match negative {
            true => 0i64.checked_sub_unsigned(magnitude),
            false => magnitude.try_into().ok(),
        });
        let value = value.ok_or_else(|| self.error("constant too large for index"))?;
        self.advance();
        Ok(value.into())
    }

    fn affine_input(&mut self, inputs: &mut Inputs<'a, '_>) -> Result<AffineExpr> {
        if let Inputs::Named(names) = inputs
            && let Some(input) = names.get(self.spelling())
        {
            self.advance();
            return Ok(input.clone());
        }
        let is_symbol = self.eat("symbol");
        if is_symbol {
            self.expect_in("(", "at start of SSA symbol")?;
        } else if self.peek() == TokenKind::BareId {
            return Err(self.error(format_args!("use of undeclared identifier '{}'", self.spelling().escape_ascii())));
        }
        let Inputs::Values(value) = inputs else {
            return Err(self.error("unexpected ssa identifier"));
        };
        if self.peek() != TokenKind::PercentId {
            return Err(self.expected("ssa identifier"));
        }
        let input = value(self, is_symbol)?;
        if is_symbol {
            self.expect_in(")", "at end of SSA symbol")?;
        }
        Ok(input)
    }
}
