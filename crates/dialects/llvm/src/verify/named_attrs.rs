//! The checks of the attributes whose names start with `llvm.`.

use terrace_ir::prelude::*;

use crate::{ConstantRangeAttr, PointerType};

use crate::types::is_compatible;

/// What the value of a parameter's attribute must be.
#[derive(Clone, Copy)]
enum Holds {
    Nothing,
    Type,
    Integer,
    Range,
}

/// What the parameter itself must be.
#[derive(Clone, Copy)]
enum On {
    Any,
    Pointer,
    Integer,
}

fn rule(name: &[u8]) -> Option<(Holds, On)> {
    Some(match name.strip_prefix(b"llvm.")? {
        b"noalias" | b"readonly" | b"readnone" | b"writeonly" | b"nest" | b"nocapture" | b"nofree" | b"nonnull" => {
            (Holds::Nothing, On::Pointer)
        }
        b"sret" | b"byval" | b"byref" | b"elementtype" | b"inalloca" | b"preallocated" => (Holds::Type, On::Pointer),
        b"signext" | b"zeroext" => (Holds::Nothing, On::Integer),
        b"align" | b"dereferenceable" | b"dereferenceable_or_null" => (Holds::Integer, On::Pointer),
        b"noundef" | b"inreg" | b"returned" => (Holds::Nothing, On::Any),
        b"alignstack" => (Holds::Integer, On::Any),
        b"range" => (Holds::Range, On::Any),
        _ => return None,
    })
}

pub(crate) fn argument_attr(op: Op, ir: &Ir, ty: Type, NamedAttr { name, value }: NamedAttr) -> Result<()> {
    let Some((holds, on)) = rule(name.bytes(ir)) else { return Ok(()) };
    let (is_right_kind, kind) = match holds {
        Holds::Nothing => (value == Attr::UNIT, "a unit"),
        Holds::Type => (value.is::<TypeAttr>(ir), "a type"),
        Holds::Integer => (value.is::<IntegerAttr>(ir), "an integer"),
        Holds::Range => (value.is::<ConstantRangeAttr>(ir), "a constant range"),
    };
    let name = name.text(ir);
    ensure!(op, ir, is_right_kind, "\"{name}\" should be {kind} attribute");
    let (is_right_type, needed) = match on {
        On::Any => return Ok(()),
        On::Pointer => (ty.is::<PointerType>(ir), "pointer"),
        On::Integer => (ty.is_integer(ir), "integer"),
    };
    // A type that has not been lowered yet may still become the right one.
    ensure!(op, ir, is_right_type || !is_compatible(ty, ir), "\"{name}\" attribute attached to non-{needed} LLVM type");
    Ok(())
}

pub(crate) fn result_attr(op: Op, ir: &Ir, ty: Type, attr: NamedAttr) -> Result<()> {
    #[rustfmt::skip]
    const ONLY_FOR_ARGUMENTS: [&str; 15] = [
        "alignstack", "allocalign", "allocptr", "byref", "byval", "inalloca", "nest", "nocapture", "nofree",
        "preallocated", "readnone", "readonly", "returned", "sret", "writeonly",
    ];
    let name = attr.name.text(ir);
    let is_allowed = name.strip_prefix("llvm.").is_none_or(|name| !ONLY_FOR_ARGUMENTS.contains(&name));
    ensure!(op, ir, is_allowed, "\"{name}\" is not a valid result attribute");
    argument_attr(op, ir, ty, attr)
}

pub(crate) fn op_attr(op: Op, ir: &Ir, attr: NamedAttr) -> Result<()> {
    if attr.name.bytes(ir) != b"llvm.data_layout" {
        return Ok(());
    }
    let Some(text) = attr.value.cast::<StringAttr>(ir).map(|text| text.value(ir).text(ir)) else {
        bail!(op, ir, "expected 'llvm.data_layout' to be a string attribute")
    };
    match text.split('-').find(|entry| !text.is_empty() && is_layout_entry(entry) != Some(true)) {
        Some(entry) => bail!(op, ir, "invalid data layout descriptor: cannot read '{entry}'"),
        None => Ok(()),
    }
}

/// Whether `entry` is one part of a data layout string, as LLVM's language reference gives them.
fn is_layout_entry(entry: &str) -> Option<bool> {
    let (letters, rest) = entry.split_at(entry.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(entry.len()));
    if letters == "m" {
        return Some(matches!(rest.as_bytes(), [b':', b'e' | b'l' | b'o' | b'm' | b'w' | b'x' | b'a']));
    }
    let number = |(position, text): (usize, &str)| match text {
        "" if position == 0 => Some(0),
        _ => text.parse::<u32>().ok().filter(|&number| number < 1 << 24),
    };
    let numbers = rest.split(':').enumerate().map(number).collect::<Option<List<_>>>()?;
    let is_alignment = |bits: u32| bits.is_multiple_of(8) && bits.is_power_of_two() && bits < 1 << 16;
    let are_alignments = |required: u32, preferred: Option<&u32>| {
        is_alignment(required) && preferred.is_none_or(|&bits| is_alignment(bits) && bits >= required)
    };
    Some(match (letters, &*numbers) {
        ("e" | "E", _) => rest.is_empty(),
        ("s", _) => true,
        ("P" | "A" | "G", [_]) => !rest.is_empty(),
        ("S", &[bits]) => !rest.is_empty() && (bits == 0 || is_alignment(bits)),
        ("Fi" | "Fn", &[bits]) => is_alignment(bits),
        ("n", widths) | ("ni", [0, widths @ ..]) => !widths.is_empty() && !widths.contains(&0),
        ("i" | "f" | "v", [1..=u32::MAX, required, rest @ ..]) => {
            rest.len() <= 1 && are_alignments(*required, rest.first())
        }
        ("a", [0, required, rest @ ..]) => rest.len() <= 1 && are_alignments((*required).max(8), rest.first()),
        ("p" | "pu" | "pe" | "pue" | "peu", [_, size @ 1..=u32::MAX, required, rest @ ..]) => {
            let has_valid_index = rest.get(1).is_none_or(|index| (1..=*size).contains(index));
            rest.len() <= 2 && has_valid_index && are_alignments(*required, rest.first())
        }
        _ => false,
    })
}
