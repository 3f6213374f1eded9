//! The flags, as `mlir-opt` spells them.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, Parser, ValueEnum};
use terrace_bytecode::{VERSION, WriteOptions};
use terrace_ir::PrintOptions;

const SPLIT_MARKER: &str = "// -----";

/// Reads MLIR, verifies it, runs passes on it and prints it.
#[derive(Parser)]
#[command(
    version,
    term_width = 120,
    args_override_self = true,
    allow_negative_numbers = true,
    after_help = "Flags take one dash or two. Passes run in the order given: --cse --canonicalize='top-down=false'"
)]
pub(crate) struct Flags {
    /// The input, or - for standard input
    #[arg(default_value = "-", hide_default_value = true, value_name = "FILE")]
    pub input: PathBuf,
    /// Write to this file, which a failed run leaves as it was
    #[arg(short, alias = "o", default_value = "-", hide_default_value = true, value_name = "FILE")]
    pub output: PathBuf,
    /// Run a pipeline: 'builtin.module(func.func(cse))'
    #[arg(long, short, alias = "p", value_name = "TEXT")]
    pub pass_pipeline: Option<String>,
    /// Load dialects and passes from a plugin; also --load-pass-plugin
    #[arg(long, alias = "load-pass-plugin", value_name = "FILE")]
    pub load_dialect_plugin: Vec<PathBuf>,
    /// List the passes with their options
    #[arg(long)]
    pub list_passes: bool,
    /// List the dialects
    #[arg(long)]
    pub show_dialects: bool,
    /// Accept ops, types and attributes of unknown dialects
    #[arg(long)]
    pub allow_unregistered_dialect: bool,
    /// Define the dialects that this IRDL file describes
    #[arg(long, value_name = "FILE")]
    pub irdl_file: Option<PathBuf>,
    /// Read one op, and put no module around it
    #[arg(long)]
    pub no_implicit_module: bool,
    /// Process each part between `// -----` markers by itself
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = SPLIT_MARKER, value_name = "TEXT")]
    pub split_input_file: Option<String>,
    /// Write this between the parts
    #[arg(long, default_value = SPLIT_MARKER, hide = true, value_name = "TEXT")]
    pub output_split_marker: String,
    /// Verify after each pass (the default)
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", default_value = "true")]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new(), value_name = "BOOL")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    pub verify_each: bool,
    /// Check that the input, once printed, reads back the same
    #[arg(long)]
    pub verify_roundtrip: bool,
    /// Use at most this many threads
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Use one thread
    #[arg(long)]
    pub mlir_disable_threading: bool,
    #[command(flatten, next_help_heading = "Diagnostics")]
    pub diagnostics: DiagnosticFlags,
    #[command(flatten, next_help_heading = "Printing")]
    pub print: PrintFlags,
    #[command(flatten, next_help_heading = "Bytecode")]
    pub bytecode: BytecodeFlags,
    #[command(flatten, next_help_heading = "Watching passes")]
    pub dump: DumpFlags,
    #[command(flatten)]
    pub report: ReportFlags,
}

#[derive(Args)]
pub(crate) struct DiagnosticFlags {
    /// Match `// expected-*` comments: all, only-expected
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    #[arg(hide_possible_values = true, value_name = "HOW")]
    pub verify_diagnostics: Option<Expectation>,
    /// Show errors, warnings or (the default) remarks too
    #[arg(long, hide_possible_values = true, value_name = "L")]
    pub mlir_diagnostic_verbosity_level: Option<Verbosity>,
    /// Show no notes
    #[arg(long)]
    pub mlir_disable_diagnostic_notes: bool,
    /// Show the op that a diagnostic is about
    #[arg(long)]
    pub mlir_print_op_on_diagnostic: bool,
    /// Use colours or not, wherever they go
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true, value_name = "BOOL")]
    pub color: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Expectation {
    All,
    OnlyExpected,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub(crate) enum Verbosity {
    Errors,
    Warnings,
    Remarks,
}

#[derive(Args)]
pub(crate) struct PrintFlags {
    /// Print every op in the generic form
    #[arg(long)]
    mlir_print_op_generic: bool,
    /// Print locations
    #[arg(long)]
    mlir_print_debuginfo: bool,
    /// Print them for people, not for a parser
    #[arg(long)]
    mlir_pretty_debuginfo: bool,
    /// Use no aliases
    #[arg(long)]
    mlir_print_local_scope: bool,
    /// Leave out regions
    #[arg(long)]
    mlir_print_skip_regions: bool,
    /// Never use a value's name twice
    #[arg(long)]
    mlir_print_unique_ssa_ids: bool,
    /// List each value's users in a comment
    #[arg(long)]
    mlir_print_value_users: bool,
    /// Name values after their locations
    #[arg(long)]
    mlir_use_nameloc_as_prefix: bool,
    /// Use custom forms even for IR that a pass has failed on
    #[arg(long, hide = true)]
    mlir_print_assume_verified: bool,
    /// Leave out constants of more than N elements
    #[arg(long, value_name = "N")]
    mlir_elide_elementsattrs_if_larger: Option<usize>,
    /// Leave out resources of more than N characters
    #[arg(long, value_name = "N")]
    mlir_elide_resource_strings_if_larger: Option<usize>,
    /// Use hex past N elements (100), or never with -1
    #[arg(long, value_name = "N")]
    mlir_print_elementsattrs_with_hex_if_larger: Option<i64>,
}

impl PrintFlags {
    /// How to print IR that is known to be valid, if `is_verified`, or that may not be.
    pub(crate) fn options(&self, is_verified: bool) -> PrintOptions {
        let defaults = PrintOptions::default();
        PrintOptions {
            generic: self.mlir_print_op_generic,
            debug_info: self.mlir_print_debuginfo,
            pretty_debug_info: self.mlir_pretty_debuginfo,
            local_scope: self.mlir_print_local_scope,
            skip_regions: self.mlir_print_skip_regions,
            unique_ssa_ids: self.mlir_print_unique_ssa_ids,
            value_users: self.mlir_print_value_users,
            name_locs_as_prefix: self.mlir_use_nameloc_as_prefix,
            assume_verified: is_verified || self.mlir_print_assume_verified,
            elide_elements_above: self.mlir_elide_elementsattrs_if_larger,
            elide_resources_above: self.mlir_elide_resource_strings_if_larger,
            hex_elements_above: (self.mlir_print_elementsattrs_with_hex_if_larger)
                .map_or(defaults.hex_elements_above, |limit| limit.try_into().ok()),
        }
    }
}

#[derive(Args)]
pub(crate) struct BytecodeFlags {
    /// Write bytecode instead of text
    #[arg(long)]
    emit_bytecode: bool,
    /// In this version of the format, from 0 to 6 (the default)
    #[arg(long, value_parser = clap::value_parser!(u64).range(..=VERSION), value_name = "N")]
    emit_bytecode_version: Option<u64>,
    /// Leave out the data of resources
    #[arg(long)]
    elide_resource_data_from_bytecode: bool,
}

impl BytecodeFlags {
    /// How to write bytecode, if that is asked for.
    pub(crate) fn options(&self) -> Result<Option<WriteOptions>, &'static str> {
        if self.emit_bytecode_version.is_some() && !self.emit_bytecode {
            return Err("bytecode version while not emitting bytecode; add --emit-bytecode");
        }
        Ok(self.emit_bytecode.then(|| WriteOptions {
            version: self.emit_bytecode_version.unwrap_or(VERSION),
            elide_resource_data: self.elide_resource_data_from_bytecode,
        }))
    }
}

#[derive(Args)]
pub(crate) struct DumpFlags {
    /// Print the IR before these passes
    #[arg(long, value_delimiter = ',', value_name = "PASSES")]
    pub mlir_print_ir_before: Vec<String>,
    /// Print the IR after these passes
    #[arg(long, value_delimiter = ',', value_name = "PASSES")]
    pub mlir_print_ir_after: Vec<String>,
    /// Print the IR before every pass
    #[arg(long)]
    pub mlir_print_ir_before_all: bool,
    /// Print the IR after every pass
    #[arg(long)]
    pub mlir_print_ir_after_all: bool,
    /// Of those, only after passes that changed it
    #[arg(long)]
    pub mlir_print_ir_after_change: bool,
    /// Print the IR only after a pass that failed
    #[arg(long)]
    pub mlir_print_ir_after_failure: bool,
    /// Print the whole module each time
    #[arg(long)]
    pub mlir_print_ir_module_scope: bool,
    /// Print each time into a file under this folder
    #[arg(long, value_name = "DIR")]
    pub mlir_print_ir_tree_dir: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct ReportFlags {
    /// Print the pipeline
    #[arg(long)]
    pub dump_pass_pipeline: bool,
    /// Report the time of each step
    #[arg(long)]
    pub mlir_timing: bool,
    /// As a tree or a list
    #[arg(long, hide = true, value_name = "HOW")]
    pub mlir_timing_display: Option<Layout>,
    /// As text or json
    #[arg(long, hide = true, value_name = "HOW")]
    pub mlir_output_format: Option<Format>,
    /// Report what each pass counted
    #[arg(long)]
    pub mlir_pass_statistics: bool,
    /// As a pipeline or a list
    #[arg(long, hide = true, value_name = "HOW")]
    pub mlir_pass_statistics_display: Option<Layout>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Layout {
    #[value(alias = "pipeline")]
    Tree,
    List,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}
