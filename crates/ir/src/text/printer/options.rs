//! The settings of the printer.

/// How IR is printed. Each field is one of the `--mlir-print-*` or `--mlir-elide-*` flags.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct PrintOptions {
    /// Print every op in the generic form.
    pub generic: bool,
    /// Print the locations of ops and block arguments.
    pub debug_info: bool,
    /// Print locations for people, in a form that cannot be read back.
    pub pretty_debug_info: bool,
    /// Use no aliases, and number values without looking at what encloses the op.
    pub local_scope: bool,
    /// Use custom syntax without verifying first.
    pub assume_verified: bool,
    /// Print each region as `{...}`.
    pub skip_regions: bool,
    /// Give no two values the same name, even in different regions.
    pub unique_ssa_ids: bool,
    /// Print the users of each value in a comment.
    pub value_users: bool,
    /// Name values after their named locations.
    pub name_locs_as_prefix: bool,
    /// Leave out the contents of constants with more elements than this.
    pub elide_elements_above: Option<usize>,
    /// Leave out resources whose text is longer than this.
    pub elide_resources_above: Option<usize>,
    /// Print constants with more elements than this in hexadecimal.
    pub hex_elements_above: Option<usize>,
}

impl PrintOptions {
    /// The settings with no flag given.
    pub const DEFAULT: Self = Self {
        generic: false,
        debug_info: false,
        pretty_debug_info: false,
        local_scope: false,
        assume_verified: false,
        skip_regions: false,
        unique_ssa_ids: false,
        value_users: false,
        name_locs_as_prefix: false,
        elide_elements_above: None,
        elide_resources_above: None,
        hex_elements_above: Some(100),
    };
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}
