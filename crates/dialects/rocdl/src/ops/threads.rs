//! Where a thread is in the grid, and how threads exchange values.

use terrace_ir::prelude::*;
use terrace_llvm::{ConstantRangeAttr, LlvmType};

use crate::WordPair;

op_family! {
    #[op(Pure)]
    #[syntax("$in0 `,` $in1 attr-dict `:` `(` type($in0) `,` type($in1) `)` `->` type($res)")]
    struct _ {
        in0: Operand<I32>,
        in1: Operand<I32>,
        arg_attrs: OptionalProperty<DictArrayAttr>,
        res_attrs: OptionalProperty<DictArrayAttr>,
        res: Output<I32>,
    }

    /// Adds to `in1` how many bits of a mask are set for the lanes below this one, among lanes 0 to 31.
    MbcntLo("rocdl.mbcnt.lo");
    /// The same count among lanes 32 to 63.
    MbcntHi("rocdl.mbcnt.hi");
}

/// One bit for each lane, set where its predicate holds.
#[op("rocdl.ballot")]
#[syntax("$pred attr-dict `:` type($res)")]
pub struct Ballot {
    pred: Operand<I1>,
    res: Output<LlvmType>,
}

/// The value of the first active lane.
#[op("rocdl.readfirstlane")]
#[syntax("$src attr-dict `:` type($res)")]
pub struct Readfirstlane {
    #[same_type(res)]
    src: Operand<LlvmType>,
    res: Output<LlvmType>,
}

/// The value of a given lane.
#[op("rocdl.readlane")]
#[syntax("$src0 `,` $src1 attr-dict `:` `(` type($src0) `,` type($src1) `)` `->` type($res)")]
pub struct Readlane {
    #[same_type(res)]
    src0: Operand<LlvmType>,
    src1: Operand<I32>,
    res: Output<LlvmType>,
}

op_family! {
    #[op(Pure)]
    #[syntax("(`range` $range^)? attr-dict `:` type($res)")]
    struct _ {
        range: OptionalProperty<ConstantRangeAttr>,
        res: Output<LlvmType>,
    }

    /// How many lanes a wave has.
    WavefrontSize("rocdl.wavefrontsize");
    /// The x coordinate of this thread in its workgroup.
    ThreadIdX("rocdl.workitem.id.x");
    /// The y coordinate of this thread in its workgroup.
    ThreadIdY("rocdl.workitem.id.y");
    /// The z coordinate of this thread in its workgroup.
    ThreadIdZ("rocdl.workitem.id.z");
    /// The x coordinate of this workgroup.
    BlockIdX("rocdl.workgroup.id.x");
    /// The y coordinate of this workgroup.
    BlockIdY("rocdl.workgroup.id.y");
    /// The z coordinate of this workgroup.
    BlockIdZ("rocdl.workgroup.id.z");
    /// The x coordinate of this cluster.
    ClusterIdX("rocdl.cluster.id.x");
    /// The y coordinate of this cluster.
    ClusterIdY("rocdl.cluster.id.y");
    /// The z coordinate of this cluster.
    ClusterIdZ("rocdl.cluster.id.z");
    /// How many threads a workgroup has along x.
    BlockDimX("rocdl.workgroup.dim.x");
    /// How many threads a workgroup has along y.
    BlockDimY("rocdl.workgroup.dim.y");
    /// How many threads a workgroup has along z.
    BlockDimZ("rocdl.workgroup.dim.z");
    /// How many workgroups the grid has along x.
    GridDimX("rocdl.grid.dim.x");
    /// How many workgroups the grid has along y.
    GridDimY("rocdl.grid.dim.y");
    /// How many workgroups the grid has along z.
    GridDimZ("rocdl.grid.dim.z");
}

/// The value of the lane that a fixed pattern picks.
#[op("rocdl.ds_swizzle")]
#[syntax("$src `,` $offset attr-dict `:` `(` type($src) `,` type($offset) `)` `->` type($res)")]
pub struct DsSwizzle {
    src: Operand<I32>,
    offset: Operand<I32>,
    res: Output<I32>,
}

/// The value of the lane that each lane names by a byte address.
#[op("rocdl.ds_bpermute")]
#[syntax("$index `,` $src attr-dict `:` `(` type($index) `,` type($src) `)` `->` type($res)")]
pub struct DsBpermute {
    index: Operand<I32>,
    src: Operand<I32>,
    res: Output<I32>,
}

/// The value of a neighbouring lane, or `old` where that lane is masked off.
#[op("rocdl.update.dpp")]
#[syntax("attr-dict $old `,` $src `with` $dpp_ctrl `,` $row_mask `,` $bank_mask `,` $bound_ctrl `:` type($src)")]
pub struct DppUpdate {
    #[same_type(res)]
    old: Operand<LlvmType>,
    #[same_type(res)]
    src: Operand<LlvmType>,
    #[name("dppCtrl")]
    dpp_ctrl: Property<I32Attr>,
    #[name("rowMask")]
    row_mask: Property<I32Attr>,
    #[name("bankMask")]
    bank_mask: Property<I32Attr>,
    #[name("boundCtrl")]
    bound_ctrl: Property<I1Attr>,
    res: Output<LlvmType>,
}

/// A value picked from the other row of 16 lanes.
#[op("rocdl.permlanex16")]
#[syntax("attr-dict $old `,` $src0 `,` $src1 `,` $src2 `,` $fi `,` $bound_control `:` type($src0) `,`", "type($src1)")]
pub struct PermlaneX16 {
    #[same_type(res)]
    old: Operand<LlvmType>,
    #[same_type(res)]
    src0: Operand<LlvmType>,
    src1: Operand<LlvmType>,
    #[same_type(src1)]
    src2: Operand<LlvmType>,
    fi: Property<I1Attr>,
    #[name("boundControl")]
    bound_control: Property<I1Attr>,
    res: Output<LlvmType>,
}

op_family! {
    #[op()]
    #[syntax(
        "attr-dict $old `,` $src `,` $fi `,` $bound_control `:` `(` type($old) `,` type($src) `)` `->`",
        "type($res)"
    )]
    struct _ {
        old: Operand<I32>,
        src: Operand<I32>,
        fi: Property<I1Attr>,
        #[name("boundControl")]
        bound_control: Property<I1Attr>,
        res: Output<WordPair>,
    }

    /// Swaps the odd rows of 16 lanes in one value with the even rows in another.
    Permlane16Swap("rocdl.permlane16.swap");
    /// Swaps the upper 32 lanes of one value with the lower 32 of another.
    Permlane32Swap("rocdl.permlane32.swap");
}
