//! The families of named ops.

use terrace_ir::prelude::*;

use crate::verify;

op_trait! {
    /// The op adds a product of its two inputs to its output.
    pub struct SumOfProducts { verify_regions: verify::sum_of_products }
}

op_trait! {
    /// The op multiplies matrices, and may have its own maps, which transpose or broadcast them.
    pub struct MatrixProduct { verify: verify::matrix_product }
}

op_trait! {
    /// The op slides a window over its first input, and has `strides` and `dilations`.
    pub struct Windowed { verify: verify::windows }
}
