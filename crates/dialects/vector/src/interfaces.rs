//! The dialect's interfaces, and how generic passes see the ops.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::*;

/// An op that can stand inside a [`Mask`].
pub trait Maskable {
    /// The type of the mask that it takes.
    fn mask_type(&self, ir: &Ir) -> Type;

    /// Whether the lanes that are masked off can be taken from another vector.
    fn takes_passthru(&self) -> bool {
        false
    }
}
interface!(dyn Maskable for Op);

/// A [`TransferRead`] or a [`TransferWrite`].
pub trait Transfer {
    /// What is moved, and to or from where.
    fn access(&self, ir: &Ir) -> Access;
}
interface!(dyn Transfer for Op);

/// What the two directions of a [`Transfer`] have in common.
#[derive(Clone, Debug)]
pub struct Access {
    /// The memref or tensor.
    pub base: Value,
    /// Where the block starts in it.
    pub indices: List<Value>,
    /// The vector that is read or written.
    pub vector: Value,
    /// For each dimension of the vector, the one of `base` that it runs along, or 0 if it repeats an element.
    pub permutation_map: AffineMapAttr,
    /// The lanes that take part, in the order of the dimensions of `base`.
    pub mask: Option<Value>,
    /// For each dimension of the vector, whether it is known to stay inside `base`.
    pub in_bounds: List<bool>,
}

impl Access {
    /// The type of the mask for a transfer of `vector`, whose dimensions are the results of `map`.
    pub fn mask_type(cx: &Context, vector: Type, map: &AffineMap) -> Type {
        let dims = Lanes::of(cx, vector);
        let moved: List<_> = map.result_positions().into_iter().filter_map(|at| dims.get(at?).copied()).collect();
        Lanes::vector(cx, if moved.is_empty() { &[Lanes::ONE] } else { &moved }, Type::I1)
    }
}

macro_rules! transfer {
    ($op:ty, $vector:ident, $effect:ident, takes_passthru = $passthru:literal) => {
        impl Transfer for $op {
            fn access(&self, ir: &Ir) -> Access {
                Access {
                    base: self.base(ir),
                    indices: self.indices(ir),
                    vector: self.$vector(ir),
                    permutation_map: self.permutation_map(ir),
                    mask: self.mask(ir),
                    in_bounds: self.in_bounds(ir),
                }
            }
        }

        impl Maskable for $op {
            fn mask_type(&self, ir: &Ir) -> Type {
                Access::mask_type(ir, self.$vector(ir).ty(ir), self.permutation_map(ir).value(ir))
            }

            fn takes_passthru(&self) -> bool {
                $passthru
            }
        }

        impl MemoryEffects for $op {
            fn effects(&self, ir: &Ir) -> List<Effect> {
                let buffer = Some(self.base(ir)).filter(|base| base.ty(ir).is::<MemRefType>(ir));
                buffer.map(|_| Effect { kind: EffectKind::$effect, on: buffer }).into_iter().collect()
            }
        }

        impl ConditionallySpeculatable for $op {
            fn is_speculatable(&self, ir: &Ir) -> bool {
                self.base(ir).ty(ir).is::<TensorType>(ir)
            }
        }
    };
}
transfer!(TransferRead, vector, Read, takes_passthru = true);
transfer!(TransferWrite, value_to_store, Write, takes_passthru = false);

impl DestinationStyle for TransferWrite {
    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::BASE.0)
    }
}

impl CompatibleResults for Extract {
    /// One element may be taken as a scalar or as a vector.
    fn is_compatible_result(&self, ir: &Ir, inferred: Type, declared: Type) -> bool {
        let wraps =
            |vector: Type, scalar| vector.ranked_shape(ir) == Some(&[1]) && vector.element_type_or_self(ir) == scalar;
        wraps(inferred, declared) || wraps(declared, inferred)
    }
}

impl ViewLike for TypeCast {
    fn view_source(&self, ir: &Ir) -> Value {
        self.memref(ir)
    }
}

impl Contraction {
    /// The extent of each dimension of the iteration space.
    pub fn iteration_space(self, ir: &Ir) -> List<Lanes> {
        let mut space = List::from_elem(Lanes::ONE, self.iterator_types(ir).len());
        let maps = self.indexing_maps(ir);
        for (map, operand) in maps.iter().zip([self.lhs(ir), self.rhs(ir)]).rev() {
            for (result, lanes) in map.value(ir).results().iter().zip(Lanes::of(ir, operand.ty(ir))) {
                if let Some(dim) = result.as_dim() {
                    space[dim] = lanes;
                }
            }
        }
        space
    }
}

impl Maskable for Contraction {
    fn mask_type(&self, ir: &Ir) -> Type {
        Lanes::vector(ir, &self.iteration_space(ir), Type::I1)
    }
}

/// For ops whose mask has the shape of one of their fields.
macro_rules! masked_like {
    ($($op:ty => $field:ident),* $(,)?) => {$(
        impl Maskable for $op {
            fn mask_type(&self, ir: &Ir) -> Type {
                self.$field(ir).ty(ir).with_element_or_self(ir, Type::I1)
            }
        }
    )*};
}
masked_like!(OuterProduct => result, Reduction => vector, MultiDimReduction => source);

impl Maskable for Gather {
    fn mask_type(&self, ir: &Ir) -> Type {
        self.indices_type(ir).with_element_or_self(ir, Type::I1)
    }

    fn takes_passthru(&self) -> bool {
        true
    }
}
