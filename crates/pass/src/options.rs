//! The typed options of passes and pipelines, and their text: `top-down=false sizes=4,8`.

use std::borrow::Cow;

use crate::pipeline::suggestion;
use crate::{Definition, PipelineError};

/// A type that an option can have. For an enum, see [`choices!`](crate::choices!).
pub trait OptionValue: Sized {
    /// What an option means when it is named without a value.
    const IMPLIED: Option<Self> = None;

    /// How help describes the values.
    fn placeholder() -> String;

    /// The value that `text` spells, if any.
    fn parse(text: &str) -> Option<Self>;

    /// Text that parses as this value.
    fn spelling(&self) -> String;

    /// Whether a pipeline's text leaves the option out.
    fn is_absent(&self) -> bool {
        false
    }
}

impl OptionValue for bool {
    const IMPLIED: Option<Self> = Some(true);

    fn placeholder() -> String {
        "true|false".into()
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "true" | "True" | "TRUE" | "1" => Some(true),
            "false" | "False" | "FALSE" | "0" => Some(false),
            _ => None,
        }
    }

    fn spelling(&self) -> String {
        self.to_string()
    }
}

macro_rules! numeric_options {
    ($($placeholder:literal: $($number:ty),*;)*) => {$($(
        impl OptionValue for $number {
            fn placeholder() -> String {
                $placeholder.into()
            }

            fn parse(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn spelling(&self) -> String {
                self.to_string()
            }
        }
    )*)*};
}

numeric_options! {
    "integer": i32, i64;
    "count": u32, u64, usize;
    "number": f64;
}

impl OptionValue for String {
    fn placeholder() -> String {
        "text".into()
    }

    fn parse(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn spelling(&self) -> String {
        if self.contains([' ', ',', '{', '"', '\'']) { format!("{{{self}}}") } else { self.clone() }
    }

    fn is_absent(&self) -> bool {
        self.is_empty()
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    fn placeholder() -> String {
        T::placeholder()
    }

    fn parse(text: &str) -> Option<Self> {
        T::parse(text).map(Some)
    }

    fn spelling(&self) -> String {
        self.as_ref().map(T::spelling).unwrap_or_default()
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: OptionValue> OptionValue for Vec<T> {
    fn placeholder() -> String {
        format!("{},...", T::placeholder())
    }

    fn parse(text: &str) -> Option<Self> {
        split_outside_groups(text, |byte| byte == b',').map(|item| T::parse(unwrap_group(item))).collect()
    }

    fn spelling(&self) -> String {
        format!("{{{}}}", self.iter().map(T::spelling).collect::<Vec<_>>().join(","))
    }

    fn is_absent(&self) -> bool {
        self.is_empty()
    }
}

/// Declares an enum that can be the value of an option.
///
/// ```
/// terrace_pass::choices! {
///     /// Which loops to unroll.
///     pub enum Loops {
///         /// Those with no loop inside.
///         Innermost = "innermost",
///         /// Every one.
///         All = "all",
///     }
/// }
/// ```
#[macro_export]
macro_rules! choices {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident { $($(#[$doc:meta])* $choice:ident = $text:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        $visibility enum $name { $($(#[$doc])* $choice),+ }

        impl $crate::OptionValue for $name {
            fn placeholder() -> String {
                [$($text),+].join("|")
            }

            fn parse(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$choice),)+
                    _ => None,
                }
            }

            fn spelling(&self) -> String {
                match self { $(Self::$choice => $text),+ }.into()
            }
        }
    };
}

/// A field that holds an option, of any type.
pub trait OptionSlot {
    /// Stores the value that `text` spells, or the implied one. Gives whether there is such a value.
    fn set(&mut self, text: Option<&str>) -> bool;

    /// The value as text, unless it is absent.
    fn get(&self) -> Option<String>;
}

impl<T: OptionValue> OptionSlot for T {
    fn set(&mut self, text: Option<&str>) -> bool {
        text.map_or(T::IMPLIED, T::parse).map(|value| *self = value).is_some()
    }

    fn get(&self) -> Option<String> {
        (!self.is_absent()).then(|| self.spelling())
    }
}

/// What is declared about one option.
pub struct OptionInfo {
    /// The name of the field.
    pub field: &'static str,
    /// The option's name, where that is not the field's.
    pub renamed: Option<&'static str>,
    /// What the option does.
    pub doc: &'static str,
    /// Describes the values.
    pub placeholder: fn() -> String,
}

impl OptionInfo {
    /// The name in a pipeline's text.
    pub fn name(&self) -> Cow<'static, str> {
        self.renamed.map_or_else(|| self.field.replace('_', "-").into(), Cow::from)
    }
}

/// A struct whose fields are options. [`pass!`](crate::pass!) and [`pipeline!`](crate::pipeline!) implement it.
pub trait Configurable {
    /// What is declared about the struct.
    fn definition(&self) -> &'static Definition;

    /// The fields, in the order of the definition's options.
    fn slots(&self) -> Vec<&dyn OptionSlot>;

    /// The same, to be set.
    fn slots_mut(&mut self) -> Vec<&mut dyn OptionSlot>;

    /// Sets the options that `text` names.
    fn configure(&mut self, text: &str) -> Result<(), PipelineError> {
        let Definition { name: owner, options, .. } = self.definition();
        for setting in split_outside_groups(unwrap_group(text.trim()), |byte| byte.is_ascii_whitespace()) {
            let (name, value) = setting.split_once('=').map_or((setting, None), |(name, value)| (name, Some(value)));
            let Some(position) = options.iter().position(|option| option.name() == name) else {
                let hint = suggestion(name, options.iter().map(OptionInfo::name));
                return Err(PipelineError::new(format!("no such option {name} in '{owner}'{hint}")));
            };
            if !self.slots_mut()[position].set(value.map(unwrap_group)) {
                let (wanted, found) = ((options[position].placeholder)(), value.unwrap_or_default());
                return Err(PipelineError::new(format!(
                    "option '{name}' of '{owner}' takes <{wanted}>, not '{found}'"
                )));
            }
        }
        Ok(())
    }

    /// The text of all options that have a value, by name.
    fn configuration(&self) -> String {
        let slots = self.definition().options.iter().zip(self.slots());
        let mut settings: Vec<_> = slots.filter_map(|(option, slot)| Some((option.name(), slot.get()?))).collect();
        settings.sort();
        settings.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    }
}

/// The length of the bracketed or quoted group at the start of `text`, if one starts there and is closed.
pub(crate) fn group_length(text: &str) -> Option<usize> {
    let mut closers = Vec::new();
    for (at, byte) in text.bytes().enumerate() {
        match (byte, closers.last()) {
            (_, Some(&closer)) if byte == closer => _ = closers.pop(),
            (_, Some(b'"' | b'\'')) => {}
            (b'"' | b'\'', _) => closers.push(byte),
            (b'{', _) => closers.push(b'}'),
            (b'(', _) => closers.push(b')'),
            (b'[', _) => closers.push(b']'),
            (_, None) => return None,
            _ => {}
        }
        if closers.is_empty() {
            return Some(at + 1);
        }
    }
    None
}

/// `text` without a pair of braces or quotes around all of it.
fn unwrap_group(text: &str) -> &str {
    let is_wrapped = text.starts_with(['{', '"', '\'']) && group_length(text) == Some(text.len());
    if is_wrapped { &text[1..text.len() - 1] } else { text }
}

/// The non-empty pieces between the separators that are in no group.
fn split_outside_groups(mut text: &str, is_separator: impl Fn(u8) -> bool) -> impl Iterator<Item = &str> {
    let pieces = std::iter::from_fn(move || {
        let mut end = 0;
        while let Some(next) = text[end..].chars().next().filter(|_| !is_separator(text.as_bytes()[end])) {
            end += group_length(&text[end..]).unwrap_or(next.len_utf8());
        }
        let piece = (!text.is_empty()).then(|| text[..end].trim());
        text = text.get(end + 1..).unwrap_or_default();
        piece
    });
    pieces.filter(|piece| !piece.is_empty())
}
