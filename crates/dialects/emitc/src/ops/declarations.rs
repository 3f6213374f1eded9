//! What a source file is made of.

use terrace_ir::prelude::*;

use crate::syntax::TypeAndInitializer;
use crate::{CType, Initializer, LValueType, syntax, verify};

/// The contents of one source file, which is chosen by its `id`.
#[op(
    "emitc.file",
    IsolatedFromAbove,
    NoRegionArguments,
    SymbolTable,
    NoTerminator,
    SingleBlock,
    GraphRegions,
    default_dialect = "emitc"
)]
#[syntax("$id attr-dict-with-keyword $body")]
pub struct File {
    id: Property<StrAttr>,
    #[name("bodyRegion")]
    body: Body<SingleBlockRegion>,
}

/// `#include "header"` or `#include <header>`.
#[op("emitc.include", parse = syntax::parse_include, print = syntax::print_include)]
pub struct Include {
    include: Property<StrAttr>,
    is_standard_include: Flag,
}

/// Source text, with an operand in place of each `{}`.
#[op("emitc.verbatim", verify = verify::verbatim)]
#[syntax("$value (`args` $arguments^ `:` type($arguments))? attr-dict")]
pub struct Verbatim {
    value: Property<StrAttr>,
    #[name("fmtArgs")]
    arguments: Operands<Either<CType, LValueType>>,
}

/// A variable outside any function.
#[op("emitc.global", Symbol, verify = verify::global)]
#[syntax(
    "(`extern` $extern_specifier^)? (`static` $static_specifier^)? (`const` $const_specifier^)? $sym_name `:`",
    "custom<TypeAndInitializer>($ty, $initial_value) attr-dict"
)]
pub struct Global {
    sym_name: Property<SymbolNameAttr>,
    #[name("type")]
    ty: Property<TypeAttr>,
    initial_value: OptionalProperty<Initializer>,
    extern_specifier: Flag,
    static_specifier: Flag,
    const_specifier: Flag,
}

/// A C++ class, with its fields and methods.
#[op(
    "emitc.class",
    Symbol,
    SymbolTable,
    IsolatedFromAbove,
    AutomaticAllocationScope,
    NoTerminator,
    SingleBlock,
    GraphRegions
)]
#[syntax("(`final` $final_specifier^)? $sym_name attr-dict-with-keyword $body")]
pub struct Class {
    sym_name: Property<SymbolNameAttr>,
    final_specifier: Flag,
    body: Body<AnyRegion>,
}

/// A data member of a [`Class`].
#[op("emitc.field", Symbol, HasParent<Class>, verify = verify::field)]
#[syntax("$sym_name `:` custom<TypeAndInitializer>($ty, $initial_value) attr-dict")]
pub struct Field {
    sym_name: Property<SymbolNameAttr>,
    #[name("type")]
    ty: Property<TypeAttr>,
    initial_value: OptionalProperty<Initializer>,
}

/// A function with at most one result.
#[op(
    "emitc.func",
    Symbol,
    IsolatedFromAbove,
    AutomaticAllocationScope,
    dyn FunctionLike,
    default_dialect = "emitc",
    parse = parse_function,
    print = print_function,
    verify = verify::func
)]
pub struct Func {
    sym_name: Property<SymbolNameAttr>,
    function_type: Property<TypeAttrOf<FunctionType>>,
    specifiers: OptionalProperty<StrArrayAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    body: Body<AnyRegion>,
}

/// The prototype of a [`Func`].
#[op("emitc.declare_func", dyn SymbolUser)]
#[syntax("$sym_name attr-dict")]
pub struct DeclareFunc {
    sym_name: Property<FlatSymbolRefAttr>,
}
