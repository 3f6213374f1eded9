//! Creates crates, builds them as plugins, and runs the programs.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

pub const TERRACE: &str = env!("CARGO_BIN_EXE_terrace");
const FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/plugins");

/// A dialect just as `terrace new first` writes it.
pub static FIRST: LazyLock<Plugin> = LazyLock::new(|| {
    let source = Crate::new("first");
    Plugin { library: source.build(), source }
});

pub struct Plugin {
    pub source: Crate,
    pub library: PathBuf,
}

impl Plugin {
    /// A copy in which each `old` starts with `new_start` instead.
    pub fn patched(&self, number: usize, old: &str, new_start: &str) -> PathBuf {
        let mut bytes = fs::read(&self.library).unwrap();
        for start in memchr::memmem::find_iter(&bytes, old).collect::<Vec<_>>() {
            bytes[start..][..new_start.len()].copy_from_slice(new_start.as_bytes());
        }
        let path = self.library.with_extension(format!("patched{number}"));
        fs::write(&path, bytes).unwrap();
        path
    }
}

pub struct Crate(PathBuf);

impl Crate {
    fn new(name: &str) -> Self {
        let folder = Path::new(FOLDER).join(name);
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(FOLDER).unwrap();
        succeeded(command(TERRACE).arg("new").arg(&folder));
        // With the workspace's versions, nothing needs to be downloaded.
        fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/../../Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        Self(folder)
    }

    /// A new crate with one more dependency, and with `source` as all of its code.
    pub fn with_source(name: &str, dependency: &str, source: &str) -> Self {
        LazyLock::force(&FIRST);
        let Self(folder) = Self::new(name);
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let manifest = manifest.replace("[dependencies]", &format!("[dependencies]\n{dependency}"));
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::write(folder.join("src/lib.rs"), source).unwrap();
        Self(folder)
    }

    fn run_here(&self, program: &str) -> Command {
        let mut command = command(program);
        command.current_dir(&self.0).env("CARGO_TARGET_DIR", Path::new(FOLDER).join("target"));
        command.env("CARGO_NET_OFFLINE", "true");
        command
    }

    pub fn cargo(&self) -> Command {
        self.run_here(env!("CARGO"))
    }

    pub fn build(&self) -> PathBuf {
        succeeded(self.run_here(TERRACE).args(["plugin", "build"])).lines().last().unwrap().into()
    }
}

pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_remove("BLESS").env_remove("CLICOLOR_FORCE");
    command
}

/// The standard output of a command that must succeed.
pub fn succeeded(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn opt(plugins: &[&Path], flags: &[&str], input: &str) -> Output {
    let mut command = command(env!("CARGO_BIN_EXE_terrace-opt"));
    for (plugin, flag) in plugins.iter().zip(["--load-dialect-plugin", "-load-pass-plugin"].into_iter().cycle()) {
        command.arg(flag).arg(plugin);
    }
    let mut child =
        command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A run that refuses a plugin never reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

pub fn assert_refused(plugins: &[&Path], phrases: &[&str]) {
    let output = opt(plugins, &[], "");
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
}
