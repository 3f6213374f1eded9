//! Declaring passes and pipelines, and finding them by name.

use terrace_ir::program::registered;
use terrace_ir::registrable;

use crate::{Anchor, BuildPipeline, OptionInfo, Pass};

/// What is declared about a pass or a named pipeline.
pub struct Definition {
    /// The name in a pipeline's text, and on the command line.
    pub name: &'static str,
    /// The name in IR dumps and reports.
    pub title: &'static str,
    /// The lines of the doc comment.
    pub doc: &'static [&'static str],
    /// The ops on which it can run.
    pub anchor: Anchor,
    /// The options.
    pub options: &'static [OptionInfo],
    /// How to make one.
    pub kind: DefinitionKind,
}

/// Makes what a [`Definition`] declares, with its default options.
#[derive(Clone, Copy)]
pub enum DefinitionKind {
    /// A pass.
    Pass(fn() -> Box<dyn Pass>),
    /// A name for a list of passes.
    Pipeline(fn() -> Box<dyn BuildPipeline>),
}

registrable!(Definition, "pass", |definition| definition.name);

impl Definition {
    /// The passes and pipelines of this program and its plugins, by name.
    pub fn all() -> Vec<&'static Self> {
        let mut all: Vec<&Self> = registered().collect();
        all.sort_by_key(|definition| definition.name);
        all
    }

    /// The pass or pipeline called `name`.
    pub fn find(name: &str) -> Option<&'static Self> {
        registered::<Self>().find(|definition| definition.name == name)
    }

    /// The text of each option's default, where it has one.
    pub fn default_options(&self) -> Vec<Option<String>> {
        let texts = |slots: Vec<&dyn crate::OptionSlot>| slots.iter().map(|slot| slot.get()).collect();
        match self.kind {
            DefinitionKind::Pass(make) => texts(make().slots()),
            DefinitionKind::Pipeline(make) => texts(make().slots()),
        }
    }

    /// The first paragraph of the doc comment, on one line.
    pub fn summary(&self) -> String {
        self.doc.iter().map(|line| line.trim()).take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

/// Declares and registers a pass. The fields are its options, each with its default.
///
/// ```
/// use terrace_ir::{Op, Result, Rewriter};
/// use terrace_pass::{Pass, PassRun, pass};
///
/// pass! {
///     /// Rejects IR that has too many ops.
///     #[name = "limit-size"]
///     pub struct LimitSize {
///         /// The most ops to allow.
///         max_ops: usize = 1000,
///     }
/// }
///
/// impl Pass for LimitSize {
///     fn run(&self, op: Op, rw: &mut Rewriter, _: &mut PassRun) -> Result<()> {
///         terrace_ir::ensure!(op, rw, op.walk(rw).count() <= self.max_ops, "is too large");
///         Ok(())
///     }
/// }
/// ```
///
/// After `name` may come `title = "..."`, for a name in reports other than the struct's, and
/// `anchor = ...`, an [`Anchor`]. An option is named as its field, with dashes, unless it has a `#[name = "..."]`.
#[macro_export]
macro_rules! pass {
    ($($declaration:tt)*) => { $crate::define!(Pass $($declaration)*); };
}

/// Declares and registers a named pipeline, as [`pass!`] does a pass. Implement [`BuildPipeline`] for it.
#[macro_export]
macro_rules! pipeline {
    ($($declaration:tt)*) => { $crate::define!(Pipeline $($declaration)*); };
}

#[doc(hidden)]
#[macro_export]
macro_rules! define {
    (@first $value:expr $(, $fallback:expr)?) => { $value };
    (
        $kind:ident
        $(#[doc = $doc:literal])+
        #[name = $name:literal $(, title = $title:literal)? $(, anchor = $anchor:expr)?]
        $visibility:vis struct $struct:ident {
            $($(#[doc = $field_doc:literal])+ $(#[name = $renamed:literal])? $field:ident: $type:ty = $default:expr),* $(,)?
        }
    ) => {
        $(#[doc = $doc])+
        #[derive(Clone, Debug)]
        $visibility struct $struct { $($(#[doc = $field_doc])+ pub $field: $type),* }

        const _: () = {
            static DEFINITION: $crate::Definition = $crate::Definition {
                name: $name,
                title: $crate::define!(@first $($title,)? stringify!($struct)),
                doc: &[$($doc),+],
                anchor: $crate::define!(@first $($anchor,)? $crate::Anchor::Any),
                options: &[$($crate::OptionInfo {
                    field: stringify!($field),
                    renamed: $crate::define!(@first $(Some($renamed),)? None),
                    doc: concat!($($field_doc),+).trim_ascii(),
                    placeholder: <$type as $crate::OptionValue>::placeholder,
                }),*],
                kind: $crate::DefinitionKind::$kind(|| Box::new($struct::default())),
            };
            $crate::register_item!(DEFINITION);

            impl Default for $struct {
                fn default() -> Self {
                    Self { $($field: $default),* }
                }
            }

            impl $crate::Configurable for $struct {
                fn definition(&self) -> &'static $crate::Definition {
                    &DEFINITION
                }

                fn slots(&self) -> Vec<&dyn $crate::OptionSlot> {
                    vec![$(&self.$field),*]
                }

                fn slots_mut(&mut self) -> Vec<&mut dyn $crate::OptionSlot> {
                    vec![$(&mut self.$field),*]
                }
            }
        };
    };
}
