//! Parts of a shaped value that are picked by an offset, a size and a stride in each dimension.

use super::describe_shape;
use crate::{DYNAMIC, Dyn, Ir, List, Mixed, Op, Result, Value, bail, ensure, interface, list};

/// In each dimension, `size` elements that start at `offset` and lie `stride` apart.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Slice {
    /// Where it starts.
    pub offsets: List<Mixed>,
    /// How many elements it has.
    pub sizes: List<Mixed>,
    /// How far apart they lie.
    pub strides: List<Mixed>,
}

/// The numbers and the values as which an op stores a list of [`Mixed`].
pub type StoredList = (List<i64>, List<Value>);

impl Slice {
    /// The slice of `sizes` that starts at the first element and skips none.
    pub fn leading(sizes: &[Mixed]) -> Self {
        Self { offsets: list![0.into(); sizes.len()], sizes: sizes.into(), strides: list![1.into(); sizes.len()] }
    }

    /// The offsets, sizes and strides as an op stores them.
    pub fn stored(&self) -> [StoredList; 3] {
        [&self.offsets, &self.sizes, &self.strides].map(|list| Mixed::split(list))
    }

    /// The sizes as a type has them.
    pub fn shape(&self) -> List<i64> {
        self.sizes.iter().map(|size| size.or_dynamic()).collect()
    }

    /// The sizes of the dimensions `kept`, as a type has them.
    pub fn reduced_shape(&self, kept: &[usize]) -> List<i64> {
        kept.iter().map(|&dim| self.sizes[dim].or_dynamic()).collect()
    }

    /// The slice with the static sizes of `shape`, which is that of its dimensions `kept`.
    #[must_use]
    pub fn with_known_sizes(mut self, kept: &[usize], shape: &[i64]) -> Self {
        for (&dim, &size) in kept.iter().zip(shape).filter(|&(_, &size)| size != DYNAMIC) {
            self.sizes[dim] = size.into();
        }
        self
    }

    /// Whether both are known to pick the same elements.
    pub fn is_same(&self, ir: &Ir, other: &Self) -> bool {
        let same = |a: &[Mixed], b: &[Mixed]| a.len() == b.len() && a.iter().zip(b).all(|(a, &b)| a.is_same(ir, b));
        same(&self.offsets, &other.offsets) && same(&self.sizes, &other.sizes) && same(&self.strides, &other.strides)
    }

    /// Whether every stride is known to be 1.
    pub fn has_unit_strides(&self, ir: &Ir) -> bool {
        self.strides.iter().all(|stride| stride.constant(ir) == Some(1))
    }

    /// Whether it is known to start at the first element and skip none.
    pub fn is_leading(&self, ir: &Ir) -> bool {
        self.offsets.iter().all(|offset| offset.constant(ir) == Some(0)) && self.has_unit_strides(ir)
    }

    /// Whether it is known to be the whole of a value of `shape`.
    pub fn is_whole(&self, ir: &Ir, shape: &[i64]) -> bool {
        let is_full = |(size, &whole): (&Mixed, &i64)| whole != DYNAMIC && size.constant(ir) == Some(whole);
        self.sizes.len() == shape.len() && self.sizes.iter().zip(shape).all(is_full) && self.is_leading(ir)
    }

    /// The slice with numbers for its constant values, if that changes it.
    ///
    /// A negative offset or size stays a value: it is only wrong if the op runs, but as a number it would not verify.
    /// So does a stride of 0, with which a slice repeats one element.
    pub fn with_constants_folded(&self, ir: &Ir) -> Option<Self> {
        let folded = Self {
            offsets: fold_non_negative(ir, &self.offsets),
            sizes: fold_non_negative(ir, &self.sizes),
            strides: self
                .strides
                .iter()
                .map(|&it| if it.constant(ir) == Some(0) { it } else { it.folded(ir) })
                .collect(),
        };
        (folded != *self).then_some(folded)
    }

    /// Whether an op may take it of a value of `shape`.
    pub fn fits(&self, shape: &[i64]) -> bool {
        self.check_bounds(shape).is_ok()
    }

    /// Checks that its numbers do not take it past the end of a value of `shape`.
    pub fn check_bounds(&self, shape: &[i64]) -> Result<(), String> {
        let dims = shape.iter().zip(&self.offsets).zip(self.sizes.iter().zip(&self.strides));
        for (dim, ((&limit, &offset), (&size, &stride))) in dims.enumerate().filter(|(_, it)| *it.0.0 != DYNAMIC) {
            let Mixed::Static(offset) = offset else { continue };
            if offset >= limit {
                return Err(format!("offset {dim} is out-of-bounds: {offset} >= {limit}"));
            }
            let (Mixed::Static(size), Mixed::Static(stride)) = (size, stride) else { continue };
            let last = i128::from(offset) + (i128::from(size) - 1) * i128::from(stride);
            if last >= limit.into() {
                return Err(format!("slice along dimension {dim} runs out-of-bounds: {last} >= {limit}"));
            }
        }
        Ok(())
    }
}

/// Whether any operand of `op` is a constant integer or index.
pub fn has_constant_index(op: Op, ir: &Ir) -> bool {
    op.operands(ir).any(|operand| operand.constant_i64(ir).is_some())
}

/// `sizes` with numbers for the values that are constant and not negative.
pub fn fold_non_negative(ir: &Ir, sizes: &[Mixed]) -> List<Mixed> {
    sizes.iter().map(|&size| size.constant(ir).filter(|&size| size >= 0).map_or(size, Mixed::Static)).collect()
}

/// `shape` with those of its dynamic `sizes` that are constants, and the other sizes, if that changes it.
pub fn fold_dynamic_sizes(ir: &Ir, shape: &[i64], sizes: &[Value]) -> Option<StoredList> {
    let can_fold = sizes.iter().any(|size| size.constant_i64(ir).is_some_and(|size| size >= 0));
    can_fold.then(|| Mixed::split(&fold_non_negative(ir, &Mixed::join(shape, sizes))))
}

/// The one of `sizes`, which are the dynamic ones of `shape`, that is the size of the dynamic dimension `dim`.
pub fn dynamic_size(shape: &[i64], sizes: &[Value], dim: usize) -> Value {
    sizes[shape[..dim].iter().filter(|&&size| size == DYNAMIC).count()]
}

/// Which dimensions of `shape` remain in a form of rank `rank` that leaves out some of size 1, if there is one.
///
/// `matches(dim, reduced_dim)` says whether one can stand for the other. Given a choice, the first ones are left out.
pub fn kept_dims_by(shape: &[i64], rank: usize, matches: impl Fn(usize, usize) -> bool) -> Option<List<usize>> {
    let (mut kept, mut missing): (List<usize>, _) = (list![0; rank], rank);
    for (dim, &size) in shape.iter().enumerate().rev() {
        if missing > 0 && matches(dim, missing - 1) {
            missing -= 1;
            kept[missing] = dim;
        } else if size != 1 {
            return None;
        }
    }
    (missing == 0).then_some(kept)
}

/// Which dimensions of `shape` remain in `reduced`, if that is `shape` without some dimensions of size 1.
pub fn kept_dims(shape: &[i64], reduced: &[i64]) -> Option<List<usize>> {
    kept_dims_by(shape, reduced.len(), |dim, reduced_dim| shape[dim] == reduced[reduced_dim])
}

/// Checks that `reduced`, which `op` gives to a slice of `shape`, is that but for some dimensions of size 1.
pub fn verify_rank_reduction(op: Op, ir: &Ir, shape: &[i64], reduced: &[i64]) -> Result<()> {
    ensure!(op, ir, reduced.len() <= shape.len(), "expected rank to be smaller or equal to {}", shape.len());
    if shape != reduced && kept_dims(shape, reduced).is_none() {
        bail!(op, ir, "size mismatch: expected the shape {} or a rank-reduced version", describe_shape(shape));
    }
    Ok(())
}

/// An op with offsets, sizes and strides. Implement it with [`slice_like!`](crate::slice_like!).
pub trait SliceLike {
    /// The offsets, sizes and strides as they are stored.
    fn stored_slice(&self, ir: &Ir) -> [StoredList; 3];

    /// How many offsets, sizes and strides there must be.
    fn slice_lengths(&self, ir: &Ir) -> [usize; 3];
}
interface!(dyn SliceLike for Op, verify = verify_lists);

impl dyn SliceLike {
    /// The offsets, sizes and strides.
    pub fn slice(&self, ir: &Ir) -> Slice {
        let [offsets, sizes, strides] = self.stored_slice(ir).map(|(numbers, values)| Mixed::join(&numbers, &values));
        Slice { offsets, sizes, strides }
    }
}

fn verify_lists(sliced: Dyn<dyn SliceLike>, ir: &Ir) -> Result<()> {
    let (op, lists) = (Op::from(sliced), sliced.stored_slice(ir));
    for ((what, (numbers, values)), length) in
        ["offset", "size", "stride"].iter().zip(&lists).zip(sliced.slice_lengths(ir))
    {
        ensure!(op, ir, numbers.len() == length, "expected {length} {what} values, got {}", numbers.len());
        Mixed::verify(op, ir, what, numbers, values)?;
    }
    for (what, (numbers, _)) in ["offsets", "sizes"].iter().zip(&lists) {
        if let Some(number) = numbers.iter().find(|&&number| number < 0 && number != DYNAMIC) {
            bail!(op, ir, "expected {what} to be non-negative, but got {number}");
        }
    }
    Ok(())
}

/// Implements [`SliceLike`] for an op with the fields `offsets`, `sizes`, `strides` and `static_offsets` and so on,
/// and gives it methods to get and set its slice. The closure gives the lengths of the three lists.
#[macro_export]
macro_rules! slice_like {
    ($name:ty, |$op:ident, $ir:ident| $lengths:expr) => {
        impl $crate::interfaces::SliceLike for $name {
            fn stored_slice(&self, ir: &$crate::Ir) -> [$crate::interfaces::StoredList; 3] {
                [
                    (self.static_offsets(ir), self.offsets(ir)),
                    (self.static_sizes(ir), self.sizes(ir)),
                    (self.static_strides(ir), self.strides(ir)),
                ]
            }

            fn slice_lengths(&self, $ir: &$crate::Ir) -> [usize; 3] {
                let $op = *self;
                $lengths
            }
        }

        impl $name {
            /// The offsets, sizes and strides.
            pub fn slice(self, ir: &$crate::Ir) -> $crate::interfaces::Slice {
                <dyn $crate::interfaces::SliceLike>::slice(&self, ir)
            }

            /// The slice with numbers for its constant values, if that changes it.
            pub fn folded_slice(self, ir: &$crate::Ir) -> Option<$crate::interfaces::Slice> {
                $crate::interfaces::has_constant_index(self.into(), ir)
                    .then(|| self.slice(ir).with_constants_folded(ir))?
            }

            /// Changes the offsets, sizes and strides.
            pub fn set_slice(self, rw: &mut $crate::Rewriter, slice: &$crate::interfaces::Slice) -> Self {
                let [offsets, sizes, strides] = slice.stored();
                self.set_static_offsets(rw, &offsets.0).set_offsets(rw, &offsets.1);
                self.set_static_sizes(rw, &sizes.0).set_sizes(rw, &sizes.1);
                self.set_static_strides(rw, &strides.0).set_strides(rw, &strides.1)
            }
        }
    };
}
