//! The text of a pipeline: `builtin.module(func.func(cse,canonicalize{top-down=false}))`.

use std::fmt;
use std::str::FromStr;

use super::{Nesting, Pipeline, PipelineError, Step};
use crate::options::group_length;

/// How deep pipelines may nest in text.
const DEPTH: usize = 256;

impl FromStr for Pipeline {
    type Err = PipelineError;

    fn from_str(text: &str) -> Result<Self, PipelineError> {
        let mut reader = Reader { text, rest: text };
        let mut pipeline = Self::new(reader.name());
        if pipeline.anchor.is_empty() || !reader.eat('(') {
            return Err(PipelineError::new(format!(
                "expected pass pipeline to be wrapped with the anchor operation type: write builtin.module({text})"
            )));
        }
        reader.nested_steps(&mut pipeline, 0)?;
        reader.finish("the end of the pipeline")?;
        Ok(pipeline)
    }
}

impl Pipeline {
    /// Adds the passes and nested pipelines that `text` lists.
    pub fn add_text(&mut self, text: &str) -> Result<(), PipelineError> {
        let mut reader = Reader { text, rest: text };
        if !text.trim().is_empty() {
            reader.steps(self, 0)?;
        }
        reader.finish("','")
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        let new_line = |f: &mut fmt::Formatter<'_>, depth: usize| match f.alternate() {
            true => write!(f, "\n{}", "  ".repeat(depth)),
            false => Ok(()),
        };
        write!(f, "{}(", self.anchor)?;
        for (position, step) in self.steps.iter().enumerate() {
            f.write_str(if position == 0 { "" } else { "," })?;
            new_line(f, depth + 1)?;
            match step {
                Step::Nested(nested) => nested.write(f, depth + 1)?,
                Step::Pass(pass) => match pass.configuration().as_str() {
                    "" => f.write_str(pass.definition().name)?,
                    options => write!(f, "{}{{{options}}}", pass.definition().name)?,
                },
            }
        }
        new_line(f, depth)?;
        f.write_str(")")
    }
}

/// Writes text that parses as the same pipeline: on one line, or with `{:#}` a line for each pass.
impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn name(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        let end = rest.find(|c: char| c.is_whitespace() || "(){},".contains(c)).unwrap_or(rest.len());
        self.rest = rest[end..].trim_start();
        &rest[..end]
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &str) -> PipelineError {
        let column = self.text.len() - self.rest.len() + 1;
        let found = self.rest.chars().next().map_or("the end".into(), |next| format!("'{next}'"));
        PipelineError::new(format!("expected {what} at column {column} of the pass pipeline, but found {found}"))
    }

    fn finish(&mut self, what: &str) -> Result<(), PipelineError> {
        self.rest = self.rest.trim_start();
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected(what)) }
    }

    /// Reads up to the end of a list whose `(` has been read.
    fn nested_steps(&mut self, pipeline: &mut Pipeline, depth: usize) -> Result<(), PipelineError> {
        if depth == DEPTH {
            return Err(PipelineError::new(format!("pass pipelines may nest at most {DEPTH} deep")));
        }
        if self.eat(')') {
            return Ok(());
        }
        self.steps(pipeline, depth)?;
        if self.eat(')') { Ok(()) } else { Err(self.expected("',' or ')'")) }
    }

    fn steps(&mut self, pipeline: &mut Pipeline, depth: usize) -> Result<(), PipelineError> {
        loop {
            match self.name() {
                "" => return Err(self.expected("the name of a pass or an op")),
                anchor if self.eat('(') => self.nested_steps(pipeline.nest(anchor), depth + 1)?,
                name => pipeline.add_named(name, self.options()?, Nesting::Explicit)?,
            }
            if !self.eat(',') {
                return Ok(());
            }
        }
    }

    fn options(&mut self) -> Result<&'a str, PipelineError> {
        if !self.rest.starts_with('{') {
            return Ok("");
        }
        let length = group_length(self.rest).ok_or_else(|| self.expected("options with a closing '}'"))?;
        let (options, rest) = self.rest.split_at(length);
        self.rest = rest;
        Ok(options)
    }
}
