//! The builtin floating-point formats.

/// What a format does with the encodings that IEEE 754 keeps for infinities and NaNs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Specials {
    /// The top exponent holds infinities and NaNs.
    Ieee,
    /// No infinity; NaN has every exponent and fraction bit set.
    NanIsAllOnes,
    /// No infinity; NaN takes the place of negative zero.
    NanIsNegativeZero,
    /// Every encoding is a finite number.
    FiniteOnly,
}

/// The fields of an encoding: an optional sign, then the exponent, then the fraction.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub exponent_bits: u32,
    /// Without the leading bit of the significand, even where that is stored.
    pub fraction_bits: u32,
    pub bias: i32,
    pub specials: Specials,
}

macro_rules! formats {
    ($($(#[$doc:meta])* $name:ident $keyword:literal $width:literal
       ($exponent:literal, $fraction:literal, $bias:literal, $specials:ident))*) => {
        /// The encoding of a builtin float type.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum FloatFormat {
            $($(#[$doc])* $name,)*
        }

        impl FloatFormat {
            /// Every format, in the order of declaration.
            pub const ALL: [Self; 18] = [$(Self::$name),*];

            /// The type's name in the text format.
            pub const fn keyword(self) -> &'static str {
                match self { $(Self::$name => $keyword,)* }
            }

            /// The number of bits in an encoded value.
            #[inline]
            pub const fn width(self) -> u32 {
                match self { $(Self::$name => $width,)* }
            }

            #[inline]
            pub(super) const fn layout(self) -> Layout {
                match self {
                    $(Self::$name => Layout {
                        exponent_bits: $exponent,
                        fraction_bits: $fraction,
                        bias: $bias,
                        specials: Specials::$specials,
                    },)*
                }
            }
        }
    };
}

formats! {
    /// IEEE 754 half precision.
    F16 "f16" 16 (5, 10, 15, Ieee)
    /// The upper half of an `f32`.
    BF16 "bf16" 16 (8, 7, 127, Ieee)
    /// IEEE 754 single precision.
    F32 "f32" 32 (8, 23, 127, Ieee)
    /// IEEE 754 double precision.
    F64 "f64" 64 (11, 52, 1023, Ieee)
    /// The x87 extended format, which stores the leading bit of its significand.
    F80 "f80" 80 (15, 63, 16383, Ieee)
    /// IEEE 754 quadruple precision.
    F128 "f128" 128 (15, 112, 16383, Ieee)
    /// The range of `f32` with the precision of `f16`.
    TF32 "tf32" 19 (8, 10, 127, Ieee)
    /// The upper half of an `f16`.
    F8E5M2 "f8E5M2" 8 (5, 2, 15, Ieee)
    /// Four exponent and three fraction bits, under IEEE 754 rules.
    F8E4M3 "f8E4M3" 8 (4, 3, 7, Ieee)
    /// Four exponent and three fraction bits, without infinities.
    F8E4M3FN "f8E4M3FN" 8 (4, 3, 7, NanIsAllOnes)
    /// Five exponent and two fraction bits, without infinities or negative zero.
    F8E5M2FNUZ "f8E5M2FNUZ" 8 (5, 2, 16, NanIsNegativeZero)
    /// Four exponent and three fraction bits, without infinities or negative zero.
    F8E4M3FNUZ "f8E4M3FNUZ" 8 (4, 3, 8, NanIsNegativeZero)
    /// Like `f8E4M3FNUZ`, with an exponent bias of 11.
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" 8 (4, 3, 11, NanIsNegativeZero)
    /// Three exponent and four fraction bits, under IEEE 754 rules.
    F8E3M4 "f8E3M4" 8 (3, 4, 3, Ieee)
    /// A power of two, or NaN: no sign, no fraction and no zero.
    F8E8M0FNU "f8E8M0FNU" 8 (8, 0, 127, NanIsAllOnes)
    /// Two exponent and three fraction bits, all finite.
    F6E2M3FN "f6E2M3FN" 6 (2, 3, 1, FiniteOnly)
    /// Three exponent and two fraction bits, all finite.
    F6E3M2FN "f6E3M2FN" 6 (3, 2, 3, FiniteOnly)
    /// Two exponent bits and one fraction bit, all finite.
    F4E2M1FN "f4E2M1FN" 4 (2, 1, 1, FiniteOnly)
}

impl FloatFormat {
    /// The format that the text format calls `keyword`.
    pub fn from_keyword(keyword: impl AsRef<[u8]>) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.keyword().as_bytes() == keyword.as_ref())
    }

    /// The number of bits in the significand, the leading one included.
    #[inline]
    pub const fn precision(self) -> u32 {
        self.layout().fraction_bits + 1
    }

    /// Whether infinities can be encoded.
    pub fn has_infinity(self) -> bool {
        self.layout().specials == Specials::Ieee
    }

    /// Whether a NaN can be encoded.
    pub fn has_nan(self) -> bool {
        self.layout().specials != Specials::FiniteOnly
    }

    /// Whether the format holds only positive powers of two, and so neither a sign nor zero.
    #[inline]
    pub fn is_exponent_only(self) -> bool {
        self.layout().fraction_bits == 0
    }
}
