//! What the compiled syntax of ops and of types and attributes have in common.

use crate::{Parser, Result, TokenKind};

/// A keyword or punctuation, ready to be compared with a token.
#[derive(Clone)]
pub(super) struct Literal {
    kind: TokenKind,
    pub(super) text: Box<str>,
}

impl Literal {
    pub(super) fn new(text: &str) -> Self {
        Self { kind: TokenKind::punctuation(text.as_bytes()).unwrap_or(TokenKind::BareId), text: text.into() }
    }

    #[inline]
    pub(super) fn is_next(&self, p: &Parser) -> bool {
        p.peek() == self.kind && (self.kind != TokenKind::BareId || p.spelling() == self.text.as_bytes())
    }
}

/// A run of literals and spaces.
#[derive(Default)]
pub(super) struct Run {
    pub(super) literals: Vec<Literal>,
    pub(super) text: String,
}

impl Run {
    pub(super) fn push(&mut self, literal: &str, spaced: bool) {
        if spaced {
            self.text.push(' ');
        }
        self.text += literal;
        self.literals.push(Literal::new(literal));
    }

    #[inline]
    pub(super) fn parse(&self, p: &mut Parser) -> Result<()> {
        for literal in &self.literals {
            if !literal.is_next(p) {
                return report_missing(p, literal);
            }
            p.advance();
        }
        Ok(())
    }
}

#[cold]
fn report_missing(p: &mut Parser, literal: &Literal) -> Result<()> {
    p.expect(&literal.text)
}

/// One step of a syntax. `I` stands for everything but fixed text.
pub(super) enum Step<I> {
    Run(Run),
    Item(I),
}

/// The run that `steps` end with, which is added if they end otherwise.
pub(super) fn last_run<I>(steps: &mut Vec<Step<I>>) -> &mut Run {
    if !matches!(steps.last(), Some(Step::Run(_))) {
        steps.push(Step::Run(Run::default()));
    }
    match steps.last_mut() {
        Some(Step::Run(run)) => run,
        _ => unreachable!("a run was just added"),
    }
}
