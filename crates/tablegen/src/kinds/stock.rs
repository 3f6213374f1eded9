//! The kinds and traits that `terrace-ir` has, by their names in TableGen and C++.

use super::Sort;

/// A table of words. Each is a name that both sides share, or `theirs=ours`.
pub(crate) struct Table(&'static str);

impl Table {
    fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.split(' ').map(|word| word.split_once('=').unwrap_or((word, word)))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&'static str> {
        self.entries().find(|entry| entry.0 == name).map(|entry| entry.1)
    }
}

/// The kinds that hold one type, and that `#[op]` knows to.
pub(crate) const PLAIN_TYPES: Table = Table("Index I1 I8 I16 I32 I64 F16 BF16 F32 F64");

/// The other kinds that hold one type.
pub(crate) const EXACT_TYPES: Table = Table(
    "NoneType F80 F128 TF32 F8E5M2 F8E4M3 F8E4M3FN F8E5M2FNUZ F8E4M3FNUZ F8E4M3B11FNUZ F8E3M4 F8E8M0FNU F6E2M3FN \
     F6E3M2FN F4E2M1FN",
);

pub(crate) const TYPES: Table = Table(
    "AnyType AnyInteger AnySignlessInteger AnySignedInteger AnyUnsignedInteger AnyFloat AnyComplex AnyTuple \
     AnySignlessIntegerOrIndex=SignlessIntegerOrIndex FunctionType AnyShaped AnyVectorOfAnyRank=AnyVector \
     AnyVectorOfNonZeroRank AnyTensor AnyRankedTensor AnyStaticShapeTensor AnyMemRef AnyRankedOrUnrankedMemRef \
     AnyUnrankedMemRef=UnrankedMemRefType AnyStaticShapeMemRef AnyNon0RankedMemRef AnyStridedMemRef BoolLike \
     AnyNon0RankedOrUnrankedTensor AnyNon0RankedOrUnrankedMemRef FloatLike SignlessIntegerLike \
     SignlessIntegerOrIndexLike SignlessIntegerOrFloatLike",
);

/// The kind for each C++ class of types.
pub(crate) const TYPE_CLASSES: Table = Table(
    "Type=AnyType IndexType=Index IntegerType=AnyInteger FloatType=AnyFloat ComplexType=AnyComplex TupleType=AnyTuple \
     BFloat16Type=BF16 FloatTF32Type=TF32 NoneType FunctionType ShapedType VectorType TensorType RankedTensorType \
     UnrankedTensorType BaseMemRefType MemRefType UnrankedMemRefType FixedVectorType=AnyFixedVector \
     ScalableVectorType=AnyScalableVector",
);

/// The kind for each C++ condition on `$_self`.
pub(crate) const TYPE_CONDITIONS: Table = Table(
    "true=AnyType $_self.isSignlessInteger()=AnySignlessInteger $_self.isSignedInteger()=AnySignedInteger \
     $_self.isUnsignedInteger()=AnyUnsignedInteger $_self.isInteger()=AnyInteger $_self.isIndex()=Index \
     $_self.isSignlessIntOrIndex()=SignlessIntegerOrIndex $_self.isBF16()=BF16 $_self.isTF32()=TF32 \
     $_self.hasTrait<ValueSemantics>()=Either<VectorType,TensorType> cast<MemRefType>($_self).isStrided()=AnyStridedMemRef",
);

/// For each container, the kind that says what it holds, and what that kind's summary calls it.
pub(crate) const CONTAINERS: [(&str, &str, &str); 7] = [
    ("ShapedType", "ShapedOf", "shaped"),
    ("VectorType", "VectorOf", "vector"),
    ("AnyVectorOfNonZeroRank", "VectorOfNonZeroRankOf", "vector"),
    ("TensorType", "TensorOf", "tensor"),
    ("RankedTensorType", "RankedTensorOf", "ranked tensor"),
    ("MemRefType", "MemRefOf", "memref"),
    ("BaseMemRefType", "RankedOrUnrankedMemRefOf", "ranked or unranked memref"),
];

pub(crate) const ATTRS: [(Sort, Table); 6] = [
    (Sort::Bool, Table("BoolAttr I1Attr")),
    (Sort::Integer, Table("I8Attr I16Attr I32Attr I64Attr IndexAttr")),
    (Sort::Float, Table("F32Attr F64Attr")),
    (Sort::Name, Table("StrAttr SymbolNameAttr FlatSymbolRefAttr")),
    (
        Sort::List,
        Table(
            "DenseBoolArrayAttr DenseI8ArrayAttr DenseI16ArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr BoolArrayAttr \
             I32ArrayAttr I64ArrayAttr IndexListArrayAttr StrArrayAttr TypeArrayAttr DictArrayAttr AffineMapArrayAttr \
             SymbolRefArrayAttr FlatSymbolRefArrayAttr",
        ),
    ),
    (
        Sort::Handle,
        Table(
            "AnyAttr UnitAttr ArrayAttr DictionaryAttr=DictAttr SymbolRefAttr AffineMapAttr IntegerSetAttr TypeAttr \
             LocationAttr APIntAttr=IntegerAttr TypedAttrInterface=TypedAttr ElementsAttr=AnyElementsAttr \
             AnyIntElementsAttr I32ElementsAttr I64ElementsAttr IndexElementsAttr MemRefTypeAttr",
        ),
    ),
];

/// The names in [`ATTRS`] for the C++ classes that have other names.
pub(crate) const ATTR_CLASSES: Table = Table(
    "Attribute=AnyAttr StringAttr=StrAttr IntegerAttr=APIntAttr TypedAttr=TypedAttrInterface \
     DenseIntElementsAttr=AnyIntElementsAttr",
);

/// The kind for each plain C++ value.
pub(crate) const VALUES: [(Sort, Table); 4] = [
    (Sort::Bool, Table("bool")),
    (
        Sort::Integer,
        Table(
            "int=i32 unsigned=u32 unsignedint=u32 int32_t=i32 int64_t=i64 uint8_t=u8 uint16_t=u16 uint32_t=u32 uint64_t=u64 size_t=u64",
        ),
    ),
    (Sort::Name, Table("StringRef=Name string=Name")),
    (Sort::Handle, Table("Type Attribute=Attr AffineMap IntegerSet FloatAttr DenseElementsAttr")),
];

pub(crate) const TRAITS: Table = Table(
    "Terminator ReturnLike NoTerminator SingleBlock NoRegionArguments HasOnlyGraphRegion=GraphRegions \
     IsolatedFromAbove SymbolTable Symbol AffineScope AutomaticAllocationScope MemRefsNormalizable ConstantLike \
     Commutative Idempotent Involution NoMemoryEffect RecursiveMemoryEffects=RecursiveEffects Elementwise \
     AlwaysSpeculatableImplTrait=AlwaysSpeculatable RecursivelySpeculatableImplTrait=RecursivelySpeculatable \
     SameTypeOperands SameOperandsAndResultType SameOperandsShape SameOperandsAndResultShape SameOperandsElementType \
     SameOperandsAndResultElementType SameOperandsAndResultRank ResultsBroadcastableShape SameVariadicOperandSize \
     SameVariadicResultSize MemRead=ReadsMemory MemWrite=WritesMemory",
);

/// What stands in Terrace for each of MLIR's interfaces.
pub(crate) const INTERFACES: Table = Table(
    "CallOpInterface=CallLike FunctionOpInterface=FunctionLike SymbolUserOpInterface=SymbolUser \
     BranchOpInterface=BranchLike RegionBranchOpInterface=RegionBranch LoopLikeOpInterface=LoopLike \
     RegionBranchTerminatorOpInterface=RegionTerminator ViewLikeOpInterface=ViewLike \
     DestinationStyleOpInterface=DestinationStyle ReifyRankedShapedTypeOpInterface=ReifyShapes \
     MemoryEffectOpInterface=MemoryEffects OffsetSizeAndStrideOpInterface=SliceLike ShapedDimOpInterface=DimLike \
     InferTypeOpInterface=infer OpAsmOpInterface=names CastOpInterface=CastLike",
);

/// Whether the prelude has something of this name that an import may use.
pub(crate) fn is_stock(name: &str) -> bool {
    let tables = [&PLAIN_TYPES, &EXACT_TYPES, &TYPES, &TYPE_CLASSES, &TRAITS, &INTERFACES];
    let is_in = |table: &Table| table.entries().any(|(theirs, ours)| name == theirs || name == ours);
    tables.into_iter().any(is_in)
        || is_in(&ATTR_CLASSES)
        || ATTRS.iter().chain(&VALUES).any(|(_, table)| is_in(table))
        || CONTAINERS.iter().any(|container| container.1 == name)
}
