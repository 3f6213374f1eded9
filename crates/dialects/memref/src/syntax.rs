//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::*;

/// `memref<2xf32> = dense<1.0>`, `memref<2xf32> = uninitialized`, or the type alone.
pub(crate) struct Initializer;

impl Initializer {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, Option<Attr>)> {
        let (cx, start) = (p.cx(), p.token());
        let ty = p.ty()?;
        let Some(memref) = ty.cast::<MemRefType>(cx).filter(|memref| memref.has_static_shape(cx)) else {
            return Err(p.error_at(start, format!("type should be static shaped memref, but got '{}'", ty.display(cx))));
        };
        if !p.eat("=") {
            return Ok((ty, None));
        }
        if p.eat("uninitialized") {
            return Ok((ty, Some(Attr::UNIT)));
        }
        let start = p.token();
        let value = p.attr_of_type(RankedTensorType::get(cx, memref.shape(cx), memref.element_type(cx)).into())?;
        if !verify::is_elements(value, cx) {
            return Err(p.error_at(start, "initial value should be a unit or elements attribute"));
        }
        Ok((ty, Some(value)))
    }

    pub(crate) fn print(p: &mut OpPrinter, ty: Type, value: Option<Attr>) {
        p.ty(ty);
        match value {
            Some(Attr::UNIT) => _ = p.str(" = uninitialized"),
            Some(value) => _ = p.str(" = ").attr_without_type(value),
            None => {}
        }
    }
}

/// `memref.alloca_scope -> (i32) { ... }`
pub(crate) fn parse_alloca_scope(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    state.add_results(&p.optional_arrow_types()?);
    p.body(state, &[])?;
    p.attr_dict(state)
}

pub(crate) fn print_alloca_scope(op: AllocaScope, p: &mut OpPrinter) {
    let ir = p.ir();
    let has_results = op.result_count(ir) > 0;
    p.str(" ");
    if has_results {
        p.str(" -> (").types(op.result_types(ir)).str(")");
    }
    p.str(" ").region_with(op.body(ir), RegionStyle::BODY.with_terminator(has_results)).op_attr_dict(op, &[]);
}

/// `%m[%i, %j]`, before the type of `%m` is known.
struct Subscripted(Unresolved, List<Unresolved>);

impl Subscripted {
    fn parse(p: &mut OpParser) -> Result<Self> {
        Ok(Self(p.operand()?, p.delimited(Delimiter::Square, OpParser::operand)?))
    }

    fn resolve(&self, p: &mut OpParser, state: &mut OpState, ty: impl Into<Type>) -> Result<()> {
        state.add_operands(&[p.resolve(self.0, ty.into())?]).add_operands(&p.resolve_each(&self.1, Type::INDEX)?);
        Ok(())
    }

    fn print<'p, 'a>(p: &'p mut OpPrinter<'a>, memref: Value, indices: List<Value>) -> &'p mut OpPrinter<'a> {
        p.str(" ").value(memref).str("[").values(indices).str("]")
    }
}

fn parse_memref_type(p: &mut OpParser) -> Result<MemRefType> {
    let start = p.token();
    p.ty()?.cast(p.cx()).ok_or_else(|| p.error_at(start, "invalid kind of type specified: expected a ranked memref"))
}

/// What a prefetch says of the coming access: `read, locality<3>, data`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct PrefetchHint {
    /// Whether it writes.
    pub is_write: bool,
    /// From 0, used once, to 3, worth keeping in the cache.
    pub locality: i32,
    /// Whether it is of data, and not of instructions.
    pub is_data: bool,
}

impl PrefetchHint {
    /// Reads the hint.
    pub fn parse(p: &mut Parser) -> Result<Self> {
        let choice = |p: &mut Parser, what, no, yes| match p.eat(yes) {
            true => Ok(true),
            false if p.eat(no) => Ok(false),
            false => Err(p.error(format_args!("{what} has to be '{no}' or '{yes}'"))),
        };
        let is_write = choice(p, "rw specifier", "read", "write")?;
        [",", "locality", "<"].into_iter().try_for_each(|token| p.expect(token))?;
        let locality = p.integer()?;
        [">", ","].into_iter().try_for_each(|token| p.expect(token))?;
        Ok(Self { is_write, locality, is_data: !choice(p, "cache type", "data", "instr")? })
    }

    /// Writes the hint.
    pub fn print(self, p: &mut Printer) {
        p.str(if self.is_write { "write" } else { "read" }).str(", locality<").int(self.locality);
        p.str(">, ").str(if self.is_data { "data" } else { "instr" });
    }
}

/// `memref.prefetch %m[%i], read, locality<3>, data : memref<4xf32>`
pub(crate) fn parse_prefetch(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, element) = (p.cx(), Subscripted::parse(p)?);
    p.expect(",")?;
    let hint = PrefetchHint::parse(p)?;
    state.set(cx, Prefetch::IS_WRITE, hint.is_write).set(cx, Prefetch::LOCALITY_HINT, hint.locality);
    state.set(cx, Prefetch::IS_DATA_CACHE, hint.is_data);
    p.attr_dict(state)?;
    p.expect(":")?;
    let ty = parse_memref_type(p)?;
    element.resolve(p, state, ty)
}

pub(crate) fn print_prefetch(op: Prefetch, p: &mut OpPrinter) {
    let ir = p.ir();
    Subscripted::print(p, op.memref(ir), op.indices(ir)).str(", ");
    PrefetchHint { is_write: op.is_write(ir), locality: op.locality_hint(ir), is_data: op.is_data_cache(ir) }.print(p);
    let written = [Prefetch::IS_WRITE.0, Prefetch::LOCALITY_HINT.0, Prefetch::IS_DATA_CACHE.0];
    p.op_attr_dict(op, &written).str(" : ").ty(op.memref_type(ir));
}

/// `memref.generic_atomic_rmw %m[%i] : memref<4xf32> { ... }`
pub(crate) fn parse_generic_atomic_rmw(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let element = Subscripted::parse(p)?;
    p.expect(":")?;
    let ty = parse_memref_type(p)?;
    element.resolve(p, state, ty)?;
    state.add_results(&[ty.element_type(p.cx())]).regions.push(p.region(&[])?);
    p.attr_dict(state)
}

pub(crate) fn print_generic_atomic_rmw(op: GenericAtomicRmw, p: &mut OpPrinter) {
    let ir = p.ir();
    Subscripted::print(p, op.memref(ir), op.indices(ir)).str(" : ").ty(op.memref_type(ir));
    p.str(" ").region(op.body(ir)).op_attr_dict(op, &[]);
}

/// `memref.dma_start %from[%i], %to[%j], %count, %tag[%k], %stride, %run : type, type, type`
pub(crate) fn parse_dma_start(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let source = Subscripted::parse(p)?;
    p.expect(",")?;
    let target = Subscripted::parse(p)?;
    p.expect(",")?;
    let count = p.operand()?;
    p.expect(",")?;
    let tag = Subscripted::parse(p)?;
    let stride = if p.eat(",") { p.operands()? } else { List::new() };
    if !matches!(stride.len(), 0 | 2) {
        return Err(Diagnostic::error(source.0.location, "expected two stride related operands"));
    }
    p.attr_dict(state)?;
    p.expect(":")?;
    let [source_type, target_type, tag_type] = *p.types()? else {
        return Err(Diagnostic::error(source.0.location, "expected the types of the source, destination and tag"));
    };
    source.resolve(p, state, source_type)?;
    target.resolve(p, state, target_type)?;
    state.add_operands(&[p.resolve(count, Type::INDEX)?]);
    tag.resolve(p, state, tag_type)?;
    state.add_operands(&p.resolve_each(&stride, Type::INDEX)?);
    Ok(())
}

pub(crate) fn print_dma_start(op: DmaStart, p: &mut OpPrinter) {
    let Transfer { source, target, count, tag, stride } = op.transfer(p.ir());
    Subscripted::print(p, source.memref, source.indices).str(",");
    Subscripted::print(p, target.memref, target.indices).str(", ").value(count).str(",");
    Subscripted::print(p, tag.memref, tag.indices);
    if let Some(stride) = stride {
        p.str(", ").values(stride);
    }
    p.op_attr_dict(op, &[]).str(" : ").types_of([source.memref, target.memref, tag.memref]);
}

/// `memref.transpose %m (i, j) -> (j, i) : type to type`
pub(crate) fn parse_transpose(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, source) = (p.cx(), p.operand()?);
    state.set(cx, Transpose::PERMUTATION, AffineMapAttr::get(cx, p.affine_map_body()?));
    p.attr_dict(state)?;
    p.expect(":")?;
    let source_type = parse_memref_type(p)?;
    state.add_operands(&[p.resolve(source, source_type.into())?]);
    p.expect("to")?;
    state.add_results(&[parse_memref_type(p)?.into()]);
    Ok(())
}

pub(crate) fn print_transpose(op: Transpose, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").value(op.source(ir)).str(" ").affine_map(op.permutation(ir).value(ir));
    p.op_attr_dict(op, &[Transpose::PERMUTATION.0])
        .str(" : ")
        .ty(op.source_type(ir))
        .str(" to ")
        .ty(op.result_type(ir));
}

pub(crate) fn name_metadata(op: ExtractStridedMetadata, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.base_buffer(ir), "base_buffer");
    namer.name(op.offset(ir), "offset");
    if let Some((&size, &stride)) = op.sizes(ir).first().zip(op.strides(ir).first()) {
        namer.name(size, "sizes");
        namer.name(stride, "strides");
    }
}
