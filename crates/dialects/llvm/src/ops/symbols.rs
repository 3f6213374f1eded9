//! Functions, globals, and the ops that describe a module.

use terrace_ir::prelude::*;

use crate::{
    CConv, Comdat, DiGlobalVariableExpressionAttr, FramePointerKind, GlobalVisibility, Linkage, LlvmFunctionType,
    MemoryEffectsAttr, PointerType, Return, TargetFeaturesAttr, UnnamedAddr, UwTableKind, VScaleRangeAttr,
    VecTypeHintAttr, syntax, verify,
};

use crate::syntax::BareLinkage;

/// A function. Without a body, it declares one that is defined elsewhere.
#[op("llvm.func", AffineScope, AutomaticAllocationScope, IsolatedFromAbove, Symbol, dyn FunctionLike, verify = verify::func, verify_regions = verify::func_body, parse = syntax::parse_func, print = syntax::print_func)]
pub struct Func {
    sym_name: Property<SymbolNameAttr>,
    sym_visibility: OptionalProperty<StrAttr>,
    function_type: Property<TypeAttrOf<LlvmFunctionType>>,
    #[default(Linkage::External)]
    linkage: Defaulted<Linkage>,
    dso_local: Flag,
    #[name("CConv")]
    #[default(CConv::C)]
    c_conv: Defaulted<CConv>,
    comdat: OptionalProperty<SymbolRefAttr>,
    convergent: Flag,
    personality: OptionalProperty<FlatSymbolRefAttr>,
    #[name("garbageCollector")]
    garbage_collector: OptionalProperty<StrAttr>,
    passthrough: OptionalProperty<ArrayAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    function_entry_count: OptionalProperty<I64Attr>,
    memory_effects: OptionalProperty<MemoryEffectsAttr>,
    #[name("visibility_")]
    #[default(GlobalVisibility::Default)]
    visibility: Defaulted<GlobalVisibility>,
    arm_streaming: Flag,
    arm_locally_streaming: Flag,
    arm_streaming_compatible: Flag,
    arm_new_za: Flag,
    arm_in_za: Flag,
    arm_out_za: Flag,
    arm_inout_za: Flag,
    arm_preserves_za: Flag,
    section: OptionalProperty<StrAttr>,
    unnamed_addr: OptionalProperty<UnnamedAddr>,
    alignment: OptionalProperty<I64Attr>,
    vscale_range: OptionalProperty<VScaleRangeAttr>,
    frame_pointer: OptionalProperty<FramePointerKind>,
    target_cpu: OptionalProperty<StrAttr>,
    tune_cpu: OptionalProperty<StrAttr>,
    reciprocal_estimates: OptionalProperty<StrAttr>,
    prefer_vector_width: OptionalProperty<StrAttr>,
    target_features: OptionalProperty<TargetFeaturesAttr>,
    no_infs_fp_math: OptionalProperty<BoolAttr>,
    no_nans_fp_math: OptionalProperty<BoolAttr>,
    no_signed_zeros_fp_math: OptionalProperty<BoolAttr>,
    denormal_fp_math: OptionalProperty<StrAttr>,
    denormal_fp_math_f32: OptionalProperty<StrAttr>,
    fp_contract: OptionalProperty<StrAttr>,
    instrument_function_entry: OptionalProperty<StrAttr>,
    instrument_function_exit: OptionalProperty<StrAttr>,
    no_inline: Flag,
    always_inline: Flag,
    inline_hint: Flag,
    no_unwind: Flag,
    will_return: Flag,
    optimize_none: Flag,
    vec_type_hint: OptionalProperty<VecTypeHintAttr>,
    work_group_size_hint: OptionalProperty<DenseI32ArrayAttr>,
    reqd_work_group_size: OptionalProperty<DenseI32ArrayAttr>,
    intel_reqd_sub_group_size: OptionalProperty<I32Attr>,
    uwtable_kind: OptionalProperty<UwTableKind>,
    body: Body<AnyRegion>,
}

/// A variable or constant that lives as long as the program. An attribute or a region gives its first value.
#[op("llvm.mlir.global", IsolatedFromAbove, ImplicitTerminator<Return>, Symbol, verify = verify::global, verify_regions = verify::global_initializer, parse = syntax::parse_global, print = syntax::print_global)]
pub struct Global {
    global_type: Property<TypeAttr>,
    constant: Flag,
    sym_name: Property<StrAttr>,
    linkage: Property<Linkage>,
    dso_local: Flag,
    #[name("thread_local_")]
    thread_local: Flag,
    externally_initialized: Flag,
    value: OptionalProperty<AnyAttr>,
    alignment: OptionalProperty<I64Attr>,
    addr_space: Defaulted<NonNegative<I32Attr>>,
    unnamed_addr: OptionalProperty<UnnamedAddr>,
    section: OptionalProperty<StrAttr>,
    comdat: OptionalProperty<SymbolRefAttr>,
    dbg_exprs: OptionalProperty<ArrayOf<DiGlobalVariableExpressionAttr>>,
    #[name("visibility_")]
    #[default(GlobalVisibility::Default)]
    visibility: Defaulted<GlobalVisibility>,
    target_specific_attrs: OptionalProperty<ArrayAttr>,
    initializer: Body<AnyRegion>,
}

/// Another name for the address that its region computes.
#[op("llvm.mlir.alias", IsolatedFromAbove, ImplicitTerminator<Return>, Symbol, verify = verify::alias, verify_regions = verify::alias_initializer, parse = syntax::parse_alias, print = syntax::print_alias)]
pub struct Alias {
    alias_type: Property<TypeAttr>,
    sym_name: Property<StrAttr>,
    linkage: Property<Linkage>,
    dso_local: Flag,
    #[name("thread_local_")]
    thread_local: Flag,
    unnamed_addr: OptionalProperty<UnnamedAddr>,
    #[name("visibility_")]
    #[default(GlobalVisibility::Default)]
    visibility: Defaulted<GlobalVisibility>,
    initializer: Body<SingleBlockRegion>,
}

/// A function whose address its resolver picks when the program is loaded.
#[op("llvm.mlir.ifunc", IsolatedFromAbove, Symbol, dyn SymbolUser, verify = verify::ifunc)]
#[syntax(
    "custom<BareLinkage>($linkage) ($visibility^)? ($unnamed_addr^)? $sym_name `:` $i_func_type `,`",
    "$resolver_pointer $resolver attr-dict"
)]
pub struct IFunc {
    sym_name: Property<SymbolNameAttr>,
    i_func_type: Property<TypeAttr>,
    resolver: Property<FlatSymbolRefAttr>,
    #[name("resolver_type")]
    resolver_pointer: Property<TypeAttr>,
    linkage: Property<Linkage>,
    dso_local: Flag,
    address_space: Defaulted<NonNegative<I32Attr>>,
    #[default(UnnamedAddr::None)]
    unnamed_addr: Defaulted<UnnamedAddr>,
    #[name("visibility_")]
    #[default(GlobalVisibility::Default)]
    visibility: Defaulted<GlobalVisibility>,
}

/// The address of a global or a function.
#[op("llvm.mlir.addressof", Pure, ConstantLike, dyn SymbolUser)]
#[syntax("$global_name attr-dict `:` qualified(type($res))")]
pub struct AddressOf {
    global_name: Property<FlatSymbolRefAttr>,
    res: Output<PointerType>,
}

/// The address of a stand-in for a function, within the same shared object.
#[op("llvm.dso_local_equivalent", Pure, ConstantLike, dyn SymbolUser)]
#[syntax("$function_name attr-dict `:` qualified(type($res))")]
pub struct DsoLocalEquivalent {
    function_name: Property<FlatSymbolRefAttr>,
    res: Output<PointerType>,
}

/// The functions that run before `main`, lowest priority first.
#[op("llvm.mlir.global_ctors", dyn SymbolUser)]
#[syntax("`ctors` `=` $ctors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict")]
pub struct GlobalCtors {
    ctors: Property<FlatSymbolRefArrayAttr>,
    priorities: Property<I32ArrayAttr>,
    data: Property<ArrayAttr>,
}

/// The functions that run at exit, highest priority first.
#[op("llvm.mlir.global_dtors", dyn SymbolUser)]
#[syntax("`dtors` `=` $dtors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict")]
pub struct GlobalDtors {
    dtors: Property<FlatSymbolRefArrayAttr>,
    priorities: Property<I32ArrayAttr>,
    data: Property<ArrayAttr>,
}

/// A table of comdat selectors.
#[op("llvm.comdat", NoTerminator, NoRegionArguments, SymbolTable, Symbol, verify_regions = verify::comdat)]
#[syntax("$sym_name $body attr-dict")]
pub struct ComdatOp {
    sym_name: Property<SymbolNameAttr>,
    body: Body<SingleBlockRegion>,
}

/// A group of symbols that the linker keeps or drops as one.
#[op("llvm.comdat_selector", Symbol)]
#[syntax("$sym_name $comdat attr-dict")]
pub struct ComdatSelector {
    sym_name: Property<SymbolNameAttr>,
    comdat: Property<Comdat>,
}

/// Arguments for the linker.
#[op("llvm.linker_options", verify = verify::linker_options)]
#[syntax("$options attr-dict")]
pub struct LinkerOptions {
    options: Property<StrArrayAttr>,
}

/// Facts about the whole module.
#[op("llvm.module_flags", verify = verify::module_flags)]
#[syntax("$flags attr-dict")]
pub struct ModuleFlags {
    flags: Property<ArrayAttr>,
}

impl Func {
    /// The types of the arguments and of the result.
    pub fn signature(self, ir: &Ir) -> LlvmFunctionType {
        LlvmFunctionType::assume(self.function_type(ir))
    }
}
