//! Reading the command line.

mod flags;

use std::ffi::OsString;

use anstream::ColorChoice;
use clap::builder::BoolishValueParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};
pub(crate) use flags::*;
use terrace_ir::closest_match;
use terrace_pass::{Definition, Nesting, Pipeline};

use crate::failure::Failure;
use crate::listing;

/// What the command line asks for.
pub(crate) enum Request {
    /// Help, or a list.
    Print(String),
    Process(Box<Args>),
}

/// The flags of a run on an input.
pub(crate) struct Args {
    pub flags: Flags,
    /// The name and the options of each pass that has a flag of its own.
    passes: Vec<(String, String)>,
}

impl Request {
    /// Reads `words`, of which the first is the program.
    pub(crate) fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Self, Failure> {
        let mut command = Flags::command().mut_args(accept_boolean_value);
        let Words { for_clap, passes } = Words::sort(words, &command);
        let program = for_clap.first().and_then(|path| std::path::Path::new(path).file_stem()).unwrap_or_default();
        let program = program.to_string_lossy().into_owned();
        let matches = command.try_get_matches_from_mut(for_clap);
        let flags = match matches.and_then(|mut matches| Flags::from_arg_matches_mut(&mut matches)) {
            Ok(flags) => flags,
            Err(error) if error.kind() == ErrorKind::DisplayHelp => return Ok(Self::Print(listing::help(&program))),
            Err(error) if error.kind() == ErrorKind::DisplayVersion => {
                return Ok(Self::Print(listing::version(&program)));
            }
            Err(error) => {
                // The value of a misspelt flag is taken for a second input.
                if error.kind() == ErrorKind::UnknownArgument {
                    check_pass_names(&passes, &command)?;
                }
                return Err(Failure::Message(error.to_string().trim_start_matches("error: ").trim_end().into()));
            }
        };
        terrace_plugin::load(&flags.load_dialect_plugin).map_err(|error| Failure::Message(error.to_string()))?;
        check_pass_names(&passes, &command)?;
        if flags.list_passes {
            return Ok(Self::Print(listing::passes()));
        }
        if flags.show_dialects {
            return Ok(Self::Print(listing::dialects()));
        }
        let args = Args { flags, passes };
        args.check()?;
        Ok(Self::Process(Box::new(args)))
    }

    pub(crate) fn color(&self) -> ColorChoice {
        match self {
            Self::Process(args) if args.flags.diagnostics.color == Some(true) => ColorChoice::Always,
            Self::Process(args) if args.flags.diagnostics.color == Some(false) => ColorChoice::Never,
            _ => ColorChoice::Auto,
        }
    }
}

impl Args {
    /// Finds what mistakes it can before any input is read.
    fn check(&self) -> Result<(), Failure> {
        if self.flags.pass_pipeline.is_some() && !self.passes.is_empty() {
            return Err(Failure::Message("'--pass-pipeline' option can't be used with individual pass options".into()));
        }
        for name in self.flags.dump.mlir_print_ir_before.iter().chain(&self.flags.dump.mlir_print_ir_after) {
            Pipeline::new("any").add_named(name, "", Nesting::Implicit)?;
        }
        Ok(())
    }

    /// The passes to run, for an input whose top-level op is called `root`.
    pub(crate) fn pipeline(&self, root: &str) -> Result<Pipeline, Failure> {
        if let Some(text) = &self.flags.pass_pipeline {
            return Ok(text.parse()?);
        }
        let mut pipeline = Pipeline::new(root);
        self.passes.iter().try_for_each(|(name, options)| pipeline.add_named(name, options, Nesting::Implicit))?;
        Ok(pipeline)
    }
}

/// Lets a switch be written `--switch=false` or `--switch=1`.
fn accept_boolean_value(arg: Arg) -> Arg {
    if !matches!(arg.get_action(), ArgAction::SetTrue) {
        return arg;
    }
    let arg = arg.action(ArgAction::Set).value_parser(BoolishValueParser::new());
    arg.num_args(0..=1).require_equals(true).default_value("false").default_missing_value("true")
}

/// The command line with the passes taken out, since there are hundreds, and two dashes on each long flag.
#[derive(Default)]
struct Words {
    for_clap: Vec<OsString>,
    passes: Vec<(String, String)>,
}

impl Words {
    fn sort(words: impl IntoIterator<Item = OsString>, command: &Command) -> Self {
        let mut words = words.into_iter();
        let mut sorted = Self { for_clap: words.next().into_iter().collect(), ..Self::default() };
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--" {
                sorted.for_clap.extend([word].into_iter().chain(words));
                break;
            }
            let Some(flag) = text.strip_prefix("--").or(text.strip_prefix('-')).filter(|flag| !flag.is_empty()) else {
                sorted.for_clap.push(word);
                continue;
            };
            let (name, value) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            let is_named = |arg: &&Arg| {
                let mut long_names = arg.get_long().into_iter().chain(arg.get_all_aliases().into_iter().flatten());
                long_names.any(|long| long == name) || arg.get_short().is_some_and(|short| name.chars().eq([short]))
            };
            let known = command.get_arguments().find(is_named);
            if known.is_none() && !["h", "help", "V", "version"].contains(&name) {
                sorted.passes.push((name.into(), value.unwrap_or_default().into()));
                continue;
            }
            let mut flag = OsString::from(if text.starts_with("--") || name.len() == 1 { "" } else { "-" });
            flag.push(&word);
            sorted.for_clap.push(flag);
            if value.is_none() && known.is_some_and(|arg| !arg.is_require_equals_set()) {
                sorted.for_clap.extend(words.next());
            }
        }
        sorted
    }
}

fn check_pass_names(passes: &[(String, String)], command: &Command) -> Result<(), Failure> {
    match passes.iter().find(|(name, _)| Definition::find(name).is_none()) {
        Some((name, _)) => Err(unknown_flag(name, command)),
        None => Ok(()),
    }
}

fn unknown_flag(name: &str, command: &Command) -> Failure {
    let flags = command.get_arguments().filter_map(Arg::get_long).chain(["help", "version"]);
    let hint = match closest_match(name, flags.chain(Definition::all().iter().map(|pass| pass.name))) {
        Some(close) => format!("did you mean '--{close}'?"),
        None => "see --help and --list-passes".into(),
    };
    Failure::Message(format!("unknown flag or pass '--{name}'; {hint}"))
}
