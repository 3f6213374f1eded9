//! The sets of patterns.

use terrace_ir::prelude::*;
use terrace_transform::NamesPatterns;

op_family! {
    #[op(NamesPatterns)]
    #[syntax("attr-dict")]
    struct _ {}

    /// Drops the inputs that a body does not need.
    EraseUnnecessaryInputs("transform.apply_patterns.linalg.erase_unnecessary_inputs");
    /// Spells out packs and unpacks whose outer sizes are one.
    DecomposePackUnpack("transform.apply_patterns.linalg.decompose_pack_unpack");
    /// Turns a pad into a fill and an insertion.
    DecomposePad("transform.apply_patterns.linalg.decompose_pad");
    /// Reshapes away dimensions of size one.
    FoldUnitExtentDimsViaReshapes("transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes");
    /// Slices away dimensions of size one.
    FoldUnitExtentDimsViaSlices("transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices");
    /// Tidies what tiling leaves.
    TilingCanonicalization("transform.apply_patterns.linalg.tiling_canonicalization");
    /// Lets a contraction accumulate into what is added to it afterwards.
    FoldAddIntoDest("transform.apply_patterns.linalg.fold_add_into_dest");
    /// Merges pads into the vector transfers around them.
    PadVectorization("transform.apply_patterns.linalg.pad_vectorization");
    /// Merges pads, slices and transposes into the packs and unpacks beside them.
    FoldIntoPackAndUnpack("transform.apply_patterns.tensor.fold_into_pack_and_unpack");
}

/// Turns a pack or an unpack of an empty tensor into an empty tensor.
#[op("transform.apply_patterns.linalg.fold_pack_unpack_into_empty", NamesPatterns)]
#[syntax("attr-dict")]
pub struct FoldPackUnpackIntoEmpty {
    fold_single_use_only: Defaulted<BoolAttr>,
}
