//! A dialect that uses every sort of field and every directive.

use terrace_ir::prelude::*;

use crate::defs::*;

pub static DIALECT: Dialect = Dialect {
    name: "t",
    ops: ops![
        Source, Add, Mul, Constant, Compare, Load, Call, Lumped, Split, Pairs, Clauses, Modes, Unanchored, Props, Wrap,
        Sizes, Wait, Branch, Switch, Scope, Cases, Yield, Pair, Bundles, Annotated, Even, Repeat, LumpedPair,
    ],
    types: defs![TokenType, BufferType, GridType, BoxType],
    attrs: defs![Overflow, Axis, RangeAttr, ExternAttr, PointAttr],
    ..Dialect::EMPTY
};

#[op("t.source")]
#[syntax("attr-dict `:` type($values)")]
pub struct Source {
    values: Outputs<AnyType>,
}

macro_rules! binary {
    ($(#[$doc:meta])* $op:ident, $name:literal, $kind:ty $(, $($rest:tt)*)?) => {
        $(#[$doc])*
        #[op($name, Pure, SameOperandsAndResultType, $($($rest)*)?)]
        #[syntax("$lhs `,` $rhs (`overflow` `` $overflow_flags^)? attr-dict `:` type($result)")]
        pub struct $op {
            lhs: Operand<$kind>,
            rhs: Operand<$kind>,
            #[name("overflowFlags")]
            overflow_flags: Defaulted<Overflow>,
            result: Output<$kind>,
        }
    };
}

binary!(
    /// Adds.
    ///
    /// It wraps.
    Add, "t.add", SignlessIntegerLike, fold = |op, rw| Some(op.lhs(rw)), canonicalize = [to_lhs]
);
binary!(Mul, "t.mul", Like<I32>);

fn to_lhs(op: Add, rw: &mut Rewriter) -> Option<()> {
    rw.replace(op, op.lhs(rw))
}

#[op("t.constant", ConstantLike)]
#[syntax("attr-dict $value")]
pub struct Constant {
    value: Property<TypedAttr>,
    #[same_type(value)]
    result: Output<AnyType>,
}

#[op("t.compare", SameTypeOperands)]
#[syntax("$predicate `,` $lhs `,` $rhs ($access^)? attr-dict `:` type($lhs)")]
pub struct Compare {
    predicate: Property<Predicate>,
    lhs: Operand<AnyType>,
    rhs: Operand<AnyType>,
    access: OptionalProperty<Access>,
    result: Output<I1>,
}

#[op("t.load", verify = verify_load)]
#[syntax("$memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct Load {
    #[reads]
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    #[default(false)]
    nontemporal: OptionalProperty<BoolAttr>,
    #[type_from(memref, |ty, cx| Some(ty.cast::<MemRefType>(cx)?.element_type(cx)))]
    result: Output<AnyType>,
}

fn verify_load(op: Load, ir: &Ir) -> Result<()> {
    let rank = op.memref_type(ir).ranked_shape(ir).map(<[i64]>::len);
    ensure!(op, ir, rank == Some(op.indices(ir).len()), "needs an index for each dimension");
    Ok(())
}

#[op("t.call")]
#[syntax("$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)")]
pub struct Call {
    callee: Property<FlatSymbolRefAttr>,
    arguments: Operands<AnyType>,
    outputs: Outputs<AnyType>,
}

#[op("t.lumped")]
#[syntax("operands attr-dict `:` type(operands)")]
pub struct Lumped {
    left: Operands<AnyType>,
    right: Operands<AnyType>,
}

#[op("t.split")]
#[syntax(
    "(`if` $condition^)? `[` $indices `]` $last attr-dict `:` type($last)",
    "(`->` type($found)^)? `,` type($rest)"
)]
pub struct Split {
    condition: OptionalOperand<I1>,
    indices: Operands<Index>,
    last: Operand<AnyType>,
    found: OptionalOutput<AnyType>,
    rest: Outputs<AnyType>,
}

#[op("t.pairs", SameVariadicOperandSize)]
#[syntax("`(` $from `)` `to` `(` $to `)` attr-dict `:` type($from)")]
pub struct Pairs {
    from: Operands<AnyType>,
    #[same_type(from)]
    to: Operands<AnyType>,
    #[type_from(to, |ty, cx| Some(TupleType::get(cx, &[ty]).into()))]
    boxed: Outputs<AnyType>,
}

#[op("t.clauses")]
#[syntax(
    "oilist(`if` `(` $condition `)` | `private` `(` $private `:` type($private) `)`",
    "| `nowait` $nowait | `along` $axis) attr-dict"
)]
pub struct Clauses {
    condition: OptionalOperand<I1>,
    private: Operands<AnyType>,
    nowait: Flag,
    axis: OptionalProperty<Axis>,
}

#[op("t.modes")]
#[syntax("($label^)? (`fast` $fast^):(`slow`)? (`plain`):(`level` $level^)? $name $shape attr-dict-with-keyword")]
pub struct Modes {
    label: OptionalProperty<StrAttr>,
    fast: Flag,
    #[default(1)]
    level: Defaulted<AtMost<AtLeast<I32Attr, 0>, 3>>,
    name: Property<SymbolNameAttr>,
    shape: Property<DenseI64ArrayAttr>,
}

#[op("t.unanchored")]
#[syntax("(`from` $start^ `to` $end)? attr-dict")]
pub struct Unanchored {
    start: OptionalProperty<IndexAttr>,
    end: OptionalProperty<IndexAttr>,
}

#[op("t.props")]
#[syntax("$first prop-dict attr-dict")]
pub struct Props {
    first: Property<I64Attr>,
    second: OptionalProperty<I64ArrayAttr>,
}

#[op("t.wrap")]
#[syntax("$range qualified($outer) `,` $input attr-dict `:` type($input) `to` qualified(type($result))")]
pub struct Wrap {
    input: Operand<BufferType>,
    range: Property<RangeAttr>,
    outer: Property<RangeAttr>,
    result: Output<BufferType>,
}

#[op("t.sizes")]
#[syntax(r#"custom<Mixed>($dynamic, $fixed, "Delimiter::Paren") attr-dict"#)]
pub struct Sizes {
    dynamic: Operands<Index>,
    fixed: Property<DenseI64ArrayAttr>,
}

/// Numbers and values in one list.
struct Mixed;

impl Mixed {
    fn parse(p: &mut OpParser, around: Delimiter) -> Result<(List<Unresolved>, List<i64>)> {
        let mut dynamic = List::new();
        let fixed = p.delimited(around, |p| {
            let operand = p.optional_operand()?;
            dynamic.extend(operand);
            if operand.is_some() { Ok(DYNAMIC) } else { p.integer() }
        })?;
        Ok((dynamic, fixed))
    }

    fn print(p: &mut OpPrinter, dynamic: &[Value], fixed: &[i64], around: Delimiter) {
        let mut dynamic = dynamic.iter();
        p.str(around.open()).separated(fixed, |p, &size| match size {
            DYNAMIC => _ = p.value(*dynamic.next().unwrap()),
            _ => _ = p.int(size),
        });
        p.str(around.close());
    }
}

#[op("t.wait")]
#[syntax("(custom<Tokens>($tokens)^ `first`)? attr-dict")]
pub struct Wait {
    tokens: Operands<TokenType>,
    #[inferred]
    done: Output<TokenType>,
}

struct Tokens;

impl Tokens {
    fn parse(p: &mut OpParser) -> Result<List<Unresolved>> {
        p.operands()
    }

    fn print(p: &mut OpPrinter, tokens: &[Value]) {
        p.values(tokens.iter().copied());
    }
}

#[op("t.branch", Terminator)]
#[syntax("successors attr-dict")]
pub struct Branch {
    first: Successor,
    others: Successors,
}

#[op("t.switch", Terminator)]
#[syntax(
    "$flag `:` type($flag) `[` $targets `]` `\\n` `` `else`",
    "custom<Fallback>(ref(type($flag)), $value, $fallback) attr-dict"
)]
pub struct Switch {
    flag: Operand<AnyInteger>,
    value: Property<IntegerAttr>,
    fallback: Successor,
    targets: Successors,
}

/// A number of the flag's type, and a block.
struct Fallback;

impl Fallback {
    fn parse(p: &mut OpParser, ty: Type) -> Result<(IntegerAttr, Block)> {
        let value = p.integer()?;
        Ok((IntegerAttr::from_i64(p, ty, value), p.successor()?))
    }

    fn print(p: &mut OpPrinter, _: Type, value: IntegerAttr, fallback: Block) {
        let value = value.to_i64(p).unwrap();
        p.int(value).str(" ");
        p.successor(fallback);
    }
}

#[op("t.scope", ImplicitTerminator<Yield>, default_dialect = "t")]
#[syntax("$body (`else` $otherwise^)? attr-dict")]
pub struct Scope {
    body: Body<SingleBlockRegion>,
    otherwise: Body<MaxSizedRegion<1>>,
}

#[op("t.cases", NoTerminator)]
#[syntax("attr-dict-with-keyword (`cases` $cases^)? `default` $default")]
pub struct Cases {
    default: Body<AnyRegion>,
    cases: Bodies<AnyRegion>,
}

#[op("t.yield", Terminator, HasParent<Scope>)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct Yield {
    values: Operands<AnyType>,
}

#[op("t.pair", infer = infer_pair, dyn Weighted)]
#[syntax("$in attr-dict `:` type($in)")]
pub struct Pair {
    r#in: Operand<AnyType>,
    result: Output<AnyTuple>,
}

fn infer_pair(state: &OpState, ir: &Ir) -> Result<List<Type>, String> {
    match state.operand_group(ir, Pair::IN)[0].ty(ir) {
        Type::NONE => Err("cannot pair nothing".into()),
        ty => Ok(List::from_elem(TupleType::get(ir, &[ty, ty]).into(), 1)),
    }
}

pub trait Weighted {
    fn weight(&self) -> u32;
}
interface!(dyn Weighted for Op);

impl Weighted for Pair {
    fn weight(&self) -> u32 {
        2
    }
}

#[op("t.bundles")]
#[syntax("$bundles attr-dict `:` type($bundles)")]
pub struct Bundles {
    #[grouped_by(sizes)]
    bundles: Operands<AnyType>,
    sizes: Property<DenseI32ArrayAttr>,
}

#[op("t.annotated")]
#[syntax("custom<Notes>(attr-dict)")]
pub struct Annotated {
    weight: OptionalProperty<I64Attr>,
}

struct Notes;

impl Notes {
    fn parse(p: &mut OpParser) -> Result<Vec<NamedAttr>> {
        let mut attrs = Vec::new();
        p.expect("with")?;
        p.optional_attr_dict(&mut attrs)?;
        Ok(attrs)
    }

    fn print(p: &mut OpPrinter, attrs: &[NamedAttr]) {
        p.str("with").attr_dict(attrs);
    }
}

#[op("t.even", SameVariadicOperandSize)]
#[syntax("`[` $low `]` `[` $high `]` attr-dict")]
pub struct Even {
    low: Operands<Index>,
    high: Operands<Index>,
}

#[op("t.lumped_pair", infer = infer_pair)]
#[syntax("operands attr-dict `:` type(operands)")]
pub struct LumpedPair {
    input: Operand<AnyType>,
    result: Output<AnyTuple>,
}

#[op("t.repeat")]
#[syntax("$counts custom<Total>(ref($counts), $total) attr-dict")]
pub struct Repeat {
    counts: Property<I64ArrayAttr>,
    total: Property<I64Attr>,
}

/// Has no text: it adds up the counts.
struct Total;

impl Total {
    fn parse(_: &mut OpParser, counts: &[i64]) -> Result<i64> {
        Ok(counts.iter().sum())
    }

    fn print(_: &mut OpPrinter, _: &[i64], _: i64) {}
}
