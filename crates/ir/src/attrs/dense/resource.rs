//! `dense_resource<weights> : tensor<2xi32>`: elements whose bytes are kept apart, under a key.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::Blob;
use crate::handle::{builtin_handle, fields};
use crate::{Attr, AttrData, Context, ShapedType, Type};

/// Every update under these locks is a single step, so a panic elsewhere leaves them usable.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A named slot for a blob. A file fills it after the attributes that refer to it, or never.
#[derive(Clone)]
pub struct Resource(Arc<Slot>);

struct Slot {
    key: Box<[u8]>,
    blob: Mutex<Option<Blob>>,
}

impl Resource {
    /// The name, which no other resource of the context has.
    pub fn key(&self) -> &[u8] {
        &self.0.key
    }

    /// The bytes, if they have been given.
    pub fn blob(&self) -> Option<Blob> {
        lock(&self.0.blob).clone()
    }

    /// Gives, replaces or releases the bytes.
    pub fn set_blob(&self, blob: Option<Blob>) {
        *lock(&self.0.blob) = blob;
    }
}

impl PartialEq for Resource {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Resource {}

impl Hash for Resource {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Resource({})", self.key().escape_ascii())
    }
}

/// The resource keys in use in a context, each with the last suffix tried for a namesake.
#[derive(Default)]
pub struct Resources(Mutex<FxHashMap<Box<[u8]>, u64>>);

impl Resources {
    /// A new resource called `key`, or `key_1`, `key_2` and so on if that is taken.
    pub fn insert(&self, key: &[u8], blob: Option<Blob>) -> Resource {
        let mut keys = lock(&self.0);
        let mut unique: Box<[u8]> = key.into();
        while keys.contains_key(&unique) {
            let suffix = keys.get_mut(key).expect("the plain key was tried first");
            *suffix += 1;
            unique = [key, format!("_{suffix}").as_bytes()].concat().into();
        }
        keys.insert(unique.clone(), 0);
        Resource(Arc::new(Slot { key: unique, blob: Mutex::new(blob) }))
    }
}

/// What the keys of one file stand for, so that two files can use one key for different data.
///
/// Clones share their contents.
#[derive(Clone, Default)]
pub struct ResourceScope(Arc<Mutex<FxHashMap<Box<[u8]>, Resource>>>);

impl ResourceScope {
    /// The resource that this file calls `key`, created on first mention.
    pub fn resolve(&self, cx: &Context, key: &[u8]) -> Resource {
        lock(&self.0).entry(key.into()).or_insert_with(|| cx.resources().insert(key, None)).clone()
    }
}

/// The data of a [`DenseResourceAttr`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseResource {
    ty: ShapedType,
    resource: Resource,
}

impl DenseResource {
    /// The type.
    pub fn ty(&self) -> Type {
        self.ty.into()
    }

    /// Where the bytes are.
    pub fn resource(&self) -> &Resource {
        &self.resource
    }
}

builtin_handle! {
    /// `dense_resource<weights> : tensor<2xi32>`.
    pub struct DenseResourceAttr(Attr) named "#builtin.dense_resource_elements" for AttrData::DenseResource(_)
}

impl DenseResourceAttr {
    /// Elements of `ty` whose bytes `resource` holds.
    pub fn get(cx: &Context, ty: ShapedType, resource: Resource) -> Self {
        Self(Attr::intern(cx, AttrData::DenseResource(DenseResource { ty, resource })))
    }

    /// Where the bytes are.
    pub fn resource(self, cx: &Context) -> &Resource {
        fields!(self, cx, AttrData::DenseResource(elements) => &elements.resource)
    }
}
