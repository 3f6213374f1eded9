//! The syntax of an encoding: `<{ map = (i, j) -> (i : dense, j : compressed), posWidth = 32 }>`.

use crate::level_to_dim;

use terrace_complex::NumberAttr;
use terrace_ir::prelude::*;

use crate::{DimSliceAttr, EncodingAttr, LevelFormat, LevelType};

const PLAIN_FORMATS: [(&str, LevelFormat); 5] = [
    ("dense", LevelFormat::Dense),
    ("batch", LevelFormat::Batch),
    ("compressed", LevelFormat::Compressed),
    ("loose_compressed", LevelFormat::LooseCompressed),
    ("singleton", LevelFormat::Singleton),
];

/// `compressed(nonunique)` or `structured[2, 4]`
fn parse_level_type(p: &mut Parser) -> Result<LevelType> {
    let start = p.token();
    let keyword =
        p.optional_keyword().ok_or_else(|| p.expected_here("valid level format (e.g. dense or compressed)"))?;
    let mut level = LevelType::new(match PLAIN_FORMATS.iter().find(|(name, _)| *name == keyword) {
        Some(&(_, format)) => format,
        None if keyword == "structured" => match *p.delimited(Delimiter::Square, |p| p.integer())? {
            [n, m] if n <= m => LevelFormat::Structured(n, m),
            _ => return Err(p.error_at(start, "expected two sizes, n <= m")),
        },
        None => return Err(p.error_at(start, format_args!("unknown level format: {keyword}"))),
    });
    let properties = p.optional_delimited(Delimiter::Paren, |p| {
        let start = p.token();
        match p.keyword()? {
            "nonunique" => level.may_repeat = true,
            "nonordered" => level.is_unordered = true,
            "soa" => level.is_soa = true,
            other => return Err(p.error_at(start, format_args!("unknown level property: {other}"))),
        }
        Ok(())
    })?;
    if properties.is_some_and(|it| !it.is_empty()) && !level.has_positions() && !level.is_singleton() {
        return Err(p.error_at(start, "invalid level type: level format doesn't support the properties"));
    }
    Ok(level)
}

fn print_level_type(p: &mut Printer, level: LevelType) {
    if let LevelFormat::Structured(n, m) = level.format {
        p.str("structured[").int(n).str(", ").int(m).str("]");
    } else if let Some((name, _)) = PLAIN_FORMATS.iter().find(|(_, format)| *format == level.format) {
        p.str(name);
    }
    let properties = [("nonunique", level.may_repeat), ("nonordered", level.is_unordered), ("soa", level.is_soa)];
    let mut held = properties.into_iter().filter(|&(_, holds)| holds).peekable();
    if held.peek().is_some() {
        p.str("(").separated(held, |p, (name, _)| _ = p.str(name)).str(")");
    }
}

type Names<'a> = Vec<(&'a [u8], AffineExpr)>;

/// What `map = [symbols] {levels} (dimensions) -> (levels)` says.
#[derive(Default)]
struct LevelMap {
    levels: List<i64>,
    map: Option<AffineMap>,
    inverse: Option<AffineMap>,
    slices: List<DimSliceAttr>,
}

/// Reads a name that is neither in `names` nor among the `others`, and adds it.
fn declare<'a>(
    p: &mut Parser<'a>,
    names: &mut Names<'a>,
    others: &Names,
    input: fn(usize) -> AffineExpr,
) -> Result<()> {
    let start = p.token();
    let name = p.take(TokenKind::BareId).ok_or_else(|| p.expected_here("bare identifier"))?;
    if names.iter().chain(others).any(|(other, _)| *other == name) {
        return Err(p.error_at(start, format_args!("redefinition of identifier '{}'", name.escape_ascii())));
    }
    if names.len() == MAX_NAMES {
        return Err(p.error_at(start, format_args!("an encoding may declare at most {MAX_NAMES} names of one sort")));
    }
    names.push((name, input(names.len())));
    Ok(())
}

const MAX_NAMES: usize = 256;

impl LevelMap {
    fn parse(p: &mut Parser) -> Result<Self> {
        let (cx, mut symbols, mut levels, mut dims) = (p.cx(), Names::new(), Names::new(), Names::new());
        p.optional_delimited(Delimiter::Square, |p| declare(p, &mut symbols, &levels, AffineExpr::Symbol))?;
        p.optional_delimited(Delimiter::Brace, |p| declare(p, &mut levels, &symbols, AffineExpr::Dim))?;
        let over_levels = [&symbols[..], &levels].concat();
        let dimensions = p.delimited(Delimiter::Paren, |p| {
            declare(p, &mut dims, &over_levels, AffineExpr::Dim)?;
            let from_levels = if p.eat("=") { Some(p.affine_expr_over(&over_levels)?) } else { None };
            if !p.eat(":") {
                return Ok((from_levels, None));
            }
            let start = p.token();
            let slice = p.attr()?.cast(cx).ok_or_else(|| p.error_at(start, "expected a slice"))?;
            Ok((from_levels, Some(slice)))
        })?;
        p.expect("->")?;
        let (over_dims, start, mut declared) = ([&symbols[..], &dims].concat(), p.token(), levels.iter());
        let specified = p.delimited(Delimiter::Paren, |p| {
            if !levels.is_empty() {
                let (start, found) = (p.token(), p.keyword()?);
                p.expect("=")?;
                if declared.next().is_none_or(|(name, _)| *name != found.as_bytes()) {
                    return Err(p.error_at(start, format_args!("'{found}' is not the next level that was declared")));
                }
            }
            let expr = p.affine_expr_over(&over_dims)?;
            p.expect(":")?;
            Ok((expr, parse_level_type(p)?.to_bits()))
        })?;
        if declared.next().is_some() {
            return Err(p.error_at(start, "Level-rank mismatch between forward-declarations and specifiers"));
        }

        let (exprs, bits): (List<_>, List<_>) = specified.into_iter().unzip();
        let (inverse, slices): (List<_>, List<_>) = dimensions.into_iter().unzip();
        let whole = |slice: Option<_>| slice.unwrap_or_else(|| DimSliceAttr::get(cx, 0, DYNAMIC, 1));
        Ok(Self {
            map: Some(AffineMap::new(dims.len(), symbols.len(), exprs)),
            inverse: inverse
                .into_iter()
                .collect::<Option<List<_>>>()
                .map(|dims| AffineMap::new(bits.len(), symbols.len(), dims)),
            slices: if slices.iter().any(Option::is_some) {
                slices.into_iter().map(whole).collect()
            } else {
                List::new()
            },
            levels: bits,
        })
    }
}

fn parse_width(p: &mut Parser, what: &str) -> Result<u32> {
    let start = p.token();
    let width = p.attr()?.cast::<IntegerAttr>(p).and_then(|width| width.to_i64(p)?.try_into().ok());
    width.ok_or_else(|| p.error_at(start, format_args!("expected an integral {what} bitwidth")))
}

fn parse_number(p: &mut Parser, key: &str, encoding: Location) -> Result<Option<Attr>> {
    let value = p.attr()?;
    if value.is::<IntegerAttr>(p) || value.is::<FloatAttr>(p) || value.is::<NumberAttr>(p) {
        return Ok(Some(value));
    }
    Err(Diagnostic::error(encoding, format!("expected a numeric value for {key}")))
}

pub(crate) fn parse_encoding(p: &mut Parser) -> Result<EncodingAttr> {
    let start = p.token();
    let at_start = |p: &Parser, problem: &str| p.error_at(start, problem);
    let (mut map, mut position_width, mut coordinate_width) = (LevelMap::default(), 0, 0);
    let (mut explicit, mut implicit) = (None, None);
    p.expect("<")?;
    p.expect("{")?;
    while let Some(key) = p.optional_keyword() {
        p.expect("=")?;
        match key {
            "map" => map = LevelMap::parse(p)?,
            "posWidth" => position_width = parse_width(p, "position")?,
            "crdWidth" => coordinate_width = parse_width(p, "index")?,
            "explicitVal" => explicit = parse_number(p, key, p.location_of(start))?,
            "implicitVal" => implicit = parse_number(p, key, p.location_of(start))?,
            _ => return Err(at_start(p, &format!("unexpected key: {key}"))),
        }
        if !p.eat(",") {
            break;
        }
    }
    p.expect("}")?;
    p.expect(">")?;
    let LevelMap { levels, map, inverse, slices } = map;
    let encoding =
        EncodingAttr::try_get(p, &levels, map.as_ref(), position_width, coordinate_width, explicit, implicit, &slices)
            .map_err(|problem| at_start(p, &problem))?;
    if inverse.is_some() && inverse != map.as_ref().and_then(level_to_dim) {
        return Err(at_start(p, "expected lvlToDim to be an inverse of dimToLvl"));
    }
    Ok(encoding)
}

pub(crate) fn print_encoding(encoding: EncodingAttr, p: &mut Printer) {
    let cx = p.cx();
    let (map, slices) = (encoding.dim_to_level(cx), encoding.slices(cx));
    p.str("<{ map = ");
    if map.symbol_count() > 0 {
        p.str("[").separated(0..map.symbol_count(), |p, symbol| _ = p.str("s").int(symbol)).str("]");
    }
    p.str("(").separated(0..map.dim_count(), |p, dim| {
        p.str("d").int(dim);
        if let Some(&slice) = slices.get(dim) {
            p.str(" : ").attr(slice);
        }
    });
    p.str(") -> (").separated(map.results().iter().zip(encoding.levels(cx)), |p, (expr, level)| {
        print_level_type(p.str(&expr.to_string()).str(" : "), level);
    });
    p.str(")");
    for (key, width) in [("posWidth", encoding.position_width(cx)), ("crdWidth", encoding.coordinate_width(cx))] {
        if width != 0 {
            p.str(", ").str(key).str(" = ").int(width);
        }
    }
    for (key, value) in [("explicitVal", encoding.explicit_value(cx)), ("implicitVal", encoding.implicit_value(cx))] {
        if let Some(value) = value {
            p.str(", ").str(key).str(" = ").attr(value);
        }
    }
    p.str(" }>");
}
