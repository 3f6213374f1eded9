//! Ops that make, measure or view shaped values.

use crate::{DYNAMIC, Dyn, Ir, List, Mixed, Op, Result, Rewriter, Value, bail, ensure, interface};

/// An op whose first result refers to the memory of one of its operands.
pub trait ViewLike {
    /// The buffer that is viewed.
    fn view_source(&self, ir: &Ir) -> Value;
}
interface!(dyn ViewLike for Op);

/// An op that gives the size of one dimension of a shaped value.
pub trait DimLike {
    /// The value that is measured.
    fn shaped_value(&self, ir: &Ir) -> Value;

    /// Which of its dimensions is measured.
    fn dimension(&self, ir: &Ir) -> Mixed;
}
interface!(dyn DimLike for Op);

impl dyn DimLike {
    /// The dimension, if it is a constant and the value is known to have it.
    pub fn known_dimension(&self, ir: &Ir) -> Option<usize> {
        let dimension = usize::try_from(self.dimension(ir).constant(ir)?).ok()?;
        (dimension < self.shaped_value(ir).shape(ir).len()).then_some(dimension)
    }
}

/// Implements [`DimLike`] for an op with the fields `source` and `index`, which may be speculated if that is in range.
#[macro_export]
macro_rules! dim_like {
    ($name:ty) => {
        impl $crate::interfaces::DimLike for $name {
            fn shaped_value(&self, ir: &$crate::Ir) -> $crate::Value {
                self.source(ir)
            }

            fn dimension(&self, ir: &$crate::Ir) -> $crate::Mixed {
                self.index(ir).into()
            }
        }

        impl $crate::interfaces::ConditionallySpeculatable for $name {
            fn is_speculatable(&self, ir: &$crate::Ir) -> bool {
                <dyn $crate::interfaces::DimLike>::known_dimension(self, ir).is_some()
            }
        }
    };
}

/// An op that can compute the shapes of its ranked results from its operands alone.
pub trait ReifyShapes {
    /// Builds the size of dimension `dim` of result number `result`, which its type leaves dynamic.
    fn reify_dynamic_size(&self, rw: &mut Rewriter, result: usize, dim: usize) -> Option<Mixed>;
}
interface!(dyn ReifyShapes for Op);

impl Dyn<dyn ReifyShapes> {
    /// The size of dimension `dim` of result number `result`.
    pub fn reify_size(self, rw: &mut Rewriter, result: usize, dim: usize) -> Option<Mixed> {
        match *Op::from(self).result(rw, result).shape(rw).get(dim)? {
            DYNAMIC => self.reify_dynamic_size(rw, result, dim),
            size => Some(size.into()),
        }
    }

    /// All the sizes of result number `result`.
    pub fn reify_shape(self, rw: &mut Rewriter, result: usize) -> Option<List<Mixed>> {
        let rank = Op::from(self).result(rw, result).ty(rw).ranked_shape(rw)?.len();
        (0..rank).map(|dim| self.reify_size(rw, result, dim)).collect()
    }
}

impl Value {
    /// The sizes in this value's type, of which there are none unless it is shaped and ranked.
    #[inline]
    pub fn shape(self, ir: &Ir) -> &[i64] {
        self.ty(ir).ranked_shape(ir).unwrap_or_default()
    }
}

/// The product of two sizes or strides. It is [`DYNAMIC`] if it is not known, or does not fit.
pub fn multiply_sizes(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.checked_mul(b).unwrap_or(DYNAMIC),
    }
}

/// The sum of two sizes or offsets. It is [`DYNAMIC`] if it is not known, or does not fit.
pub fn add_sizes(a: i64, b: i64) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { a.checked_add(b).unwrap_or(DYNAMIC) }
}

/// Whether a type can have `shape`.
pub fn is_valid_shape(shape: &[i64]) -> bool {
    shape.iter().all(|&size| size >= 0 || size == DYNAMIC)
}

/// Whether `to` has the rank of `from`, and knows every size that `from` knows.
pub fn keeps_static_sizes(from: &[i64], to: &[i64]) -> bool {
    from.len() == to.len() && from.iter().zip(to).all(|(&from, &to)| from == DYNAMIC || to != DYNAMIC)
}

/// Checks that `op` has one of `sizes` for each dynamic dimension of `shaped`.
pub fn verify_dynamic_sizes(op: Op, ir: &Ir, shaped: Value, sizes: &[Value]) -> Result<()> {
    let (found, expected) = (sizes.len(), shaped.shape(ir).iter().filter(|&&size| size == DYNAMIC).count());
    ensure!(op, ir, found == expected, "incorrect number of dynamic sizes, has {found}, expected {expected}");
    Ok(())
}

/// Checks that `op` has one of `indices` for each dimension of `shaped`. `access` names what they are for.
pub fn verify_indices(op: Op, ir: &Ir, access: &str, shaped: Value, indices: &[Value]) -> Result<()> {
    let (found, rank) = (indices.len(), shaped.shape(ir).len());
    ensure!(op, ir, found == rank, "incorrect number of indices for {access}, expected {rank} but got {found}");
    Ok(())
}

/// Checks that `shape`, which holds the sizes that `op` gives to `result`, has one for each dimension, if that is ranked.
pub fn verify_shape_operand(op: Op, ir: &Ir, shape: Value, result: Value) -> Result<()> {
    let Some(rank) = result.ty(ir).ranked_shape(ir).map(<[i64]>::len) else { return Ok(()) };
    let length = shape.shape(ir);
    ensure!(op, ir, length != [DYNAMIC], "cannot use shape operand with dynamic length for a ranked result");
    ensure!(op, ir, length == [rank as i64], "length of shape operand differs from the result's rank, {rank}");
    Ok(())
}

/// `shape` as messages give it: `[4, ?]`.
pub fn describe_shape(shape: &[i64]) -> String {
    let sizes: Vec<_> = shape.iter().map(|&size| if size == DYNAMIC { "?".into() } else { size.to_string() }).collect();
    format!("[{}]", sizes.join(", "))
}

/// Reports that the cast `op` cannot take its operand's type to its result's, unless it `is_possible`.
#[inline]
pub fn verify_cast(op: Op, ir: &Ir, is_possible: bool) -> Result<()> {
    if !is_possible {
        let [from, to] = [op.operand(ir, 0), op.result(ir, 0)].map(|value| value.ty(ir).display(ir));
        bail!(op, ir, "operand type '{from}' and result type '{to}' are cast incompatible");
    }
    Ok(())
}
