//! The folds and patterns of `expand_shape` and `collapse_shape`, for every dialect that has such a pair.

use std::ops::Range;

use super::Reassociation;
use super::reassociation::size_follows_from_count;
use crate::{DYNAMIC, DenseElementsAttr, Folded, Handle, Ir, List, MemRefType, Mixed, Op, Rewriter, ShapedType};
use crate::{Type, Value};

/// An op that splits or merges dimensions.
pub trait Regrouping: Handle<Base = Op> + Into<Op> {
    /// The value that is reshaped.
    fn input(self, ir: &Ir) -> Value;

    /// The reshaped value.
    fn output(self, ir: &Ir) -> Value;

    /// The dimensions of the larger rank that each of the smaller rank stands for.
    fn groups(self, ir: &Ir) -> Reassociation;
}

/// A dialect's pair of reshapes. Implement it with [`reshape_ops!`](crate::reshape_ops!).
pub trait Reshapes {
    /// The op that splits dimensions.
    type Expand: Regrouping;
    /// The op that merges dimensions.
    type Collapse: Regrouping;

    /// The sizes that an expansion gives its result.
    const OUTPUT_SIZES: fn(Self::Expand, &Ir) -> List<Mixed>;
    /// Builds an expansion from its source, groups, sizes and type.
    const EXPAND: fn(&mut Rewriter, Value, &Reassociation, &[Mixed], Type) -> Self::Expand;
    /// Builds a collapse from its source, groups and type.
    const COLLAPSE: fn(&mut Rewriter, Value, &Reassociation, Type) -> Self::Collapse;
    /// Gives a value as one of a compatible type.
    const CAST: fn(&mut Rewriter, Value, Type) -> Value;
    /// Builds the product of two sizes.
    const MULTIPLY: fn(&mut Rewriter, Value, Mixed) -> Value;
}

/// Declares a [`Reshapes`] for two ops with the fields `source`, `reassociation` and `result`, of which the first
/// also has `output_shape` and `static_output_shape`, and gives them builders that take a [`Reassociation`].
#[macro_export]
macro_rules! reshape_ops {
    ($(#[$doc:meta])* pub struct $name:ident($expand:ty, $collapse:ty); cast = $cast:expr, multiply = $multiply:expr,) => {
        $(#[$doc])*
        pub struct $name;

        const _: () = {
            use $crate::prelude::*;

            impl reshapes::Reshapes for $name {
                type Expand = $expand;
                type Collapse = $collapse;

                const OUTPUT_SIZES: fn($expand, &Ir) -> List<Mixed> = <$expand>::output_sizes;
                const EXPAND: fn(&mut Rewriter, Value, &Reassociation, &[Mixed], Type) -> $expand = <$expand>::typed;
                const COLLAPSE: fn(&mut Rewriter, Value, &Reassociation, Type) -> $collapse = <$collapse>::typed;
                const CAST: fn(&mut Rewriter, Value, Type) -> Value = $cast;
                const MULTIPLY: fn(&mut Rewriter, Value, Mixed) -> Value = $multiply;
            }

            impl $expand {
                /// `source` with its dimensions split into `groups` of `sizes`, of type `ty`.
                pub fn typed(rw: &mut Rewriter, source: Value, groups: &Reassociation, sizes: &[Mixed], ty: Type) -> Self {
                    let (numbers, values) = Mixed::split(sizes);
                    Self::build(rw, source, &groups.to_indices(), &values, &numbers, ty)
                }

                /// The sizes of the result.
                pub fn output_sizes(self, ir: &Ir) -> List<Mixed> {
                    Mixed::join(&self.static_output_shape(ir), &self.output_shape(ir))
                }
            }

            impl $collapse {
                /// `source` with each of `groups` merged, of type `ty`.
                pub fn typed(rw: &mut Rewriter, source: Value, groups: &Reassociation, ty: Type) -> Self {
                    Self::build(rw, source, &groups.to_indices(), ty)
                }
            }

            $crate::reshape_ops!(@regrouping $expand);
            $crate::reshape_ops!(@regrouping $collapse);
        };
    };
    (@regrouping $op:ty) => {
        impl reshapes::Regrouping for $op {
            fn input(self, ir: &Ir) -> Value {
                self.source(ir)
            }

            fn output(self, ir: &Ir) -> Value {
                self.result(ir)
            }

            fn groups(self, ir: &Ir) -> Reassociation {
                Reassociation::from_indices(&self.reassociation(ir))
            }
        }
    };
}

/// A reshape to the same type is its source, and one of a constant is a constant.
fn fold_alone(op: impl Regrouping, ir: &Ir) -> Option<Folded> {
    let (input, ty) = (op.input(ir), op.output(ir).ty(ir));
    if input.ty(ir) == ty {
        return Some(input.into());
    }
    let elements = input.constant(ir)?.cast::<DenseElementsAttr>(ir)?;
    Some(Folded::Constant(*elements.reshape(ir, ShapedType::assume(ty))?))
}

/// The `Inner` that `op` reshapes the result of, if that starts from the type with which `op` ends.
fn round_trip<Inner: Regrouping>(op: impl Regrouping, ir: &Ir) -> Option<Inner> {
    op.input(ir).producer::<Inner>(ir).filter(|inner| inner.input(ir).ty(ir) == op.output(ir).ty(ir))
}

/// expand(collapse(x))  =>  x, where the sizes cannot have changed
pub fn fold_expand<R: Reshapes>(op: R::Expand, rw: &mut Rewriter) -> Option<Folded> {
    fold_alone(op, rw).or_else(|| {
        let (inner, shape) = (round_trip::<R::Collapse>(op, rw)?, op.output(rw).shape(rw));
        let settles = |groups: Reassociation| groups.groups().all(|group| size_follows_from_count(&shape[group]));
        let is_same = size_follows_from_count(shape) || (inner.groups(rw) == op.groups(rw) && settles(op.groups(rw)));
        is_same.then(|| inner.input(rw).into())
    })
}

/// collapse(expand(x))  =>  x, where the sizes cannot have changed
pub fn fold_collapse<R: Reshapes>(op: R::Collapse, rw: &mut Rewriter) -> Option<Folded> {
    fold_alone(op, rw).or_else(|| {
        let inner = round_trip::<R::Expand>(op, rw)?;
        let is_same = size_follows_from_count(op.output(rw).shape(rw)) || inner.groups(rw) == op.groups(rw);
        is_same.then(|| inner.input(rw).into())
    })
}

/// The `Inner` that `op` reshapes the result of, unless a layout along the way stops them from being merged.
fn chained<Inner: Regrouping>(op: impl Regrouping, ir: &Ir) -> Option<Inner> {
    let inner = op.input(ir).producer::<Inner>(ir)?;
    let is_plain = |value: Value| value.ty(ir).cast::<MemRefType>(ir).is_none_or(|ty| ty.has_identity_layout(ir));
    [inner.input(ir), op.input(ir), op.output(ir)].into_iter().all(is_plain).then_some(inner)
}

fn replace_with_expand<R: Reshapes>(
    op: impl Regrouping,
    rw: &mut Rewriter,
    source: Value,
    groups: &Reassociation,
    sizes: &[Mixed],
) -> Option<()> {
    let expanded = R::EXPAND(rw, source, groups, sizes, op.output(rw).ty(rw));
    rw.replace(op, expanded.base())
}

fn replace_with_collapse<R: Reshapes>(
    op: impl Regrouping,
    rw: &mut Rewriter,
    source: Value,
    groups: &Reassociation,
) -> Option<()> {
    let collapsed = R::COLLAPSE(rw, source, groups, op.output(rw).ty(rw));
    rw.replace(op, collapsed.base())
}

/// expand(expand(x))  =>  expand(x)
pub fn expand_of_expand<R: Reshapes>(op: R::Expand, rw: &mut Rewriter) -> Option<()> {
    let inner = chained::<R::Expand>(op, rw)?;
    let (groups, sizes) = (op.groups(rw).then(&inner.groups(rw)), R::OUTPUT_SIZES(op, rw));
    replace_with_expand::<R>(op, rw, inner.input(rw), &groups, &sizes)
}

/// collapse(collapse(x))  =>  collapse(x)
pub fn collapse_of_collapse<R: Reshapes>(op: R::Collapse, rw: &mut Rewriter) -> Option<()> {
    let inner = chained::<R::Collapse>(op, rw)?;
    replace_with_collapse::<R>(op, rw, inner.input(rw), &inner.groups(rw).then(&op.groups(rw)))
}

/// collapse(expand(x))  =>  collapse(x) or expand(x), where the groups of one are made of those of the other
pub fn collapse_of_expand<R: Reshapes>(op: R::Collapse, rw: &mut Rewriter) -> Option<()> {
    let inner = chained::<R::Expand>(op, rw)?;
    let (source, split, merged) = (inner.input(rw), inner.groups(rw), op.groups(rw));
    if split == merged {
        let cast = R::CAST(rw, source, op.output(rw).ty(rw));
        return rw.replace(op, cast);
    }
    if split.group_count() > merged.group_count() {
        return replace_with_collapse::<R>(op, rw, source, &merged.over(&split)?);
    }
    let (groups, parts) = (split.over(&merged)?, R::OUTPUT_SIZES(inner, rw));
    let shape = ShapedType::assume(op.output(rw).ty(rw)).shape(rw.cx());
    let size = |(group, &size): (Range<usize>, &i64)| {
        if size == DYNAMIC { product::<R>(rw, &parts[group]) } else { size.into() }
    };
    let sizes: List<Mixed> = merged.groups().zip(shape).map(size).collect();
    replace_with_expand::<R>(op, rw, source, &groups, &sizes)
}

fn product<R: Reshapes>(rw: &mut Rewriter, sizes: &[Mixed]) -> Mixed {
    let (numbers, values) = Mixed::split(&super::fold_non_negative(rw, sizes));
    let factor = numbers.into_iter().filter(|&size| size != DYNAMIC).fold(1, i64::saturating_mul);
    match values.into_iter().reduce(|a, b| R::MULTIPLY(rw, a, b.into())) {
        Some(product) if factor == 1 => product.into(),
        Some(product) => R::MULTIPLY(rw, product, factor.into()).into(),
        None => factor.into(),
    }
}

/// expand(collapse(x))  =>  collapse(x) or expand(x), where the shapes show how
pub fn expand_of_collapse<R: Reshapes>(op: R::Expand, rw: &mut Rewriter) -> Option<()> {
    let inner = chained::<R::Collapse>(op, rw)?;
    let source = inner.input(rw);
    let (from, to) = ((source.shape(rw), inner.groups(rw)), (op.output(rw).shape(rw), op.groups(rw)));
    if from.0.len() > to.0.len() {
        return replace_with_collapse::<R>(op, rw, source, &infer_by_group(from, to)?);
    }
    let groups = (from.0.len() < to.0.len()).then(|| infer_by_group(to, from))??;
    replace_with_expand::<R>(op, rw, source, &groups, &R::OUTPUT_SIZES(op, rw))
}

/// How one shape collapses to another, given the groups in which both collapse to a third.
fn infer_by_group(expanded: (&[i64], Reassociation), collapsed: (&[i64], Reassociation)) -> Option<Reassociation> {
    if expanded.1.group_count() == 0 {
        return Reassociation::infer(expanded.0, collapsed.0);
    }
    let mut lengths = List::new();
    for (wide, narrow) in expanded.1.groups().zip(collapsed.1.groups()) {
        let groups = (!narrow.is_empty()).then(|| Reassociation::infer(&expanded.0[wide], &collapsed.0[narrow]))??;
        lengths.extend(groups.groups().map(|group| group.len()));
    }
    Some(Reassociation::from_lengths(lengths))
}
