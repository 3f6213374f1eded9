//! One file test.

use std::fs;
use std::path::Path;

use libtest_mimic::Failed;
use similar::TextDiff;
use terrace_driver::Captured;

pub(crate) fn run(path: &Path, bless: bool) -> Result<(), Failed> {
    let input = fs::read(path)?;
    let text = String::from_utf8_lossy(&input);
    let (runs, round_trips) = (directives(&text, "// RUN:")?, directives(&text, "// ROUNDTRIP")?);
    if runs.is_empty() && round_trips.is_empty() {
        return Err("the file has no `// RUN: <flags>` or `// ROUNDTRIP` line".into());
    }
    round_trips.iter().try_for_each(|flags| round_trip(flags, &input))?;

    let mut transcript = String::new();
    for flags in &runs {
        if runs.len() > 1 {
            transcript += &format!("// RUN: {}\n", flags.join(" "));
        }
        let captured = terrace_driver::run(flags, &input);
        if captured.code != 0 && verifies_diagnostics(flags) {
            return Err(captured.stderr.into());
        }
        transcript += &describe(&captured);
    }
    let expected = path.with_extension("expected");
    if runs.iter().all(|flags| verifies_diagnostics(flags)) && !expected.exists() {
        return Ok(());
    }
    if bless {
        return Ok(fs::write(expected, transcript)?);
    }
    let wanted = fs::read_to_string(&expected).map_err(|error| format!("{}: {error}", expected.display()));
    wanted
        .and_then(|wanted| compare(&wanted, &transcript))
        .map_err(|problem| format!("{problem}\nBLESS=1 accepts the output.").into())
}

/// The flags on each line that starts with `keyword`.
fn directives(text: &str, keyword: &str) -> Result<Vec<Vec<String>>, String> {
    let lines = text.lines().filter_map(|line| line.strip_prefix(keyword));
    lines
        .map(|flags| shlex::split(flags.trim_start_matches(':')).ok_or(format!("unbalanced quotes in {flags}")))
        .collect()
}

fn verifies_diagnostics(flags: &[String]) -> bool {
    flags.iter().any(|flag| flag.trim_start_matches('-').starts_with("verify-diagnostics"))
}

fn describe(Captured { code, stdout, stderr }: &Captured) -> String {
    let mut text = String::from_utf8_lossy(stdout).into_owned();
    if !stderr.is_empty() {
        text += &format!("// STDERR:\n{stderr}");
    }
    if *code != 0 {
        text += &format!("// EXIT: {code}\n");
    }
    text
}

fn round_trip(flags: &[String], input: &[u8]) -> Result<(), String> {
    let print = |input: &[u8], generic: bool| {
        let form = format!("--mlir-print-op-generic={generic}");
        let Captured { code, stdout, stderr } = terrace_driver::run(flags.iter().chain([&form]), input);
        if code == 0 { Ok(stdout) } else { Err(format!("the round trip failed:\n{stderr}")) }
    };
    let forms = [print(input, false)?, print(input, true)?];
    for (source, from) in forms.iter().zip(["custom", "generic"]) {
        for (wanted, generic) in forms.iter().zip([false, true]) {
            compare(&String::from_utf8_lossy(wanted), &String::from_utf8_lossy(&print(source, generic)?))
                .map_err(|diff| format!("the {from} form reads back as other IR:\n{diff}"))?;
        }
    }
    Ok(())
}

fn compare(wanted: &str, found: &str) -> Result<(), String> {
    if wanted == found {
        return Ok(());
    }
    Err(TextDiff::from_lines(wanted, found).unified_diff().header("expected", "found").to_string())
}
