//! What fields accept, beyond the stock kinds.

use terrace_ir::copied_attr_kind;
use terrace_ir::prelude::*;
use terrace_ir::spec::{AttrConstraint, AttrForm};

use crate::{MemorySpace, PtrType};

attr_kind!(
    /// An attribute that is a [`MemorySpace`].
    pub AnyMemorySpace: Attr, "memory space", |attr, cx| attr.interface::<dyn MemorySpace>(cx).is_some()
);

type_kind!(
    /// A pointer, or a memref, which is one with metadata.
    pub PtrOrMemRef: Either<PtrType, BaseMemRefType>, "pointer or memref"
);

type_kind!(
    /// A vector or a ranked tensor.
    pub Container: Either<VectorType, RankedTensorType>, "vector or ranked tensor"
);

type_kind!(
    /// A vector or tensor of rank 1.
    pub Lanes: Container, "1-D vector or tensor", |ty, cx| ty.known_rank(cx) == Some(1)
);

type_kind!(
    /// A pointer, or a container of them.
    pub PtrLike: Either<PtrType, Holding<Container, PtrType>>, "pointer, or a vector or ranked tensor of pointers"
);

type_kind!(
    /// An integer or index, or a container of them.
    pub OffsetLike: Either<SignlessIntegerOrIndex, Holding<Container, SignlessIntegerOrIndex>>,
    "signless integer or index, or a vector or ranked tensor of them"
);

/// A flag that the generic form shows even while it is off, as `false`. In custom syntax a keyword stands for it.
pub enum Switch {}

copied_attr_kind!(
    impl[] Switch => bool,
    AttrConstraint::new(
        || "unit or boolean attribute".into(),
        |attr, _| matches!(attr, Attr::UNIT | Attr::TRUE | Attr::FALSE),
        AttrForm::Own { starts: |_| true, parse: |_| Ok(Attr::UNIT), print: |_, _| () },
    ),
    |attr, _| attr != Attr::FALSE,
    |is_on, _| if is_on { Attr::UNIT } else { Attr::FALSE },
);

/// A number of bytes or none, which the generic form shows as `[4]` or `[]`.
pub enum MaybeBytes {}

copied_attr_kind!(
    impl[] MaybeBytes => Option<i64>,
    AttrConstraint::new(
        || "array of at most one 64-bit integer".into(),
        |attr, cx| (I64ArrayAttr::CONSTRAINT.accepts)(attr, cx) && I64ArrayAttr::read(attr, cx).len() <= 1,
        AttrForm::Own {
            starts: |p| p.peek() == TokenKind::Integer,
            parse: |p| p.integer().map(|bytes| Self::make(Some(bytes), p)),
            print: |attr, p| _ = p.int(Self::read(attr, p.cx()).unwrap_or_default()),
        },
    ),
    |attr, cx| I64ArrayAttr::read(attr, cx).pop(),
    |bytes, cx| I64ArrayAttr::make(bytes.as_slice(), cx),
);
