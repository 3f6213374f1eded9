//! The attributes of constants, functions and targets.

use terrace_ir::prelude::*;

use crate::{Comdat, ModRefInfo, syntax};

/// A value whose bits may be anything.
#[attr_def("llvm.undef")]
pub struct UndefAttr;

/// The result of an operation that broke its promise.
#[attr_def("llvm.poison")]
pub struct PoisonAttr;

/// A value whose bits are all zero.
#[attr_def("llvm.zero")]
pub struct ZeroAttr;

/// The address of a stand-in for a function, within the same shared object.
#[attr_def("llvm.dso_local_equivalent")]
#[syntax("$sym")]
pub struct DsoLocalEquivalentAttr {
    sym: FlatSymbolRefAttr,
}

/// A number that names a block within its function.
#[attr_def("llvm.blocktag")]
#[syntax("`<` struct(params) `>`")]
pub struct BlockTagAttr {
    id: u32,
}

/// The address of a tagged block.
#[attr_def("llvm.blockaddress")]
#[syntax("`<` struct(params) `>`")]
pub struct BlockAddressAttr {
    function: FlatSymbolRefAttr,
    tag: BlockTagAttr,
}

/// The integers from `lower` up to but not including `upper`, which may wrap around.
#[attr_def("llvm.constant_range", verify = verify_range, parse = parse_range, print = print_range)]
pub struct ConstantRangeAttr {
    lower: IntegerAttr,
    upper: IntegerAttr,
}

/// One of LLVM's numbered address spaces, as the memory space of a `!ptr.ptr`.
#[attr_def("llvm.address_space", dyn crate::NumberedSpace, dyn terrace_ptr::MemorySpace)]
#[syntax("`<` $address_space `>`")]
pub struct AddressSpaceAttr {
    #[name("addressSpace")]
    address_space: u32,
}

/// Promises that so many bytes can be read through a pointer.
#[attr_def("llvm.dereferenceable")]
#[syntax("`<` struct(params) `>`")]
pub struct DereferenceableAttr {
    bytes: u64,
    #[name("mayBeNull")]
    may_be_null: Defaulted<bool>,
}

/// A [`Comdat`] as an attribute of its own.
#[attr_def("llvm.comdat")]
#[syntax("$comdat")]
pub struct ComdatAttr {
    comdat: Comdat,
}

/// What a function may do to each class of memory.
#[attr_def("llvm.memory_effects")]
#[syntax("`<` struct(params) `>`")]
pub struct MemoryEffectsAttr {
    other: ModRefInfo,
    #[name("argMem")]
    arg_mem: ModRefInfo,
    #[name("inaccessibleMem")]
    inaccessible_mem: ModRefInfo,
    #[name("errnoMem")]
    errno_mem: ModRefInfo,
    #[name("targetMem0")]
    target_mem0: ModRefInfo,
    #[name("targetMem1")]
    target_mem1: ModRefInfo,
}

/// The least and the greatest factor by which the hardware multiplies scalable vectors.
#[attr_def("llvm.vscale_range")]
#[syntax("`<` struct(params) `>`")]
pub struct VScaleRangeAttr {
    #[name("minRange")]
    min_range: IntegerAttr,
    #[name("maxRange")]
    max_range: IntegerAttr,
}

/// The type that an OpenCL kernel mostly computes with.
#[attr_def("llvm.vec_type_hint")]
#[syntax("`<` struct(params) `>`")]
pub struct VecTypeHintAttr {
    hint: TypeAttr,
    is_signed: Defaulted<bool>,
}

/// The size of the workgroup memory that a kernel's argument stands for.
#[attr_def("llvm.mlir.workgroup_attribution")]
#[syntax("`<` $num_elements `,` $element_type `>`")]
pub struct WorkgroupAttributionAttr {
    num_elements: IntegerAttr,
    element_type: TypeAttr,
}

/// The features of a processor that are turned on (`+name`) or off (`-name`).
#[attr_def("llvm.target_features", verify = verify_features)]
#[syntax("`<` `[` (`]`) : ($features^ `]`)? `>`")]
pub struct TargetFeaturesAttr {
    features: Defaulted<List<StrAttr>>,
}

/// The machine that a module is compiled for.
#[attr_def("llvm.target")]
#[syntax("`<` struct($triple, $chip, $features) `>`")]
pub struct TargetAttr {
    triple: StrAttr,
    chip: StrAttr,
    features: Option<TargetFeaturesAttr>,
}

fn verify_features(target: TargetFeaturesAttr, cx: &Context) -> Result<(), String> {
    target.features(cx).iter().try_for_each(|feature| match feature.bytes(cx) {
        [] => Err("target features can not be null or empty".into()),
        name if name.contains(&b',') => Err("target features can not contain ','".into()),
        [b'+' | b'-', ..] => Ok(()),
        _ => Err("target features must start with '+' or '-'".into()),
    })
}

fn verify_range(range: ConstantRangeAttr, cx: &Context) -> Result<(), String> {
    let is_same = range.lower(cx).ty(cx) == range.upper(cx).ty(cx);
    if is_same { Ok(()) } else { Err("the bounds of a range must have one type".into()) }
}

/// `<i32, 0, 10>`
fn parse_range(p: &mut Parser) -> Result<ConstantRangeAttr> {
    p.expect("<")?;
    let (cx, start) = (p.cx(), p.token());
    let width = p.ty()?.cast::<IntegerType>(cx).ok_or_else(|| p.error_at(start, "expected integer type"))?.width(cx);
    let mut bound = || {
        let value = p.expect(",").and_then(|()| syntax::parse_signed(p))?;
        Ok::<_, Diagnostic>(IntegerAttr::get(cx, IntegerType::get(cx, width).into(), value.resize(width, true)))
    };
    let range = ConstantRangeAttr::get(cx, bound()?, bound()?);
    p.expect(">").map(|()| range)
}

fn print_range(range: ConstantRangeAttr, p: &mut Printer) {
    let cx = p.cx();
    p.str("<").ty(range.lower(cx).ty(cx));
    for bound in [range.lower(cx), range.upper(cx)] {
        p.str(", ").ap_int(bound.value(cx), true);
    }
    p.str(">");
}
