//! Dependencies between our crates point one way.

use std::collections::BTreeMap;

use cargo_metadata::{DependencyKind, MetadataCommand, Package};

/// The folder under `crates/` that says which layer a package is in.
fn layer(package: &Package) -> Option<&str> {
    package
        .manifest_path
        .iter()
        .rev()
        .take(4)
        .collect::<Vec<_>>()
        .windows(2)
        .find(|pair| pair[1] == "crates")
        .map(|pair| pair[0])
}

fn may_use(layer: &str) -> &'static [&'static str] {
    match layer {
        "format" => &[],
        "macros" | "tablegen" => &["format"],
        "ir" => &["format", "macros"],
        "pass" | "plugin" | "bytecode" => &["ir"],
        "dialects" => &["ir", "dialects"],
        "transforms" | "extensions" => &["ir", "pass", "dialects", "transforms", "extensions"],
        "register-everything" => &["dialects", "transforms", "extensions"],
        "driver" => &["ir", "pass", "plugin", "bytecode"],
        "testing" => &["ir", "driver"],
        "cli" => &["ir", "pass", "plugin", "driver", "dialects", "register-everything", "tablegen"],
        other => panic!("say here what crates/{other} may depend on"),
    }
}

fn our_crates() -> BTreeMap<String, Package> {
    let packages = MetadataCommand::new().no_deps().exec().unwrap().packages;
    packages
        .into_iter()
        .filter(|package| layer(package).is_some())
        .map(|package| (package.name.to_string(), package))
        .collect()
}

#[test]
fn each_crate_uses_only_the_layers_below_it() {
    let crates = our_crates();
    for (name, package) in &crates {
        let used = package.dependencies.iter().filter(|dependency| dependency.kind != DependencyKind::Development);
        for used in used.filter_map(|dependency| crates.get(&dependency.name)) {
            let is_allowed = may_use(layer(package).unwrap()).contains(&layer(used).unwrap());
            assert!(is_allowed, "{name} may not depend on {}", used.name);
        }
    }
}

#[test]
fn each_dialect_is_a_default_feature_of_register_everything() {
    let crates = our_crates();
    let features = &crates["terrace-register-everything"].features;
    for package in crates.values().filter(|package| layer(package) == Some("dialects")) {
        let feature = package.name.strip_prefix("terrace-").unwrap();
        assert!(features["default"].iter().any(|each| each == feature), "{feature} is missing");
    }
}
