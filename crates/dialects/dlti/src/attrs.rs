//! The attributes.

use terrace_ir::prelude::*;
use terrace_ir::{LayoutEntry, LayoutKey, LayoutSpec};

use crate::syntax::Entries;
use crate::verify;

attr_kind!(
    /// What an entry is about: a type or a name.
    pub Key: Attr, "type or string", |key, cx| key.is::<TypeAttr>(cx) || key.is::<StringAttr>(cx)
);

/// One key with its value.
#[attr_def("dlti.dl_entry")]
#[syntax("`<` $key `,` $value `>`")]
pub struct EntryAttr {
    key: Key,
    value: Attr,
}

impl EntryAttr {
    /// The same, as a data layout holds it.
    pub fn to_layout_entry(self, cx: &Context) -> LayoutEntry {
        let key = match self.key(cx).cast::<TypeAttr>(cx) {
            Some(ty) => LayoutKey::Type(ty.value(cx)),
            None => LayoutKey::Name(StringAttr::assume(self.key(cx)).value(cx)),
        };
        LayoutEntry { key, value: self.value(cx) }
    }
}

/// The sizes and alignments of types inside the op that carries it.
#[attr_def("dlti.dl_spec", dyn LayoutSpec, verify = |spec: LayoutSpecAttr, cx| verify::keys(&spec.items(cx), cx))]
#[syntax("`` custom<Entries>($items)")]
pub struct LayoutSpecAttr {
    items: List<EntryAttr>,
}

impl LayoutSpec for LayoutSpecAttr {
    fn entries(&self, cx: &Context) -> List<LayoutEntry> {
        self.items(cx).iter().map(|entry| entry.to_layout_entry(cx)).collect()
    }
}

/// Any facts, each under a key of its own.
#[attr_def("dlti.map", verify = |map: MapAttr, cx| verify::keys(&map.items(cx), cx))]
#[syntax("`` custom<Entries>($items)")]
pub struct MapAttr {
    items: List<EntryAttr>,
}

/// The devices of a machine, by name.
#[attr_def("dlti.target_system_spec", verify = verify::system)]
#[syntax("`` custom<Entries>($items)")]
pub struct SystemSpecAttr {
    items: List<EntryAttr>,
}

/// The facts about one device, by name.
#[attr_def("dlti.target_device_spec", verify = |spec: DeviceSpecAttr, cx| verify::named_keys(&spec.items(cx), cx))]
#[syntax("`` custom<Entries>($items)")]
pub struct DeviceSpecAttr {
    items: List<EntryAttr>,
}

/// How the address of a function is aligned, in bits, and whether the function's own alignment adds to that.
#[attr_def("dlti.function_pointer_alignment")]
#[syntax("`<` $alignment `,` `function_dependent` `=` $function_dependent `>`")]
pub struct FunctionPointerAlignmentAttr {
    alignment: u64,
    function_dependent: bool,
}
