//! Functions that compute the result shapes of other ops.

use terrace_ir::prelude::*;

use crate::syntax;

/// Holds shape functions, and maps the names of ops to them.
#[op(
    "shape.function_library",
    Symbol,
    SymbolTable,
    IsolatedFromAbove,
    AffineScope,
    SingleBlock,
    NoRegionArguments,
    NoTerminator,
    default_dialect = "shape",
    parse = syntax::parse_library,
    print = syntax::print_library
)]
pub struct FunctionLibrary {
    sym_name: Property<SymbolNameAttr>,
    sym_visibility: OptionalProperty<StrAttr>,
    mapping: Property<DictAttr>,
    body: Body<AnyRegion>,
}

/// A function on shapes.
#[op(
    "shape.func",
    Symbol,
    IsolatedFromAbove,
    AffineScope,
    AutomaticAllocationScope,
    dyn FunctionLike,
    default_dialect = "shape",
    parse = parse_function,
    print = print_function
)]
pub struct Func {
    sym_name: Property<SymbolNameAttr>,
    function_type: Property<TypeAttrOf<FunctionType>>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    sym_visibility: OptionalProperty<StrAttr>,
    body: Body<AnyRegion>,
}

/// Ends a [`Func`].
#[op("shape.return", Pure, Terminator, ReturnLike, HasParent<Func>)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct Return {
    #[name("operands")]
    values: Operands<AnyType>,
}
