//! The syntax of the loops over iteration spaces.

use terrace_ir::prelude::*;

use crate::{CoIterate, IterSpaceType, Iterate};

/// `%a, _, %b`: the names, and a bit for the position of each. `ty` gives the type at a position.
fn parse_chosen(p: &mut OpParser, ty: &dyn Fn(usize) -> Option<Type>) -> Result<(i64, List<Argument>)> {
    let (mut bits, mut position) = (0, 0);
    let chosen = p.separated(|p| {
        let at = position;
        position += 1;
        if p.eat("_") {
            return Ok(None);
        }
        let ty = ty(at).filter(|_| at < i64::BITS as usize).ok_or_else(|| p.error("there are too many values"))?;
        bits |= 1 << at;
        p.argument_of_type(ty).map(Some)
    })?;
    Ok((bits, chosen.into_iter().flatten().collect()))
}

fn print_chosen(p: &mut OpPrinter, bits: i64, count: usize, arguments: &[Value]) {
    let mut arguments = arguments.iter();
    p.separated(0..count.min(i64::BITS as usize), |p, at| {
        match if bits >> at & 1 == 1 { arguments.next() } else { None } {
            Some(&argument) => p.value(argument),
            None => p.str("_"),
        };
    });
}

/// `at(%i, _) iter_args(%sum = %zero)`, in which either part may be missing.
struct Header {
    used_levels: i64,
    coordinates: List<Argument>,
    carried: List<Argument>,
    inits: List<Unresolved>,
}

impl Header {
    fn parse(p: &mut OpParser) -> Result<Self> {
        let (mut used_levels, mut coordinates) = (0, List::new());
        if p.eat("at") {
            p.expect("(")?;
            (used_levels, coordinates) = parse_chosen(p, &|_| Some(Type::INDEX))?;
            p.expect(")")?;
        }
        let (carried, inits) = if p.eat("iter_args") { p.assignments()? } else { Default::default() };
        Ok(Self { used_levels, coordinates, carried, inits })
    }

    /// Reads the types of the carried values, and gives the arguments that come before the iterators.
    fn finish(self, p: &mut OpParser, state: &mut OpState) -> Result<List<Argument>> {
        let types = if self.inits.is_empty() { List::new() } else { p.arrow_types()? };
        state.add_operands(&p.resolve_all(&self.inits, &types, state.location)?).add_results(&types);
        let carried = self.carried.into_iter().zip(types).map(|(argument, ty)| argument.with_type(ty));
        Ok(carried.chain(self.coordinates).collect())
    }

    fn print(p: &mut OpPrinter, space: Value, used_levels: i64, inits: &[Value], arguments: &[Value]) {
        let ir = p.ir();
        if used_levels != 0 {
            let rank = IterSpaceType::assume(space.ty(ir)).rank(ir);
            print_chosen(p.str(" at("), used_levels, rank, &arguments[inits.len()..]);
            p.str(")");
        }
        if !inits.is_empty() {
            p.str(" iter_args").assignments(arguments.iter().copied().zip(inits.iter().copied()));
        }
    }
}

fn parse_space_type(p: &mut OpParser) -> Result<IterSpaceType> {
    let start = p.token();
    p.ty()?.cast(p).ok_or_else(|| p.error_at(start, "expected the type of an iteration space"))
}

/// `sparse_tensor.iterate %it in %space at(%i) iter_args(%sum = %zero) : !space -> index { ... }`
pub(crate) fn parse_iterate(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, iterator) = (p.cx(), p.argument_of_type(Type::INDEX)?);
    p.expect("in")?;
    let (space, header) = (p.operand()?, Header::parse(p)?);
    p.expect(":")?;
    let ty = parse_space_type(p)?;
    state.add_operands(&[p.resolve(space, ty.into())?]).set(cx, Iterate::USED_LEVELS, header.used_levels);
    let mut arguments = header.finish(p, state)?;
    arguments.push(iterator.with_type(ty.iterator(cx).into()));
    p.body(state, &arguments)?;
    p.attr_dict(state)
}

pub(crate) fn print_iterate(op: Iterate, p: &mut OpPrinter) {
    let ir = p.ir();
    let arguments = op.body(ir).arguments(ir);
    p.str(" ").values(arguments.last().copied()).str(" in ").value(op.space(ir));
    Header::print(p, op.space(ir), op.used_levels(ir), &op.inits(ir), &arguments);
    p.str(" : ").ty(op.space_type(ir)).str(" ").optional_arrow_types(&op.result_types(ir).collect::<List<_>>());
    p.body(op, op.body(ir)).op_attr_dict(op, &[Iterate::USED_LEVELS.0]);
}

/// `sparse_tensor.coiterate (%a, %b) at(%i) : (!space, !space) case %it, _ { ... } case ...`
pub(crate) fn parse_coiterate(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, spaces, header) = (p.cx(), p.delimited(Delimiter::Paren, OpParser::operand)?, Header::parse(p)?);
    p.expect(":")?;
    let space_types = p.delimited(Delimiter::Paren, parse_space_type)?;
    let types: List<Type> = space_types.iter().map(|&ty| ty.into()).collect();
    state.add_operands(&p.resolve_all(&spaces, &types, state.location)?);
    state.set(cx, CoIterate::USED_LEVELS, header.used_levels);
    let (shared, mut cases) = (header.finish(p, state)?, List::new());
    while p.eat("case") {
        let (case, iterators) = parse_chosen(p, &|at| Some(space_types.get(at)?.iterator(cx).into()))?;
        cases.push(case);
        p.body(state, &[&shared[..], &iterators].concat())?;
    }
    state.set(cx, CoIterate::CASES, &cases);
    p.attr_dict(state)
}

pub(crate) fn print_coiterate(op: CoIterate, p: &mut OpPrinter) {
    let ir = p.ir();
    let (spaces, inits, bodies) = (op.spaces(ir), op.inits(ir), op.bodies(ir));
    p.str(" (").values(spaces.iter().copied()).str(")");
    // Each case numbers its arguments from the same start, so the first one's names serve for all.
    Header::print(p, spaces[0], op.used_levels(ir), &inits, &bodies[0].arguments(ir));
    p.str(" : (").types_of(spaces.iter().copied()).str(")");
    p.optional_arrow_types(&op.result_types(ir).collect::<List<_>>());
    let shared = inits.len() + op.used_levels(ir).count_ones() as usize;
    for (case, body) in op.cases(ir).into_iter().zip(bodies) {
        print_chosen(p.newline().str("case "), case, spaces.len(), &body.arguments(ir)[shared..]);
        p.body(op, body);
    }
    p.op_attr_dict(op, &[CoIterate::USED_LEVELS.0, CoIterate::CASES.0]);
}
