//! Inputs that `--verify-diagnostics` must reject.

use terrace_driver::run;

fn mismatch(input: &str) -> String {
    let captured = run(["--verify-diagnostics"], input.as_bytes());
    assert_eq!(captured.code, 1);
    captured.stderr
}

#[test]
fn an_expectation_must_be_met() {
    assert!(
        mismatch("// expected-error {{never}}")
            .starts_with("<stdin>:1:4: error: expected error \"never\" was not produced")
    );
    assert!(mismatch("// expected-error @below {{never}}").contains("was not produced"));
    assert!(mismatch("wrong\n// expected-error {{}}").contains("was not produced"));
}

#[test]
fn a_diagnostic_must_be_expected_unless_only_expected_ones_count() {
    assert!(mismatch("wrong").starts_with("<stdin>:1:1: error: unexpected error: "));
    assert_eq!(run(["--verify-diagnostics=only-expected"], b"wrong").code, 0);
}

#[test]
fn the_severity_must_match() {
    assert!(
        mismatch("wrong // expected-warning {{wrong}}")
            .contains("'error' diagnostic emitted when expecting a 'warning'")
    );
}

#[test]
fn a_regex_must_be_valid() {
    assert!(mismatch("// expected-error-re {{a {{(}} b}}").contains("invalid regex"));
    assert!(mismatch("// expected-error-re {{a {{b}}").contains("no end"));
}
