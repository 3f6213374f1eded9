//! Ops that read and write the elements of buffers.

use terrace_arith::AtomicRmwKind;
use terrace_ir::prelude::*;

use crate::{canonicalize, fold, syntax, verify};

/// What atomic updates work on.
type Number = Either<AnySignlessInteger, AnyFloat>;

fn element_type(memref: Type, cx: &Context) -> Option<Type> {
    Some(memref.cast::<MemRefType>(cx)?.element_type(cx))
}

/// Reads one element.
#[op("memref.load", MemRefsNormalizable, verify = verify::load, fold = fold::fold_casts)]
#[syntax("$memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct Load {
    #[reads]
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    #[default(false)]
    nontemporal: OptionalProperty<BoolAttr>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    #[type_from(memref, element_type)]
    result: Output<AnyType>,
}

/// Writes one element.
#[op("memref.store", MemRefsNormalizable, verify = verify::store, fold = fold::store)]
#[syntax("$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct Store {
    #[type_from(memref, element_type)]
    value: Operand<AnyType>,
    #[writes]
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    #[default(false)]
    nontemporal: OptionalProperty<BoolAttr>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
}

/// Copies every element of one buffer into another of the same shape.
#[op(
    "memref.copy",
    SameOperandsElementType,
    SameOperandsShape,
    fold = fold::copy,
    canonicalize = [canonicalize::erase_idle_copy]
)]
#[syntax("$source `,` $target attr-dict `:` type($source) `to` type($target)")]
pub struct CopyOp {
    #[reads]
    source: Operand<AnyRankedOrUnrankedMemRef>,
    #[writes]
    target: Operand<AnyRankedOrUnrankedMemRef>,
}

/// Hints that an element will soon be accessed. The locality goes from 0, used once, to 3, worth keeping in the cache.
#[op(
    "memref.prefetch",
    parse = syntax::parse_prefetch,
    print = syntax::print_prefetch,
    verify = verify::prefetch,
    fold = fold::fold_casts
)]
pub struct Prefetch {
    #[writes]
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    #[name("isWrite")]
    is_write: Property<BoolAttr>,
    #[name("localityHint")]
    locality_hint: Property<AtMost<AtLeast<I32Attr, 0>, 3>>,
    #[name("isDataCache")]
    is_data_cache: Property<BoolAttr>,
}

/// Combines one element with a value in one indivisible step, and gives what the element was.
#[op("memref.atomic_rmw", verify = verify::atomic_rmw, fold = fold::fold_casts)]
#[syntax(
    "$kind $value `,` $memref `[` $indices `]` attr-dict",
    "`:` `(` type($value) `,` type($memref) `)` `->` type($result)"
)]
pub struct AtomicRmw {
    kind: Property<AtomicRmwKind>,
    #[type_from(memref, element_type)]
    value: Operand<Number>,
    #[reads]
    #[writes]
    memref: Operand<MemRefOf<Number>>,
    indices: Operands<Index>,
    #[same_type(value)]
    result: Output<Number>,
}

/// Replaces one element by what its body computes from it, in one indivisible step.
#[op(
    "memref.generic_atomic_rmw",
    ImplicitTerminator<AtomicYield>,
    parse = syntax::parse_generic_atomic_rmw,
    print = syntax::print_generic_atomic_rmw,
    verify = verify::generic_atomic_rmw,
    verify_regions = verify::atomic_body
)]
pub struct GenericAtomicRmw {
    #[reads]
    #[writes]
    memref: Operand<MemRefOf<Number>>,
    indices: Operands<Index>,
    #[type_from(memref, element_type)]
    result: Output<Number>,
    #[name("atomic_body")]
    body: Body<AnyRegion>,
}

/// Ends the body of an atomic update, with the element's new value.
#[op("memref.atomic_yield", HasParent<GenericAtomicRmw>, Pure, Terminator, ReturnLike, verify = verify::atomic_yield)]
#[syntax("$value attr-dict `:` type($value)")]
pub struct AtomicYield {
    #[name("result")]
    value: Operand<AnyType>,
}

/// Starts to copy elements between buffers, without waiting. See [`Transfer`] for its operands.
#[op(
    "memref.dma_start",
    dyn MemoryEffects,
    parse = syntax::parse_dma_start,
    print = syntax::print_dma_start,
    verify = verify::dma_start,
    fold = fold::fold_casts
)]
pub struct DmaStart {
    #[name("operands")]
    arguments: Operands<AnyType>,
}

/// One element of a buffer.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Address {
    /// The buffer.
    pub memref: Value,
    /// One index for each of its dimensions.
    pub indices: List<Value>,
}

/// The operands of a [`DmaStart`], in their order.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Transfer {
    /// The first element that is read.
    pub source: Address,
    /// The first element that is written.
    pub target: Address,
    /// How many elements are copied.
    pub count: Value,
    /// The element on which a [`DmaWait`] waits for the copy to end.
    pub tag: Address,
    /// How far apart the runs of elements start, and how many each has.
    pub stride: Option<[Value; 2]>,
}

impl DmaStart {
    /// The operands, told apart by the ranks of the memrefs among them.
    pub fn transfer(self, ir: &Ir) -> Transfer {
        self.try_transfer(ir).expect("the op has been verified")
    }

    pub(crate) fn try_transfer(self, ir: &Ir) -> Result<Transfer, String> {
        let mut operands = self.operands(ir);
        let address = |operands: &mut dyn Iterator<Item = Value>, role: &str| {
            let memref = operands.next().filter(|memref| memref.ty(ir).is::<MemRefType>(ir));
            let memref = memref.ok_or_else(|| format!("expected {role} to be of memref type"))?;
            let rank = memref.shape(ir).len();
            let indices: List<Value> = operands.take(rank).filter(|index| index.ty(ir).is_index()).collect();
            let is_complete = indices.len() == rank;
            let address = is_complete.then_some(Address { memref, indices });
            address.ok_or_else(|| format!("expected {rank} {role} indices of index type"))
        };
        let (source, target) = (address(&mut operands, "source")?, address(&mut operands, "destination")?);
        let count = operands.next().filter(|count| count.ty(ir).is_index());
        let count = count.ok_or("expected num elements to be of index type")?;
        let tag = address(&mut operands, "tag")?;
        let stride = match *operands.collect::<List<_>>() {
            [] => None,
            [stride, run] if stride.ty(ir).is_index() && run.ty(ir).is_index() => Some([stride, run]),
            [_, _] => return Err("expected stride and num elements per stride to be of type index".into()),
            _ => return Err("incorrect number of operands: two or none may follow the tag".into()),
        };
        Ok(Transfer { source, target, count, tag, stride })
    }
}

/// Waits until the copy with a tag has ended.
#[op("memref.dma_wait", verify = verify::dma_wait, fold = fold::fold_casts)]
#[syntax("$tag `[` $tag_indices `]` `,` $count attr-dict `:` type($tag)")]
pub struct DmaWait {
    #[name("tagMemRef")]
    #[reads]
    #[writes]
    tag: Operand<AnyMemRef>,
    #[name("tagIndices")]
    tag_indices: Operands<Index>,
    #[name("numElements")]
    count: Operand<Index>,
}
