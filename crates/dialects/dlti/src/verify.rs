//! What makes entries valid, alone and on an op.

use std::collections::HashSet;

use terrace_ir::prelude::*;
use terrace_ir::{DataLayout, HasLayout, LayoutEntry, LayoutKey, LayoutSpec};

use crate::{DeviceSpecAttr, EntryAttr, LayoutSpecAttr, MapAttr, SystemSpecAttr};

/// The entries with this dialect's prefix that may hold any value.
const FREE_ENTRIES: [&str; 8] = [
    "dlti.alloca_memory_space",
    "dlti.default_memory_space",
    "dlti.function_pointer_alignment",
    "dlti.global_memory_space",
    "dlti.legal_int_widths",
    "dlti.mangling_mode",
    "dlti.program_memory_space",
    "dlti.stack_alignment",
];

pub(crate) fn keys(entries: &[EntryAttr], cx: &Context) -> Result<(), String> {
    let mut seen = HashSet::new();
    for key in entries.iter().map(|entry| entry.key(cx)) {
        if key.cast::<StringAttr>(cx).is_some_and(|name| name.bytes(cx).is_empty()) {
            return Err("empty string as DLTI key is not allowed".into());
        }
        if !seen.insert(key) {
            return Err(format!("repeated DLTI key: {}", key.display(cx)));
        }
    }
    Ok(())
}

pub(crate) fn named_keys(entries: &[EntryAttr], cx: &Context) -> Result<(), String> {
    match entries.iter().find(|entry| entry.key(cx).is::<TypeAttr>(cx)) {
        Some(entry) => Err(format!("the key must be a string, but is the type {}", entry.key(cx).display(cx))),
        None => keys(entries, cx),
    }
}

pub(crate) fn system(spec: SystemSpecAttr, cx: &Context) -> Result<(), String> {
    let devices = spec.items(cx);
    match devices.iter().find(|device| !device.value(cx).is::<DeviceSpecAttr>(cx)) {
        Some(device) => Err(format!("the device {} needs a #dlti.target_device_spec", device.key(cx).display(cx))),
        None => named_keys(&devices, cx),
    }
}

pub(crate) fn op_attr(op: Op, ir: &Ir, attr: NamedAttr) -> Result<()> {
    let name = attr.name.text(ir);
    let error = |message| Diagnostic::error(op.location(ir), message);
    let has_right_kind = match &*name {
        "dlti.dl_spec" => attr.value.is::<LayoutSpecAttr>(ir),
        "dlti.target_system_spec" => attr.value.is::<SystemSpecAttr>(ir),
        "dlti.map" => attr.value.is::<MapAttr>(ir),
        _ => return Err(error(format!("attribute '{name}' not supported by dialect"))),
    };
    if !has_right_kind {
        return Err(error(format!("'{name}' is expected to be a #{name} attribute")));
    }
    match attr.value.cast::<LayoutSpecAttr>(ir) {
        Some(spec) if op.has::<SymbolTable>(ir) => layout(op, ir, spec).map_err(error),
        _ => Ok(()),
    }
}

fn layout(op: Op, ir: &Ir, spec: LayoutSpecAttr) -> Result<(), String> {
    let outer = op.parent_op(ir).map(|parent| DataLayout::at(ir, parent));
    for LayoutEntry { key, value } in spec.entries(ir) {
        match key {
            LayoutKey::Type(ty) => type_entry(ir, ty, value)?,
            LayoutKey::Name(name) => named_entry(ir, name, value)?,
        }
        let may_differ = |outer| match key {
            LayoutKey::Type(ty) => ty.interface::<dyn HasLayout>(ir).is_none_or(|ty| ty.may_refine(ir, outer, value)),
            LayoutKey::Name(_) => false,
        };
        if outer.as_ref().and_then(|outer| outer.get(key)).is_some_and(|outer| outer != value && !may_differ(outer)) {
            return Err("data layout does not combine with layouts of enclosing ops".into());
        }
    }
    Ok(())
}

fn type_entry(cx: &Context, ty: Type, value: Attr) -> Result<(), String> {
    let problem = if ty.is_index() {
        (!value.is::<IntegerAttr>(cx)).then(|| "expected integer attribute".into())
    } else if ty.is_int_or_float(cx) {
        LayoutEntry::alignments(cx, value).err()
    } else {
        match ty.interface::<dyn HasLayout>(cx) {
            Some(ty) => ty.verify_entry(cx, value).err(),
            None => Some("the type takes no layout".into()),
        }
    };
    problem.map_or(Ok(()), |problem| Err(format!("{problem} in the data layout entry for '{}'", ty.display(cx))))
}

fn named_entry(cx: &Context, name: Name, value: Attr) -> Result<(), String> {
    match &*name.text(cx) {
        "dlti.endianness" => match value.cast::<StringAttr>(cx).map(|order| order.bytes(cx)) {
            Some(b"big" | b"little") => Ok(()),
            _ => Err("'dlti.endianness' data layout entry is expected to be either 'big' or 'little'".into()),
        },
        name if name.starts_with("dlti.") && !FREE_ENTRIES.contains(&name) => {
            Err(format!("unknown data layout entry name: \"{name}\""))
        }
        _ => Ok(()),
    }
}
