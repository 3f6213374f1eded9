//! Prints numbers of any width.

use super::Printer;
use crate::{ApFloat, ApInt};

impl Printer<'_> {
    /// Prints a float without its type, and tells whether it came out as hexadecimal bits.
    pub fn float(&mut self, value: &ApFloat) -> bool {
        value.write_literal(&mut self.out)
    }

    /// Prints an integer in decimal, without its type.
    pub fn ap_int(&mut self, value: &ApInt, signed: bool) -> &mut Self {
        value.write_decimal(signed, &mut self.out);
        self
    }
}
