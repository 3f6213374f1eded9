//! The output. A file is replaced all at once or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::Failure;

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// Where the result goes. Dropping it without [`Output::commit`] leaves a file as it was.
pub(crate) struct Output<'a> {
    path: &'a Path,
    sink: Sink<'a>,
}

enum Sink<'a> {
    Stdout(&'a mut (dyn Write + Send)),
    /// A pipe, a device, or a file that the caller has opened for us.
    InPlace(File),
    Replacement {
        draft: NamedTempFile,
        target: PathBuf,
    },
}

impl<'a> Output<'a> {
    /// Opens `path`, or takes `stdout` if that is `-`.
    pub(crate) fn open(path: &'a Path, stdout: &'a mut (dyn Write + Send)) -> Result<Self, Failure> {
        let sink = if path.as_os_str() == "-" { Ok(Sink::Stdout(stdout)) } else { Sink::open(path) };
        Ok(Self { path, sink: sink.map_err(|error| Failure::of_file("open output file", path, error))? })
    }

    /// Lets `write` add to the output.
    pub(crate) fn write(
        &mut self,
        write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let result = match &mut self.sink {
            Sink::Stdout(stdout) => return write(*stdout).map_err(Failure::of_stdout),
            Sink::InPlace(file) => write(file),
            Sink::Replacement { draft, .. } => write(draft.as_file_mut()),
        };
        result.map_err(|error| Failure::of_file("write output file", self.path, error))
    }

    /// Puts the finished file in its place.
    pub(crate) fn commit(self) -> Result<(), Failure> {
        let Sink::Replacement { draft, target } = self.sink else { return Ok(()) };
        draft
            .persist(target)
            .map(drop)
            .map_err(|failed| Failure::of_file("replace output file", self.path, failed.error))
    }
}

impl Sink<'_> {
    fn open(path: &Path) -> io::Result<Self> {
        // Opening it also refuses a file that is read-only, which a rename would not.
        let existing = match File::options().append(true).open(path) {
            Ok(file) => Some((file.metadata()?, file)),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        match (existing, final_target(path)) {
            (Some((metadata, _old)), Some(target)) if metadata.is_file() => {
                // The memory that caches a large old text can take the new. For a small one, asking costs more.
                #[cfg(target_os = "linux")]
                if metadata.len() > 1 << 20 {
                    _ = rustix::fs::fadvise(&_old, 0, None, rustix::fs::Advice::DontNeed);
                }
                Self::replacement(target, Some(metadata))
            }
            (Some((_, file)), _) => Ok(Self::InPlace(file)),
            (None, Some(target)) => Self::replacement(target, None),
            (None, None) => Err(io::Error::new(ErrorKind::NotFound, "its folder does not exist")),
        }
    }

    fn replacement(target: PathBuf, old: Option<Metadata>) -> io::Result<Self> {
        let mut options = File::options();
        options.write(true).create_new(true);
        // What replaces a private file is never readable by others, not even for a moment.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, if old.is_some() { 0o600 } else { 0o666 });
        let draft =
            tempfile::Builder::new().prefix(".terrace-").make_in(folder_of(&target), |path| options.open(path))?;
        if let Some(old) = old {
            // Only a privileged user may keep another's ownership.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Replacement { draft, target })
    }
}

/// Where the symbolic links at `path` lead, unless that is to an open descriptor, as `/dev/stdout` does.
fn final_target(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(folder_of(&path)).ok()?;
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Some(path),
        }
    }
    None
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
