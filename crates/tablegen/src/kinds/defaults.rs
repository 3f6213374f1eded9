//! Translates default values, and the calls that build a type.

use super::{AttrKind, Sort};
use crate::Importer;
use crate::enums;
use crate::source::{literal, plain_cpp, regex, unqualified};

fn scalar(code: &str) -> Option<String> {
    let found =
        regex!(r"^\$_builder\.get(?:IntegerType\((1|8|16|32|64)\)|(I1|I8|I16|I32|I64|B?F16|F32|F64|Index)Type\(\))$")
            .captures(code)?;
    Some(
        found
            .get(2)
            .map_or_else(|| format!("Type::I{}", &found[1]), |name| format!("Type::{}", name.as_str().to_uppercase())),
    )
}

impl Importer<'_> {
    /// The Rust for a C++ call that builds a type: a scalar, or a vector or a dialect's type of at most one scalar.
    pub(super) fn built_type(&self, code: &str) -> Option<String> {
        if let Some(found) = regex!(r"^VectorType::get\(\{([\d,]+)\},(\$_builder\.\w+\(\d*\))\)$").captures(code) {
            return Some(format!("VectorType::get(cx, &[{}], {})", found[1].replace(',', ", "), scalar(&found[2])?));
        }
        let call =
            regex!(r"^(?:\$_builder\.getType<([\w:]+)>\(|([\w:]+)::get\((?:\$_builder\.getContext\(\),?)?)(.*)\)$");
        let found = call.captures(code).filter(|_| code.len() < 300)?;
        let def = self.catalog.class(found.get(1).or(found.get(2))?.as_str()).filter(|def| def.is("TypeDef"))?;
        let argument = match (&def.dag("parameters")[..], &found[3]) {
            ([], "") => return Some(format!("{}::get(cx)", self.catalog.path(def))),
            ([only], argument) => match &*plain_cpp(only.record.map_or(only.text, |it| it.text("cppType"))) {
                "Type" => scalar(argument).or_else(|| Some(format!("{}.into()", self.built_type(argument)?)))?,
                "unsigned" | "int64_t" => argument.parse::<u32>().ok()?.to_string(),
                "StringRef" => format!("Name::get(cx, {})", regex!(r#"^"[\w.]*"$"#).find(argument)?.as_str()),
                _ => return None,
            },
            _ => return None,
        };
        Some(format!("{}::get(cx, {argument})", self.catalog.path(def)))
    }

    /// The Rust for the C++ value `code`, as a field of `kind` takes it.
    pub(crate) fn default_value(&self, code: &str, kind: &AttrKind) -> Option<String> {
        if let (Sort::Name, Some(found)) = (kind.sort, regex!(r#"^"([^"\\]*)"$"#).captures(code)) {
            return Some(format!("|cx| Name::get(cx, {})", literal(&found[1])));
        }
        let code = regex!(r"static_cast<\w+>\((-?\w+)\)").replace_all(&plain_cpp(code), "$1").into_owned();
        let is_empty =
            code == "{}" || regex!(r"^[\w:<>]*[A-Z>]\w*\(\)$|^\w+\(\)$").is_match(&code) && !code.contains("get");
        if let Some(info) = kind.cases {
            let cases = enums::cases(info);
            let is_it =
                |case: &&enums::Case| case.symbol == unqualified(&code) || case.value == 0 && (is_empty || code == "0");
            return Some(format!("{}::{}", self.catalog.path(info), cases.iter().find(is_it)?.constant(info)));
        }
        let numbers = regex!(r"^\{(-?\d+(?:,-?\d+)*)\}$").captures(&code).map(|found| found[1].replace(',', ", "));
        let is_signed = !kind.path.starts_with('u');
        match (kind.sort, &*code) {
            (Sort::Bool, "true" | "1") => Some("true".into()),
            (Sort::Bool, "false" | "0") => Some("false".into()),
            (Sort::Bool, _) if is_empty => Some("false".into()),
            (Sort::Integer, _) if is_empty => Some("0".into()),
            (Sort::Integer, _) if regex!(r"^(-?\d+|0x[\da-fA-F]+)$").is_match(&code) => {
                (is_signed || !code.starts_with('-')).then_some(code)
            }
            (Sort::Float, _) => {
                code.trim_end_matches('f').parse().ok().filter(|it: &f64| it.is_finite()).map(|it| format!("{it:?}"))
            }
            (Sort::List, _) if is_empty => Some("&[]".into()),
            (Sort::List, _) if regex!(r"I\d+Array").is_match(&kind.path) => Some(format!("&[{}]", numbers?)),
            (Sort::Elements, _) => Some(format!("|cx| I64ElementsAttr::of(cx, &[{}])", numbers?)),
            (Sort::Handle, _) if is_empty && kind.path == "ArrayAttr" => Some("|cx| ArrayAttr::get(cx, &[])".into()),
            _ => None,
        }
    }
}
