//! The syntax that functions of all dialects share.

use super::FunctionLike;
use crate::{
    Argument, Delimiter, Diagnostic, DictAttr, FunctionType, List, Name, NamedAttr, Op, OpParser, OpPrinter,
    ParseLists, PrintLists, Region, RegionStyle, Result, TokenKind, Type,
};

/// `(%a: i32 {attrs}, ...) -> (f32 {attrs})`, as it was read.
#[derive(Default)]
pub struct Signature {
    /// The arguments, if they have names.
    pub named_arguments: List<Argument>,
    /// The types of the arguments.
    pub inputs: List<Type>,
    /// The types that are returned.
    pub results: List<Type>,
    /// Whether the arguments end with `...`.
    pub is_variadic: bool,
    argument_attrs: List<DictAttr>,
    result_attrs: List<DictAttr>,
}

impl Signature {
    /// The attributes of each argument, unless none has any.
    pub fn argument_attrs(&self) -> Option<&[DictAttr]> {
        unless_all_empty(&self.argument_attrs)
    }

    /// The attributes of each result, unless none has any.
    pub fn result_attrs(&self) -> Option<&[DictAttr]> {
        unless_all_empty(&self.result_attrs)
    }
}

fn unless_all_empty(dicts: &[DictAttr]) -> Option<&[DictAttr]> {
    dicts.iter().any(|dict| !dict.is_empty()).then_some(dicts)
}

impl OpParser<'_> {
    /// Reads `public`, `private` or `nested` if one is next.
    pub fn optional_visibility(&mut self) -> Option<Name> {
        let keyword = ["public", "private", "nested"].into_iter().find(|keyword| self.eat(keyword))?;
        Some(Name::get(self, keyword))
    }

    /// Reads a function's arguments and results.
    pub fn signature(&mut self, allows_variadic: bool) -> Result<Signature> {
        let mut signature = Signature::default();
        self.delimited(Delimiter::Paren, |p| {
            if signature.is_variadic {
                return Err(p.error("variadic arguments must be in the end of the argument list"));
            }
            signature.is_variadic = allows_variadic && p.eat("...");
            if signature.is_variadic { Ok(()) } else { p.function_argument(&mut signature) }
        })?;
        if self.eat("->") {
            let with_attrs = self.optional_delimited(Delimiter::Paren, |p| Ok((p.ty()?, p.optional_dict()?)))?;
            match with_attrs {
                Some(results) => (signature.results, signature.result_attrs) = results.into_iter().unzip(),
                None => signature.results.push(self.ty()?),
            }
        }
        Ok(signature)
    }

    fn function_argument(&mut self, signature: &mut Signature) -> Result<()> {
        let is_named = self.peek() == TokenKind::PercentId;
        if !signature.inputs.is_empty() && is_named == signature.named_arguments.is_empty() {
            return Err(self.error(if is_named {
                "expected type instead of SSA identifier"
            } else {
                "expected SSA identifier"
            }));
        }
        let name = is_named.then(|| self.value_name()).transpose()?;
        let ty = if is_named { self.colon_type()? } else { self.ty()? };
        signature.inputs.push(ty);
        signature.argument_attrs.push(self.optional_dict()?);
        match name {
            Some(name) => signature.named_arguments.push(self.finish_argument(name, ty)?),
            None => self.skip_location()?,
        }
        Ok(())
    }

    fn optional_dict(&mut self) -> Result<DictAttr> {
        if !self.at("{") {
            return Ok(DictAttr::EMPTY);
        }
        let entries = self.dict_entries()?;
        Ok(DictAttr::get(self, &entries))
    }

    /// Reads a function's body, or gives an empty region if it has none.
    pub fn function_body(&mut self, signature: &Signature) -> Result<Region> {
        let location = self.location();
        match self.optional_region(&signature.named_arguments)? {
            Some(body) if body.is_empty(self.ir()) => {
                Err(Diagnostic::error(location, "expected non-empty function body"))
            }
            body => Ok(body.unwrap_or_else(|| self.empty_region())),
        }
    }
}

impl OpPrinter<'_> {
    /// Writes the arguments and results of `op`, which must be [`FunctionLike`].
    pub fn signature(&mut self, op: impl Into<Op>, is_variadic: bool) -> &mut Self {
        let ir = self.ir();
        let function = op.into().interface::<dyn FunctionLike>(ir).expect("only a function has a signature");
        let (inputs, results) = (function.argument_types(ir), function.returned_types(ir));
        let (argument_attrs, result_attrs) = (function.argument_attrs(ir), function.result_attrs(ir));
        let attrs_at = |dicts: &Option<List<DictAttr>>, position: usize| -> &[NamedAttr] {
            dicts.as_ref().map_or(&[], |dicts| dicts[position].entries(ir))
        };

        let entry = function.body(ir).entry(ir);
        self.str("(").separated(inputs.iter().enumerate(), |p, (position, &ty)| match entry {
            Some(entry) => _ = p.argument(entry.argument(ir, position), attrs_at(&argument_attrs, position)),
            None => _ = p.ty(ty).attr_dict(attrs_at(&argument_attrs, position)),
        });
        if is_variadic {
            self.str(if inputs.is_empty() { "..." } else { ", ..." });
        }
        self.str(")");
        match *results {
            [] => self,
            [only] if !only.is::<FunctionType>(ir) && attrs_at(&result_attrs, 0).is_empty() => {
                self.str(" -> ").ty(only)
            }
            _ => self
                .str(" -> (")
                .separated(results.iter().enumerate(), |p, (at, &ty)| {
                    _ = p.ty(ty).attr_dict(attrs_at(&result_attrs, at))
                })
                .str(")"),
        }
    }

    /// Writes a function's body after a space, unless it has none.
    pub fn function_body(&mut self, body: Region) -> &mut Self {
        if body.is_empty(self.ir()) { self } else { self.str(" ").region_with(body, RegionStyle::BODY) }
    }
}
