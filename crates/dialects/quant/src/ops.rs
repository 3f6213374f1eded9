//! The ops.

use terrace_ir::prelude::*;

use crate::{FloatValues, QuantizedValues, StoredValues, verify};

/// Gives the floats that quantized numbers stand for.
#[op("quant.dcast", Pure, verify = verify::dequantize)]
#[syntax("$input attr-dict `:` type($input) `to` type($result)")]
pub struct DequantizeCast {
    input: Operand<QuantizedValues>,
    result: Output<FloatValues>,
}

/// Rounds floats to the nearest quantized numbers.
#[op("quant.qcast", Pure, verify = verify::quantize)]
#[syntax("$input attr-dict `:` type($input) `to` type($result)")]
pub struct QuantizeCast {
    input: Operand<FloatValues>,
    result: Output<QuantizedValues>,
}

/// Sees quantized numbers as the integers that store them, or the reverse. No bit changes.
#[op("quant.scast", Pure, verify = verify::storage_cast)]
#[syntax("$input attr-dict `:` type($input) `to` type($result)")]
pub struct StorageCast {
    input: Operand<StoredValues>,
    result: Output<StoredValues>,
}
