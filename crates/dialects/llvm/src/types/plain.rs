//! Every type but the struct.

use terrace_ir::HasLayout;
use terrace_ir::prelude::*;

use super::syntax::{parse_array, parse_function, parse_target, print_array, print_function, print_target};

/// An address, with no word on what lies there.
#[type_def("llvm.ptr", summary = "LLVM pointer type", dyn HasLayout, dyn VectorElement)]
#[syntax("(`<` $address_space^ `>`)?")]
pub struct PointerType {
    #[name("addressSpace")]
    address_space: Defaulted<u32>,
}

impl VectorElement for PointerType {}

/// A fixed number of values of one type.
#[type_def(
    "llvm.array",
    summary = "LLVM array type",
    dyn HasLayout,
    verify = verify_array,
    parse = parse_array,
    print = print_array
)]
pub struct ArrayType {
    #[name("elementType")]
    element_type: Type,
    #[name("numElements")]
    num_elements: u64,
}

impl ArrayType {
    /// The array that holds the bytes of `text`.
    pub fn of_text(cx: &Context, text: StringAttr) -> Self {
        Self::get(cx, Type::I8, text.bytes(cx).len() as u64)
    }
}

fn verify_array(array: ArrayType, cx: &Context) -> Result<(), String> {
    let element = array.element_type(cx);
    if super::is_member(element, cx) {
        Ok(())
    } else {
        Err(format!("invalid array element type: '{}'", element.display(cx)))
    }
}

/// What a function takes and returns. One that returns nothing returns [`VoidType`].
#[type_def(
    "llvm.func",
    summary = "LLVM function type",
    verify = verify_function,
    parse = parse_function,
    print = print_function
)]
pub struct LlvmFunctionType {
    #[name("returnType")]
    return_type: Type,
    params: List<Type>,
    #[name("varArg")]
    is_variadic: bool,
}

impl LlvmFunctionType {
    /// The type that is returned, unless that is `void`.
    pub fn result(self, cx: &Context) -> Option<Type> {
        Some(self.return_type(cx)).filter(|ty| !ty.is::<VoidType>(cx))
    }
}

fn verify_function(function: LlvmFunctionType, cx: &Context) -> Result<(), String> {
    let result = function.return_type(cx);
    if result.is::<LlvmFunctionType>(cx) || result.is::<MetadataType>(cx) || result.is::<LabelType>(cx) {
        return Err(format!("invalid function result type: '{}'", result.display(cx)));
    }
    match function.params(cx).iter().find(|ty| ty.is::<VoidType>(cx) || ty.is::<LlvmFunctionType>(cx)) {
        Some(param) => Err(format!("invalid function argument type: '{}'", param.display(cx))),
        None => Ok(()),
    }
}

/// A type that only one target understands.
#[type_def("llvm.target", summary = "LLVM target-specific extension type", parse = parse_target, print = print_target)]
pub struct TargetExtType {
    #[name("extTypeName")]
    name: Name,
    #[name("typeParams")]
    type_params: List<Type>,
    #[name("intParams")]
    int_params: List<u32>,
}

impl TargetExtType {
    /// Whether it has a zero value, and a global may hold it.
    pub fn can_be_global(self, cx: &Context) -> bool {
        self.name(cx).bytes(cx).starts_with(b"spirv.")
    }

    /// Whether it may be allocated, loaded and stored.
    pub fn can_be_in_memory(self, cx: &Context) -> bool {
        self.can_be_global(cx) || self.name(cx).bytes(cx) == b"aarch64.svcount"
    }
}

/// The absence of a result.
#[type_def("llvm.void", summary = "LLVM void type")]
pub struct VoidType;

/// A value that ties intrinsics together, and cannot be inspected.
#[type_def("llvm.token", summary = "LLVM token type")]
pub struct TokenType;

/// A place in the code.
#[type_def("llvm.label", summary = "LLVM label type")]
pub struct LabelType;

/// Metadata that is passed as an argument.
#[type_def("llvm.metadata", summary = "LLVM metadata type")]
pub struct MetadataType;

/// A tile register of x86's matrix unit.
#[type_def("llvm.x86_amx", summary = "LLVM x86_amx type")]
pub struct X86AmxType;

/// PowerPC's 128-bit float, which is the sum of two doubles.
#[type_def("llvm.ppc_fp128", summary = "LLVM ppc_fp128 type", dyn VectorElement)]
pub struct PpcFp128Type;

impl VectorElement for PpcFp128Type {}
