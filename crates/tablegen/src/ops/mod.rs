//! Translates the ops.

mod families;
mod fields;
mod format;
mod traits;

pub(crate) use self::families::modules;
use crate::Importer;
use crate::records::Record;
use crate::source::regex;

/// The fields that say that an op has a hook in C++, with the hook's name here.
const HOOKS: [(&str, &str); 5] = [
    ("hasVerifier", "verify"),
    ("hasRegionVerifier", "verify_regions"),
    ("hasFolder", "fold"),
    ("hasCanonicalizer", "canonicalize"),
    ("hasCanonicalizeMethod", "canonicalize"),
];

/// An op, in pieces of source.
pub(crate) struct Op<'a> {
    pub(crate) awaits_syntax: bool,
    file: &'a str,
    mnemonic: &'a str,
    name: String,
    ident: String,
    comments: String,
    /// Its traits and keys.
    arguments: Vec<String>,
    syntax: String,
    fields: String,
}

impl<'a> Importer<'a> {
    pub(crate) fn ops(&mut self) -> Vec<Op<'a>> {
        let (mut ops, needs): (Vec<_>, Vec<_>) = self.catalog.own("Op").into_iter().map(|op| self.op(op)).unzip();
        // An interface that all of many ops have is listed once.
        let is_common =
            |need: &&String| needs.len() > 8 && need.starts_with('`') && needs.iter().all(|all| all.contains(need));
        let common: Vec<_> = needs.iter().take(1).flatten().filter(is_common).cloned().collect();
        self.require("every op", &common);
        for (op, mut needs) in ops.iter_mut().zip(needs) {
            needs.retain(|need| !common.contains(need));
            op.comments.insert_str(0, &self.require(&op.name, &needs));
        }
        ops
    }

    /// An op, and what remains to be written for it.
    fn op(&mut self, op: Record<'a>) -> (Op<'a>, Vec<String>) {
        let mut needs: Vec<_> = HOOKS.iter().filter(|hook| op.flag(hook.0)).map(|hook| hook.1.to_owned()).collect();
        let mut fields = self.fields(op, &mut needs);
        let mut arguments = self.traits(op, &mut fields, &mut needs);
        let (syntax, awaited) = format::spelling(op, &fields, &arguments);
        let default_dialect =
            regex!(r#"getDefaultDialect\(\)\s*\{\s*return\s*("\w+")"#).captures(op.text("extraClassDeclaration"));
        arguments.extend(default_dialect.map(|found| format!("default_dialect = {}", &found[1])));

        // Several results are printed under the names of their fields, unless the op names them itself.
        let results = op.dag("results");
        if results.len() > 1 && !needs.iter().any(|need| need == "names") {
            match results.iter().filter(|result| !result.name.is_empty()).count() {
                0 => {}
                named if named == results.len() => arguments.push("names = ValueNamer::by_field".into()),
                _ => needs.push("names".into()),
            }
        }

        let awaits_syntax = !awaited.is_empty();
        let mut all_needs = awaited;
        for need in needs {
            if !all_needs.contains(&need) {
                all_needs.push(need);
            }
        }
        let (mnemonic, summary) = (op.text("opName"), op.text("summary"));
        let name = format!("{}.{mnemonic}", self.catalog.name);
        let doc = if summary.is_empty() { self.doc(&format!("`{name}`")) } else { self.doc(summary) };
        let op = Op {
            awaits_syntax,
            file: op.location().0,
            mnemonic,
            ident: self.catalog.path(op).into(),
            comments: doc,
            name,
            arguments,
            syntax,
            fields: fields.iter().map(|field| field.text(&fields)).collect(),
        };
        (op, all_needs)
    }
}
