//! The stock kinds accept what they should, under the summaries that users' tests match.

use terrace_ir::prelude::*;
use terrace_ir::spec::{AttrKind, TypeKind};

use crate::new_ir;

#[track_caller]
fn types<K: TypeKind>(summary: &str, member: &str, other: &str) {
    let ir = new_ir();
    let accepts = |text: &str| is_of_kind::<K>(Parser::parse_all(&ir, text.as_bytes(), |p| p.ty()).unwrap(), &ir);
    assert_eq!(((K::CONSTRAINT.summary)().as_str(), accepts(member), accepts(other)), (summary, true, false));
}

#[track_caller]
fn attrs<K: AttrKind>(summary: &str, member: &str, other: &str) {
    let ir = new_ir();
    let [member, other] = [member, other].map(|text| Parser::parse_all(&ir, text.as_bytes(), |p| p.attr()).unwrap());
    let accepts = |attr| (K::CONSTRAINT.accepts)(attr, &ir);
    assert_eq!(((K::CONSTRAINT.summary)().as_str(), accepts(member), accepts(other)), (summary, true, false));
    assert_eq!(K::make(K::lend(&K::read(member, &ir)), &ir), member);
}

#[test]
fn kinds_of_types() {
    types::<Index>("index", "index", "i64");
    types::<AnySignlessInteger>("signless integer", "i7", "si8");
    types::<Either<AnyInteger, Index>>("integer or index", "ui8", "f32");
    types::<ComplexOf<AnyFloat>>("complex type with floating-point elements", "complex<f16>", "complex<i8>");
    types::<BoolLike>("bool-like", "tensor<*xi1>", "memref<2xi1>");
    types::<FloatLike>("floating-point-like", "vector<2xf32>", "tensor<2xvector<2xf32>>");
    types::<SignlessIntegerLike>("signless-integer", "i8", "index");
    types::<SignlessIntegerOrIndexLike>("signless-integer-like", "vector<index>", "si8");
    types::<AnyVectorOfNonZeroRank>("vector of any type values", "vector<1xf32>", "vector<f32>");
    types::<AnyStaticShapeTensor>("statically shaped tensor of any type values", "tensor<f32>", "tensor<*xf32>");
    types::<AnyStaticShapeMemRef>("statically shaped memref of any type values", "memref<2xf32>", "memref<?xf32>");
    types::<MemRefRankOf<I8, 1>>("1D memref of 8-bit signless integer values", "memref<?xi8>", "memref<i8>");
    types::<TensorRankOf<Index, 1>>("1D tensor of index values", "tensor<?xindex>", "tensor<2xi8>");
    let tiled = "memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>";
    types::<AnyStridedMemRef>("strided memref of any type values", "memref<4xf32, strided<[2]>>", tiled);
}

#[test]
fn kinds_of_attributes() {
    attrs::<I32Attr>("32-bit signless integer attribute", "-1 : i32", "1");
    attrs::<F32Attr>("32-bit float attribute", "0.1 : f32", "0.1");
    attrs::<Positive<IndexAttr>>("index attribute whose value is positive", "1 : index", "0 : index");
    attrs::<FlatSymbolRefAttr>("flat symbol reference attribute", "@a", "@a::@b");
    attrs::<TypeAttrOf<FunctionType>>("type attribute of function type", "() -> ()", "i32");
    attrs::<DenseI64ArrayAttr>("i64 dense array attribute", "array<i64: 1>", "array<i32: 1>");
    attrs::<IndexListArrayAttr>("Array of 64-bit integer array attributes", "[[0, 1], []]", "[0]");
    attrs::<AnyIntElementsAttr>("integer elements attribute", "dense<1> : vector<2xi8>", "dense<1.> : vector<2xf32>");
    attrs::<u8>("integer that fits in u8", "255", "256");
}
