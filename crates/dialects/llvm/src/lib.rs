//! The `llvm` dialect: LLVM IR's instructions, intrinsics, types and metadata.

mod attrs;
mod bytecode;
mod enums;
mod interfaces;
mod kinds;
mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::enums::*;
pub use self::interfaces::{NumberedSpace, verify_access};
pub use self::kinds::*;
pub use self::ops::*;
pub use self::types::*;

/// The `llvm` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "llvm",
    ops: ops![
        Add, Sub, Mul, Shl, UDiv, SDiv, LShr, AShr, URem, SRem, And, XOr, Or, ICmp, FCmp, FAdd, FSub, FMul, FDiv, FRem,
        FNeg, Call, Invoke, CallIntrinsic, InlineAsm, VaArg, Bitcast, AddrSpaceCast, IntToPtr, PtrToInt, SExt, ZExt,
        Trunc, SiToFp, UiToFp, FpToSi, FpToUi, FpExt, FpTrunc, Br, CondBr, Switch, IndirectBr, BlockTag, BlockAddress,
        Return, Unreachable, Landingpad, Resume, CoroId, CoroBegin, CoroSize, CoroAlign, CoroSave, CoroSuspend, CoroEnd,
        CoroFree, CoroResume, CoroPromise, FAbs, Sqrt, Exp, Exp2, Exp10, Log, Log2, Log10, FCeil, FFloor, FTrunc, Round,
        RoundEven, Rint, Nearbyint, Sin, Cos, Tan, ASin, ACos, ATan, Sinh, Cosh, Tanh, CopySign, Pow, ATan2, MaxNum,
        MinNum, Maximum, Minimum, Fma, FMulAdd, LoadExp, PowI, FractionExp, Sincos, Lround, Lrint, Llrint, Llround,
        IsFpClass, ConstrainedUiToFp, ConstrainedSiToFp, ConstrainedFpTrunc, ConstrainedFpExt, Assume, Expect,
        ExpectWithProbability, IsConstant, SsaCopy, DbgDeclare, DbgValue, DbgLabel, VarAnnotation, PtrAnnotation,
        Annotation, EhTypeidFor, Trap, DebugTrap, UbSanTrap, Abs, BitReverse, ByteSwap, CtPop, CountLeadingZeros,
        CountTrailingZeros, Fshl, Fshr, SMax, SMin, UMax, UMin, SAddSat, UAddSat, SSubSat, USubSat, SShlSat, UShlSat,
        SCmp, UCmp, SAddWithOverflow, UAddWithOverflow, SSubWithOverflow, USubWithOverflow, SMulWithOverflow,
        UMulWithOverflow, Memcpy, Memmove, MemcpyInline, Memset, MemsetInline, Prefetch, PtrMask, ThreadlocalAddress,
        LifetimeStart, LifetimeEnd, StackRestore, StackSave, InvariantStart, InvariantEnd, LaunderInvariantGroup,
        StripInvariantGroup, NoAliasScopeDecl, VaStart, VaEnd, VaCopy, VpAdd, VpSub, VpMul, VpSDiv, VpUDiv, VpSRem,
        VpURem, VpAShr, VpLShr, VpShl, VpOr, VpAnd, VpXor, VpSMax, VpSMin, VpUMax, VpUMin, VpFAdd, VpFSub, VpFMul,
        VpFDiv, VpFRem, VpFNeg, VpFMulAdd, VpFma, VpTrunc, VpZExt, VpSExt, VpUiToFp, VpSiToFp, VpIntToPtr, VpFpTrunc,
        VpFpExt, VpFpToUi, VpFpToSi, VpPtrToInt, VpReduceAdd, VpReduceMul, VpReduceAnd, VpReduceOr, VpReduceXor,
        VpReduceSMax, VpReduceSMin, VpReduceUMax, VpReduceUMin, VpReduceFAdd, VpReduceFMul, VpReduceFMax, VpReduceFMin,
        VpSelect, VpMerge, VpLoad, VpStore, VpStridedLoad, VpStridedStore, VectorReduceAdd, VectorReduceMul,
        VectorReduceAnd, VectorReduceOr, VectorReduceXor, VectorReduceSmax, VectorReduceSmin, VectorReduceUmax,
        VectorReduceUmin, VectorReduceFmax, VectorReduceFmin, VectorReduceFmaximum, VectorReduceFminimum,
        VectorReduceFadd, VectorReduceFmul, VectorInsert, VectorExtract, VectorInterleave2, VectorDeinterleave2, Vscale,
        StepVector, GetActiveLaneMask, MaskedLoad, MaskedStore, MaskedGather, MaskedScatter, MaskedExpandLoad,
        MaskedCompressStore, MatrixColumnMajorLoad, MatrixColumnMajorStore, MatrixMultiply, MatrixTranspose, Alloca,
        Gep, Load, Store, AtomicRmw, AtomicCmpXchg, Fence, Func, Global, Alias, IFunc, AddressOf, DsoLocalEquivalent,
        GlobalCtors, GlobalDtors, ComdatOp, ComdatSelector, LinkerOptions, ModuleFlags, Constant, Undef, Poison, Zero,
        NoneToken, Freeze, Select, ExtractValue, InsertValue, ExtractElement, InsertElement, ShuffleVector,
    ],
    types: defs![
        PointerType, ArrayType, LlvmFunctionType, TargetExtType, VoidType, TokenType, LabelType, MetadataType,
        X86AmxType, PpcFp128Type, StructType,
    ],
    attrs: defs![
        AliasScopeDomainAttr, AliasScopeAttr, AccessGroupAttr, TbaaRootAttr, TbaaMemberAttr, TbaaTypeDescriptorAttr,
        TbaaTagAttr, MmraTagAttr, DiFileAttr, DiCompileUnitAttr, DiSubprogramAttr, DiLexicalBlockAttr,
        DiLexicalBlockFileAttr, DiModuleAttr, DiNamespaceAttr, DiCommonBlockAttr, DiImportedEntityAttr, DiNullTypeAttr,
        DiBasicTypeAttr, DiDerivedTypeAttr, DiCompositeTypeAttr, DiStringTypeAttr, DiSubroutineTypeAttr, DiSubrangeAttr,
        DiGenericSubrangeAttr, DiLocalVariableAttr, DiGlobalVariableAttr, DiGlobalVariableExpressionAttr, DiLabelAttr,
        DiAnnotationAttr, DiExpressionAttr, DiExpressionElemAttr, UndefAttr, PoisonAttr, ZeroAttr,
        DsoLocalEquivalentAttr, BlockTagAttr, BlockAddressAttr, ConstantRangeAttr, AddressSpaceAttr,
        DereferenceableAttr, ComdatAttr, MemoryEffectsAttr, VScaleRangeAttr, VecTypeHintAttr, WorkgroupAttributionAttr,
        TargetFeaturesAttr, TargetAttr, LoopAnnotationAttr, LoopVectorizeAttr, LoopInterleaveAttr, LoopUnrollAttr,
        LoopUnrollAndJamAttr, LoopLicmAttr, LoopDistributeAttr, LoopPipelineAttr, LoopPeeledAttr, LoopUnswitchAttr,
        ModuleFlagAttr, ModuleFlagCgProfileEntryAttr, ModuleFlagProfileSummaryAttr,
        ModuleFlagProfileSummaryDetailedAttr, DependentLibrariesAttr, IntegerOverflowFlags, FastmathFlags, TailCallKind,
        Linkage, CConv, FramePointerKind, UwTableKind,
    ],
    interfaces: || vec![terrace_ir::Attachment::bytecode("llvm", |_| &bytecode::Encoding)],
    materialize_constant: Some(Constant::materialize),
    verify_attr: Some(verify::op_attr),
    verify_argument_attr: Some(verify::argument_attr),
    verify_result_attr: Some(verify::result_attr),
    ..Dialect::EMPTY
};
register!(DIALECT);
