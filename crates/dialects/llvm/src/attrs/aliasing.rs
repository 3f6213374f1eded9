//! The metadata that says which accesses cannot touch the same memory.

use terrace_ir::prelude::*;
use terrace_ir::spec::AttrKind;

use crate::{Distinct, ScopeId, TbaaNode};

/// A family of alias scopes that can be compared with each other.
#[attr_def("llvm.alias_scope_domain", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct AliasScopeDomainAttr {
    id: Attr,
    description: Option<StrAttr>,
}

/// A set of accesses that others can promise not to alias.
#[attr_def("llvm.alias_scope", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct AliasScopeAttr {
    id: ScopeId,
    domain: AliasScopeDomainAttr,
    description: Option<StrAttr>,
}

/// A set of accesses that a loop can declare free of dependences between its iterations.
#[attr_def("llvm.access_group", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct AccessGroupAttr {
    id: Distinct,
}

/// The top of one tree of source types.
#[attr_def("llvm.tbaa_root", alias = super::mnemonic)]
#[syntax("(`<` struct(params)^ `>`)?")]
pub struct TbaaRootAttr {
    id: Option<StrAttr>,
}

/// One field of a source type, and its offset in bytes.
#[attr_def("llvm.tbaa_member")]
#[syntax("`<` params `>`")]
pub struct TbaaMemberAttr {
    #[name("typeDesc")]
    type_desc: TbaaNode,
    offset: i64,
}

/// A source type with its fields; a scalar has its parent as the only one.
#[attr_def("llvm.tbaa_type_desc", alias = super::mnemonic)]
#[syntax("`<` struct($id, custom<Members>($members)) `>`")]
pub struct TbaaTypeDescriptorAttr {
    id: Name,
    members: List<TbaaMemberAttr>,
}

/// Says that an access is to the field at `offset` of a `base_type`.
#[attr_def("llvm.tbaa_tag", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct TbaaTagAttr {
    base_type: TbaaTypeDescriptorAttr,
    access_type: TbaaTypeDescriptorAttr,
    offset: i64,
    constant: Defaulted<bool>,
}

/// A tag that limits which atomic accesses are ordered against each other.
#[attr_def("llvm.mmra_tag", alias = super::mnemonic)]
#[syntax("`<` $prefix `` `:` `` $suffix `>`")]
pub struct MmraTagAttr {
    prefix: Name,
    suffix: Name,
}

/// `{<#int, 0>, <#int, 4>}`
struct Members;

impl Members {
    fn parse(p: &mut Parser) -> Result<List<TbaaMemberAttr>> {
        p.delimited(Delimiter::Brace, |p| TbaaMemberAttr::CONSTRAINT.parse(p).map(TbaaMemberAttr::assume))
    }

    fn print(p: &mut Printer, members: &[TbaaMemberAttr]) {
        p.str("{").separated(members, |p, &member| _ = p.stripped_attr(member.into())).str("}");
    }
}
