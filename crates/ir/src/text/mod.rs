//! The text format: reading it and writing it.

pub mod declarative;
mod external;
mod lexer;
mod op_parser;
mod op_printer;
mod parser;
mod printer;
mod token;

pub use self::external::*;
pub use self::lexer::{Token, TokenKind, is_bare_id};
pub use self::op_parser::*;
pub use self::op_printer::*;
pub use self::parser::{Delimiter, ParseLists, Parser};
pub use self::printer::{Aliases, Displayed, Findings, Placement, PrintLists, PrintOptions, Printer, Survey};
