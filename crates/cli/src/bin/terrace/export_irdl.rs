//! `terrace export-irdl`: a dialect's specs as IRDL.

use terrace_ir::{Ir, PrintOptions, Rewriter, closest_match};

use crate::Outcome;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A registered dialect
    dialect: String,
    /// Call it this, so that it loads in a tool that has the original
    #[arg(long)]
    name: Option<String>,
}

pub(crate) fn run(Arguments { dialect, name }: Arguments) -> Outcome {
    let mut ir = Ir::default();
    let Some(dialect) = ir.registry().dialect(&dialect) else {
        let meant = closest_match(&dialect, ir.registry().dialects().iter().map(|each| each.name));
        let hint = meant.map(|meant| format!("; did you mean '{meant}'?")).unwrap_or_default();
        return Err(format!("no dialect is called '{dialect}'{hint}").into());
    };
    let export = terrace_irdl::export(&mut Rewriter::new(&mut ir), dialect, name.as_deref().unwrap_or(dialect.name));
    export.module.verify(&ir).map_err(|error| error.text().to_owned())?;
    let comments: Vec<_> = export.differences.iter().map(|text| format!("// {}\n", text.replace('\n', " "))).collect();
    let text = export.module.to_text(&ir, &PrintOptions::default());
    crate::print(&format!("{}{}\n", comments.concat(), text.trim_end()))
}
