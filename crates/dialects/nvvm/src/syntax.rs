//! The syntax of the matrix products whose operands come in named groups.

use terrace_ir::prelude::*;
use terrace_ir::spec::AttrKind;
use terrace_llvm::StructType;

use crate::{Mma, MmaBlockScale, MmaSp, MmaSpBlockScale, MmaTypes};

const SPARSITY: [(&str, &[Type]); 2] = [("sparseMetadata", &[Type::I32]), ("selector", &[Type::I32])];
const SCALES: [(&str, &[Type]); 2] =
    [("scaleA", &[Type::I32, Type::I16, Type::I16]), ("scaleB", &[Type::I32, Type::I16, Type::I16])];

/// What sets the syntax of one such op apart.
struct Form {
    /// The groups after `A`, `B` and `C`, with the types of their operands.
    extras: &'static [(&'static str, &'static [Type])],
    /// The properties that say what `A` and `B` hold.
    elements: [usize; 2],
    /// What follows each group.
    gap: &'static str,
}

/// What registers of type `ty` hold, where only one thing can be meant.
fn implied_element(ty: Type, cx: &Context) -> Option<MmaTypes> {
    match ty.cast::<StructType>(cx).map_or(Some(ty), |ty| ty.element(cx, 0))? {
        Type::F64 => Some(MmaTypes::F64),
        Type::F32 => Some(MmaTypes::Tf32),
        ty => (ty == Type::F16 || ty == VectorType::get(cx, &[2], Type::F16).into()).then_some(MmaTypes::F16),
    }
}

impl Form {
    /// `A[%a0, %a1] B[%b] C[%c0, %c1] {...} : (a, b, c) -> result`
    fn parse(&self, p: &mut OpParser, state: &mut OpState) -> Result<()> {
        let (cx, mut groups) = (p.cx(), Vec::new());
        for name in ["A", "B", "C"].into_iter().chain(self.extras.iter().map(|extra| extra.0)) {
            groups.push(p.expect(name).and_then(|()| p.delimited(Delimiter::Square, OpParser::operand))?);
        }
        p.attr_dict(state)?;
        p.expect(":")?;
        let (start, (types, results)) = (p.token(), p.function_type()?);
        if types.len() != 3 {
            return Err(p.error_at(start, "expected one type for each of A, B and C"));
        }
        for (group, &ty) in groups.iter().zip(&types) {
            state.add_operands(&p.resolve_each(group, ty)?);
        }
        for (group, (_, types)) in groups[3..].iter().zip(self.extras) {
            p.resolve_all(group, types, state.location)?.into_iter().for_each(|it| _ = state.add_operands(&[it]));
        }
        for (key, ty) in self.elements.into_iter().zip(types) {
            let element = state.properties[key].or_else(|| Some(MmaTypes::make(implied_element(ty, cx)?, cx)));
            let missing = || Diagnostic::error(state.location, "a multiplicand's PTX type is not given, nor implied");
            state.properties[key] = Some(element.ok_or_else(missing)?);
        }
        state.add_results(&results);
        Ok(())
    }

    fn print(&self, op: Op, p: &mut OpPrinter) {
        let ir = p.ir();
        let groups = [0, 1, 2].map(|group| op.operand_group(ir, group));
        for (name, group) in ["A", "B", "C"].into_iter().zip(&groups) {
            p.str(" ").str(name).str("[").values(group.iter().copied()).str("]").str(self.gap);
        }
        let mut rest = op.operands(ir).skip(op.operand_range(ir, 2).end);
        for (name, types) in self.extras {
            p.str(" ").str(name).str("[").values(rest.by_ref().take(types.len())).str("]").str(self.gap);
        }
        let types: List<_> = groups.iter().filter_map(|group| Some(group.first()?.ty(ir))).collect();
        let is_implied = |&(key, &ty): &(usize, &Type)| {
            op.property(ir, key).map(|element| MmaTypes::read(element, ir)) == implied_element(ty, ir)
        };
        let implied: List<_> = self.elements.into_iter().zip(&types).filter(is_implied).map(|(key, _)| key).collect();
        p.op_attr_dict(op, &implied).str(" : (").types(types).str(") -> ").types(op.result_types(ir));
    }
}

macro_rules! forms {
    ($($op:ident: $extras:expr, $gap:literal;)*) => {$(
        impl $op {
            const FORM: Form = Form {
                extras: $extras,
                elements: [Self::MULTIPLICAND_A_PTX_TYPE.0, Self::MULTIPLICAND_B_PTX_TYPE.0],
                gap: $gap,
            };

            pub(crate) fn parse(p: &mut OpParser, state: &mut OpState) -> Result<()> {
                Self::FORM.parse(p, state)
            }

            pub(crate) fn print(self, p: &mut OpPrinter) {
                Self::FORM.print(self.into(), p);
            }
        }
    )*};
}

forms! {
    Mma: &[], " ";
    MmaSp: &SPARSITY, "";
    MmaBlockScale: &SCALES, "";
    MmaSpBlockScale: &[SPARSITY[0], SPARSITY[1], SCALES[0], SCALES[1]], "";
}
