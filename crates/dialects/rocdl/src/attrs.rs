//! The attributes.

use terrace_ir::prelude::*;

/// The AMD GPU that a module is compiled for, and how.
#[attr_def("rocdl.target")]
#[syntax("(`<` struct($opt_level, $triple, $chip, $features, $abi, $flags, $link)^ `>`)?")]
pub struct TargetAttr {
    #[name("O")]
    #[default(2)]
    opt_level: i32,
    #[default(|cx| Name::get(cx, "amdgcn-amd-amdhsa"))]
    triple: Name,
    #[default(|cx| Name::get(cx, "gfx900"))]
    chip: Name,
    #[default(|cx| Name::get(cx, ""))]
    features: Name,
    #[default(|cx| Name::get(cx, "600"))]
    abi: Name,
    flags: Option<DictAttr>,
    link: Option<ArrayAttr>,
}
