//! The dialect's interfaces, and how generic passes see the ops.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::MaterializeInDestination;

/// A dialect's type that is bufferized as a tensor is.
pub trait TensorLike {
    /// Checks that a buffer of type `buffer` can hold a value of this type.
    fn verify_buffer_type(&self, cx: &Context, buffer: Type) -> Result<(), String>;
}
interface!(dyn TensorLike for Type);

/// A dialect's type that holds a [`TensorLike`], as a memref holds a tensor.
pub trait BufferLike {}
interface!(dyn BufferLike for Type);

type_kind!(
    /// A tensor, or a [`TensorLike`].
    pub AnyTensorLike: AnyType,
    "TensorLikeType instance",
    |ty, cx| ty.is::<TensorType>(cx) || ty.interface::<dyn TensorLike>(cx).is_some()
);

type_kind!(
    /// A memref, or a [`BufferLike`].
    pub AnyBufferLike: AnyType,
    "BufferLikeType instance",
    |ty, cx| ty.is::<BaseMemRefType>(cx) || ty.interface::<dyn BufferLike>(cx).is_some()
);

impl DestinationStyle for MaterializeInDestination {
    fn init_operands(&self, ir: &Ir) -> Range<usize> {
        self.operand_range(ir, Self::DEST.0)
    }
}

impl MemoryEffects for MaterializeInDestination {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        let buffer = Some(self.dest(ir)).filter(|dest| dest.ty(ir).is::<BaseMemRefType>(ir));
        buffer.map(|_| Effect { kind: EffectKind::Write, on: buffer }).into_iter().collect()
    }
}
