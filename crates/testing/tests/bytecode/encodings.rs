//! A dialect's own encodings.

use terrace_ir::Attachment;
use terrace_ir::prelude::*;

use super::{VERSIONS, contains, emit, print, try_emit};

static DIALECT: Dialect = Dialect {
    name: "packed",
    ops: ops![Mark],
    types: defs![BoxType],
    attrs: defs![PairAttr, WordyAttr],
    interfaces: || vec![Attachment::bytecode("packed", |_| &Encoding)],
    ..Dialect::EMPTY
};
register!(DIALECT);

/// An op with a native property.
#[op("packed.mark")]
pub struct Mark {
    hot: Defaulted<bool>,
    label: OptionalProperty<StrAttr>,
}

/// A type with an encoding.
#[type_def("packed.box")]
#[syntax("`<` $element `>`")]
pub struct BoxType {
    element: Type,
}

/// An attribute with an encoding.
#[attr_def("packed.pair")]
#[syntax("`<` $number `,` $rest `>`")]
pub struct PairAttr {
    number: i64,
    rest: Attr,
}

/// An attribute without one.
#[attr_def("packed.wordy")]
#[syntax("`<` $inner `>`")]
pub struct WordyAttr {
    inner: Attr,
}

struct Encoding;

impl BytecodeEncoding for Encoding {
    fn read_attr(&self, r: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Attr> {
        Ok(PairAttr::try_get(cx, r.signed()?, r.attr()?)?.into())
    }

    fn read_type(&self, r: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Type> {
        Ok(BoxType::try_get(cx, r.ty()?)?.into())
    }

    fn write_attr(&self, attr: Attr, w: &mut dyn BytecodeWriter, cx: &Context) {
        if let Some(pair) = attr.cast::<PairAttr>(cx) {
            w.signed(pair.number(cx));
            w.attr(pair.rest(cx));
        }
    }

    fn write_type(&self, ty: Type, w: &mut dyn BytecodeWriter, cx: &Context) {
        w.ty(ty.cast::<BoxType>(cx).unwrap().element(cx));
    }

    fn native_properties(&self, _: &str) -> &'static [NativeProperty] {
        const { &[NativeProperty::bool("hot")] }
    }
}

#[test]
fn encodings_replace_text_where_there_are_any() {
    let text = r#""packed.mark"() <{hot = true, label = "l"}> {a = #packed.pair<-5, #packed.wordy<1>>, b = !packed.box<i8>} : () -> ()"#;
    for version in VERSIONS {
        let bytes = try_emit(version, text).stdout;
        assert!(contains(&bytes, "#packed.wordy") && !contains(&bytes, "pair") && !contains(&bytes, "box"));
        assert_eq!(contains(&bytes, "hot"), version < 5);
        assert_eq!(print(bytes), print(text));
    }
}

#[test]
fn text_shares_distinct_attributes_and_resources_with_the_file() {
    let text = r#""x.y"() {
        a = [#packed.wordy<distinct[0]<>>, #packed.wordy<[distinct[1]<>, distinct[0]<>]>, distinct[1]<>],
        b = #packed.wordy<dense_resource<w> : tensor<1xi8>>
    } : () -> ()
    {-# dialect_resources: { builtin: { w: "0x0100000007" } } #-}"#;
    assert_eq!(print(emit(text)), print(text));
}
