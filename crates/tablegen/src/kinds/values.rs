//! Translates the C++ types of parameters.

use super::attrs::stock_class;
use super::{AttrKind, Sort, stock};
use crate::Importer;

/// `T` for `template<T>`.
pub(crate) fn argument_of<'a>(cpp: &'a str, template: &str) -> Option<&'a str> {
    cpp.strip_prefix(template)?.strip_prefix('<')?.strip_suffix('>')
}

impl<'a> Importer<'a> {
    /// The kind for a C++ type, if one holds the same values and writes them in the same way. A kind that accepts
    /// more is noted in `needs`.
    pub(crate) fn value_kind(&mut self, cpp: &str, needs: &mut Vec<String>) -> Option<AttrKind<'a>> {
        if let Some(element) = argument_of(cpp, "ArrayRef").or(argument_of(cpp, "SmallVector")) {
            let element = Some(element).filter(|element| !element.contains('<'))?;
            return Some(AttrKind::new(format!("List<{}>", self.value_kind(element, needs)?.path), Sort::List));
        }
        let plain = stock::VALUES.iter().find_map(|(sort, table)| Some(AttrKind::new(table.get(cpp)?, *sort)));
        if let Some(kind) = plain.or_else(|| stock_class(cpp)) {
            return Some(kind);
        }
        if let Some(ty) = stock::TYPE_CLASSES.get(cpp) {
            return Some(AttrKind::new(format!("TypeAttrOf<{ty}>"), Sort::Handle));
        }
        match self.catalog.class(cpp).filter(|def| !def.is("Op")) {
            Some(info) if info.is("EnumInfo") => Some(self.enum_as_integer(info)),
            Some(def) => Some(self.defined_attr(def)),
            None => {
                let class = cpp.trim_end_matches("Interface");
                let wider = ["Attr", "Type"].into_iter().find(|wider| class.ends_with(wider))?;
                let need = format!("a kind for `{cpp}`");
                if !needs.contains(&need) {
                    needs.push(need);
                }
                Some(AttrKind::new(wider, Sort::Handle))
            }
        }
    }
}
