//! The `mlir-opt` command line, for whichever dialects and passes are linked into the program.
//!
//! A tool of your own is a `main` that names your crates:
//!
//! ```no_run
//! // use my_dialect as _;
//!
//! fn main() -> std::process::ExitCode {
//!     terrace_driver::main()
//! }
//! ```

mod args;
mod definitions;
mod diagnostics;
mod dump;
mod failure;
mod input;
mod listing;
mod output;
mod report;
mod session;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use crate::args::Request;
use crate::failure::Failure;
use crate::session::Session;

/// The standard streams of one run.
struct Streams<'a> {
    stdin: &'a mut dyn Read,
    stdout: &'a mut (dyn Write + Send),
    /// Takes text with colours, and drops them unless they are wanted.
    stderr: &'a mut dyn Write,
    /// Whether the process ends with the run, so that nothing need be freed.
    ends_process: bool,
}

/// Runs the tool on this process's arguments and streams.
pub fn main() -> ExitCode {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report_panic(panic);
        _ = writeln!(io::stderr(), "This is a bug, whatever the input. Please report it with the input and the flags.");
    }));
    let request = Request::parse(std::env::args_os());
    let mut stderr =
        anstream::AutoStream::new(io::stderr(), request.as_ref().map_or(anstream::ColorChoice::Auto, Request::color));
    let streams =
        Streams { stdin: &mut io::stdin(), stdout: &mut io::stdout(), stderr: &mut stderr, ends_process: true };
    serve(request, streams).into()
}

/// What a run in this process wrote, and how it ended.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Captured {
    /// The exit code: 0, or 1 after an error.
    pub code: u8,
    /// The standard output.
    pub stdout: Vec<u8>,
    /// The diagnostics, IR dumps and reports.
    pub stderr: String,
}

/// Runs the tool in this process. `flags` are the arguments after the program's name.
pub fn run(flags: impl IntoIterator<Item = impl Into<OsString>>, mut stdin: &[u8]) -> Captured {
    let request = Request::parse(["terrace-opt".into()].into_iter().chain(flags.into_iter().map(Into::into)));
    let (mut stdout, mut stderr) = (Vec::new(), anstream::StripStream::new(Vec::new()));
    let code =
        serve(request, Streams { stdin: &mut stdin, stdout: &mut stdout, stderr: &mut stderr, ends_process: false });
    Captured { code, stdout, stderr: String::from_utf8_lossy(&stderr.into_inner()).into_owned() }
}

fn serve(request: Result<Request, Failure>, mut streams: Streams) -> u8 {
    let result = request.and_then(|request| match request {
        Request::Print(text) => streams.stdout.write_all(text.as_bytes()).map_err(Failure::of_stdout),
        Request::Process(args) => Session::run(&args, &mut streams),
    });
    match result.and_then(|()| streams.stdout.flush().map_err(Failure::of_stdout)) {
        Ok(()) | Err(Failure::ClosedPipe) => 0,
        Err(Failure::Reported) => 1,
        Err(Failure::Message(message)) => {
            _ = writeln!(streams.stderr, "{} {message}", diagnostics::label(terrace_ir::Severity::Error));
            1
        }
    }
}
