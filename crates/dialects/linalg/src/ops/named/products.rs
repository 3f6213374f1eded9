//! The named ops that sum products of two operands.

use terrace_ir::prelude::*;

use crate::{MatrixProduct, SumOfProducts, TypeFn, verify};

named_ops! {
    #[op(MatrixProduct, SumOfProducts)]
    struct _ {
        indexing_maps: OptionalProperty<AffineMapArrayAttr>,
        #[default(TypeFn::CastSigned)]
        cast: OptionalProperty<TypeFn>,
    }

    /// A matrix times a matrix. `indexing_maps` may transpose or broadcast the inputs.
    Matmul("linalg.matmul"): Product, Table("mnk: mk, kn -> mn");
    /// A [`Matmul`] for each position along a leading dimension.
    BatchMatmul("linalg.batch_matmul"): Product, Table("bmnk: bmk, bkn -> bmn");
    /// The sum of all the products of a [`BatchMatmul`].
    BatchReduceMatmul("linalg.batch_reduce_matmul"): Product, Table("bmnk: bmk, bkn -> mn");
}

named_ops! {
    #[op(SumOfProducts, verify = verify::contract)]
    struct _ {
        indexing_maps: Property<AffineMapArrayAttr>,
        #[default(TypeFn::CastSigned)]
        cast: OptionalProperty<TypeFn>,
    }

    /// Multiplies two operands, and sums over the loops that the map of the output leaves out.
    Contract("linalg.contract"): Product, Given;
}

named_ops! {
    #[op(SumOfProducts)]
    struct _ {}

    /// The inner product of two vectors.
    Dot("linalg.dot"): Product, Table("k: k, k ->");
    /// A matrix times a column vector.
    Matvec("linalg.matvec"): Product, Table("mk: mk, k -> m");
    /// A row vector times a matrix.
    Vecmat("linalg.vecmat"): Product, Table("nk: k, kn -> n");
    /// A [`Matvec`] for each position along a leading dimension.
    BatchMatvec("linalg.batch_matvec"): Product, Table("bmk: bmk, bk -> bm");
    /// A [`Vecmat`] for each position along a leading dimension.
    BatchVecmat("linalg.batch_vecmat"): Product, Table("bnk: bk, bkn -> bn");
    /// A tiled matrix times the transpose of another.
    Mmt4D("linalg.mmt4d"): Product, Table("MNKmnk: MKmk, NKnk -> MNmn");
    /// An [`Mmt4D`] for each position along a leading dimension.
    BatchMmt4D("linalg.batch_mmt4d"): Product, Table("bMNKmnk: bMKmk, bNKnk -> bMNmn");
}

named_ops! {
    #[op()]
    struct _ {}

    /// A [`Matmul`] whose inputs each have a zero point.
    QuantizedMatmul("linalg.quantized_matmul"): QuantizedProduct, Table("mnk: mk, kn, , -> mn");
    /// A [`BatchMatmul`] whose inputs each have a zero point.
    QuantizedBatchMatmul("linalg.quantized_batch_matmul"): QuantizedProduct, Table("bmnk: bmk, bkn, , -> bmn");
}
