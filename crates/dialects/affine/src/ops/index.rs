//! Ops that compute indices.

use terrace_ir::prelude::*;

use crate::{MapApplication, canonicalize, fold, syntax, verify};

/// The value of a map with one result.
#[op(
    "affine.apply",
    Pure,
    dyn MapApplication,
    parse = syntax::parse_apply,
    print = syntax::print_application,
    verify = verify::apply,
    fold = fold::apply,
    canonicalize = [canonicalize::simplify_map]
)]
pub struct Apply {
    map: Property<AffineMapAttr>,
    map_operands: Operands<Index>,
    result: Output<Index>,
}

/// Declares an op that picks one of the results of a map.
macro_rules! extremum {
    ($(#[$doc:meta])* $op:ident($name:literal, $fold:path)) => {
        $(#[$doc])*
        #[op(
            $name,
            Pure,
            dyn MapApplication,
            parse = syntax::parse_extremum,
            print = syntax::print_application,
            verify = verify::extremum,
            fold = $fold,
            canonicalize = [
                canonicalize::single_result_to_apply,
                canonicalize::drop_repeated_results,
                canonicalize::merge_nested,
                canonicalize::simplify_map,
                canonicalize::sort_results
            ]
        )]
        pub struct $op {
            map: Property<AffineMapAttr>,
            map_operands: Operands<Index>,
            result: Output<Index>,
        }
    };
}

extremum! {
    /// The least result of a map.
    Min("affine.min", fold::min)
}
extremum! {
    /// The greatest result of a map.
    Max("affine.max", fold::max)
}

/// The sizes of the dimensions of a multi-index, outermost first. Only the outermost may be `None`: it has no bound.
pub type Basis = List<Option<Mixed>>;

/// The basis for `count` indices, of which all or all but the first have one of `sizes`.
fn padded(count: usize, sizes: List<Mixed>) -> Basis {
    (count > sizes.len()).then_some(None).into_iter().chain(sizes.into_iter().map(Some)).collect()
}

/// The numbers and values as which an op stores `basis`. Constants that cannot be sizes stay values.
pub(crate) fn stored_basis(ir: &Ir, basis: &[Option<Mixed>]) -> (List<i64>, List<Value>) {
    let folded = |&size: &Mixed| size.constant(ir).filter(|&number| number > 0).map_or(size, Mixed::Static);
    Mixed::split(&basis.iter().flatten().map(folded).collect::<List<_>>())
}

/// Splits an index into its coordinates in a row-major array.
#[op(
    "affine.delinearize_index",
    Pure,
    verify = verify::delinearize,
    fold = fold::delinearize,
    canonicalize = [
        canonicalize::cancel_common_tail,
        canonicalize::drop_unit_results,
        canonicalize::split_off_last_index
    ]
)]
#[syntax(
    "$linear_index `into` custom<ParenIndexList>($dynamic_basis, $static_basis)",
    "attr-dict `:` type($multi_index)"
)]
pub struct DelinearizeIndex {
    linear_index: Operand<Index>,
    dynamic_basis: Operands<Index>,
    static_basis: Property<DenseI64ArrayAttr>,
    multi_index: Outputs<Index>,
}

impl DelinearizeIndex {
    /// Builds the op, with one result for each entry of `basis`.
    pub fn with_basis(rw: &mut Rewriter, linear_index: Value, basis: &[Option<Mixed>]) -> Self {
        let (numbers, values) = stored_basis(rw, basis);
        Self::build(rw, linear_index, &values, &numbers, &List::from_elem(Type::INDEX, basis.len()))
    }

    /// The size for each result.
    pub fn basis(self, ir: &Ir) -> Basis {
        padded(self.result_count(ir), Mixed::join(&self.static_basis(ir), &self.dynamic_basis(ir)))
    }
}

/// The position in a row-major array that has the given coordinates.
#[op(
    "affine.linearize_index",
    Pure,
    parse = syntax::parse_linearize,
    print = syntax::print_linearize,
    verify = verify::linearize,
    fold = fold::linearize,
    canonicalize = [
        canonicalize::merge_delinearized_runs,
        canonicalize::drop_leading_zero,
        canonicalize::drop_unit_indices
    ]
)]
pub struct LinearizeIndex {
    multi_index: Operands<Index>,
    dynamic_basis: Operands<Index>,
    static_basis: Property<DenseI64ArrayAttr>,
    #[default(|_| BoolAttr::get(false).into())]
    disjoint: Defaulted<EitherAttr<UnitAttr, BoolAttr>>,
    linear_index: Output<Index>,
}

impl LinearizeIndex {
    /// Builds the op, with one entry of `basis` for each index.
    pub fn with_basis(rw: &mut Rewriter, indices: &[Value], basis: &[Option<Mixed>], disjoint: bool) -> Self {
        let (numbers, values) = stored_basis(rw, basis);
        let op = Self::build(rw, indices, &values, &numbers);
        if disjoint { op.set_disjoint(rw, Attr::UNIT) } else { op }
    }

    /// The size for each index.
    pub fn basis(self, ir: &Ir) -> Basis {
        padded(self.multi_index(ir).len(), Mixed::join(&self.static_basis(ir), &self.dynamic_basis(ir)))
    }

    /// Whether each index is promised to be within its size.
    pub fn is_disjoint(self, ir: &Ir) -> bool {
        self.disjoint(ir) != BoolAttr::get(false).into()
    }
}
