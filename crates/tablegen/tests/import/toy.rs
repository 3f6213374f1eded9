//! The `toy` dialect. Lamps and their wiring.

use terrace_ir::prelude::*;

/// The `toy` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "toy",
    ops: ops![Blend, Dim, Light, Meter, Split, Room, Leave, Trip],
    types: defs![WireType, LampType],
    attrs: defs![LabelAttr, Tint],
    ..Dialect::EMPTY
};
register!(DIALECT);

op_family! {
    #[op(Pure)]
    #[syntax("$lhs `,` $rhs (`care` `` `<` $care^ `>`)? attr-dict `:` type($out)")]
    struct _ {
        lhs: Operand<Level>,
        #[same_type(lhs)]
        rhs: Operand<Level>,
        #[default(Care::NONE)]
        care: Defaulted<Unquoted<Care>>,
        #[same_type(lhs)]
        out: Output<Level>,
    }

    // To write: fold.
    /// Mixes \<two\> \[levels\] \*/ evenly.
    Blend("toy.blend", Commutative);
    /// `toy.dim`.
    Dim("toy.dim");
}

/// `toy.light`.
#[op("toy.light")]
#[syntax("$lamp `(` $input `)` $on_off (`tint` $tint^)? (`loop` $loop_value^)? attr-dict `:` type($lamp)")]
pub struct Light {
    lamp: Operand<LampType>,
    #[name("in")]
    input: Operands<WireType>,
    #[default(Tint::Warm)]
    tint: Defaulted<Tint>,
    #[name("onOff")]
    on_off: Property<DenseI64ArrayOf2>,
    #[name("type")]
    ty: OptionalProperty<LabelAttr>,
    #[name("loop")]
    loop_value: Flag,
    #[inferred]
    out: Output<WireType>,
}

/// `toy.meter`.
#[op("toy.meter")]
#[syntax("$log `by` $scale attr-dict `:` type($log)")]
pub struct Meter {
    #[reads]
    log: Operand<MemRefOf<F32>>,
    scale: Property<Positive<I32Attr>>,
    #[type_from(log, type_rule::element)]
    reading: Output<AnyType>,
}

/// `toy.split`.
#[op("toy.split", names = ValueNamer::by_field)]
#[syntax("custom<IndexList>($dynamic_taps, $taps) attr-dict")]
pub struct Split {
    #[name("dynamicTaps")]
    dynamic_taps: Operands<Index>,
    taps: Property<DenseI64ArrayAttr>,
    #[name("liveWire")]
    #[inferred]
    live_wire: Output<WireType>,
    #[inferred]
    earth: Output<WireType>,
}

/// `toy.room`.
#[op("toy.room", ImplicitTerminator<Leave>)]
#[syntax("$body attr-dict")]
pub struct Room {
    body: Body<SingleBlockRegion>,
}

/// `toy.leave`.
#[op("toy.leave", Terminator, HasParent<Room>)]
#[syntax("attr-dict")]
pub struct Leave;

// To write: the directive `Fuse`; verify.
/// `toy.trip`.
#[op("toy.trip", Terminator)]
// #[syntax("custom<Fuse>($fuse, type($fuse)) $then attr-dict")]
pub struct Trip {
    fuse: Operand<Fuse>,
    then: Successor,
}

/// `!toy.wire`.
#[type_def("toy.wire")]
pub struct WireType;

/// Lamp.
#[type_def("toy.lamp", summary = "lamp")]
#[syntax("`<` $max_watts (`,` $bulbs^)? `>`")]
pub struct LampType {
    #[name("maxWatts")]
    max_watts: u32,
    #[default(1)]
    bulbs: i64,
}

/// `#toy.label`.
#[attr_def("toy.label")]
#[syntax("`<` $text `at` $path `>`")]
pub struct LabelAttr {
    text: Name,
    path: List<i64>,
}

/// A tint.
#[enumeration("toy.tint", summary = "a tint")]
pub enum Tint {
    Warm = 0,
    #[name("UV")]
    Uv = 3,
}

/// Care.
#[enumeration(i32, flags, separator = ", ", summary = "care")]
pub enum Care {
    None = 0,
    Slow = 1,
    Quiet = 1 << 1,
}

type_kind!(
    /// Vector of 32-bit float values of length 2/4.
    pub VectorOfF32Length2Or4: VectorOfNonZeroRankOf<F32>,
    "vector of 32-bit float values of length 2/4",
    |ty, cx| matches!(ty.known_element_count(cx), Some(2 | 4))
);

type_kind!(
    /// A "level".
    pub Level: OneOf<(Int<12>, F32, VectorOfF32Length2Or4)>, "a \"level\""
);

attr_kind!(
    /// I64 dense array attribute with exactly 2 elements.
    pub DenseI64ArrayOf2: DenseI64ArrayAttr,
    "i64 dense array attribute with exactly 2 elements",
    |value, _| value.len() == 2
);

// To write: the condition `(::toy::isFuse($_self))`.
type_kind!(
    /// Fuse.
    pub Fuse: AnyType, "fuse"
);
