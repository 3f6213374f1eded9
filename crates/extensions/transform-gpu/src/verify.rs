//! Verifiers.

use terrace_ir::prelude::*;

use crate::{ConvertLayout, MapForallToBlocks, SetDescLayout, SetGpuLaunchThreads, SetOpLayoutAttr};

pub(crate) fn forall_to_blocks(op: MapForallToBlocks, ir: &Ir) -> Result<()> {
    ensure!(op, ir, matches!(op.grid_dims(ir).len(), 0 | 3), "transform requires empty or size-3 grid_dims");
    Ok(())
}

pub(crate) fn set_desc_layout(op: SetDescLayout, ir: &Ir) -> Result<()> {
    Mixed::verify(op, ir, "sg_layout", &op.static_sg_layout(ir), &op.sg_layout(ir))?;
    Mixed::verify(op, ir, "sg_data", &op.static_sg_data(ir), &op.sg_data(ir))?;
    Mixed::verify(op, ir, "inst_data", &op.static_inst_data(ir), &op.inst_data(ir))
}

pub(crate) fn set_op_layout_attr(op: SetOpLayoutAttr, ir: &Ir) -> Result<()> {
    Mixed::verify(op, ir, "sg_layout", &op.static_sg_layout(ir), &op.sg_layout(ir))?;
    Mixed::verify(op, ir, "sg_data", &op.static_sg_data(ir), &op.sg_data(ir))?;
    Mixed::verify(op, ir, "inst_data", &op.static_inst_data(ir), &op.inst_data(ir))
}

pub(crate) fn set_gpu_launch_threads(op: SetGpuLaunchThreads, ir: &Ir) -> Result<()> {
    Mixed::verify(op, ir, "threads", &op.static_threads(ir), &op.threads(ir))
}

pub(crate) fn convert_layout(op: ConvertLayout, ir: &Ir) -> Result<()> {
    Mixed::verify(op, ir, "input_sg_layout", &op.static_input_sg_layout(ir), &op.input_sg_layout(ir))?;
    Mixed::verify(op, ir, "input_sg_data", &op.static_input_sg_data(ir), &op.input_sg_data(ir))?;
    Mixed::verify(op, ir, "input_inst_data", &op.static_input_inst_data(ir), &op.input_inst_data(ir))?;
    Mixed::verify(op, ir, "target_sg_layout", &op.static_target_sg_layout(ir), &op.target_sg_layout(ir))?;
    Mixed::verify(op, ir, "target_sg_data", &op.static_target_sg_data(ir), &op.target_sg_data(ir))?;
    Mixed::verify(op, ir, "target_inst_data", &op.static_target_inst_data(ir), &op.target_inst_data(ir))
}
