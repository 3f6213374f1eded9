//! Ops that make, combine and take apart shapes.

use terrace_ir::prelude::*;

use crate::{
    AnyShape, AnyShapeOrSize, AnySize, ExtentTensor, FunctionLibrary, ShapeOrSize, ShapeType, ValueShapeType, infer,
    syntax, verify,
};

/// A shape that is known.
#[op(
    "shape.const_shape",
    Pure,
    ConstantLike,
    dyn CompatibleResults,
    infer = infer::const_shape,
    parse = syntax::parse_const_shape,
    print = syntax::print_const_shape
)]
pub struct ConstShape {
    shape: Property<IndexElementsAttr>,
    result: Output<AnyShape>,
}

/// The shape that a value has.
#[op("shape.shape_of", Pure, dyn CompatibleResults, infer = infer::shape_of, verify = verify::shape_keeps_errors)]
#[syntax("$arg attr-dict `:` type($arg) `->` type($result)")]
pub struct ShapeOf {
    arg: Operand<Either<AnyShaped, ValueShapeType>>,
    result: Output<AnyShape>,
}

/// The shape with the given sizes.
#[op("shape.from_extents", Pure)]
#[syntax("$extents attr-dict `:` type($extents)")]
pub struct FromExtents {
    extents: Operands<AnySize>,
    #[inferred]
    shape: Output<ShapeType>,
}

/// The shape whose sizes a tensor holds.
#[op("shape.from_extent_tensor", Pure)]
#[syntax("$input attr-dict `:` type($input)")]
pub struct FromExtentTensor {
    input: Operand<ExtentTensor>,
    #[inferred]
    result: Output<ShapeType>,
}

/// The sizes of a valid shape, as a tensor.
#[op("shape.to_extent_tensor", Pure, CastLike)]
#[syntax("$input attr-dict `:` type($input) `->` type($result)")]
pub struct ToExtentTensor {
    input: Operand<AnyShape>,
    result: Output<TensorOf<Index>>,
}

/// Takes the elements of a value as the sizes of a shape.
#[op("shape.value_as_shape", Pure)]
#[syntax("$arg attr-dict `:` type($arg) `->` type($result)")]
pub struct ValueAsShape {
    arg: Operand<Either<TensorRankOf<Either<AnyInteger, Index>, 1>, ValueShapeType>>,
    result: Output<AnyShape>,
}

/// Pairs a value with a shape that it is known to have.
#[op("shape.with_shape", Pure)]
#[syntax("operands attr-dict `:` type($value) `,` type($shape)")]
pub struct WithShape {
    #[name("operand")]
    value: Operand<Either<AnyShaped, ValueShapeType>>,
    shape: Operand<AnyShape>,
    #[inferred]
    result: Output<ValueShapeType>,
}

/// The value of a pair that [`WithShape`] makes.
#[op("shape.value_of", Pure)]
#[syntax("$arg attr-dict `:` type($result)")]
pub struct ValueOf {
    arg: Operand<ValueShapeType>,
    result: Output<AnyShaped>,
}

/// The smallest shape that all the given ones stretch to.
#[op("shape.broadcast", Pure, Commutative, verify = verify::shape_keeps_errors)]
#[syntax("$shapes attr-dict `:` type($shapes) `->` type($result)")]
pub struct Broadcast {
    shapes: Operands<AnyShape>,
    #[name("error")]
    message: OptionalProperty<StrAttr>,
    result: Output<AnyShape>,
}

/// A shape that takes each size from any one of its operands.
#[op("shape.any", Pure, Commutative)]
#[syntax("$inputs attr-dict `:` type($inputs) `->` type($result)")]
pub struct Any {
    inputs: Operands<AnyShape>,
    result: Output<AnyShape>,
}

/// All that either of two shapes or sizes knows, or an error if they disagree.
#[op("shape.meet", Commutative, dyn CompatibleResults, infer = infer::meet)]
#[syntax("$lhs `,` $rhs (`,` `error` `=` $message^)? attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")]
pub struct Meet {
    #[name("arg0")]
    lhs: Operand<AnyShapeOrSize>,
    #[name("arg1")]
    rhs: Operand<AnyShapeOrSize>,
    #[name("error")]
    message: OptionalProperty<StrAttr>,
    result: Output<AnyShapeOrSize>,
}

op_family! {
    #[op(Pure, Commutative, infer = infer::extreme)]
    #[syntax("$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")]
    struct _ { lhs: Operand<ShapeOrSize>, rhs: Operand<ShapeOrSize>, result: Output<ShapeOrSize> }

    /// The greater of two sizes, or of each pair of sizes in two shapes.
    Max("shape.max");
    /// The lesser of two sizes, or of each pair of sizes in two shapes.
    Min("shape.min");
}

/// The sizes of one shape, followed by those of another.
#[op("shape.concat", Pure)]
#[syntax("$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")]
pub struct Concat {
    lhs: Operand<AnyShape>,
    rhs: Operand<AnyShape>,
    result: Output<AnyShape>,
}

/// Cuts a shape in two. A negative index counts from the end.
#[op("shape.split_at", Pure, names = ValueNamer::by_field)]
pub struct SplitAt {
    #[name("operand")]
    shape: Operand<AnyShape>,
    index: Operand<AnySize>,
    head: Output<AnyShape>,
    tail: Output<AnyShape>,
}

/// Runs its body on each size of a shape, and carries values from one to the next.
#[op(
    "shape.reduce",
    ImplicitTerminator<Yield>,
    parse = syntax::parse_reduce,
    print = syntax::print_reduce,
    verify = verify::reduce
)]
pub struct Reduce {
    shape: Operand<AnyShape>,
    #[name("initVals")]
    inits: Operands<AnyType>,
    #[name("result")]
    outputs: Outputs<AnyType>,
    #[name("region")]
    body: Body<SingleBlockRegion>,
}

/// Ends one step of a [`Reduce`].
#[op("shape.yield", Pure, Terminator, ReturnLike, HasParent<(Reduce, FunctionLibrary)>, verify = verify::yielded)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct Yield {
    #[name("operands")]
    values: Operands<AnyType>,
}

/// Shows its operand to the user, and gives it back.
#[op("shape.debug_print")]
pub struct DebugPrint {
    input: Operand<ShapeOrSize>,
    output: Output<ShapeOrSize>,
}
