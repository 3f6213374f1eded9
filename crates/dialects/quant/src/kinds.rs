//! What the ops accept.

use terrace_ir::prelude::*;

use crate::{AnyQuantizedType, CalibratedType, UniformType};

type_kind!(
    /// Any of the dialect's types.
    pub Quantized: OneOf<(UniformType, AnyQuantizedType, CalibratedType)>, "quantized type"
);

type_kind!(
    /// A quantized number, or a tensor of them.
    pub QuantizedValues: Either<Quantized, TensorOf<Quantized>>, "scalar or tensor of quantized type"
);

type_kind!(
    /// A float, or a tensor of them.
    pub FloatValues: Either<AnyFloat, TensorOf<AnyFloat>>, "scalar or tensor of floating-point"
);

type_kind!(
    /// Quantized numbers, or the integers that store them.
    pub StoredValues: OneOf<(QuantizedValues, AnySignlessInteger, TensorOf<AnySignlessInteger>)>,
    "scalar or tensor of signless integer or quantized type"
);
