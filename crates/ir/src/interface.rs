//! Interfaces: ordinary Rust traits, looked up at run time on ops, types, attributes and dialects.

#![allow(unsafe_code, reason = "an interface's type is erased, and restored by its declared name")]

use std::marker::PhantomData;
use std::mem::transmute;
use std::ops::Deref;

use crate::{Attr, Context, Dialect, Identity, Ir, Op, Result, Type};

/// A trait object type that can be asked for by name. Implement it with [`interface!`](crate::interface!).
pub trait Interface: 'static {
    /// What implements it: [`Op`], [`Type`], [`Attr`], or `()` for a dialect.
    type Subject: Copy + 'static;
    /// The name of the trait, for people to read.
    const NAME: &'static str;
    #[doc(hidden)]
    const KEY: InterfaceKey<Self>;
    /// What every op with this interface must satisfy.
    const VERIFY: Option<fn(Op, &Ir) -> Result<()>> = None;
    /// The same, checked once the op's regions have been.
    const VERIFY_REGIONS: Option<fn(Op, &Ir) -> Result<()>> = None;
}

/// The identity of the interface `I`.
#[doc(hidden)]
pub struct InterfaceKey<I: ?Sized>(Identity, PhantomData<fn(&I)>);

impl<I: ?Sized> InterfaceKey<I> {
    /// Only for `interface_key!`: no two types may share a key.
    pub const fn for_path(path: &str) -> Self {
        Self(Identity::of(path), PhantomData)
    }

    pub(crate) const fn identity(&self) -> Identity {
        self.0
    }
}

/// The key of the item `$name`, which no item of another module, version or line has.
#[doc(hidden)]
#[macro_export]
macro_rules! interface_key {
    ($name:ident) => {
        $crate::InterfaceKey::for_path(concat!(
            module_path!(),
            "::",
            stringify!($name),
            env!("CARGO_PKG_VERSION"),
            line!()
        ))
    };
}

/// Declares a trait to be an interface of ops, types, attributes or dialects.
///
/// ```
/// # use terrace_ir::{interface, Ir, Op};
/// pub trait Cost {
///     fn cycles(&self, ir: &Ir) -> u64;
/// }
/// interface!(dyn Cost for Op);
///
/// fn cycles(op: Op, ir: &Ir) -> u64 {
///     op.interface::<dyn Cost>(ir).map_or(1, |op| op.cycles(ir))
/// }
/// ```
///
/// An op interface may add `verify = f` and `verify_regions = f`, where `f` takes a [`Dyn`] and the IR.
#[macro_export]
macro_rules! interface {
    (dyn $name:ident for $subject:ty $(, verify = $verify:expr)? $(, verify_regions = $regions:expr)? $(,)?) => {
        impl $crate::Interface for dyn $name {
            type Subject = $subject;
            const NAME: &'static str = stringify!($name);
            const KEY: $crate::InterfaceKey<Self> = $crate::interface_key!($name);
            $(const VERIFY: Option<fn($crate::Op, &$crate::Ir) -> $crate::Result<()>> =
                Some(|op, ir| op.interface::<Self>(ir).map_or(Ok(()), |op| $verify(op, ir)));)?
            $(const VERIFY_REGIONS: Option<fn($crate::Op, &$crate::Ir) -> $crate::Result<()>> =
                Some(|op, ir| op.interface::<Self>(ir).map_or(Ok(()), |op| $regions(op, ir)));)?
        }
    };
}

/// The [`Implementation`] of an interface by a typed handle: `implementation!(For as dyn LoopLike)`.
#[macro_export]
macro_rules! implementation {
    ($handle:ty as dyn $interface:path) => {
        $crate::Implementation::new::<dyn $interface>(|base| {
            <$handle as $crate::bytemuck::TransparentWrapper<_>>::wrap_ref(base)
        })
    };
}

type View<I> = fn(&<I as Interface>::Subject) -> &I;

/// How to see some kind of op, type or attribute, or a dialect, as one interface.
#[derive(Clone, Copy)]
pub struct Implementation {
    pub(crate) interface: Identity,
    name: &'static str,
    /// A `View` of the interface.
    view: fn(),
    pub(crate) verify: Option<fn(Op, &Ir) -> Result<()>>,
    pub(crate) verify_regions: Option<fn(Op, &Ir) -> Result<()>>,
}

impl Implementation {
    /// An implementation of `I`. For a dialect, `view` is `|_| &MyHooks`.
    pub const fn new<I: Interface + ?Sized>(view: View<I>) -> Self {
        // SAFETY: all function pointers have one layout, and `find` restores the type before any call.
        let view = unsafe { transmute::<View<I>, fn()>(view) };
        Self { interface: I::KEY.0, name: I::NAME, view, verify: I::VERIFY, verify_regions: I::VERIFY_REGIONS }
    }

    /// The name of the interface.
    pub fn name(&self) -> &'static str {
        self.name
    }

    #[inline]
    fn find<I: Interface + ?Sized>(among: &[Self], subject: I::Subject) -> Option<Dyn<I>> {
        let found = among.iter().find(|implementation| implementation.interface == I::KEY.0)?;
        // SAFETY: only `I` has this key, so `new` stored a `View<I>`.
        Some(Dyn { subject, view: unsafe { transmute::<fn(), View<I>>(found.view) } })
    }
}

/// An op, type, attribute or dialect, seen as the interface `I`, to which it dereferences.
pub struct Dyn<I: Interface + ?Sized> {
    subject: I::Subject,
    view: View<I>,
}

impl<I: Interface + ?Sized> Clone for Dyn<I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I: Interface + ?Sized> Copy for Dyn<I> {}

impl<I: Interface + ?Sized> Deref for Dyn<I> {
    type Target = I;

    #[inline]
    fn deref(&self) -> &I {
        (self.view)(&self.subject)
    }
}

impl<I: Interface<Subject = Op> + ?Sized> From<Dyn<I>> for Op {
    fn from(op: Dyn<I>) -> Self {
        op.subject
    }
}

impl Op {
    /// This op as the interface `I`, if it implements it.
    #[inline]
    pub fn interface<I: Interface<Subject = Self> + ?Sized>(self, ir: &Ir) -> Option<Dyn<I>> {
        Implementation::find(&self.info(ir).spec.interfaces, self)
    }
}

impl Type {
    /// This type as the interface `I`, if it implements it.
    pub fn interface<I: Interface<Subject = Self> + ?Sized>(self, cx: &Context) -> Option<Dyn<I>> {
        let declared = self.instance(cx).map_or(&[][..], |it| &it.def.spec(cx).interfaces);
        Implementation::find(declared, self).or_else(|| cx.attached(self.identity(cx), self))
    }
}

impl Attr {
    /// This attribute as the interface `I`, if it implements it.
    pub fn interface<I: Interface<Subject = Self> + ?Sized>(self, cx: &Context) -> Option<Dyn<I>> {
        let declared = self.instance(cx).map_or(&[][..], |it| &it.def.spec(cx).interfaces);
        Implementation::find(declared, self).or_else(|| cx.attached(self.identity(cx), self))
    }
}

impl Dialect {
    /// This dialect as the interface `I`, if it implements it.
    pub fn interface<I: Interface<Subject = ()> + ?Sized>(&self, cx: &Context) -> Option<Dyn<I>> {
        cx.attached(Identity::of(self.name), ())
    }
}

impl Context {
    fn attached<I: Interface + ?Sized>(&self, to: Identity, subject: I::Subject) -> Option<Dyn<I>> {
        Implementation::find(self.registry().attached_to(to), subject)
    }
}

/// Data that the hooks of a definition made at run time need. Implement it with [`hook_state!`](crate::hook_state!).
pub trait HookState: Send + Sync + 'static {
    #[doc(hidden)]
    const KEY: InterfaceKey<Self>;
}

/// Lets a [`State`] hold the type `$name`.
#[macro_export]
macro_rules! hook_state {
    ($name:ident) => {
        impl $crate::HookState for $name {
            const KEY: $crate::InterfaceKey<Self> = $crate::interface_key!($name);
        }
    };
}

/// One [`HookState`] of any type, or none.
#[derive(Default)]
pub struct State(Option<(Identity, Box<dyn Send + Sync>)>);

impl State {
    /// Holds `state`.
    pub fn new<T: HookState>(state: T) -> Self {
        Self(Some((T::KEY.0, Box::new(state))))
    }

    /// What is held, if it is a `T`.
    pub fn get<T: HookState>(&self) -> Option<&T> {
        let (_, state) = self.0.as_ref().filter(|(key, _)| *key == T::KEY.0)?;
        // SAFETY: only `T` has this key, so `new` boxed a `T`.
        Some(unsafe { &*std::ptr::from_ref(&**state).cast::<T>() })
    }
}
