//! Sizes and alignments, by default and as ops specify them.

use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, DataLayout, LayoutEntry, LayoutKey, LayoutSpec, Registry};

/// One entry of a layout.
#[attr_def("target.entry", dyn LayoutSpec)]
#[syntax("`<` $key `=` $value `>`")]
pub struct EntryAttr {
    key: Type,
    value: Attr,
}

impl LayoutSpec for EntryAttr {
    fn entries(&self, cx: &Context) -> List<LayoutEntry> {
        list![LayoutEntry { key: LayoutKey::Type(self.key(cx)), value: self.value(cx) }]
    }
}

static TARGET: Dialect = Dialect { name: "target", attrs: defs![EntryAttr], ..Dialect::EMPTY };

/// The bits and the two alignments of `ty` in the innermost module of `text`.
fn layout(text: &str, ty: &str) -> Option<(u64, u64, u64)> {
    let mut ir = Ir::new(Context::new(Registry::builtin().with_dialect(&TARGET), ContextOptions::default()));
    let module = ir.parse(text).unwrap();
    let layout = DataLayout::at(&ir, module.walk(&ir).last().unwrap()).of(Type::parse(&ir, ty).unwrap())?;
    Some((layout.bits, layout.alignment, layout.preferred_alignment))
}

#[test]
fn defaults() {
    assert_eq!(layout("", "i1"), Some((1, 1, 1)));
    assert_eq!(layout("", "i24"), Some((24, 4, 4)));
    assert_eq!(layout("", "index"), Some((64, 4, 8)));
    assert_eq!(layout("", "f80"), Some((80, 16, 16)));
    assert_eq!(layout("", "complex<f80>"), Some((208, 16, 16)));
    assert_eq!(layout("", "vector<2x3xf32>"), Some((256, 32, 32)));
    assert_eq!(layout("", "vector<4611686018427387904x4xf32>"), None);
    assert_eq!(layout("", "tensor<4xf32>"), None);
}

#[test]
fn inner_entries_win_and_integers_take_the_next_wider() {
    let text = "
        module attributes {target.a = #target.entry<index = 16>, target.b = #target.entry<i8 = dense<8> : vector<1xi64>>} {
          module attributes {
            target.a = #target.entry<index = 32>,
            target.b = #target.entry<i32 = dense<[16, 64]> : vector<2xi64>>
          } {}
        }";
    assert_eq!(layout(text, "index"), Some((32, 2, 8)));
    assert_eq!(layout(text, "i4"), Some((4, 1, 1)));
    assert_eq!(layout(text, "i9"), Some((9, 2, 8)));
    assert_eq!(layout(text, "i128"), Some((128, 2, 8)));
}
