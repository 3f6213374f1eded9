//! The rules that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{AllocTensor, Dealloc, MaterializeInDestination, TensorLike, ToBuffer, ToTensor};

pub(crate) fn alloc_tensor(op: AllocTensor, ir: &Ir) -> Result<()> {
    let (sizes, result) = (op.dynamic_sizes(ir), op.result(ir));
    let Some(copy) = op.copy(ir) else { return verify_dynamic_sizes(*op, ir, result, &sizes) };
    ensure!(op, ir, sizes.is_empty(), "dynamic sizes not needed when copying a tensor");
    ensure!(op, ir, copy.ty(ir) == result.ty(ir), "expected that `copy` and return type match");
    Ok(())
}

pub(crate) fn materialize(op: MaterializeInDestination, ir: &Ir) -> Result<()> {
    let (source, dest) = (op.source_type(ir), op.dest_type(ir));
    let is_buffer = dest.is::<BaseMemRefType>(ir);
    ensure!(op, ir, is_buffer || dest.is::<TensorType>(ir), "'dest' must be a tensor or a memref");
    ensure!(op, ir, is_buffer || !op.restrict(ir), "'restrict' is valid only for memref destinations");
    ensure!(op, ir, is_buffer == op.writable(ir), "'writable' must be given for a memref destination, and only then");
    let holds_source = source.element_type_or_self(ir) == dest.element_type_or_self(ir);
    ensure!(op, ir, holds_source, "failed to verify that all of {{source, dest}} have same element type");
    let are_compatible = source.known_rank(ir) == dest.known_rank(ir) && source.has_compatible_shape(ir, dest);
    ensure!(op, ir, are_compatible, "source/destination shapes are incompatible");
    Ok(())
}

fn holds(op: Op, ir: &Ir, buffer: Type, tensor: Type) -> Result<()> {
    if let Some(tensor) = tensor.interface::<dyn TensorLike>(ir) {
        return tensor.verify_buffer_type(ir, buffer).map_err(|problem| op.error(ir, problem));
    }
    ensure!(op, ir, buffer.is::<BaseMemRefType>(ir), "expected a memref to hold a tensor");
    ensure!(op, ir, buffer.ranked_shape(ir) == tensor.ranked_shape(ir), "tensor and buffer shapes do not match");
    let holds_elements = buffer.element_type_or_self(ir) == tensor.element_type_or_self(ir);
    ensure!(op, ir, holds_elements, "tensor and buffer element types do not match");
    Ok(())
}

pub(crate) fn to_tensor(op: ToTensor, ir: &Ir) -> Result<()> {
    holds(*op, ir, op.buffer_type(ir), op.result_type(ir))
}

pub(crate) fn to_buffer(op: ToBuffer, ir: &Ir) -> Result<()> {
    holds(*op, ir, op.buffer_type(ir), op.tensor_type(ir))
}

pub(crate) fn dealloc(op: Dealloc, ir: &Ir) -> Result<()> {
    let are_paired = op.memrefs(ir).len() == op.conditions(ir).len();
    ensure!(op, ir, are_paired, "must have the same number of conditions as memrefs to deallocate");
    Ok(())
}

pub(crate) fn infer_conditions(state: &OpState, ir: &Ir) -> Result<List<Type>, String> {
    Ok(List::from_elem(Type::I1, state.operand_group(ir, Dealloc::RETAINED).len()))
}

pub(crate) fn attr(op: Op, ir: &Ir, attr: NamedAttr) -> Result<()> {
    let name = attr.name.text(ir);
    ensure!(op, ir, name == "bufferization.manual_deallocation", "has the unknown attribute '{name}'");
    let manages = |effect: &Effect| !matches!(effect.kind, EffectKind::Read | EffectKind::Write);
    let manages_memory = op.own_effects(ir).is_some_and(|effects| effects.iter().any(manages));
    ensure!(op, ir, manages_memory, "attribute '{name}' can be used only on ops that allocate or free");
    Ok(())
}

pub(crate) fn argument_attr(op: Op, ir: &Ir, _: Type, attr: NamedAttr) -> Result<()> {
    let (name, value) = (attr.name.text(ir), attr.value);
    match &*name {
        "bufferization.writable" => {
            ensure!(op, ir, value.is::<BoolAttr>(ir), "expects '{name}' to be a boolean");
            ensure!(op, ir, op.blocks(ir).next().is_some(), "'{name}' is invalid on external functions");
        }
        "bufferization.access" => {
            let access = value.cast::<StringAttr>(ir).map(|access| access.bytes(ir));
            let is_valid = matches!(access, Some(b"none" | b"read" | b"write" | b"read-write"));
            ensure!(
                op,
                ir,
                is_valid,
                "invalid value for '{name}': expected \"none\", \"read\", \"write\" or \"read-write\""
            );
        }
        "bufferization.buffer_layout" => ensure!(op, ir, value.is_memref_layout(ir), "expects '{name}' to be a layout"),
        _ => bail!(op, ir, "has the unknown argument attribute '{name}'"),
    }
    Ok(())
}
