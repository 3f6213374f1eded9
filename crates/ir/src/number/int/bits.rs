//! Shifts, bit counts and changes of width.

use super::{ApInt, Repr};

impl ApInt {
    /// Whether the bit of weight `2^index` is set.
    #[inline]
    pub fn bit(&self, index: u32) -> bool {
        match &self.0 {
            Repr::Word { bits, .. } => bits.unbounded_shr(index) & 1 == 1,
            Repr::Wide { bits, .. } => bits.bit(index.into()),
        }
    }

    /// The number of set bits.
    pub fn count_ones(&self) -> u32 {
        match &self.0 {
            Repr::Word { bits, .. } => bits.count_ones(),
            Repr::Wide { bits, .. } => bits.count_ones() as u32,
        }
    }

    /// The number of clear bits above the highest set one.
    pub fn leading_zeros(&self) -> u32 {
        self.width() - self.active_bits()
    }

    /// The number of clear bits below the lowest set one; the width for zero.
    pub fn trailing_zeros(&self) -> u32 {
        match &self.0 {
            Repr::Word { width, bits } => bits.trailing_zeros().min(*width),
            Repr::Wide { width, bits } => bits.trailing_zeros().map_or(*width, |n| n as u32),
        }
    }

    /// The fewest bits that hold the unsigned value.
    #[inline]
    pub fn active_bits(&self) -> u32 {
        match &self.0 {
            Repr::Word { bits, .. } => u64::BITS - bits.leading_zeros(),
            Repr::Wide { bits, .. } => bits.bits() as u32,
        }
    }

    /// The fewest bits that hold the signed value, its sign included.
    pub fn significant_bits(&self) -> u32 {
        1 + if self.is_negative() { (!self).active_bits() } else { self.active_bits() }
    }

    /// Shifts left. Shifting by the width or more gives zero.
    pub fn shl(&self, amount: u32) -> Self {
        match &self.0 {
            Repr::Word { width, bits } => Self::from_u64(*width, bits.unbounded_shl(amount)),
            Repr::Wide { width, bits } => Self::from_unsigned(*width, &**bits << amount.min(*width)),
        }
    }

    /// Shifts right, filling with zeros.
    pub fn lshr(&self, amount: u32) -> Self {
        match &self.0 {
            Repr::Word { width, bits } => Self::from_u64(*width, bits.unbounded_shr(amount)),
            Repr::Wide { width, bits } => Self::from_unsigned(*width, &**bits >> amount),
        }
    }

    /// Shifts right, filling with the sign.
    pub fn ashr(&self, amount: u32) -> Self {
        if self.is_negative() { !(!self).lshr(amount) } else { self.lshr(amount) }
    }

    /// Shifts left, and tells whether the signed result is not the exact one.
    pub fn overflowing_sshl(&self, amount: u32) -> (Self, bool) {
        let shifted = self.shl(amount);
        let overflow = amount >= self.width() || shifted.ashr(amount) != *self;
        (shifted, overflow)
    }

    /// Shifts left, and tells whether the unsigned result is not the exact one.
    pub fn overflowing_ushl(&self, amount: u32) -> (Self, bool) {
        (self.shl(amount), amount >= self.width() || amount > self.leading_zeros())
    }

    /// Extends with zeros to `width` bits, or truncates if that is narrower.
    #[inline]
    pub fn zext(&self, width: u32) -> Self {
        match &self.0 {
            Repr::Word { bits, .. } => Self::from_u64(width, *bits),
            Repr::Wide { bits, .. } => Self::from_unsigned(width, (**bits).clone()),
        }
    }

    /// Extends with the sign to `width` bits, or truncates if that is narrower.
    pub fn sext(&self, width: u32) -> Self {
        if self.is_negative() { !(!self).zext(width) } else { self.zext(width) }
    }

    /// Keeps the low `width` bits.
    pub fn trunc(&self, width: u32) -> Self {
        debug_assert!(width <= self.width(), "truncating to a wider integer");
        self.zext(width)
    }

    /// Extends under the given reading, or truncates.
    pub fn resize(&self, width: u32, signed: bool) -> Self {
        if signed { self.sext(width) } else { self.zext(width) }
    }
}
