//! The types of handles.

use terrace_ir::prelude::*;

/// What a handle holds a list of.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum HandleSort {
    /// Ops of the payload.
    Ops,
    /// Values of the payload.
    Values,
    /// Attributes.
    Params,
}

impl HandleSort {
    /// The sort of a handle of type `ty`, if that is the type of a handle.
    pub fn of(ty: Type, cx: &Context) -> Option<Self> {
        ty.interface::<dyn HandleType>(cx).map(|handle| handle.sort())
    }
}

/// A type that the values of a transform script may have.
pub trait HandleType {
    /// What the handle holds.
    fn sort(&self) -> HandleSort;

    /// Whether the handle can hold `param`.
    fn accepts_param(&self, _cx: &Context, _param: Attr) -> bool {
        self.sort() == HandleSort::Params
    }
}
interface!(dyn HandleType for Type);

/// A handle to ops of any name.
#[type_def("transform.any_op", dyn HandleType)]
pub struct AnyOpType;

/// A handle to ops of one name.
#[type_def("transform.op", dyn HandleType)]
#[syntax("`<` $operation_name `>`")]
pub struct OperationType {
    operation_name: Name,
}

/// A handle to values.
#[type_def("transform.any_value", dyn HandleType)]
pub struct AnyValueType;

/// A parameter that holds any attributes.
#[type_def("transform.any_param", dyn HandleType)]
pub struct AnyParamType;

/// A parameter that holds integers of one type.
#[type_def("transform.param", dyn HandleType, verify = verify_param)]
#[syntax("`<` $integer_type `>`")]
pub struct ParamType {
    #[name("type")]
    integer_type: Type,
}

/// A parameter that holds affine maps.
#[type_def("transform.affine_map", dyn HandleType)]
pub struct AffineMapParamType;

/// A parameter that holds types.
#[type_def("transform.type", dyn HandleType)]
pub struct TypeParamType;

fn verify_param(ty: ParamType, cx: &Context) -> Result<(), String> {
    let fits = ty.integer_type(cx).cast::<IntegerType>(cx).is_some_and(|integer| integer.width(cx) <= 64);
    if fits { Ok(()) } else { Err("only integer types with width <=64 are supported".into()) }
}

macro_rules! handle_types {
    ($($ty:ty: $sort:ident $(where |$this:pat_param, $cx:ident, $param:ident| $accepts:expr)?;)*) => {$(
        impl HandleType for $ty {
            fn sort(&self) -> HandleSort {
                HandleSort::$sort
            }

            $(fn accepts_param(&self, $cx: &Context, $param: Attr) -> bool {
                let $this = *self;
                $accepts
            })?
        }
    )*};
}

handle_types! {
    AnyOpType: Ops;
    OperationType: Ops;
    AnyValueType: Values;
    AnyParamType: Params;
    ParamType: Params where |ty, cx, param| param.is::<IntegerAttr>(cx) && param.ty(cx) == Some(ty.integer_type(cx));
    AffineMapParamType: Params where |_, cx, param| param.is::<AffineMapAttr>(cx);
    TypeParamType: Params where |_, cx, param| param.is::<TypeAttr>(cx);
}

type_kind!(
    /// Any handle to ops.
    pub PayloadOps: AnyType, "TransformHandleTypeInterface instance",
    |ty, cx| HandleSort::of(ty, cx) == Some(HandleSort::Ops)
);

type_kind!(
    /// Any handle to values.
    pub PayloadValues: AnyType, "TransformValueHandleTypeInterface instance",
    |ty, cx| HandleSort::of(ty, cx) == Some(HandleSort::Values)
);

type_kind!(
    /// Any parameter.
    pub Param: AnyType, "TransformParamTypeInterface instance",
    |ty, cx| HandleSort::of(ty, cx) == Some(HandleSort::Params)
);

type_kind!(
    /// A handle to ops or to values.
    pub OpsOrValues: Either<PayloadOps, PayloadValues>, "any transform handle"
);

type_kind!(
    /// A number, as a parameter or as a handle to the op that computes it.
    pub ParamOrOps: Either<PayloadOps, Param>, "transform any param type or any handle type"
);

type_kind!(
    /// A handle of any sort.
    pub AnyHandle: AnyType, "any transform handle or parameter", |ty, cx| HandleSort::of(ty, cx).is_some()
);

/// Declares kinds that each hold the `!transform.op` of one name: `handles_to! { LoopHandle: "scf.for" }`.
#[macro_export]
macro_rules! handles_to {
    ($($kind:ident: $name:literal),* $(,)?) => {$(
        ::terrace_ir::type_kind!(
            #[doc = concat!("A handle to `", $name, "` ops.")]
            pub $kind: $crate::OperationType,
            concat!("Transform IR handle to ", $name, " operations"),
            |ty, cx| <$crate::OperationType as ::terrace_ir::Handle>::assume(ty).operation_name(cx).bytes(cx)
                == $name.as_bytes()
        );
    )*};
}
