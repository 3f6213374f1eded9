//! The syntax of the ops that compute values and addresses.

use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;

use crate::{Alloca, Gep};

use crate::types::{lanes, member_type};

/// The case of an enum, in quotes.
pub(crate) struct Quoted;

impl Quoted {
    pub(crate) fn parse<E: Enumeration>(p: &mut OpParser) -> Result<E> {
        let start = p.token();
        let text = p.optional_string_bytes().ok_or_else(|| p.expected_here("a predicate in quotes"))?;
        E::SPEC.case(&text).and_then(E::from_bits).ok_or_else(|| {
            let text = String::from_utf8_lossy(&text);
            p.error_at(start, format_args!("'{text}' is an incorrect value of the 'predicate' attribute"))
        })
    }

    pub(crate) fn print<E: Enumeration>(p: &mut OpPrinter, value: E) {
        p.str("\"").str(&value.keyword()).str("\"");
    }
}

/// `%i, 0, %j`
pub(crate) struct GepIndices;

impl GepIndices {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, List<i32>)> {
        let mut values = List::new();
        let constants = p.separated(|p| match p.optional_integer()? {
            Some(index) => Ok(index),
            None => p.operand().map(|value| values.push(value)).map(|()| Gep::DYNAMIC_INDEX),
        })?;
        Ok((values, constants))
    }

    pub(crate) fn print(p: &mut OpPrinter, values: &[Value], constants: &[i32]) {
        let mut values = values.iter();
        p.separated(constants, |p, &index| match (index == Gep::DYNAMIC_INDEX).then(|| values.next()).flatten() {
            Some(&value) => _ = p.value(value),
            None => _ = p.int(index),
        });
    }
}

/// No text: the type of a member follows from the aggregate and the position.
pub(crate) struct MemberType;

impl MemberType {
    pub(crate) fn parse(p: &mut OpParser, aggregate: Type, position: &[i64]) -> Result<Type> {
        member_type(p, aggregate, position).map_err(|problem| p.error(problem))
    }

    pub(crate) fn print(_: &mut OpPrinter, _member: Type, _aggregate: Type, _position: &[i64]) {}
}

/// No text: the result of a shuffle has one element for each entry of the mask.
pub(crate) struct ShuffledType;

impl ShuffledType {
    pub(crate) fn parse(p: &mut OpParser, source: Type, mask: &[i32]) -> Result<Type> {
        let (_, is_scalable) = lanes(source, p).ok_or_else(|| p.error("expected an LLVM compatible vector type"))?;
        let shuffled = VectorType::try_get(p, &[mask.len() as i64], &[is_scalable], source.element_type_or_self(p));
        shuffled.map(Type::from).map_err(|problem| p.error(problem))
    }

    pub(crate) fn print(_: &mut OpPrinter, _source: Type, _shuffled: Type, _mask: &[i32]) {}
}

/// `llvm.alloca inalloca %n x f32 : (i64) -> !llvm.ptr`
pub(crate) fn parse_alloca(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    if p.eat("inalloca") {
        state.properties[Alloca::INALLOCA.0] = Some(Attr::UNIT);
    }
    let count = p.operand()?;
    p.expect("x")?;
    state.set(cx, Alloca::ELEM_TYPE, p.ty()?);
    p.attr_dict(state)?;
    // An alignment of 0 is how the format says that there is none.
    state.properties[Alloca::ALIGNMENT.0].take_if(|bytes| bytes.int_or_splat(cx).is_some_and(|it| it.is_zero()));
    p.expect(":")?;
    let (start, (inputs, results)) = (p.token(), p.function_type()?);
    let (&[input], &[result]) = (&*inputs, &*results) else {
        return Err(p.error_at(start, "expected trailing function type with one argument and one result"));
    };
    state.add_operands(&[p.resolve(count, input)?]).add_results(&[result]);
    Ok(())
}

pub(crate) fn print_alloca(op: Alloca, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(if op.inalloca(ir) { " inalloca " } else { " " }).value(op.array_size(ir)).str(" x ").ty(op.elem_type(ir));
    let written = [Alloca::INALLOCA.0, Alloca::ELEM_TYPE.0, Alloca::ALIGNMENT.0];
    p.op_attr_dict(op, if op.alignment(ir) == Some(0) { &written } else { &written[..2] });
    p.str(" : (").ty(op.array_size_type(ir)).str(") -> ").ty(op.res_type(ir));
}
