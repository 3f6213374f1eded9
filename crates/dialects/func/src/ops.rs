//! The ops.

use terrace_ir::prelude::*;

use crate::{canonicalize, syntax, verify};

/// A named function. Without a body, it declares one that is defined elsewhere.
#[op(
    "func.func",
    Symbol,
    IsolatedFromAbove,
    AffineScope,
    AutomaticAllocationScope,
    dyn FunctionLike,
    default_dialect = "func",
    parse = parse_function,
    print = print_function
)]
pub struct Func {
    sym_name: Property<SymbolNameAttr>,
    function_type: Property<TypeAttrOf<FunctionType>>,
    sym_visibility: OptionalProperty<StrAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    no_inline: Flag,
    body: Body<AnyRegion>,
}

impl Func {
    /// The types of the arguments and results.
    pub fn signature(self, ir: &Ir) -> FunctionType {
        FunctionType::assume(self.function_type(ir))
    }

    /// Gives a function without a body its first block, with the arguments of its signature.
    pub fn add_entry_block(self, rw: &mut Rewriter) -> Block {
        let inputs = self.signature(rw).inputs(rw.cx());
        rw.append_block(self.body(rw), inputs)
    }
}

/// Ends a function, with its operands as the results.
#[op("func.return", Pure, Terminator, ReturnLike, HasParent<Func>, MemRefsNormalizable, verify = verify_return)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct Return {
    #[name("operands")]
    values: Operands<AnyType>,
}

/// Calls a function by its name.
#[op("func.call", MemRefsNormalizable, dyn CallLike, dyn SymbolUser)]
#[syntax("$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $outputs)")]
pub struct Call {
    callee: Property<FlatSymbolRefAttr>,
    #[name("operands")]
    arguments: Operands<AnyType>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    no_inline: Flag,
    outputs: Outputs<AnyType>,
}

/// Calls the function that a value holds.
#[op(
    "func.call_indirect",
    dyn CallLike,
    parse = syntax::parse_call_indirect,
    print = syntax::print_call_indirect,
    verify = verify::call_indirect,
    canonicalize = [canonicalize::call_constant_directly]
)]
pub struct CallIndirect {
    callee: Operand<FunctionType>,
    callee_operands: Operands<AnyType>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    #[name("results")]
    outputs: Outputs<AnyType>,
}

/// A function as a value.
#[op("func.constant", ConstantLike, Pure, dyn SymbolUser, names = "f")]
#[syntax("attr-dict $value `:` type($result)")]
pub struct Constant {
    value: Property<FlatSymbolRefAttr>,
    result: Output<AnyType>,
}

impl Constant {
    pub(crate) fn materialize(rw: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
        let function = value.cast::<SymbolRefAttr>(rw).filter(|name| name.is_flat(rw) && ty.is::<FunctionType>(rw))?;
        Some(Self::build(rw, function.root(rw), ty).result(rw))
    }
}
