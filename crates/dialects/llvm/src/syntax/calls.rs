//! The syntax of calls, and of the operand bundles that they carry.

use terrace_ir::prelude::*;
use terrace_ir::spec::AttrKind;

use crate::{Assume, CConv, Call, CallIntrinsic, Invoke, TailCallKind, VoidType};

use super::{keyword_or, print_unless};

/// Where an op keeps the properties that all calls have.
struct CallKeys {
    bundles: BundleKeys,
    arg_attrs: usize,
    res_attrs: usize,
}

/// Where an op keeps the properties of its bundles.
#[derive(Clone, Copy)]
struct BundleKeys {
    sizes: usize,
    tags: usize,
}

macro_rules! keys {
    (bundles of $op:ident) => {
        BundleKeys { sizes: $op::OP_BUNDLE_SIZES.0, tags: $op::OP_BUNDLE_TAGS.0 }
    };
    ($op:ident) => {
        CallKeys { bundles: keys!(bundles of $op), arg_attrs: $op::ARG_ATTRS.0, res_attrs: $op::RES_ATTRS.0 }
    };
}

impl BundleKeys {
    /// Reads `["tag"(%a, %b : i32, i64), "other"()]` if it is next, and gives all the operands.
    fn parse(self, p: &mut OpParser, state: &mut OpState) -> Result<List<Value>> {
        let (mut operands, mut tags) = (List::new(), List::new());
        let sizes = p.optional_delimited(Delimiter::Square, |p| {
            tags.push(p.string()?);
            p.expect("(")?;
            let values = p.operands()?;
            if !values.is_empty() {
                let types = p.expect(":").and_then(|()| p.types())?;
                operands.extend(p.resolve_all(&values, &types, state.location)?);
            }
            p.expect(")").map(|()| values.len() as i32)
        })?;
        state.properties[self.sizes] = Some(DenseI32ArrayAttr::make(&sizes.unwrap_or_default(), p));
        state.properties[self.tags] = (!tags.is_empty()).then(|| StrArrayAttr::make(&tags, p));
        Ok(operands)
    }

    fn print(self, p: &mut OpPrinter, op: Op, bundles: &[List<Value>]) {
        let ir = p.ir();
        let Some(tags) = op.property(ir, self.tags).filter(|_| !bundles.is_empty()) else { return };
        p.str(" [").separated(ArrayAttr::assume(tags).elements(ir).iter().zip(bundles), |p, (&tag, values)| {
            p.attr(tag).str("(").values(values.iter().copied());
            if !values.is_empty() {
                p.str(" : ").types_of(values.iter().copied());
            }
            p.str(")");
        });
        p.str("]");
    }
}

/// What is called and with what, before their types are known.
struct Callsite {
    pointer: Option<Unresolved>,
    arguments: List<Unresolved>,
}

impl Callsite {
    /// Reads `@f(%a, %b)` or `%f(%a, %b)`. A name goes into the property `callee`.
    fn parse(p: &mut OpParser, state: &mut OpState, callee: usize) -> Result<Self> {
        let pointer = p.optional_operand()?;
        if pointer.is_none() {
            let name = p.symbol_name()?;
            state.properties[callee] = Some(SymbolRefAttr::flat(p, name).into());
        }
        Ok(Self { pointer, arguments: p.delimited(Delimiter::Paren, OpParser::operand)? })
    }

    /// Reads the bundles, the attributes and the types. Gives the call's operands and those of its bundles.
    fn finish(self, p: &mut OpParser, state: &mut OpState, keys: &CallKeys) -> Result<(List<Value>, List<Value>)> {
        let (cx, bundled) = (p.cx(), keys.bundles.parse(p, state)?);
        p.attr_dict(state)?;
        p.expect(":")?;
        let (start, mut operands) = (p.token(), List::new());
        if let Some(pointer) = self.pointer {
            let ty = p.ty()?;
            if !p.eat(",") {
                return Err(p.error_at(start, "expected indirect call to have 2 trailing types"));
            }
            operands.push(p.resolve(pointer, ty)?);
        }
        let signature = p.signature(false)?;
        match *signature.results {
            _ if !signature.named_arguments.is_empty() => return Err(p.error_at(start, "expected types, not names")),
            [_, _, ..] => return Err(p.error_at(start, "expected function with 0 or 1 result")),
            [result] if result.is::<VoidType>(cx) => return Err(p.error_at(start, "expected a non-void result type")),
            _ => state.add_results(&signature.results),
        };
        operands.extend(p.resolve_all(&self.arguments, &signature.inputs, state.location)?);
        for (key, dicts) in [(keys.arg_attrs, signature.argument_attrs()), (keys.res_attrs, signature.result_attrs())] {
            if let Some(dicts) = dicts {
                state.properties[key] = Some(DictArrayAttr::make(dicts, cx));
            }
        }
        Ok((operands, bundled))
    }
}

/// Writes ` @f(%a, %b)` or ` %f(%a, %b)`, and gives the pointer and the arguments.
fn print_callsite<'v>(p: &mut OpPrinter, callee: Option<Name>, operands: &'v [Value]) -> (Option<Value>, &'v [Value]) {
    let (pointer, arguments) = operands.split_at(usize::from(callee.is_none()).min(operands.len()));
    p.str(" ").values(pointer.iter().copied());
    if let Some(name) = callee {
        p.symbol_name(name);
    }
    p.str("(").values(arguments.iter().copied()).str(")");
    (pointer.first().copied(), arguments)
}

impl CallKeys {
    /// Writes the attributes other than those that are `written`, and the types.
    fn print_types(&self, p: &mut OpPrinter, op: Op, written: &[usize], pointer: Option<Value>, arguments: &[Value]) {
        let ir = p.ir();
        let mut written = written.to_vec();
        written.extend([self.bundles.sizes, self.bundles.tags]);
        // A list that does not match the types has no place among them.
        let mut dicts = |key, count| {
            let dicts = op.property(ir, key).map(|dicts| DictArrayAttr::read(dicts, ir));
            dicts.filter(|dicts| dicts.len() == count).inspect(|_| written.push(key)).unwrap_or_default()
        };
        let (argument_attrs, result_attrs) =
            (dicts(self.arg_attrs, arguments.len()), dicts(self.res_attrs, op.result_count(ir)));
        p.op_attr_dict(op, &written).str(" : ");
        if let Some(pointer) = pointer {
            p.ty(pointer.ty(ir)).str(", ");
        }
        p.str("(").separated(arguments.iter().enumerate(), |p, (position, argument)| {
            p.ty(argument.ty(ir)).attr_dict(argument_attrs.get(position).map_or(&[], |dict| dict.entries(ir)));
        });
        match (op.result_types(ir).next(), result_attrs.first().filter(|dict| !dict.is_empty())) {
            (None, _) => _ = p.str(") -> ()"),
            (Some(ty), None) => _ = p.str(") -> ").ty(ty),
            (Some(ty), Some(dict)) => _ = p.str(") -> (").ty(ty).attr_dict(dict.entries(ir)).str(")"),
        }
    }
}

/// Reads `vararg(!llvm.func<...>)` into the property `key`, if it is next.
fn parse_vararg(p: &mut OpParser, state: &mut OpState, key: usize) -> Result<()> {
    if p.eat("vararg") {
        let ty = p.expect("(").and_then(|()| p.ty())?;
        state.properties[key] = Some(TypeAttr::get(p, ty).into());
        p.expect(")")?;
    }
    Ok(())
}

fn print_vararg(p: &mut OpPrinter, ty: Option<Type>) {
    if let Some(ty) = ty {
        p.str(" vararg(").ty(ty).str(")");
    }
}

/// `llvm.call fastcc tail @f(%a) vararg(...) [bundles] : (i32) -> i32`
pub(crate) fn parse_call(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    state.set(cx, Call::C_CONV, keyword_or(p, CConv::C));
    state.set(cx, Call::TAIL_CALL_KIND, keyword_or(p, TailCallKind::None));
    let callsite = Callsite::parse(p, state, Call::CALLEE.0)?;
    parse_vararg(p, state, Call::VAR_CALLEE_TYPE.0)?;
    let (operands, bundled) = callsite.finish(p, state, &keys!(Call))?;
    state.add_operands(&operands).add_operands(&bundled);
    Ok(())
}

pub(crate) fn print_call(op: Call, p: &mut OpPrinter) {
    let (ir, keys) = (p.ir(), keys!(Call));
    print_unless(p, op.c_conv(ir), CConv::C);
    print_unless(p, op.tail_call_kind(ir), TailCallKind::None);
    let operands = op.callee_operands(ir);
    let (pointer, arguments) = print_callsite(p, op.callee(ir), &operands);
    print_vararg(p, op.var_callee_type(ir));
    keys.bundles.print(p, op.into(), &op.op_bundle_operands(ir));
    let written = [Call::C_CONV.0, Call::TAIL_CALL_KIND.0, Call::CALLEE.0, Call::VAR_CALLEE_TYPE.0];
    keys.print_types(p, op.into(), &written, pointer, arguments);
}

/// `llvm.invoke @f(%a) to ^normal unwind ^pad : (i32) -> i32`
pub(crate) fn parse_invoke(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    state.set(p.cx(), Invoke::C_CONV, keyword_or(p, CConv::C));
    let callsite = Callsite::parse(p, state, Invoke::CALLEE.0)?;
    let (normal, normal_operands) = p.expect("to").and_then(|()| p.successor_with_operands())?;
    let (unwind, unwind_operands) = p.expect("unwind").and_then(|()| p.successor_with_operands())?;
    state.successors.extend([normal, unwind]);
    parse_vararg(p, state, Invoke::VAR_CALLEE_TYPE.0)?;
    let (operands, bundled) = callsite.finish(p, state, &keys!(Invoke))?;
    state.add_operands(&operands).add_operands(&normal_operands).add_operands(&unwind_operands).add_operands(&bundled);
    Ok(())
}

pub(crate) fn print_invoke(op: Invoke, p: &mut OpPrinter) {
    let (ir, keys) = (p.ir(), keys!(Invoke));
    print_unless(p, op.c_conv(ir), CConv::C);
    let operands = op.callee_operands(ir);
    let (pointer, arguments) = print_callsite(p, op.callee(ir), &operands);
    p.str(" to ").successor_with_operands(op.normal_dest(ir), &op.normal_dest_operands(ir));
    p.str(" unwind ").successor_with_operands(op.unwind_dest(ir), &op.unwind_dest_operands(ir));
    print_vararg(p, op.var_callee_type(ir));
    keys.bundles.print(p, op.into(), &op.op_bundle_operands(ir));
    keys.print_types(
        p,
        op.into(),
        &[Invoke::C_CONV.0, Invoke::CALLEE.0, Invoke::VAR_CALLEE_TYPE.0],
        pointer,
        arguments,
    );
}

/// `llvm.call_intrinsic "llvm.name"(%a) [bundles] : (i32) -> i32`
pub(crate) fn parse_call_intrinsic(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    state.set(p.cx(), CallIntrinsic::INTRIN, p.string()?);
    let callsite = Callsite { pointer: None, arguments: p.delimited(Delimiter::Paren, OpParser::operand)? };
    let (operands, bundled) = callsite.finish(p, state, &keys!(CallIntrinsic))?;
    state.add_operands(&operands).add_operands(&bundled);
    Ok(())
}

pub(crate) fn print_call_intrinsic(op: CallIntrinsic, p: &mut OpPrinter) {
    let (ir, keys) = (p.ir(), keys!(CallIntrinsic));
    let arguments = op.args(ir);
    p.str(" ").string(op.intrin(ir).bytes(ir));
    p.str("(").values(arguments.iter().copied()).str(")");
    keys.bundles.print(p, op.into(), &op.op_bundle_operands(ir));
    keys.print_types(p, op.into(), &[CallIntrinsic::INTRIN.0], None, &arguments);
}

/// `llvm.intr.assume %condition [bundles] : i1`
pub(crate) fn parse_assume(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (condition, bundled, ty) = (p.operand()?, keys!(bundles of Assume).parse(p, state)?, p.colon_type()?);
    state.add_operands(&[p.resolve(condition, ty)?]).add_operands(&bundled);
    p.attr_dict(state)
}

pub(crate) fn print_assume(op: Assume, p: &mut OpPrinter) {
    let (ir, keys) = (p.ir(), keys!(bundles of Assume));
    keys.print(p.str(" ").value(op.cond(ir)), op.into(), &op.op_bundle_operands(ir));
    p.str(" : ").ty(op.cond_type(ir)).op_attr_dict(op, &[keys.sizes, keys.tags]);
}
