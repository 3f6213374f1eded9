//! Registering dialects, extensions, passes and the like.

use super::host;
use crate::{Identity, InterfaceKey};

/// A sort of item that crates can register. Implement it with [`registrable!`](crate::registrable!).
pub trait Registrable: Sync + 'static {
    #[doc(hidden)]
    const KEY: InterfaceKey<Self>;
}

/// Makes a type [`Registrable`], given what manifests call its items and how to get one's name.
#[macro_export]
macro_rules! registrable {
    ($type:ident, $kind:literal, |$item:ident| $name:expr) => {
        impl $crate::program::Registrable for $type {
            const KEY: $crate::InterfaceKey<Self> = $crate::interface_key!($type);
        }

        impl $type {
            #[doc(hidden)]
            pub const fn kind_and_name(&self) -> (&'static str, &'static str) {
                let $item = self;
                ($kind, $name)
            }
        }
    };
}

/// One line of the manifest, with the item that it speaks of, if any.
pub struct Registration {
    record: &'static [u8],
    item: Option<(Identity, *const ())>,
}

// SAFETY: `item` is a `&'static` of a `Sync` type.
unsafe impl Sync for Registration {}

inventory::collect!(Registration);

impl Registration {
    #[doc(hidden)]
    pub const fn of_record(record: &'static [u8]) -> Self {
        Self { record, item: None }
    }

    #[doc(hidden)]
    pub const fn of_item<T: Registrable>(record: &'static [u8], item: &'static T) -> Self {
        Self { record, item: Some((T::KEY.identity(), std::ptr::from_ref(item).cast())) }
    }

    /// The line.
    pub fn record(&self) -> &'static [u8] {
        self.record
    }

    fn item<T: Registrable>(&self) -> Option<&'static T> {
        let (_, item) = self.item.filter(|(identity, _)| *identity == T::KEY.identity())?;
        // SAFETY: only `T` has this key, so `of_item` stored a `&'static T`.
        Some(unsafe { &*item.cast() })
    }

    /// Those that are linked into the same file as this copy of the crate.
    pub(super) fn linked() -> Vec<&'static Self> {
        inventory::iter::<Self>().collect()
    }
}

/// Every `T` that this program and its plugins have registered, in no fixed order.
pub fn registered<T: Registrable>() -> impl Iterator<Item = &'static T> {
    host().registrations().into_iter().filter_map(Registration::item)
}

/// Makes a crate's dialects and extensions, each a `static`, known to any program that links it or loads it.
///
/// Write it once in a crate, with all of them: `register!(DIALECT, SCF_EXTENSION)`. A crate that holds only
/// passes, which register themselves, needs an empty one if it is to be built as a plugin.
#[macro_export]
macro_rules! register {
    ($($item:path),* $(,)?) => {
        $crate::register_record!("crate", env!("CARGO_PKG_VERSION"), $crate::source_hash!());
        $($crate::register_item!($item);)*
        $crate::export_plugin!();
    };
}

/// Registers one `static` of a [`Registrable`] type.
#[doc(hidden)]
#[macro_export]
macro_rules! register_item {
    ($item:path) => {
        const _: () = {
            $crate::manifest_record!($item.kind_and_name().0, $item.kind_and_name().1);
            $crate::inventory::submit!($crate::program::Registration::of_item(&RECORD, &$item));
        };
    };
}

/// Registers a line of the manifest that speaks of no item.
#[doc(hidden)]
#[macro_export]
macro_rules! register_record {
    ($($field:expr),+) => {
        const _: () = {
            $crate::manifest_record!($($field),+);
            $crate::inventory::submit!($crate::program::Registration::of_record(&RECORD));
        };
    };
}
