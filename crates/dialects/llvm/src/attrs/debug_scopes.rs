//! The debug info for the things that hold declarations.

use terrace_ir::prelude::*;

use crate::{
    DiEmissionKind, DiGlobalVariableAttr, DiNameTableKind, DiNode, DiScope, DiSubroutineTypeAttr, Distinct,
    DwarfLanguage, DwarfTag, QuotedSubprogramFlags,
};

/// A source file.
#[attr_def("llvm.di_file", alias = super::mnemonic)]
#[syntax("`<` $name `in` $directory `>`")]
pub struct DiFileAttr {
    name: StrAttr,
    directory: StrAttr,
}

/// One run of a compiler over one source file.
#[attr_def("llvm.di_compile_unit", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiCompileUnitAttr {
    id: Distinct,
    #[name("sourceLanguage")]
    source_language: DwarfLanguage,
    file: DiFileAttr,
    producer: Option<StrAttr>,
    #[name("isOptimized")]
    is_optimized: bool,
    #[name("emissionKind")]
    emission_kind: DiEmissionKind,
    #[name("nameTableKind")]
    #[default(DiNameTableKind::Default)]
    name_table_kind: DiNameTableKind,
    #[name("splitDebugFilename")]
    split_debug_filename: Option<StrAttr>,
}

/// A function of the source.
#[attr_def("llvm.di_subprogram", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiSubprogramAttr {
    #[name("recId")]
    rec_id: Option<Distinct>,
    #[name("isRecSelf")]
    is_rec_self: Defaulted<bool>,
    id: Option<Distinct>,
    #[name("compileUnit")]
    compile_unit: Option<DiCompileUnitAttr>,
    scope: Option<DiScope>,
    name: Option<StrAttr>,
    #[name("linkageName")]
    linkage_name: Option<StrAttr>,
    file: Option<DiFileAttr>,
    line: Defaulted<u32>,
    #[name("scopeLine")]
    scope_line: Defaulted<u32>,
    #[name("subprogramFlags")]
    subprogram_flags: Option<QuotedSubprogramFlags>,
    #[name("type")]
    ty: Option<DiSubroutineTypeAttr>,
    #[name("retainedNodes")]
    retained_nodes: Defaulted<List<DiNode>>,
    annotations: Defaulted<List<DiNode>>,
}

/// A nested block of a function.
#[attr_def("llvm.di_lexical_block", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiLexicalBlockAttr {
    scope: DiScope,
    file: Option<DiFileAttr>,
    line: Defaulted<u32>,
    column: Defaulted<u32>,
}

/// A part of a block that comes from another file, or is told apart by a discriminator.
#[attr_def("llvm.di_lexical_block_file", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiLexicalBlockFileAttr {
    scope: DiScope,
    file: Option<DiFileAttr>,
    discriminator: u32,
}

/// A module of the source language.
#[attr_def("llvm.di_module", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiModuleAttr {
    file: Option<DiFileAttr>,
    scope: Option<DiScope>,
    name: Option<StrAttr>,
    #[name("configMacros")]
    config_macros: Option<StrAttr>,
    #[name("includePath")]
    include_path: Option<StrAttr>,
    apinotes: Option<StrAttr>,
    line: Defaulted<u32>,
    #[name("isDecl")]
    is_decl: Defaulted<bool>,
}

/// A namespace of the source language.
#[attr_def("llvm.di_namespace", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiNamespaceAttr {
    name: Option<StrAttr>,
    scope: Option<DiScope>,
    #[name("exportSymbols")]
    export_symbols: bool,
}

/// A Fortran common block.
#[attr_def("llvm.di_common_block", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiCommonBlockAttr {
    scope: DiScope,
    decl: Option<DiGlobalVariableAttr>,
    name: StrAttr,
    file: Option<DiFileAttr>,
    line: Defaulted<u32>,
}

/// A declaration that is brought into a scope, as by `using`.
#[attr_def("llvm.di_imported_entity", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiImportedEntityAttr {
    tag: Defaulted<DwarfTag>,
    scope: DiScope,
    entity: DiNode,
    file: Option<DiFileAttr>,
    line: Defaulted<u32>,
    name: Option<StrAttr>,
    elements: Defaulted<List<DiNode>>,
}
