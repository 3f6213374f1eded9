//! What the parameters of metadata accept.

use terrace_ir::prelude::*;
use terrace_ir::spec::{AttrConstraint, AttrForm, Enumeration};
use terrace_ir::{Identified, LocationData, copied_attr_kind};

use crate::{
    DiAnnotationAttr, DiBasicTypeAttr, DiCommonBlockAttr, DiCompileUnitAttr, DiCompositeTypeAttr, DiDerivedTypeAttr,
    DiFileAttr, DiFlags, DiGenericSubrangeAttr, DiGlobalVariableAttr, DiImportedEntityAttr, DiLabelAttr,
    DiLexicalBlockAttr, DiLexicalBlockFileAttr, DiLocalVariableAttr, DiModuleAttr, DiNamespaceAttr, DiNullTypeAttr,
    DiStringTypeAttr, DiSubprogramAttr, DiSubprogramFlags, DiSubrangeAttr, DiSubroutineTypeAttr, TbaaRootAttr,
    TbaaTypeDescriptorAttr,
};

/// Declares kinds that each hold the attributes of several definitions and other such kinds.
macro_rules! attr_classes {
    ($($(#[$doc:meta])* $name:ident($summary:literal) = $($member:ident)|+ $(, $($class:ident)|+)?;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        copied_attr_kind!(
            impl[] $name => Attr,
            AttrConstraint::new(
                || $summary.into(),
                |attr, cx| {
                    [$($member::IDENTITY),+].contains(&attr.identity(cx)) $($(|| ($class::CONSTRAINT.class)(attr, cx))+)?
                },
                AttrForm::Full,
            ),
            |attr, _| attr,
            |attr, _| attr,
        );
    )*};
}

attr_classes! {
    /// A type of the source language.
    DiType("debug info type") =
        DiNullTypeAttr | DiBasicTypeAttr | DiCompositeTypeAttr | DiDerivedTypeAttr | DiStringTypeAttr
        | DiSubroutineTypeAttr;
    /// Something of the source that can hold declarations.
    DiScope("debug info scope") =
        DiCommonBlockAttr | DiCompileUnitAttr | DiCompositeTypeAttr | DiDerivedTypeAttr | DiFileAttr
        | DiLexicalBlockAttr | DiLexicalBlockFileAttr | DiModuleAttr | DiNamespaceAttr | DiSubprogramAttr;
    /// A variable of the source.
    DiVariable("debug info variable") = DiLocalVariableAttr | DiGlobalVariableAttr;
    /// Any piece of debug info but an expression.
    DiNode("debug info node") =
        DiAnnotationAttr | DiGenericSubrangeAttr | DiImportedEntityAttr | DiLabelAttr | DiSubrangeAttr,
        DiType | DiScope | DiVariable;
    /// A node of the tree that type-based alias analysis searches.
    TbaaNode("TBAA root or type descriptor") = TbaaRootAttr | TbaaTypeDescriptorAttr;
}

attr_kind!(
    /// A `distinct[n]<>`, which keeps equal nodes apart.
    pub Distinct: Attr, "distinct attribute", |attr, cx| attr.is::<DistinctAttr>(cx)
);

attr_kind!(
    /// What tells one alias scope from another.
    pub ScopeId: Attr, "string or distinct attribute", |attr, cx| attr.is::<DistinctAttr>(cx) || attr.is::<StringAttr>(cx)
);

attr_kind!(
    /// A location that has room for a debug scope.
    pub FusedLocation: Attr,
    "fused location",
    |attr, cx| matches!(attr.data(cx), AttrData::Location(it) if matches!(it.data(cx), LocationData::Fused { .. }))
);

/// Declares kinds for sets of flags that are in quotes when there are several.
macro_rules! quoted_flags {
    ($($(#[$doc:meta])* $name:ident: $flags:ident;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        copied_attr_kind!(
            impl[] $name => $flags,
            AttrConstraint {
                form: AttrForm::Own {
                    starts: |p| $flags::CONSTRAINT.is_next(p),
                    parse: |p| $flags::CONSTRAINT.parse(p),
                    print: |attr, p| print_flags(p, &$flags::read(attr, p).keyword()),
                },
                ..*$flags::CONSTRAINT
            },
            |attr, cx| $flags::read(attr, cx),
            |flags, cx| $flags::make(flags, cx),
        );
    )*};
}

quoted_flags! {
    /// [`DiFlags`] as a parameter.
    QuotedDiFlags: DiFlags;
    /// [`DiSubprogramFlags`] as a parameter.
    QuotedSubprogramFlags: DiSubprogramFlags;
}

fn print_flags(p: &mut Printer, keywords: &str) {
    // The three kinds of inheritance share one bit, which is written under all of their names.
    let all = keywords.replace("SingleInheritance", "SingleInheritance|MultipleInheritance|VirtualInheritance");
    if keywords.is_empty() || keywords.contains('|') {
        p.string(all)
    } else {
        p.str(&all)
    };
}
