//! Control flow, variables, and operators from outside the specification.

use terrace_ir::prelude::*;

use crate::{InferShapes, Tensor, syntax, verify};

/// Runs one of two regions, which take the inputs as their arguments.
#[op(
    "tosa.cond_if",
    ImplicitTerminator<Yield>,
    RecursiveEffects,
    dyn InferShapes,
    parse = syntax::parse_if,
    print = syntax::print_if,
    verify = verify::cond_if
)]
pub struct If {
    condition: Operand<Tensor<I1>>,
    input_list: Operands<Tensor>,
    output_list: Outputs<Tensor>,
    then_graph: Body<SingleBlockRegion>,
    else_graph: Body<SingleBlockRegion>,
}

/// Feeds values through its second region for as long as its first gives true.
#[op(
    "tosa.while_loop",
    ImplicitTerminator<Yield>,
    RecursiveEffects,
    dyn LoopLike,
    dyn InferShapes,
    parse = syntax::parse_while,
    print = syntax::print_while,
    verify = verify::while_loop
)]
pub struct While {
    input_list: Operands<Tensor>,
    output_list: Outputs<Tensor>,
    cond_graph: Body<SingleBlockRegion>,
    body_graph: Body<SingleBlockRegion>,
}

impl LoopLike for While {
    fn loop_regions(&self, ir: &Ir) -> List<Region> {
        list![self.body_graph(ir)]
    }
}

/// Ends a region of an [`If`] or a [`While`].
#[op("tosa.yield", Pure, Terminator)]
#[syntax("$inputs attr-dict `:` type($inputs)")]
pub struct Yield {
    inputs: Operands<Tensor>,
}

/// A named tensor that keeps its contents from one call to the next.
#[op(
    "tosa.variable",
    Symbol,
    parse = syntax::parse_variable,
    print = syntax::print_variable,
    verify = verify::variable
)]
pub struct Variable {
    sym_name: Property<SymbolNameAttr>,
    var_shape: Property<IndexElementsAttr>,
    #[name("type")]
    element_type: Property<TypeAttr>,
    initial_value: OptionalProperty<AnyAttr>,
}

impl Variable {
    /// The type of the tensor, or why its shape and element type make none.
    pub fn tensor_type(self, ir: &Ir) -> Result<RankedTensorType, String> {
        let sizes = self.var_shape(ir).values::<i64>(ir).into_iter().flatten();
        let shape: List<_> = sizes.map(|size| if size == -1 { DYNAMIC } else { size }).collect();
        RankedTensorType::try_get(ir, &shape, self.element_type(ir), None)
    }
}

/// Changes a [`Variable`].
#[op("tosa.variable_write", verify = verify::variable_write)]
#[syntax("$variable attr-dict `,` $input1 `:` type($input1)")]
pub struct VariableWrite {
    #[name("name")]
    variable: Property<SymbolNameAttr>,
    input1: Operand<Tensor>,
}

/// What a [`Variable`] holds now.
#[op("tosa.variable_read", verify = verify::variable_read)]
#[syntax("$variable attr-dict `:` type($output1)")]
pub struct VariableRead {
    #[name("name")]
    variable: Property<SymbolNameAttr>,
    output1: Output<Tensor>,
}

/// An operator that only some back ends know.
#[op("tosa.custom")]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Custom {
    operator_name: Property<StrAttr>,
    domain_name: Property<StrAttr>,
    implementation_attrs: Property<StrAttr>,
    input_list: Operands<Tensor>,
    output_list: Outputs<Tensor>,
}
