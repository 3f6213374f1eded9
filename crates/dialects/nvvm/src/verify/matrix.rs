//! The shapes of matrix instructions, and the registers that hold their operands.

use terrace_ir::prelude::*;
use terrace_llvm::StructType;

use crate::{
    BlockScaleFormat, LdMatrix, LdStMatrixEltType, Mma, MmaBlockScale, MmaBlockScaleKind, MmaFrag, MmaIntOverflow,
    MmaLayout, MmaShapeAttr, MmaSp, MmaSpBlockScale, MmaTypes, ScaleVecSize, StMatrix, WgmmaMmaAsync, WgmmaTypes,
    WmmaLoad, WmmaMma, WmmaStore,
};

use super::{is_in, is_struct_of};
use crate::MmaTypes::{B1, Bf16, E2m1, E2m3, E3m2, E4m3, E5m2, F16, F32, F64, S4, S8, S32, Tf32, U4, U8};
use crate::NvvmMemorySpace::{Generic, Global, Shared};

type Shape = (i32, i32, i32);

/// The types of one thread's registers for one matrix.
type Fragment = Vec<Type>;

impl MmaShapeAttr {
    fn sizes(self, cx: &Context) -> Shape {
        (self.m(cx), self.n(cx), self.k(cx))
    }
}

fn fragment(cx: &Context, element: MmaTypes, count: i32) -> Fragment {
    let register = match element {
        F16 => VectorType::get(cx, &[2], Type::F16).into(),
        F32 => Type::F32,
        F64 => Type::F64,
        _ => Type::I32,
    };
    vec![register; count as usize]
}

/// The fragments of A and B and the choices for C, if the hardware has this product.
fn product(cx: &Context, a: MmaTypes, shape: Shape, is_sparse: bool) -> Option<(Fragment, Fragment, Vec<Fragment>)> {
    // How far along k one register of B reaches.
    let reach = match a {
        Tf32 | F64 => 4,
        F16 | Bf16 => 8,
        S8 | U8 => 16,
        E4m3 | E5m2 | E3m2 | E2m3 | E2m1 if is_sparse && shape.2 == 64 => 32,
        S4 | U4 => 32,
        B1 if !is_sparse => 128,
        _ => return None,
    };
    let (a_count, b_count, sums) = match (shape, is_sparse) {
        ((8, 8, 4), false) if a == F16 => (2, 2, 8),
        ((8, 8, k), false) if k == reach && !matches!(a, Tf32 | F16 | Bf16) => (1, 1, 2),
        ((16, 8, k), false) if a != F64 && (k == reach || k == 2 * reach) => (2 * k / reach, k / reach, 4),
        ((16, 8, k), true) if a != F64 && (k == 2 * reach || k == 4 * reach) => (k / reach, k / reach, 4),
        _ => return None,
    };
    let sums = match a {
        F64 => vec![fragment(cx, F64, sums)],
        Tf32 | Bf16 => vec![fragment(cx, F32, sums)],
        S8 | U8 | S4 | U4 | B1 => vec![fragment(cx, S32, sums)],
        _ => vec![fragment(cx, F16, sums / 2), fragment(cx, F32, sums)],
    };
    Some((fragment(cx, a, a_count), fragment(cx, a, b_count), sums))
}

/// Whether the first three groups of operands and the result are the registers of such a product.
fn is_product(op: Op, ir: &Ir, a: Option<MmaTypes>, shape: Shape, is_sparse: bool) -> bool {
    let [a_types, b_types, c_types] =
        [0, 1, 2].map(|group| op.operand_group(ir, group).iter().map(|it| it.ty(ir)).collect::<Fragment>());
    a.and_then(|a| product(ir, a, shape, is_sparse)).is_some_and(|(a, b, sums)| {
        let mut results = sums.iter().filter(|&sum| shape.0 == 8 || is_sparse || *sum == c_types);
        let gives_sum = results.any(|sum| is_struct_of(op.result(ir, 0).ty(ir), ir, sum));
        a == a_types && b == b_types && sums.contains(&c_types) && gives_sum
    })
}

/// Whether a scaled product exists. `dense_k` is what k would be without sparsity.
fn is_scaled(
    kind: MmaBlockScaleKind,
    scale: (ScaleVecSize, BlockScaleFormat),
    dense_k: i32,
    of: [Option<MmaTypes>; 2],
) -> bool {
    use {BlockScaleFormat::*, MmaBlockScaleKind::*, ScaleVecSize::*};
    match (kind, scale) {
        (Mxf8f6f4, (X1, Ue8m0)) => {
            dense_k == 32 && of.iter().all(|it| matches!(it, Some(E4m3 | E5m2 | E3m2 | E2m3 | E2m1)))
        }
        (Mxf4 | Mxf4nvf4, (X2, Ue8m0)) | (Mxf4nvf4, (X4, Ue4m3)) => dense_k == 64 && of == [Some(E2m1); 2],
        _ => false,
    }
}

/// The fragment of a whole-warp matrix, if the hardware has it.
fn tile(cx: &Context, element: MmaTypes, part: MmaFrag, shape: Shape) -> Option<Fragment> {
    let is_usual = matches!(shape, (16, 16, 16) | (32, 8, 16) | (8, 32, 16));
    let count = match (element, part == MmaFrag::C) {
        (F16, is_sum) if is_usual => 8 >> i32::from(is_sum),
        (S8 | U8, false) if is_usual => (if part == MmaFrag::A { shape.0 } else { shape.1 }) / 8,
        (F32 | S32, true) if is_usual => 8,
        (Tf32, false) if shape == (16, 16, 8) => 4,
        (F32, true) if shape == (16, 16, 8) => 8,
        (F64, is_sum) if shape == (8, 8, 4) => 1 + i32::from(is_sum),
        _ => return None,
    };
    Some(fragment(cx, element, count))
}

/// Whether `ty` is the one register of `fragment`, or a struct of several.
fn holds(ty: Type, cx: &Context, fragment: &[Type]) -> bool {
    if let [only] = *fragment { ty == only } else { is_struct_of(ty, cx, fragment) }
}

fn are(values: &[Value], ir: &Ir, fragment: &[Type]) -> bool {
    values.iter().map(|value| value.ty(ir)).eq(fragment.iter().copied())
}

/// The k of a product across a warp group, if it has these element types.
fn group_depth(a: WgmmaTypes, b: WgmmaTypes, sum: WgmmaTypes) -> Option<i32> {
    use WgmmaTypes::{B1, Bf16, E4m3, E5m2, F16, F32, S8, S32, Tf32, U8};
    match (a, b, sum) {
        (Tf32, Tf32, F32) => Some(8),
        (F16, F16, F16 | F32) | (Bf16, Bf16, F16 | F32) => Some(16),
        (S8 | U8, S8 | U8, S32) | (E4m3 | E5m2, E4m3 | E5m2, F16 | F32) => Some(32),
        (B1, B1, S32) => Some(256),
        _ => None,
    }
}

const NO_SUCH: &str = "has a shape, element types or registers that no instruction has";
const OVERFLOW: &str = "requires intOverflowBehavior";
const SPACES: &str = "needs a pointer in address space 0, 1 or 3";

rules! {
    |op: Mma, ir| {
        let (a, shape) = (op.multiplicand_a_ptx_type(ir), op.shape(ir).sizes(ir));
        let is_usual = (op.layout_a(ir), op.layout_b(ir)) == (MmaLayout::Row, MmaLayout::Col);
        [is_product(op.into(), ir, a, shape, false)] => NO_SUCH,
        [a != Some(B1) || op.b1_op(ir).is_some()] => "requires b1Op",
        [!matches!(a, Some(S8 | U8 | S4 | U4)) || op.int_overflow_behavior(ir).is_some()] => OVERFLOW,
        [is_usual || a == Some(F16) && shape == (8, 8, 4)] => "needs A by rows and B by columns",
    }
    |op: MmaSp, ir| {
        let a = op.multiplicand_a_ptx_type(ir);
        [is_product(op.into(), ir, a, op.shape(ir).sizes(ir), true)] => NO_SUCH,
        [!matches!(a, Some(S8 | U8 | S4 | U4)) || op.int_overflow_behavior(ir).is_some()] => OVERFLOW,
    }
    |op: MmaBlockScale | MmaSpBlockScale, ir| {
        let (m, n, k) = op.shape(ir).sizes(ir);
        let k = if Op::from(op).is::<MmaSpBlockScale>(ir) { k / 2 } else { k };
        let scale = (op.scale_vec_size(ir), op.block_scale_format(ir));
        let of = [op.multiplicand_a_ptx_type(ir), op.multiplicand_b_ptx_type(ir)];
        [(m, n) == (16, 8) && is_scaled(op.kind(ir), scale, k, of)] => NO_SUCH,
    }
    |op: WmmaLoad, ir| {
        let loaded = tile(ir, op.eltype(ir), op.frag(ir), (op.m(ir), op.n(ir), op.k(ir)));
        let is_result = |it: Fragment| is_struct_of(op.res_type(ir), ir, &it) || holds(op.res_type(ir), ir, &it);
        [is_in(op.ptr(ir), ir, &[Generic, Global, Shared])] => SPACES,
        [loaded.is_some_and(is_result) && (op.res_type(ir) == Type::F64) == (op.eltype(ir) == F64 && op.frag(ir) != MmaFrag::C)]
            => NO_SUCH,
    }
    |op: WmmaStore, ir| {
        let stored = tile(ir, op.eltype(ir), MmaFrag::C, (op.m(ir), op.n(ir), op.k(ir)));
        [is_in(op.ptr(ir), ir, &[Generic, Global, Shared])] => SPACES,
        [stored.is_some_and(|it| are(&op.args(ir), ir, &it))] => NO_SUCH,
    }
    |op: WmmaMma, ir| {
        let (a, sum, shape) = (op.eltype_a(ir), op.eltype_b(ir), (op.m(ir), op.n(ir), op.k(ir)));
        let parts = [(a, MmaFrag::A), (a, MmaFrag::B), (sum, MmaFrag::C)];
        let parts = parts.into_iter().map(|(element, part)| tile(ir, element, part, shape)).collect::<Option<Vec<_>>>();
        [matches!(a, S8 | U8) == (sum == S32)] => NO_SUCH,
        [parts.is_some_and(|it| are(&op.args(ir), ir, &it.concat()) && is_struct_of(op.res_type(ir), ir, &it[2]))] => NO_SUCH,
    }
    |op: StMatrix, ir| {
        let form = (op.shape(ir).m(ir), op.shape(ir).n(ir), op.elt_type(ir), op.layout(ir));
        [matches!(op.sources(ir).len(), 1 | 2 | 4)] => "stores 1, 2 or 4 matrices",
        [matches!(form, (8, 8, LdStMatrixEltType::B16, _) | (16, 8, LdStMatrixEltType::B8, MmaLayout::Col))] => NO_SUCH,
    }
    |op: LdMatrix, ir| {
        let (element, layout, count) = (op.elt_type(ir), op.layout(ir), op.num(ir));
        let is_packed = !matches!(element, LdStMatrixEltType::B16 | LdStMatrixEltType::B8);
        let registers = match (op.shape(ir).m(ir), op.shape(ir).n(ir), count) {
            (8, 8, 1 | 2 | 4) if element == LdStMatrixEltType::B16 => count,
            (8, 16, 1 | 2 | 4) if is_packed && layout == MmaLayout::Row => count,
            (16, 16, 1 | 2) if element != LdStMatrixEltType::B16 && layout == MmaLayout::Col => 2 * count,
            _ => 0,
        };
        [registers > 0 && holds(op.res_type(ir), ir, &fragment(ir, S32, registers))] => NO_SUCH,
    }
    |op: WgmmaMmaAsync, ir| {
        let ((m, n, k), a, sum) = (op.shape(ir).sizes(ir), op.type_a(ir), op.type_d(ir));
        let step = if sum == WgmmaTypes::S32 && n > 32 { 16 } else { 8 };
        let registers = StructType::assume(op.outputs_type(ir)).elements(ir).collect::<Fragment>();
        let is_usual = (op.layout_a(ir), op.layout_b(ir)) == (MmaLayout::Row, MmaLayout::Col);
        [op.inouts_type(ir) == op.outputs_type(ir)] => "must give the type of its accumulator",
        [registers.iter().all(|&it| it == registers[0])] => "needs an accumulator of one type",
        [m == 64 && (8..=256).contains(&n) && n % step == 0 && group_depth(a, op.type_b(ir), sum) == Some(k)] => NO_SUCH,
        [is_usual || matches!(a, WgmmaTypes::F16 | WgmmaTypes::Bf16)] => "can transpose only f16 and bf16",
        [registers.len() as i32 == n / if sum == WgmmaTypes::F16 { 4 } else { 2 }] => "has the wrong number of results",
        [sum == WgmmaTypes::S32 || op.satfinite(ir) != Some(MmaIntOverflow::Satfinite)] => "can saturate only s32",
    }
}
