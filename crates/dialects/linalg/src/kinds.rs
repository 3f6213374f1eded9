//! What fields accept, beyond the stock kinds.

use terrace_ir::prelude::*;

use crate::IteratorType;

macro_rules! per_dimension {
    ($($name:ident: $count:literal, $summary:literal;)*) => {$(
        attr_kind!(
            /// One number for each dimension of a window.
            pub $name: I64ElementsAttr, $summary, |value, cx| value.shaped_type(cx).ranked_shape(cx) == Some(&[$count])
        );
    )*};
}

per_dimension! {
    PerDimension1: 1, "64-bit signless int elements attribute of shape [1]";
    PerDimension2: 2, "64-bit signless int elements attribute of shape [2]";
    PerDimension3: 3, "64-bit signless int elements attribute of shape [3]";
}

attr_kind!(
    /// One iterator type for each loop.
    pub IteratorTypeArrayAttr: ArrayOf<IteratorType>, "array of iterator types"
);

attr_kind!(
    /// Distinct dimensions, in order.
    pub IncreasingDimensions: DenseI64ArrayAttr,
    "i64 dense array attribute should be in increasing order",
    |value, _| value.is_sorted_by(|a, b| a < b)
);

type_kind!(
    /// A tensor of four dimensions.
    pub Tensor4D: RankedTensorType, "4D tensor of any type values", |ty, cx| ty.known_rank(cx) == Some(4)
);

type_kind!(
    /// A tensor of six dimensions.
    pub Tensor6D: RankedTensorType, "6D tensor of any type values", |ty, cx| ty.known_rank(cx) == Some(6)
);

/// What a structured op indexes into. It takes any other operand whole, as a scalar.
pub type RankedTensorOrMemRef = Either<AnyMemRef, AnyRankedTensor>;
