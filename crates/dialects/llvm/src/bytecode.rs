//! How bytecode holds debug info, loop annotations and the flags of integer ops.

use terrace_ir::Lazy;
use terrace_ir::prelude::*;
use terrace_ir::spec::{AttrKind, Def, DefSpec, Defined, EnumSpec, Params};

use crate::{
    Add, DiBasicTypeAttr, DiCompileUnitAttr, DiCompositeTypeAttr, DiDerivedTypeAttr, DiExpressionAttr,
    DiExpressionElemAttr, DiFileAttr, DiGlobalVariableAttr, DiGlobalVariableExpressionAttr, DiImportedEntityAttr,
    DiLabelAttr, DiLexicalBlockAttr, DiLexicalBlockFileAttr, DiLocalVariableAttr, DiNamespaceAttr, DiSubprogramAttr,
    DiSubrangeAttr, DiSubroutineTypeAttr, Gep, LoopAnnotationAttr, Mul, Shl, Sub, Trunc,
};

use self::Field::{Attrs, Bool, Flags, Number, Numbers, Optional, OptionalFlags, OptionalNumber, Required, Text};

/// How one parameter is stored.
#[derive(Clone, Copy)]
enum Field {
    Bool,
    Number,
    /// A set of flags, which its attribute holds in 32 bits.
    Flags,
    /// The same, where the empty set stands for none.
    OptionalFlags,
    OptionalNumber,
    Text,
    Required,
    Optional,
    Numbers,
    Attrs,
}

/// The attributes that have an encoding, each of which starts with its position here.
#[rustfmt::skip]
const ENCODED: [(Lazy<DefSpec>, &[Field]); 19] = [
    (DiBasicTypeAttr::DEF, &[Number, Text, Number, Number]),
    (DiCompileUnitAttr::DEF, &[Required, Number, Required, Optional, Bool, Number, Number]),
    (DiCompositeTypeAttr::DEF, &[
        Optional, Bool, Number, Optional, Optional, Number, Optional, Optional, Flags, Number, Number, Optional,
        Optional, Optional, Optional, Attrs,
    ]),
    (DiDerivedTypeAttr::DEF, &[Number, Optional, Optional, Number, Number, Number, OptionalNumber, Optional]),
    (DiExpressionElemAttr::DEF, &[Number, Numbers]),
    (DiExpressionAttr::DEF, &[Attrs]),
    (DiFileAttr::DEF, &[Text, Text]),
    (DiGlobalVariableAttr::DEF, &[Optional, Optional, Optional, Required, Number, Required, Bool, Bool, Number]),
    (DiGlobalVariableExpressionAttr::DEF, &[Required, Optional]),
    (DiImportedEntityAttr::DEF, &[Number, Required, Required, Optional, Number, Optional, Attrs]),
    (DiLabelAttr::DEF, &[Required, Optional, Optional, Number]),
    (DiLexicalBlockAttr::DEF, &[Required, Optional, Number, Number]),
    (DiLexicalBlockFileAttr::DEF, &[Required, Optional, Number]),
    (DiLocalVariableAttr::DEF, &[Required, Optional, Optional, Number, Number, Number, Optional, Flags]),
    (DiNamespaceAttr::DEF, &[Optional, Optional, Bool]),
    (DiSubprogramAttr::DEF, &[
        Optional, Bool, Optional, Optional, Optional, Optional, Optional, Optional, Number, Number, OptionalFlags,
        Optional, Attrs, Attrs,
    ]),
    (DiSubrangeAttr::DEF, &[Optional; 4]),
    (DiSubroutineTypeAttr::DEF, &[Number, Attrs]),
    (LoopAnnotationAttr::DEF, &[
        Optional, Optional, Optional, Optional, Optional, Optional, Optional, Optional, Optional, Optional, Optional,
        Optional, Optional, Optional, Attrs,
    ]),
];

fn read_flags(reader: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Option<Attr>> {
    Ok(Some(IntegerAttr::i32(cx, reader.number()?).into()))
}

fn write_number(value: Option<Attr>, writer: &mut dyn BytecodeWriter, cx: &Context) {
    writer.unsigned(value.map_or(0, |value| EnumSpec::bits_in(value, cx)));
}

impl Field {
    fn read(self, reader: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Option<Attr>> {
        Ok(match self {
            Bool => Some(bool::make(reader.bool()?, cx)),
            Number => Some(u64::make(reader.unsigned()?, cx)),
            Flags => read_flags(reader, cx)?,
            OptionalFlags => read_flags(reader, cx)?.filter(|&flags| EnumSpec::bits_in(flags, cx) != 0),
            OptionalNumber => Some(reader.unsigned()?).filter(|it| it & 1 == 1).map(|it| u64::make(it >> 1, cx)),
            Text => Some(Name::make(reader.string()?, cx)),
            Required => Some(reader.attr()?),
            Optional => reader.optional_attr()?,
            Numbers | Attrs if !reader.bool()? => None,
            Numbers => Some(List::<u64>::make(&reader.list(|reader| reader.unsigned())?, cx)),
            Attrs => {
                Some(ArrayAttr::get(cx, &reader.list(|it| Ok(it.optional_attr()?.ok_or("a list has a gap")?))?).into())
            }
        })
    }

    fn write(self, value: Option<Attr>, writer: &mut dyn BytecodeWriter, cx: &Context) {
        match (self, value) {
            (Bool, _) => writer.bool(value == Some(Attr::TRUE)),
            (Number | Flags | OptionalFlags, _) => write_number(value, writer, cx),
            (OptionalNumber, _) => writer.unsigned(value.map_or(0, |value| u64::read(value, cx) << 1 | 1)),
            (Text, Some(text)) => writer.string(Name::read(text, cx)),
            (Required, Some(attr)) => writer.attr(attr),
            (Numbers | Attrs, Some(list)) => {
                let elements = ArrayAttr::assume(list).elements(cx);
                writer.bool(!elements.is_empty());
                if !elements.is_empty() {
                    let element = if matches!(self, Numbers) { Number } else { Optional };
                    writer.list(elements, |writer, it| element.write(Some(it), writer, cx));
                }
            }
            (Optional, _) | (_, None) => writer.optional_attr(value),
        }
    }
}

pub(crate) struct Encoding;

impl BytecodeEncoding for Encoding {
    fn read_attr(&self, reader: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Attr> {
        let (def, fields) = ENCODED.get(reader.number::<usize>()?).ok_or("an attribute has an unknown code")?;
        let def = Def::get(cx, def);
        let mut params = fields.iter().map(|field| field.read(reader, cx)).collect::<Decoded<Params>>()?;
        params.resize(def.spec(cx).params.len(), None);
        Ok(def.instantiate(cx, params)?.into_attr(cx))
    }

    fn write_attr(&self, attr: Attr, writer: &mut dyn BytecodeWriter, cx: &Context) {
        let code = ENCODED.iter().position(|(def, _)| def.identity == attr.identity(cx));
        let Some((code, instance)) = code.zip(attr.instance(cx)) else { return };
        let fields = ENCODED[code].1;
        // Text keeps a parameter that the encoding has no room for.
        if instance.params[fields.len()..].iter().all(Option::is_none) {
            writer.unsigned(code as u64);
            fields.iter().zip(&instance.params).for_each(|(field, &value)| field.write(value, writer, cx));
        }
    }

    fn native_properties(&self, op: &str) -> &'static [NativeProperty] {
        match op {
            Add::NAME | Sub::NAME | Mul::NAME | Shl::NAME | Trunc::NAME => {
                &[NativeProperty { name: "overflowFlags", read: read_flags, write: write_number }]
            }
            Gep::NAME => &[NativeProperty { name: "noWrapFlags", read: read_flags, write: write_number }],
            _ => &[],
        }
    }
}
