//! Conversions between types.

use terrace_ir::prelude::*;

use crate::{AnyNonAggregate, DereferenceableAttr, Floats, IntegerOverflowFlags, Integers, Pointers, verify};

/// The same bits as another type.
#[op("llvm.bitcast", Pure, verify = verify::bitcast)]
#[syntax("$arg attr-dict `:` type($arg) `to` type($res)")]
pub struct Bitcast {
    arg: Operand<AnyNonAggregate>,
    res: Output<AnyNonAggregate>,
}

/// The same place as a pointer of another address space.
#[op("llvm.addrspacecast", Pure, dyn ViewLike)]
#[syntax("$arg attr-dict `:` type($arg) `to` type($res)")]
pub struct AddrSpaceCast {
    arg: Operand<Pointers>,
    res: Output<Pointers>,
}

/// The pointer with a given address.
#[op("llvm.inttoptr", Pure, verify = verify::int_to_ptr)]
#[syntax("$arg (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($arg) `to` type($res)")]
pub struct IntToPtr {
    arg: Operand<Integers>,
    dereferenceable: OptionalProperty<DereferenceableAttr>,
    res: Output<Pointers>,
}

/// The address that a pointer holds.
#[op("llvm.ptrtoint", Pure)]
#[syntax("$arg attr-dict `:` type($arg) `to` type($res)")]
pub struct PtrToInt {
    arg: Operand<Pointers>,
    res: Output<Integers>,
}

/// Widens an integer with copies of its sign.
#[op("llvm.sext", Pure, verify = verify::sext)]
#[syntax("$arg attr-dict `:` type($arg) `to` type($res)")]
pub struct SExt {
    arg: Operand<Integers>,
    res: Output<Integers>,
}

/// Widens an integer with zeros.
#[op("llvm.zext", Pure, verify = verify::zext)]
#[syntax("(`nneg` $non_neg^)? $arg attr-dict `:` type($arg) `to` type($res)")]
pub struct ZExt {
    arg: Operand<Integers>,
    #[name("nonNeg")]
    non_neg: Flag,
    res: Output<Integers>,
}

/// Keeps the low bits of an integer.
#[op("llvm.trunc", Pure)]
#[syntax("$arg (`overflow` `` `<` $overflow_flags^ `>`)? attr-dict `:` type($arg) `to` type($res)")]
pub struct Trunc {
    arg: Operand<Integers>,
    #[name("overflowFlags")]
    overflow_flags: Defaulted<Unquoted<IntegerOverflowFlags>>,
    res: Output<Integers>,
}

/// The float nearest to a signed integer.
#[op("llvm.sitofp", Pure)]
#[syntax("$arg attr-dict `:` type($arg) `to` type($res)")]
pub struct SiToFp {
    arg: Operand<Integers>,
    res: Output<Floats>,
}

/// The float nearest to an unsigned integer.
#[op("llvm.uitofp", Pure)]
#[syntax("(`nneg` $non_neg^)? $arg attr-dict `:` type($arg) `to` type($res)")]
pub struct UiToFp {
    arg: Operand<Integers>,
    #[name("nonNeg")]
    non_neg: Flag,
    res: Output<Floats>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$arg attr-dict `:` type($arg) `to` type($res)")]
    struct _ {
        arg: Operand<Floats>,
        res: Output<Integers>,
    }

    /// A float, rounded toward zero, as a signed integer.
    FpToSi("llvm.fptosi");
    /// A float, rounded toward zero, as an unsigned integer.
    FpToUi("llvm.fptoui");
}

op_family! {
    #[op(Pure)]
    #[syntax("$arg attr-dict `:` type($arg) `to` type($res)")]
    struct _ {
        arg: Operand<Floats>,
        res: Output<Floats>,
    }

    /// Widens a float.
    FpExt("llvm.fpext");
    /// Rounds a float to a narrower format.
    FpTrunc("llvm.fptrunc");
}
