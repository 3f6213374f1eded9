//! The debug info for variables and labels.

use terrace_ir::prelude::*;

use crate::{DiFileAttr, DiFlags, DiScope, DiType, DwarfEncoding, DwarfOperation, QuotedDiFlags};

/// A variable or parameter of a function.
#[attr_def("llvm.di_local_variable", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiLocalVariableAttr {
    scope: DiScope,
    name: Option<StrAttr>,
    file: Option<DiFileAttr>,
    line: Defaulted<u32>,
    arg: Defaulted<u32>,
    #[name("alignInBits")]
    align_in_bits: Defaulted<u32>,
    #[name("type")]
    ty: Option<DiType>,
    #[default(DiFlags::ZERO)]
    flags: QuotedDiFlags,
}

/// A variable that lives as long as the program.
#[attr_def("llvm.di_global_variable", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiGlobalVariableAttr {
    scope: Option<DiScope>,
    name: Option<StrAttr>,
    #[name("linkageName")]
    linkage_name: Option<StrAttr>,
    file: DiFileAttr,
    line: u32,
    #[name("type")]
    ty: DiType,
    #[name("isLocalToUnit")]
    is_local_to_unit: Defaulted<bool>,
    #[name("isDefined")]
    is_defined: Defaulted<bool>,
    #[name("alignInBits")]
    align_in_bits: Defaulted<u32>,
}

/// A global variable, and how to find it from the global that carries this.
#[attr_def("llvm.di_global_variable_expression", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiGlobalVariableExpressionAttr {
    var: DiGlobalVariableAttr,
    expr: Option<DiExpressionAttr>,
}

/// A label of the source.
#[attr_def("llvm.di_label", alias = super::mnemonic)]
#[syntax("`<` struct(params) `>`")]
pub struct DiLabelAttr {
    scope: DiScope,
    name: Option<StrAttr>,
    file: Option<DiFileAttr>,
    line: Defaulted<u32>,
}

/// A named string that is attached to a declaration.
#[attr_def("llvm.di_annotation")]
#[syntax("`<` struct(params) `>`")]
pub struct DiAnnotationAttr {
    name: StrAttr,
    value: StrAttr,
}

/// The steps that lead from a value to the variable that it describes.
#[attr_def("llvm.di_expression")]
#[syntax("`<` ( `[` $operations^ `]` ) : (``)? `>`")]
pub struct DiExpressionAttr {
    operations: Defaulted<List<DiExpressionElemAttr>>,
}

/// One step of an expression, with its arguments.
#[attr_def("llvm.di_expression_elem")]
#[syntax("`` $opcode `` custom<Arguments>(ref($opcode), $arguments)")]
pub struct DiExpressionElemAttr {
    opcode: DwarfOperation,
    arguments: Defaulted<List<u64>>,
}

/// `(32, DW_ATE_signed)`, or nothing. Only a conversion has an argument that goes by its name.
struct Arguments;

impl Arguments {
    fn is_conversion(opcode: u32) -> bool {
        DwarfOperation::CASES.keyword(opcode.into()) == Some("DW_OP_LLVM_convert")
    }

    fn parse(p: &mut Parser, opcode: u32) -> Result<List<u64>> {
        let argument = |p: &mut Parser| match DwarfEncoding::CASES.case(p.spelling()) {
            Some(encoding) if Self::is_conversion(opcode) => p.keyword().map(|_| encoding),
            _ if p.at("-") => p.integer().map(i64::cast_unsigned),
            _ => p.integer(),
        };
        Ok(p.optional_delimited(Delimiter::Paren, argument)?.unwrap_or_default())
    }

    fn print(p: &mut Printer, opcode: u32, arguments: &[u64]) {
        if arguments.is_empty() {
            return;
        }
        p.str("(").separated(arguments.iter().enumerate(), |p, (position, &argument)| {
            match DwarfEncoding::CASES.keyword(argument).filter(|_| position > 0 && Self::is_conversion(opcode)) {
                Some(encoding) => p.str(encoding),
                None => p.int(argument),
            };
        });
        p.str(")");
    }
}
