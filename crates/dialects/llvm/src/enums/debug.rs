//! The enums of debug info.

use terrace_ir::prelude::*;

/// How much debug info a compile unit gets.
#[enumeration(i64, summary = "LLVM debug emission kind")]
pub enum DiEmissionKind {
    #[name("None")]
    None,
    #[name("Full")]
    Full,
    #[name("LineTablesOnly")]
    LineTablesOnly,
    #[name("DebugDirectivesOnly")]
    DebugDirectivesOnly,
}

/// Which index of names a compile unit gets.
#[enumeration(i64, summary = "LLVM debug name table kind")]
pub enum DiNameTableKind {
    #[name("Default")]
    Default,
    #[name("GNU")]
    Gnu,
    #[name("None")]
    None,
    #[name("Apple")]
    Apple,
}

/// The access rights and other traits of a declaration.
#[enumeration(i32, flags, summary = "LLVM DI flags")]
pub enum DiFlags {
    #[name("Zero")]
    Zero = 0,
    #[name("Private")]
    Private = 1,
    #[name("Protected")]
    Protected = 1 << 1,
    #[name("Bit0")]
    Bit0 = 1,
    #[name("Bit1")]
    Bit1 = 1 << 1,
    #[name("Public")]
    Public = 0x3,
    #[name("FwdDecl")]
    FwdDecl = 1 << 2,
    #[name("AppleBlock")]
    AppleBlock = 1 << 3,
    #[name("ReservedBit4")]
    ReservedBit4 = 1 << 4,
    #[name("Virtual")]
    Virtual = 1 << 5,
    #[name("Artificial")]
    Artificial = 1 << 6,
    #[name("Explicit")]
    Explicit = 1 << 7,
    #[name("Prototyped")]
    Prototyped = 1 << 8,
    #[name("ObjcClassComplete")]
    ObjcClassComplete = 1 << 9,
    #[name("ObjectPointer")]
    ObjectPointer = 1 << 10,
    #[name("Vector")]
    Vector = 1 << 11,
    #[name("StaticMember")]
    StaticMember = 1 << 12,
    #[name("LValueReference")]
    LValueReference = 1 << 13,
    #[name("RValueReference")]
    RValueReference = 1 << 14,
    #[name("ExportSymbols")]
    ExportSymbols = 1 << 15,
    #[name("SingleInheritance")]
    SingleInheritance = 1 << 16,
    #[name("MultipleInheritance")]
    MultipleInheritance = 1 << 16,
    #[name("VirtualInheritance")]
    VirtualInheritance = 1 << 16,
    #[name("IntroducedVirtual")]
    IntroducedVirtual = 1 << 18,
    #[name("BitField")]
    BitField = 1 << 19,
    #[name("NoReturn")]
    NoReturn = 1 << 20,
    #[name("TypePassByValue")]
    TypePassByValue = 1 << 22,
    #[name("TypePassByReference")]
    TypePassByReference = 1 << 23,
    #[name("EnumClass")]
    EnumClass = 1 << 24,
    #[name("Thunk")]
    Thunk = 1 << 25,
    #[name("NonTrivial")]
    NonTrivial = 1 << 26,
    #[name("BigEndian")]
    BigEndian = 1 << 27,
    #[name("LittleEndian")]
    LittleEndian = 1 << 28,
    #[name("AllCallsDescribed")]
    AllCallsDescribed = 1 << 29,
}

/// The traits that only functions have.
#[enumeration(i32, flags, summary = "LLVM DISubprogram flags")]
pub enum DiSubprogramFlags {
    #[name("Virtual")]
    Virtual = 1,
    #[name("PureVirtual")]
    PureVirtual = 1 << 1,
    #[name("LocalToUnit")]
    LocalToUnit = 1 << 2,
    #[name("Definition")]
    Definition = 1 << 3,
    #[name("Optimized")]
    Optimized = 1 << 4,
    #[name("Pure")]
    Pure = 1 << 5,
    #[name("Elemental")]
    Elemental = 1 << 6,
    #[name("Recursive")]
    Recursive = 1 << 7,
    #[name("MainSubprogram")]
    MainSubprogram = 1 << 8,
    #[name("Deleted")]
    Deleted = 1 << 9,
    #[name("ObjCDirect")]
    ObjCDirect = 1 << 11,
}
