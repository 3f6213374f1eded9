//! Typed views of ops, types and attributes.

use bytemuck::TransparentWrapper;

/// What a typed handle can wrap: an [`Op`](crate::Op), a [`Type`](crate::Type) or an [`Attr`](crate::Attr).
pub trait Entity: Copy + 'static {
    /// Where the entity's data is kept.
    type Home;
}

/// An op, type or attribute that is known to be of some kind.
pub trait Handle: Copy + TransparentWrapper<Self::Base> + 'static {
    /// The untyped handle.
    type Base: Entity;

    /// Whether `base` is of this kind.
    fn matches(base: Self::Base, home: &<Self::Base as Entity>::Home) -> bool;

    /// Takes the caller's word that `base` is of this kind. If it is not, accessors may panic.
    #[inline]
    fn assume(base: Self::Base) -> Self {
        Self::wrap(base)
    }

    /// Forgets the kind.
    #[inline]
    fn base(self) -> Self::Base {
        Self::peel(self)
    }
}

/// Declares a typed handle, and the test for its kind.
///
/// ```
/// # use terrace_ir::{handle, Type};
/// handle! {
///     /// A type that holds one bit.
///     pub struct BitType(Type) if |ty, _cx| ty == Type::I1
/// }
/// ```
#[macro_export]
macro_rules! handle {
    ($(#[$meta:meta])* $vis:vis struct $name:ident($base:ty) if |$it:pat_param, $home:pat_param| $matches:expr $(;)?) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, $crate::bytemuck::TransparentWrapper)]
        #[bytemuck(crate = "::terrace_ir::bytemuck")]
        #[repr(transparent)]
        $vis struct $name(pub(crate) $base);

        impl $crate::Handle for $name {
            type Base = $base;

            #[inline]
            fn matches($it: $base, $home: &<$base as $crate::Entity>::Home) -> bool {
                $matches
            }
        }

        impl ::std::ops::Deref for $name {
            type Target = $base;

            #[inline]
            fn deref(&self) -> &$base {
                &self.0
            }
        }

        impl From<$name> for $base {
            #[inline]
            fn from(handle: $name) -> Self {
                handle.0
            }
        }
    };
}

/// Gives an entity its `is` and `cast` methods.
macro_rules! entity {
    ($entity:ty, $home:ty) => {
        impl $crate::Entity for $entity {
            type Home = $home;
        }

        impl $entity {
            /// Whether this is a `T`.
            #[inline]
            pub fn is<T: $crate::Handle<Base = Self>>(self, home: &$home) -> bool {
                T::matches(self, home)
            }

            /// This as a `T`, if it is one.
            #[inline]
            pub fn cast<T: $crate::Handle<Base = Self>>(self, home: &$home) -> Option<T> {
                T::matches(self, home).then(|| T::assume(self))
            }
        }
    };
}
pub(crate) use entity;

/// Declares the handle of the builtin types or attributes whose data matches a pattern.
macro_rules! builtin_handle {
    ($(#[$doc:meta])* pub struct $name:ident($base:ty) $(named $identity:literal)? for $pattern:pat) => {
        $crate::handle! {
            $(#[$doc])*
            pub struct $name($base) if |it, cx| matches!(it.data(cx), $pattern)
        }

        $(impl $crate::Identified for $name {
            const IDENTITY: $crate::Identity = $crate::Identity::of($identity);
        })?
    };
}
pub(crate) use builtin_handle;

/// Takes apart the data of a builtin handle, whose kind says which variant it is.
macro_rules! fields {
    ($handle:expr, $cx:expr, $($pattern:pat => $value:expr),+ $(,)?) => {
        match $handle.0.data($cx) {
            $($pattern => $value,)+
            _ => $crate::handle::wrong_kind(),
        }
    };
}
pub(crate) use fields;

#[cold]
#[track_caller]
pub(crate) fn wrong_kind() -> ! {
    panic!("a type or attribute was assumed to be of a kind that it is not")
}
