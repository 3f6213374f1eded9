//! The one engine that parses and prints ops, types and attributes from their declarative syntax.
//!
//! `terrace-format` checks a syntax and decides its spacing. Here it is compiled once into steps, whose
//! literals are already tokens for the parser and joined text for the printer.

mod fields;
mod forms;
mod op;
mod params;
mod parse;
mod print;
mod resolve;
pub mod select;
mod shape;
mod steps;

pub use self::fields::ParsedFields;
pub use self::op::Syntax;
pub use self::params::{ParamSyntax, parse_params, print_params};
