//! The flags of a module, and the profiles that some hold.

use terrace_ir::prelude::*;

use crate::{ModFlagBehavior, ProfileSummaryFormatKind};

/// One fact about a module, and how linking merges it.
#[attr_def("llvm.mlir.module_flag", verify = verify_flag)]
#[syntax("`<` $behavior `,` $key `,` $value `>`")]
pub struct ModuleFlagAttr {
    behavior: ModFlagBehavior,
    key: StrAttr,
    value: Attr,
}

/// How often one function called another.
#[attr_def("llvm.cgprofile_entry")]
#[syntax("`<` struct(params) `>`")]
pub struct ModuleFlagCgProfileEntryAttr {
    from: Option<FlatSymbolRefAttr>,
    to: Option<FlatSymbolRefAttr>,
    count: u64,
}

/// The totals of a profile.
#[attr_def("llvm.profile_summary")]
#[syntax("`<` struct(params) `>`")]
pub struct ModuleFlagProfileSummaryAttr {
    format: ProfileSummaryFormatKind,
    total_count: u64,
    max_count: u64,
    max_internal_count: u64,
    max_function_count: u64,
    num_counts: u64,
    num_functions: u64,
    is_partial_profile: Option<u64>,
    partial_profile_ratio: Option<FloatAttr>,
    detailed_summary: List<ModuleFlagProfileSummaryDetailedAttr>,
}

/// How many counters, of what least value, make up a share of the profile.
#[attr_def("llvm.profile_summary_detailed")]
#[syntax("`<` struct(params) `>`")]
pub struct ModuleFlagProfileSummaryDetailedAttr {
    cut_off: u32,
    min_count: u64,
    num_counts: u32,
}

/// The libraries that a module must be linked with.
#[attr_def("llvm.dependent_libraries")]
#[syntax("`<` $libs `>`")]
pub struct DependentLibrariesAttr {
    libs: Defaulted<List<StrAttr>>,
}

fn verify_flag(flag: ModuleFlagAttr, cx: &Context) -> Result<(), String> {
    let (key, value) = (flag.key(cx).text(cx), flag.value(cx));
    let are_calls = |list: ArrayAttr| list.elements(cx).iter().all(|it| it.is::<ModuleFlagCgProfileEntryAttr>(cx));
    let (is_valid, expected) = match &*key {
        "CG Profile" => (value.cast(cx).is_some_and(are_calls), "an array of '#llvm.cgprofile_entry'"),
        "ProfileSummary" => (value.is::<ModuleFlagProfileSummaryAttr>(cx), "a '#llvm.profile_summary' attribute"),
        _ => (value.is::<IntegerAttr>(cx) || value.is::<StringAttr>(cx), "an integer or a string"),
    };
    if is_valid { Ok(()) } else { Err(format!("'{key}' key expects {expected}")) }
}
