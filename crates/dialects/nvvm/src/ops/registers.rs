//! The special registers.

use terrace_ir::prelude::*;
use terrace_llvm::{ConstantRangeAttr, LlvmType};

use crate::verify;

op_family! {
    #[op(Pure, verify = verify::register)]
    #[syntax("(`range` $range^)? attr-dict `:` type($res)")]
    struct _ {
        range: OptionalProperty<ConstantRangeAttr>,
        res: Output<LlvmType>,
    }

    /// This thread's place in its warp.
    LaneId("nvvm.read.ptx.sreg.laneid");
    /// How many threads a warp has.
    WarpSize("nvvm.read.ptx.sreg.warpsize");
    /// This warp's place in its multiprocessor.
    WarpId("nvvm.read.ptx.sreg.warpid");
    /// How many warps a multiprocessor can hold.
    WarpDim("nvvm.read.ptx.sreg.nwarpid");
    /// The number of this multiprocessor.
    SmId("nvvm.read.ptx.sreg.smid");
    /// How many numbers for multiprocessors there are.
    SmDim("nvvm.read.ptx.sreg.nsmid");
    /// The number of this launch.
    GridId("nvvm.read.ptx.sreg.gridid");
    /// This block's place in its cluster.
    ClusterId("nvvm.read.ptx.sreg.cluster.ctarank");
    /// How many blocks a cluster has.
    ClusterDim("nvvm.read.ptx.sreg.cluster.nctarank");
    /// This thread's x coordinate in its block.
    ThreadIdX("nvvm.read.ptx.sreg.tid.x");
    /// This thread's y coordinate in its block.
    ThreadIdY("nvvm.read.ptx.sreg.tid.y");
    /// This thread's z coordinate in its block.
    ThreadIdZ("nvvm.read.ptx.sreg.tid.z");
    /// How many threads a block has along x.
    BlockDimX("nvvm.read.ptx.sreg.ntid.x");
    /// How many threads a block has along y.
    BlockDimY("nvvm.read.ptx.sreg.ntid.y");
    /// How many threads a block has along z.
    BlockDimZ("nvvm.read.ptx.sreg.ntid.z");
    /// This block's x coordinate in the grid.
    BlockIdX("nvvm.read.ptx.sreg.ctaid.x");
    /// This block's y coordinate in the grid.
    BlockIdY("nvvm.read.ptx.sreg.ctaid.y");
    /// This block's z coordinate in the grid.
    BlockIdZ("nvvm.read.ptx.sreg.ctaid.z");
    /// How many blocks the grid has along x.
    GridDimX("nvvm.read.ptx.sreg.nctaid.x");
    /// How many blocks the grid has along y.
    GridDimY("nvvm.read.ptx.sreg.nctaid.y");
    /// How many blocks the grid has along z.
    GridDimZ("nvvm.read.ptx.sreg.nctaid.z");
    /// This cluster's x coordinate in the grid.
    ClusterIdX("nvvm.read.ptx.sreg.clusterid.x");
    /// This cluster's y coordinate in the grid.
    ClusterIdY("nvvm.read.ptx.sreg.clusterid.y");
    /// This cluster's z coordinate in the grid.
    ClusterIdZ("nvvm.read.ptx.sreg.clusterid.z");
    /// How many clusters the grid has along x.
    ClusterDimX("nvvm.read.ptx.sreg.nclusterid.x");
    /// How many clusters the grid has along y.
    ClusterDimY("nvvm.read.ptx.sreg.nclusterid.y");
    /// How many clusters the grid has along z.
    ClusterDimZ("nvvm.read.ptx.sreg.nclusterid.z");
    /// This block's x coordinate in its cluster.
    BlockInClusterIdX("nvvm.read.ptx.sreg.cluster.ctaid.x");
    /// This block's y coordinate in its cluster.
    BlockInClusterIdY("nvvm.read.ptx.sreg.cluster.ctaid.y");
    /// This block's z coordinate in its cluster.
    BlockInClusterIdZ("nvvm.read.ptx.sreg.cluster.ctaid.z");
    /// How many blocks a cluster has along x.
    ClusterDimBlocksX("nvvm.read.ptx.sreg.cluster.nctaid.x");
    /// How many blocks a cluster has along y.
    ClusterDimBlocksY("nvvm.read.ptx.sreg.cluster.nctaid.y");
    /// How many blocks a cluster has along z.
    ClusterDimBlocksZ("nvvm.read.ptx.sreg.cluster.nctaid.z");
}

op_family! {
    #[op()]
    #[syntax("attr-dict `:` type($res)")]
    struct _ {
        res: Output<LlvmType>,
    }

    /// One bit for each lane that is exactly this one.
    LaneMaskEq("nvvm.read.ptx.sreg.lanemask.eq", Pure);
    /// One bit for each lane that is at or below this one.
    LaneMaskLe("nvvm.read.ptx.sreg.lanemask.le", Pure);
    /// One bit for each lane that is below this one.
    LaneMaskLt("nvvm.read.ptx.sreg.lanemask.lt", Pure);
    /// One bit for each lane that is at or above this one.
    LaneMaskGe("nvvm.read.ptx.sreg.lanemask.ge", Pure);
    /// One bit for each lane that is above this one.
    LaneMaskGt("nvvm.read.ptx.sreg.lanemask.gt", Pure);
    /// The driver's register 0.
    EnvReg0("nvvm.read.ptx.sreg.envreg0", Pure);
    /// The driver's register 1.
    EnvReg1("nvvm.read.ptx.sreg.envreg1", Pure);
    /// The driver's register 2.
    EnvReg2("nvvm.read.ptx.sreg.envreg2", Pure);
    /// The driver's register 3.
    EnvReg3("nvvm.read.ptx.sreg.envreg3", Pure);
    /// The driver's register 4.
    EnvReg4("nvvm.read.ptx.sreg.envreg4", Pure);
    /// The driver's register 5.
    EnvReg5("nvvm.read.ptx.sreg.envreg5", Pure);
    /// The driver's register 6.
    EnvReg6("nvvm.read.ptx.sreg.envreg6", Pure);
    /// The driver's register 7.
    EnvReg7("nvvm.read.ptx.sreg.envreg7", Pure);
    /// The driver's register 8.
    EnvReg8("nvvm.read.ptx.sreg.envreg8", Pure);
    /// The driver's register 9.
    EnvReg9("nvvm.read.ptx.sreg.envreg9", Pure);
    /// The driver's register 10.
    EnvReg10("nvvm.read.ptx.sreg.envreg10", Pure);
    /// The driver's register 11.
    EnvReg11("nvvm.read.ptx.sreg.envreg11", Pure);
    /// The driver's register 12.
    EnvReg12("nvvm.read.ptx.sreg.envreg12", Pure);
    /// The driver's register 13.
    EnvReg13("nvvm.read.ptx.sreg.envreg13", Pure);
    /// The driver's register 14.
    EnvReg14("nvvm.read.ptx.sreg.envreg14", Pure);
    /// The driver's register 15.
    EnvReg15("nvvm.read.ptx.sreg.envreg15", Pure);
    /// The driver's register 16.
    EnvReg16("nvvm.read.ptx.sreg.envreg16", Pure);
    /// The driver's register 17.
    EnvReg17("nvvm.read.ptx.sreg.envreg17", Pure);
    /// The driver's register 18.
    EnvReg18("nvvm.read.ptx.sreg.envreg18", Pure);
    /// The driver's register 19.
    EnvReg19("nvvm.read.ptx.sreg.envreg19", Pure);
    /// The driver's register 20.
    EnvReg20("nvvm.read.ptx.sreg.envreg20", Pure);
    /// The driver's register 21.
    EnvReg21("nvvm.read.ptx.sreg.envreg21", Pure);
    /// The driver's register 22.
    EnvReg22("nvvm.read.ptx.sreg.envreg22", Pure);
    /// The driver's register 23.
    EnvReg23("nvvm.read.ptx.sreg.envreg23", Pure);
    /// The driver's register 24.
    EnvReg24("nvvm.read.ptx.sreg.envreg24", Pure);
    /// The driver's register 25.
    EnvReg25("nvvm.read.ptx.sreg.envreg25", Pure);
    /// The driver's register 26.
    EnvReg26("nvvm.read.ptx.sreg.envreg26", Pure);
    /// The driver's register 27.
    EnvReg27("nvvm.read.ptx.sreg.envreg27", Pure);
    /// The driver's register 28.
    EnvReg28("nvvm.read.ptx.sreg.envreg28", Pure);
    /// The driver's register 29.
    EnvReg29("nvvm.read.ptx.sreg.envreg29", Pure);
    /// The driver's register 30.
    EnvReg30("nvvm.read.ptx.sreg.envreg30", Pure);
    /// The driver's register 31.
    EnvReg31("nvvm.read.ptx.sreg.envreg31", Pure);
    /// How much shared memory this block has.
    TotalSmemSize("nvvm.read.ptx.sreg.total.smem.size", Pure);
    /// How much shared memory the launch asked for.
    DynamicSmemSize("nvvm.read.ptx.sreg.dynamic.smem.size", Pure);
    /// This block's shared memory, with what the system reserves.
    AggrSmemSize("nvvm.read.ptx.sreg.aggr.smem.size", Pure);
    /// The cycle counter, in 32 bits.
    Clock("nvvm.read.ptx.sreg.clock");
    /// The cycle counter, in 64 bits.
    Clock64("nvvm.read.ptx.sreg.clock64");
    /// The time in nanoseconds.
    GlobalTimer("nvvm.read.ptx.sreg.globaltimer");
    /// The low half of the time. |
    GlobalTimerLo("nvvm.read.ptx.sreg.globaltimer.lo");
}
